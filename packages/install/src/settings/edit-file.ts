import { isUtf8 } from "node:buffer";
import { mkdirSync, rmdirSync, unlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { redactSecrets, UsageError } from "@lorewalk/core";
import { ancestorsOf, isInside, isRecord, positionFinder } from "@lorewalk/core/internal";
import { NO_FILE, valueAt } from "@lorewalk/core/internal/json-edit";
import { diskSource, writeFileAtomic } from "@lorewalk/source";
import { describeError } from "@lorewalk/source/internal";
import { structuredPatch } from "diff";
import { type ParseError, parseTree } from "jsonc-parser";
import type { SettingsFile } from "./files.ts";

export const leftAlone = (path: string, why: string): UsageError =>
  new UsageError(`${path} was left alone: ${why}.`);

/** Where the file really is, since a write must not replace a link, nor follow one out. */
function realPathOf({ path, within }: SettingsFile): string {
  const source = diskSource();
  const existing = ancestorsOf(path).findLast((part) => source.lstat(part)) ?? path;
  const real = source.realPath(existing);
  if (!real) throw leftAlone(path, `${existing} is a broken link`);
  if (within && !isInside(real, within))
    throw leftAlone(path, "a link leads out of the repository");
  return join(real, relative(existing, path));
}

function diffOf(before: string, after: string): string {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context: 0 });
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines: changed }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...changed.filter((line) => !line.startsWith("\\")),
  ]);
  return redactSecrets(lines.map((line) => line.trimEnd()).join("\n")).text;
}

function removeWithFolders(path: string, within: string | undefined): void {
  unlinkSync(path);
  try {
    for (let at = dirname(path); within && at !== within; at = dirname(at)) rmdirSync(at);
  } catch {
    // It holds other files.
  }
}

/** A change that has been worked out, and not yet made. */
export interface Edit {
  path: string;
  diff: string;
  apply(): void;
}

/** The file's text as the agent reads it, with its own line ends. There is none for no file. */
function readExactly(path: string, named: string): { bom: string; text?: string } {
  const read = diskSource().read(path);
  if (!read.ok && read.problem === "missing") return { bom: "" };
  if (!read.ok) throw leftAlone(named, `it ${read.reason}`);
  if (read.bytes.includes(0) || !isUtf8(read.bytes)) throw leftAlone(named, "it is not UTF-8");
  const whole = Buffer.from(read.bytes).toString();
  const bom = whole.startsWith("\ufeff") ? "\ufeff" : "";
  return { bom, text: whole.slice(bom.length) };
}

/** Works out a change to a file's text, which is absent where the file is. Nothing, if none. */
export function editText(
  file: SettingsFile,
  edit: (text: string | undefined) => string | undefined,
): Edit | undefined {
  const real = realPathOf(file);
  const { bom, text: before } = readExactly(real, file.path);
  const after = edit(before);
  if (after === before) return undefined;
  const apply = (): void => {
    try {
      if (after === undefined) removeWithFolders(real, file.within);
      else {
        mkdirSync(dirname(real), { recursive: true });
        writeFileAtomic(real, bom + after, { keepLinks: true });
      }
    } catch (error) {
      throw new UsageError(`Cannot write ${real}: ${describeError(error)}.`);
    }
  };
  return { path: file.path, diff: diffOf(before ?? "", after ?? ""), apply };
}

/** Refuses what the agent would. The message quotes nothing: settings hold secrets. */
function checkJson({ path, tolerates }: SettingsFile, text: string): void {
  const errors: ParseError[] = [];
  const disallowComments = !tolerates.includes("comments");
  const allowTrailingComma = tolerates.includes("trailing-commas");
  try {
    parseTree(text, errors, { disallowComments, allowTrailingComma });
    if (!errors[0] && !isRecord(valueAt(text))) throw leftAlone(path, "it is not a JSON object");
  } catch (error) {
    throw error instanceof RangeError ? leftAlone(path, "it is nested too deeply") : error;
  }
  if (!errors[0]) return;
  const { line } = positionFinder(text)(errors[0].offset);
  throw leftAlone(path, `line ${line} is not valid JSON for this agent`);
}

/** The same for JSON settings. A file that was made here goes with its last setting. */
export function editJson(file: SettingsFile, edit: (text: string) => string): Edit | undefined {
  return editText(file, (before) => {
    const text = before === undefined ? NO_FILE : before.trim() === "" ? `{}${before}` : before;
    checkJson(file, text);
    const after = edit(text);
    if (after === text) return before;
    if (before === undefined) return after.replace(/\n$/, "");
    const wasMade = /^\{\s*\}\s*$/.test(after) && !/\n\r?\n\s*\}\s*$/.test(text);
    return wasMade && realPathOf(file) === file.path ? undefined : after;
  });
}

/** The file's text, or for one that is missing or that the agent would refuse, nothing. */
export function readSettings(file: SettingsFile, isJson = true): string | undefined {
  try {
    const { text } = readExactly(file.path, file.path);
    if (text !== undefined && isJson) checkJson(file, text);
    return text;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
