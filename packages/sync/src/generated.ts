import { dirname, join, resolve } from "node:path";
import { withMark } from "@lorewalk/agents/internal";
import { relativePosix } from "@lorewalk/core/internal";
import type { Edit } from "./stages.ts";
import { textAt } from "./texts.ts";
import type { Tree } from "./tree.ts";

/** The folders from which other tools write agents' files. */
const GENERATORS = { ".ruler": "Ruler", ".rulesync": "rulesync" };

/** The tool that writes the agents' files of `folder`, if there is one. */
export function generatorOf(tree: Tree, folder: string): string | undefined {
  const owns = ([name]: [string, string]): boolean =>
    tree.source.stat(join(folder, name))?.type === "directory";
  return tree
    .kept<string | undefined>("generators")
    .get(folder, () => Object.entries(GENERATORS).find(owns)?.[1]);
}

/** `Tree.obstacle` for a file that guides `folder`. */
export function obstacleIn(tree: Tree, folder: string, path: string): string | undefined {
  const generator = generatorOf(tree, folder);
  return generator ? `is for ${generator} to write` : tree.obstacle(path);
}

/** What stands in the way of `path`, as advice. */
export function blockedBy(tree: Tree, folder: string, path: string): string | undefined {
  const obstacle = obstacleIn(tree, folder, path);
  return obstacle && `sync cannot write ${tree.job.names.name(path)}, which ${obstacle}.`;
}

function routeFrom(path: string, target: string): string {
  const route = relativePosix(dirname(path), target);
  return route.startsWith("../") ? route : `./${route}`;
}

/** The text of a file at `path` that says where it comes from. */
export const generatedText = (
  path: string,
  sources: string[],
  head: string,
  body: string,
): string =>
  withMark(
    head,
    body,
    sources.map((source) => routeFrom(path, source)),
  );

/** What sync made the file at `path` from, if sync made it. */
export function originOf(tree: Tree, path: string) {
  const mark = tree.source.lstat(path)?.type === "file" && textAt(tree.source, path)?.mark;
  if (!mark) return undefined;
  const sources = mark.sources.map((route) => resolve(dirname(path), route));
  return { sources, isEdited: mark.isEdited };
}

export function linkEdit(path: string, source: string, reason: string): Edit {
  const target = relativePosix(dirname(path), source);
  return { path, action: "link", reason, sources: [source], target };
}

export function importEdit(path: string, sources: string[], reason: string): Edit {
  const lines = sources.map((source) => `@${routeFrom(path, source)}\n`);
  const text = generatedText(path, sources, "", `\n${lines.join("\n")}`);
  return { path, action: "import", reason, sources, text };
}

export const removal = (path: string, reason: string): Edit => ({
  path,
  action: "remove",
  reason,
  sources: [],
});
