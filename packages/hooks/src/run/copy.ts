/* What `cp`, `mv`, `rsync` and their like read and replace. */
import { basename, join } from "node:path";
import { argumentsOf } from "./arguments.ts";
import { type Disk, type Use, using } from "./uses.ts";

const RECURSIVE = /^(?:-[rRa]|--recursive|--archive|-[Rr]ecurse)$/;
const TAKES_VALUE: Record<string, RegExp | undefined> = {
  rsync: /^(?:-[ef]|--(?:exclude|include|filter))$/,
  scp: /^-[FiJoP]$/,
};

export function copy(program: string, args: readonly string[], disk: Disk): Use[] {
  const { operands, has, valuesOf } = argumentsOf(
    args,
    TAKES_VALUE[program] ?? /^(?:-[tmog]|--target-directory)$/,
  );
  const isSync = program === "rsync";
  if (isSync && has(/^(?:-n|--dry-run)$/)) return operands.map(using("touch"));
  const [target = operands.pop()] = isSync ? [] : valuesOf(/^(?:-t|--target-directory)$/);
  const globs = valuesOf(/^--exclude$/).map((glob) => `!**/${glob}`);
  const below = program === "mv" || has(RECURSIVE) ? { globs } : undefined;
  const effect = program === "mv" ? "change" : program === "ln" ? "touch" : "read";
  const sources = operands.map(using(effect, below));
  if (target === undefined) return sources;
  const isFolder =
    !has(/^(?:-T|--no-target-directory)$/) && (operands.length > 1 || disk.mayBeFolder(target));
  const made = operands.map((source): Use => {
    const isContents = isSync && source.endsWith("/");
    const path = isFolder && !isContents ? join(target, basename(source)) : target;
    // What has no namesake is deleted, so all is reached.
    const copyOf = isSync && has(/^--delete/) ? undefined : source;
    return using("change", below && { globs, copyOf })(path);
  });
  return [...sources, using("change")(target), ...made];
}
