import { dirname, resolve } from "node:path";
import { withMark } from "@lorewalk/agents/internal";
import { relativePosix } from "@lorewalk/core/internal";
import { textAt } from "./texts.ts";
import type { Tree } from "./tree.ts";
import type { SyncEdit } from "./types.ts";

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

export function linkEdit(path: string, source: string, reason: string): SyncEdit {
  const target = relativePosix(dirname(path), source);
  return { path, kind: "link", action: "link", reason, sources: [source], target };
}

export function importEdit(path: string, sources: string[], reason: string): SyncEdit {
  const lines = sources.map((source) => `@${routeFrom(path, source)}\n`);
  const text = generatedText(path, sources, "", `\n${lines.join("\n")}`);
  return { path, kind: "create", action: "import", reason, sources, text };
}

export const removal = (path: string, reason: string): SyncEdit => ({
  path,
  kind: "remove",
  action: "remove",
  reason,
  sources: [],
});
