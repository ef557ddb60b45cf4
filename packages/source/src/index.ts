export { type AtomicWriteOptions, writeFileAtomic } from "./atomic.ts";
export { diskSource } from "./disk.ts";
export type { GitRun } from "./git.ts";
export { readTrackedFiles, type TrackedFiles } from "./git-index.ts";
export { observedSource, type Question } from "./observed.ts";
export { type RevisionOptions, revisionSource } from "./revision.ts";
export type {
  EntryType,
  FileInfo,
  FolderEntry,
  ReadFailure,
  ReadOptions,
  ReadResult,
  Source,
} from "./source.ts";
export { readFailureDiagnostic, readText, type TextResult } from "./text.ts";
export { layerSources, type Overlay, overlaySource, restrictSource } from "./views.ts";
