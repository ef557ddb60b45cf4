/* Code that runs in both the server and the page, so it imports nothing from Node. */
import type { ViewName } from "./types.ts";

/** Names one request: a URL below /api/page/, and a key in the report. */
export function requestKey(view: ViewName, parameters: Partial<Record<string, string>>): string {
  const query = new URLSearchParams(
    Object.entries(parameters).filter(([, value]) => value) as [string, string][],
  );
  query.sort();
  return `${view}?${query}`;
}

export const parentOf = (path: string): string =>
  path.slice(0, path.lastIndexOf("/") + 1).slice(0, -1) || ".";

/** From the root down to `folder`. */
export function foldersTo(folder: string): string[] {
  const segments = folder === "." ? [] : folder.split("/");
  return [".", ...segments.map((_, i) => segments.slice(0, i + 1).join("/"))];
}

/** A list of nodes: a plain value, or a tag and the indexes of earlier nodes. */
export type Packed = (string | number | boolean | null | [tag: "list" | "map", ...number[]])[];

export function unpack(nodes: Packed, index: number): unknown {
  const node = nodes[index];
  if (!Array.isArray(node)) return node;
  const [tag, ...children] = node;
  const values = children.map((child) => unpack(nodes, child));
  if (tag === "list") return values;
  return Object.fromEntries((values[0] as string[]).map((key, i) => [key, values[i + 1]]));
}

/** What a report holds in place of a server. */
export interface ReportData {
  version: 1;
  nodes: Packed;
  /** Request keys to nodes. */
  answers: Record<string, number>;
  /** The node of the paths to search, in order. Each has a `file` answer. */
  texts: number;
}

/** Planning a sync takes longer than all of a check, which a large report should not wait for. */
export const MAX_FILES_TO_SYNC = 1000;

export const fold = (text: string): string => text.normalize().toLowerCase();

/** Tests whether a text holds every word of `query`, however either is cased or composed. */
export function matcher(query = ""): (text: string) => boolean {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => fold(text).includes(word));
}

/** A typed path, without the line that an editor or a stack trace puts after it. */
export const withoutLine = (typed: string): string => typed.trim().replace(/(?::\d+){1,2}:?$/, "");

const MAX_EXCERPT = 240;

/** A line of a text, as a search shows it. */
export function excerptOf(text: string | undefined, line: number): string {
  const whole = text?.split("\n", line)[line - 1]?.trim() ?? "";
  return whole.length > MAX_EXCERPT ? `${whole.slice(0, MAX_EXCERPT)}…` : whole;
}
