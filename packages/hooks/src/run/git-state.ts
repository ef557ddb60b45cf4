/* Which files hold work that no commit has. */
import { join } from "node:path";
import type { Environment } from "@lorewalk/repo-root";
import { runGit, withoutFilters } from "@lorewalk/source/internal";
import { checkoutFinder } from "../load/checkout.ts";
import type { Reach } from "./uses.ts";

const OTHERS = {
  untracked: ["--exclude-standard"],
  ignored: ["--exclude-standard", "--ignored"],
  unversioned: [],
};

/** Those of `files`, all below `folder`, that are in this state. If git cannot say, all are. */
export function inGitState(
  files: string[],
  state: NonNullable<Reach["only"]>,
  folder: string,
  env: Environment = {},
): string[] {
  const checkout = checkoutFinder()(folder);
  if (!checkout) return [];
  const { root, gitDir } = checkout;
  const ask = (...args: string[]): string[] | undefined => {
    const run = runGit(root, args, { env, gitDir });
    return run.ok ? run.stdout.toString().split("\0").slice(0, -1) : undefined;
  };
  const modified = (): string[] | undefined => {
    const config = ask("config", "--list", "-z");
    const settings = config && withoutFilters(config);
    const options = ["--porcelain", "-z", "-uno", "--no-renames", "--ignore-submodules=all"];
    return settings && ask(...settings, "status", ...options)?.map((entry) => entry.slice(3));
  };
  const names =
    state === "modified" ? modified() : ask("ls-files", "-z", "--others", ...OTHERS[state]);
  if (!names) return files;
  const paths = new Set(names.map((name) => join(root, name)));
  return files.filter((file) => paths.has(file));
}
