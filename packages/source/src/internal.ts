// Plumbing that lorewalk's own packages share. It may change in any release.

export { type Checkout, openCheckout } from "./checkout.ts";
export { listFolder, readRegularFile } from "./disk.ts";
export { describeError } from "./errors.ts";
export { mayBeAfter } from "./file-times.ts";
export {
  type GitRun,
  runGit,
  type StartOptions,
  startGit,
  startGitAhead,
  withoutFilters,
} from "./git.ts";
export { batchedBlobs } from "./git-tree.ts";
export { fold } from "./letter-case.ts";
export { makeLink, NoLinksError } from "./link.ts";
export { Memo, type Table } from "./memo.ts";
export { type NameEnds, NameFilter } from "./name-filter.ts";
export { type Finished, runProcess } from "./process.ts";
export { realFolder } from "./real-folder.ts";
export { encodingDiagnostics, oncePerFile } from "./text.ts";
