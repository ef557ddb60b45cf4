export { type AtomicWriteOptions, writeFileAtomic } from "./atomic.ts";
export { diskSource, listFolder, readRegularFile } from "./disk.ts";
export { describeError } from "./errors.ts";
export { type GitRun, runGit } from "./git.ts";
export { readTrackedFiles, type TrackedFiles } from "./git-index.ts";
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
export { oncePerFile, readFailureDiagnostic, readText, type TextResult } from "./text.ts";
export { layerSources, type Overlay, overlaySource, restrictSource } from "./views.ts";
