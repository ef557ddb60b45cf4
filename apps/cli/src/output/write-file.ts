import { statSync, writeFileSync } from "node:fs";
import { UsageError } from "@lorewalk/core";
import { describeError, writeFileAtomic } from "@lorewalk/source";

/** Writes the file that `--output` names: in one step, unless it is a device or a pipe. */
export function writeOutput(path: string, text: string): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) writeFileSync(path, text);
    else writeFileAtomic(path, text);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${describeError(error)}.`);
  }
}
