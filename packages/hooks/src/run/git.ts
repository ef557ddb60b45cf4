/*
 * What a git command does with the files of the checkout. One that only moves between commits, as
 * a merge or a change of branch does, changes none: it brings what somebody has committed.
 */
import { basename } from "node:path";
import { argumentsOf, pathsIn, withoutMessages } from "./arguments.ts";
import { copy } from "./copy.ts";
import { pathspecUses, search } from "./search.ts";
import { type Disk, type Reach, type Use, using } from "./uses.ts";

/** The words of a git command from its verb on. */
export function gitCommand(args: readonly string[]): string[] {
  let at = 0;
  while (args[at]?.startsWith("-"))
    at += /^-(?:[Cc]|-git-dir|-work-tree|-namespace)$/.test(args[at] as string) ? 2 : 1;
  return args.slice(at);
}

/** The files that `git checkout` or `git restore` puts back. A branch is none, nor is the index. */
function restored(verb: string, args: readonly string[], disk: Disk): string[] {
  const { operands, has } = argumentsOf(args, /^(?:-[bBs]|--(?:orphan|source))$/);
  if (verb === "restore")
    return has(/^(?:-S|--staged)$/) && !has(/^(?:-W|--worktree)$/) ? [] : operands;
  if (args.includes("--")) return args.slice(args.indexOf("--") + 1);
  if (has(/^(?:-[bB]|--orphan)$/)) return [];
  return operands.filter((word, i) => i > 0 || /\.[a-z]\w*$/.test(word) || disk.exists(word));
}

/** The files that the command names, and puts back or removes. */
function namedChanges(verb: string, args: readonly string[], disk: Disk): string[] {
  if (verb === "checkout" || verb === "restore") return restored(verb, args, disk);
  const { operands, has } = argumentsOf(args);
  if (verb === "rm") return has(/^(?:--cached|--dry-run|-n)$/) ? [] : operands;
  if (verb !== "stash") return [];
  return operands[0] === "push" ? operands.slice(1) : args[0]?.startsWith("-") ? operands : [];
}

/** The work that the command throws away, and that no commit holds. */
function discarded(verb: string, args: readonly string[], disk: Disk): Use[] {
  const { operands, has, valuesOf } = argumentsOf(args, /^(?:-e|--exclude)$/);
  if (verb === "clean" && !has(/^(?:-n|--dry-run)$/)) {
    const below: Reach = {
      only: has(/^-X$/) ? "ignored" : has(/^-x$/) ? "unversioned" : "untracked",
      globs: has(/^-X$/) ? [] : valuesOf(/^(?:-e|--exclude)$/).map((glob) => `!${glob}`),
    };
    return pathspecUses(operands, { effect: "change", below }, disk);
  }
  const discards =
    verb === "reset"
      ? has(/^--hard$/)
      : /^(?:checkout|switch)$/.test(verb) && has(/^(?:-f|--force|--discard-changes)$/);
  return discards ? [using("change", { only: "modified" })(disk.root())] : [];
}

/** The folder of a new checkout. */
function checkedOut(verb: string, args: readonly string[]): string[] {
  const { operands } = argumentsOf(
    args,
    /^(?:-[bBcjo]|--(?:branch|depth|origin|config|filter|reference))$/,
  );
  const [first = "", second, third] = operands;
  if (verb === "worktree") return first === "add" && second ? [second] : [];
  const [url, folder] =
    verb === "clone"
      ? [first, second]
      : verb === "submodule" && first === "add"
        ? [second, third]
        : [];
  return url ? [folder ?? basename(url, ".git")] : [];
}

function prints(verb: string, args: readonly string[]): boolean {
  if (args.some((arg) => /^(?:-p|--patch)$/.test(arg)))
    return /^(?:show|diff|log|cat-file)$/.test(verb);
  const onlyNames =
    !args.some((arg) => /^-[uU]|^[^-:].*:/.test(arg)) &&
    args.some((arg) => /^--(?:name-(?:only|status)|(?:num|short)?stat|quiet)$/.test(arg));
  return /^(?:blame|cat-file)$/.test(verb) || (/^(?:show|diff)$/.test(verb) && !onlyNames);
}

export function git(args: readonly string[], disk: Disk): Use[] {
  const [verb = "", ...rest] = gitCommand(args);
  if (verb === "grep") return search("git-grep", rest, disk);
  if (verb === "mv") return copy("mv", rest, disk);
  const words = withoutMessages(rest);
  const changed = namedChanges(verb, words, disk);
  if (changed.length > 0)
    return pathspecUses(changed, { effect: "change", below: { skipsIgnored: true } }, disk);
  return [
    ...discarded(verb, words, disk),
    ...checkedOut(verb, words).map(using("change")),
    ...words.flatMap(pathsIn).map(using(prints(verb, rest) ? "read" : "touch")),
  ];
}
