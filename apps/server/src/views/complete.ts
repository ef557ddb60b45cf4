import { isAbsolute, join, posix, sep } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import { fold, foldersTo, matcher, withoutLine } from "./shared.ts";
import type { Views } from "./types.ts";

const MAX_COMPLETIONS = 100;

type Entry = Views["complete"][1]["entries"][number];

/**
 * What a typed path may mean, the likeliest first: that very path, those that start with it, the
 * shortest that end in it, then any that holds its words. It may be absolute, or start at the
 * root or at the served folder.
 */
export async function complete(
  { path }: Views["complete"][0],
  audience: Audience,
): Promise<Views["complete"][1]> {
  const { overview, root, dir } = audience.workspace;
  const { short } = presenter(audience);
  const pasted = withoutLine(path);
  const isFull = isAbsolute(pasted) && isInside(pasted, root);
  const typed = posix.join(".", isFull ? short(pasted) : pasted.replaceAll(sep, "/"));
  const name = fold(posix.basename(typed));
  const list = (folder: string, holds: (name: string) => boolean): Entry[] =>
    ((overview.isOwn(folder) && overview.entries(folder)) || [])
      .filter((entry) => entry.name !== ".git" && holds(fold(entry.name)))
      .map((entry) => ({ path: short(join(folder, entry.name)), isFolder: entry.isFolder }));
  const near = [...new Set(isFull ? [root] : [dir, root])].flatMap((base) => {
    const parent = join(base, posix.dirname(typed));
    return [
      ...list(parent, (one) => one === name),
      ...(typed.endsWith("/")
        ? list(join(base, typed), () => true)
        : list(parent, (one) => one.startsWith(name))),
    ];
  });
  const matches = matcher(typed.replace(/(?<=.)\/$/, ""));
  const entries = new Map(near.map((entry) => [entry.path, entry]));
  if (typed === "." || typed === "./") entries.set(".", { path: ".", isFolder: true });
  const paths = await overview.paths();
  const named = paths.filter((one) => one.endsWith(`/${typed}`));
  for (const one of [...named.sort((a, b) => a.length - b.length), ...paths]) {
    if (entries.size >= MAX_COMPLETIONS) break;
    if (!matches(one)) continue;
    const meant = foldersTo(one).find(matches) ?? one;
    for (const path of [meant, one])
      if (!entries.has(path)) entries.set(path, { path, isFolder: path !== one });
  }
  return { entries: [...entries.values()].slice(0, MAX_COMPLETIONS) };
}
