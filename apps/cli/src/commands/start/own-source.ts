import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { diskSource } from "@lorewalk/source";
import { runGit } from "@lorewalk/source/internal";
import type { Io } from "../../io.ts";
import { THIS_COPY } from "../../runtime.ts";
import { VERSION } from "../../version.ts";

/** What npm installs this lorewalk from: the commit of the clone that it was built in, or else its version. */
export function ownSource({ env }: Io): string {
  const root = join(dirname(THIS_COPY.at(-1) as string), "../../..");
  const git = (...args: string[]): string => {
    const run = runGit(root, args, { env });
    return run.ok ? run.stdout.toString().trim() : "";
  };
  const isClone = [".git", "tooling/scripts/run.mjs"].every((name) =>
    diskSource().lstat(join(root, name)),
  );
  const commit = isClone && git("rev-parse", "HEAD");
  if (!commit) return `lorewalk@${VERSION}`;
  const origin = git("remote", "get-url", "origin").replace(/^([\w.-]+@[\w.-]+):/, "ssh://$1/");
  // A user's name in an HTTP address may be a token.
  const url = /^\w+:\/\//.test(origin)
    ? origin.replace(/^(https?:\/\/)[^/]*@/, "$1")
    : pathToFileURL(root).href;
  return `git+${url}#${commit}`;
}
