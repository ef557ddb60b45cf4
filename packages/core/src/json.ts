import { createRequire } from "node:module";
import type * as Jsonc from "jsonc-parser";
import { LIMITS } from "./limits.ts";
import { type Position, positionFinder } from "./lines.ts";

const require = createRequire(import.meta.url);

export interface ParseFailure extends Position {
  ok: false;
  message: string;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The offset of the quote that ends the string which opens at `start`. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text[end - slashes - 1] === "\\") slashes++;
    if (slashes % 2 === 0) return end;
  }
  return text.length;
}

/** The offset of the bracket that nests too deeply, if any. */
function findTooDeep(text: string, limit: number): number | undefined {
  let depth = 0;
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '"') i = endOfString(text, i);
    else if (char === "]" || char === "}") depth--;
    else if ((char === "[" || char === "{") && ++depth > limit) return i;
  }
  return undefined;
}

/** V8's messages give no offset for an unexpected token. */
function findFault(text: string): number {
  const { visit }: typeof Jsonc = require("jsonc-parser");
  let fault = text.trimEnd().length;
  const onError: Jsonc.JSONVisitor["onError"] = (_code, offset) => {
    fault = Math.min(fault, offset);
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The parser would go on past the first error, where nesting has no bound.
  }
  return fault;
}

/** Strict JSON with a bound on nesting. A failure has its position. */
export function parseJson(
  text: string,
  { maxNesting = LIMITS.nesting }: { maxNesting?: number } = {},
): { ok: true; value: unknown } | ParseFailure {
  const fail = (message: string, offset: number): ParseFailure => ({
    ok: false,
    message,
    ...positionFinder(text)(offset),
  });
  const tooDeep = findTooDeep(text, maxNesting);
  if (tooDeep !== undefined) return fail(`JSON is nested more than ${maxNesting} deep`, tooDeep);
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch {
    const offset = findFault(text);
    const found = text.slice(offset, offset + 24).split("\n")[0];
    return fail(found ? `Invalid JSON at \`${found}\`` : "The JSON ends too early", offset);
  }
}
