import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import { diskSource } from "@lorewalk/source";
import { quote } from "../hook.ts";
import type { Hook, HookContext } from "../types.ts";
import { SEPARATOR } from "./real-path.ts";
import type { Run } from "./run.ts";

export type Field = "topicId" | "sessionKey" | "point" | "tool" | "timestamp";

export const PLACEHOLDER = /\{(topicId|sessionKey|point|tool|timestamp)\}/g;
const NOT_IN_A_NAME = process.platform === "win32" ? /[\\/:<>"|?*\p{Cc}]/gu : /[\\/\p{Cc}]/gu;

export const hasPlaceholder = (template: string): boolean => template.search(PLACEHOLDER) >= 0;

export function fieldsOf(context: HookContext): Record<Field, string> {
  return {
    topicId: String(context.topicId ?? ""),
    sessionKey: context.sessionKey,
    point: context.point,
    tool: context.toolName ?? "",
    timestamp: new Date(context.timestamp).toISOString(),
  };
}

/** One pass, so that a value which looks like a placeholder stays as it is. */
export function fill(
  template: string,
  context: HookContext,
  encode = (value: string): string => value,
): string {
  const fields = fieldsOf(context);
  return template.replace(PLACEHOLDER, (_, field: Field) => encode(fields[field]));
}

/** A value stays within its segment: it adds no separator, and makes no `..` or leading `/`. */
function fillSegment(segment: string, context: HookContext): string {
  if (!hasPlaceholder(segment)) return segment;
  const name = fill(segment, context, (value) => value.replace(NOT_IN_A_NAME, "_"));
  return /^[. ]+$/.test(name) ? name.replaceAll(".", "_") : name || ".";
}

/** The folders that a relative path is tried in, in order. */
export const basesOf = (hook: Hook, workspaceRoot: string): string[] => [
  ...new Set([dirname(hook._source), workspaceRoot]),
];

/** Beside the hook's file, else at the workspace root. What exists in neither belongs beside. */
export function locate(route: string, hook: Hook, workspaceRoot: string): string {
  const candidates = basesOf(hook, workspaceRoot).map((base) => resolve(base, route));
  return candidates.find(existsSync) ?? (candidates[0] as string);
}

/** Fills in and locates a `source` or `target`. Throws if the event chose a link that leads out. */
export function resolvePath(template: string, hook: Hook, { context, workspaceRoot }: Run): string {
  const segments = template.split(SEPARATOR);
  const route = segments.map((segment) => fillSegment(segment, context)).join("/");
  const path = locate(route, hook, workspaceRoot);
  const firstFilled = segments.findIndex(hasPlaceholder);
  if (firstFilled < 0) return path;
  const base = basesOf(hook, workspaceRoot).find((folder) => resolve(folder, route) === path);
  const folder = resolve(base as string, [...segments.slice(0, firstFilled), "."].join("/"));
  const source = diskSource();
  for (let at = path; at !== folder && isInside(at, folder); at = dirname(at)) {
    if (source.lstat(at)?.type !== "link") continue;
    const real = source.realPath(at);
    if (real && isInside(real, source.realPath(folder) ?? folder)) continue;
    throw new Error(`${quote(route)} is a link that leads out of its folder.`);
  }
  return path;
}
