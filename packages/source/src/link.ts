import { lstatSync, symlinkSync } from "node:fs";

/** The system has no links, or none for this user. Other attempts will fail in the same way. */
export class NoLinksError extends Error {}

/** What a disk without links answers, and Windows without Developer Mode. */
const REFUSALS = ["EPERM", "ENOSYS", "ENOTSUP", "EOPNOTSUPP"];

/** Makes a link, and confirms it: Wine, for one, reports success and makes none. */
export function makeLink(target: string, path: string): void {
  try {
    symlinkSync(target, path);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!REFUSALS.includes(code)) throw error;
    throw new NoLinksError(`this system refuses to make a link there (${code})`);
  }
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new NoLinksError("this system said that it made the link, but no link is there");
}
