import { basename } from "node:path";
import { type DecodedText, type Diagnostic, decodeText } from "@lorewalk/core";
import { oncePer, positionFinder } from "@lorewalk/core/internal";
import type { ReadFailure, ReadOptions, Source } from "./source.ts";

/**
 * Wraps a function of a file's bytes so that it runs once for each file, however many folders,
 * agents and views ask. The result is dropped with the file's entry in its source.
 */
export function oncePerFile<T>(compute: (bytes: Uint8Array) => T): (bytes: Uint8Array) => T {
  return oncePer(compute);
}

const BINARY = "is binary, or UTF-16 with no byte order mark";

const decodeOnce = oncePerFile(decodeText);

type TextFailure = ReadFailure | { ok: false; problem: "binary"; reason: string };

export type TextResult =
  (DecodedText & { ok: true; bytes: Uint8Array; realPath: string }) | TextFailure;

/** Reads and decodes a text file, however it was saved. */
export function readText(source: Source, path: string, options?: ReadOptions): TextResult {
  const file = source.read(path, options);
  if (!file.ok) return file;
  const decoded = decodeOnce(file.bytes);
  if (decoded.binary) return { ok: false, problem: "binary", reason: BINARY };
  return { ok: true, bytes: file.bytes, realPath: file.realPath, ...decoded };
}

const RULES: Record<TextFailure["problem"], string> = {
  missing: "file-missing",
  "broken-link": "broken-link",
  directory: "not-a-file",
  special: "not-a-file",
  "too-large": "file-over-limit",
  unreadable: "file-unreadable",
  binary: "file-binary",
};

/** The warning for a file that was wanted and could not be read. */
export function readFailureDiagnostic(path: string, failure: TextFailure): Diagnostic {
  return {
    rule: RULES[failure.problem],
    severity: "warning",
    path,
    message: `"${basename(path)}" ${failure.reason}.`,
    ...(failure.problem === "too-large" && {
      hint: "Raise limits.fileBytes in lorewalk.config.json to read it.",
    }),
  };
}

/** The warning, if one is due, for a text with bytes that are not valid. */
export function encodingDiagnostics(path: string, decoded: DecodedText): Diagnostic[] {
  if (!decoded.doubtful) return [];
  const { text, encoding } = decoded;
  return [
    {
      rule: "encoding-unknown",
      severity: "warning",
      path,
      line: positionFinder(text)(text.indexOf("\ufffd")).line,
      message: `"${basename(path)}" has bytes that are not valid ${encoding.toUpperCase()}. They were read as "\ufffd".`,
      hint: "Save it as UTF-8.",
    },
  ];
}
