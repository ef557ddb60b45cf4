import { isUtf8 } from "node:buffer";
import { dirname, sep } from "node:path";
import { decodeText, encodeText, isInside, relativePosix } from "@lorewalk/core";
import { overlaySource } from "@lorewalk/source";
import { fingerprintOf } from "./baseline.ts";
import { groupBy } from "./rule.ts";
import { runChecks } from "./run.ts";
import type { CheckOptions, Edit, Finding, Fix } from "./types.ts";

/** What to write to one path. */
export interface Change {
  path: string;
  /** What the file holds now. A new file has nothing. */
  before: Uint8Array | undefined;
  after: Uint8Array | { link: string };
  descriptions: string[];
  /** As a unified diff. */
  diff: string;
}

const CONTEXT_LINES = 3;

/** A file's text with its own line ends, and the way back to bytes, if nothing is lost on it. */
function reversible(
  bytes: Uint8Array,
): { text: string; encode(text: string): Uint8Array } | undefined {
  const decoded = decodeText(bytes);
  if (decoded.encoding === "utf-8" && isUtf8(bytes))
    return { text: Buffer.from(bytes).toString(), encode: (text) => Buffer.from(text) };
  const isExact = Buffer.from(encodeText(decoded.text, decoded)).equals(bytes);
  return isExact ? { text: decoded.text, encode: (text) => encodeText(text, decoded) } : undefined;
}

function applyEdits(lines: readonly string[], edits: readonly Edit[]): string[] {
  const result = [...lines];
  for (const { line, column, remove, insert } of edits.toSorted((a, b) => b.column - a.column)) {
    const text = result[line - 1] ?? "";
    const at = column - (line === 1 && text.startsWith("\ufeff") ? 0 : 1);
    if (text.startsWith(remove, at))
      result[line - 1] = text.slice(0, at) + insert + text.slice(at + remove.length);
  }
  return result;
}

const marked = (sign: string, line: string): string =>
  sign + (line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`);

/** Edits keep the number of lines, so lines pair up by position. */
function hunksOf(before: readonly string[], after: readonly string[]): string {
  const ranges: [number, number][] = [];
  for (const i of before.keys()) {
    if (before[i] === after[i]) continue;
    const [start, end] = [
      Math.max(0, i - CONTEXT_LINES),
      Math.min(before.length, i + CONTEXT_LINES + 1),
    ];
    const last = ranges.at(-1);
    if (last && start <= last[1]) last[1] = end;
    else ranges.push([start, end]);
  }
  const hunks = ranges.map(([start, end]) => {
    const body = before
      .slice(start, end)
      .map((line, i) =>
        line === after[start + i]
          ? marked(" ", line)
          : marked("-", line) + marked("+", after[start + i] ?? ""),
      );
    return `@@ -${start + 1},${end - start} +${start + 1},${end - start} @@\n${body.join("")}`;
  });
  return hunks.join("");
}

function changeOf(
  { source, root }: CheckOptions,
  fixes: readonly [Fix, ...Fix[]],
): Change | undefined {
  const [fix] = fixes;
  const { path } = fix;
  const name = relativePosix(root, path);
  const base = { path, descriptions: [...new Set(fixes.map(({ description }) => description))] };
  const header = `diff --git a/${name} b/${name}\n`;
  if (
    !isInside(path, root) ||
    source.realPath(dirname(path)) !== dirname(path) ||
    path.includes(`${sep}.git${sep}`)
  )
    return undefined;
  if (fix.kind !== "edit") {
    const [mode, text] = fix.kind === "link" ? [120000, fix.target] : [100644, fix.text];
    const diff = `${header}new file mode ${mode}\n--- /dev/null\n+++ b/${name}\n@@ -0,0 +1 @@\n${marked("+", text)}`;
    return source.lstat(path)
      ? undefined
      : {
          ...base,
          before: undefined,
          after: fix.kind === "link" ? { link: text } : Buffer.from(text),
          diff,
        };
  }
  const file = source.read(path);
  const form = file.ok && file.realPath === path ? reversible(file.bytes) : undefined;
  if (!file.ok || !form) return undefined;
  const before = form.text.split(/(?<=\n|\r(?!\n))/);
  const after = applyEdits(
    before,
    fixes.flatMap((one) => (one.kind === "edit" ? one.edits : [])),
  );
  return {
    ...base,
    before: file.bytes,
    after: form.encode(after.join("")),
    diff: `${header}--- a/${name}\n+++ b/${name}\n${hunksOf(before, after)}`,
  };
}

function changesOf(options: CheckOptions, findings: readonly Finding[]): Change[] {
  const groups = groupBy(
    findings.flatMap(({ fix }) => fix ?? []),
    ({ path }) => path,
  );
  return [...groups.values()].flatMap((fixes) => changeOf(options, fixes) ?? []);
}

/**
 * The changes that mend `findings`. Each is tried on an overlay, with every agent resolved again,
 * and is kept only if its finding is then gone. Nothing is written.
 */
export function planFixes(options: CheckOptions, findings: readonly Finding[]): Change[] {
  const tried = changesOf(options, findings);
  if (tried.length === 0) return [];
  const source = overlaySource(
    options.source,
    new Map(tried.map(({ path, after }) => [path, after])),
  );
  const files = [
    ...new Set([
      ...options.files,
      ...tried.filter(({ before }) => !before).map(({ path }) => path),
    ]),
  ];
  const keyOf = (finding: Finding): string => fingerprintOf(finding, options.root);
  const left = new Set(runChecks({ ...options, source, files }).findings.map(keyOf));
  return changesOf(
    options,
    findings.filter((finding) => !left.has(keyOf(finding))),
  );
}
