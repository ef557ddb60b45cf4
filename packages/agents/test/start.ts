import { join } from "node:path";
import { relativePosix } from "@lorewalk/core/internal";
import { diskSource } from "@lorewalk/source";
import { type TreeSpec, tree } from "@lorewalk-dev/testkit";
import type { ResolveOptions } from "../src/index.ts";

/** Writes `files` into a repository, with `~/` and `etc/` beside it, and gives a start's options. */
export function start(
  files: TreeSpec,
  cwd = ".",
): ResolveOptions & { at(path: string): string; short<T>(value: T): T } {
  const place = (name: string) =>
    name.startsWith("~/")
      ? `home/${name.slice(2)}`
      : name.startsWith("etc/")
        ? name
        : `repo/${name}`;
  const top = tree(
    Object.fromEntries(
      [...Object.entries(files), [`${cwd}/`, ""]].map(([name, file]) => [
        place(name as string),
        file,
      ]),
    ),
  );
  const root = join(top, "repo");
  const shorten = (_: string, value: unknown) =>
    typeof value === "string" && value.startsWith(top) ? relativePosix(root, value) : value;
  return {
    source: diskSource(),
    root,
    cwd: join(root, cwd),
    home: join(top, "home"),
    env: { LOREWALK_SYSTEM_DIR: join(top, "etc") },
    at: (path) => join(root, path),
    short: (value) => JSON.parse(JSON.stringify(value, shorten)),
  };
}
