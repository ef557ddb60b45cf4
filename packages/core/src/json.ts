import { LIMITS } from "./limits.ts";
import { type Position, positionFinder } from "./lines.ts";

export interface ParseFailure extends Position {
  ok: false;
  message: string;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The offset of the bracket that nests too deeply, if any. */
function findTooDeep(text: string, limit: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (inString) {
      if (char === "\\") i++;
      else if (char === '"') inString = false;
    } else if (char === '"') inString = true;
    else if (char === "]" || char === "}") depth--;
    else if ((char === "[" || char === "{") && ++depth > limit) return i;
  }
  return undefined;
}

function syntaxError(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** V8 gives no offset for an unexpected token, so find the shortest prefix that has one. */
function findFault(text: string, message: string): number {
  const stated = / at position (\d+)/.exec(message)?.[1];
  if (stated) return Number(stated);
  if (!message.startsWith("Unexpected token")) return text.trimEnd().length;
  let low = 1;
  let high = text.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (syntaxError(text.slice(0, middle))?.startsWith("Unexpected token")) high = middle;
    else low = middle + 1;
  }
  return low - 1;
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
  } catch (error) {
    const offset = findFault(text, (error as Error).message);
    const found = text.slice(offset, offset + 24).split("\n")[0];
    return fail(found ? `Invalid JSON at \`${found}\`` : "The JSON ends too early", offset);
  }
}
