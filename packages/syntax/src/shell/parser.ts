import { createRequire } from "node:module";
import { isTimeout, withTimeLimit } from "@lorewalk/core/internal";
import type * as Unbash from "unbash";
import { OverLimit, SHELL_LIMITS } from "./reading.ts";

const require = createRequire(import.meta.url);

/**
 * The Bash parser, loaded on first use. Of 77 real hook commands and scripts it read all, and
 * bash-parser 60. sh-syntax read all too, but is asynchronous and takes three times as long to load.
 */
export const unbash = (): typeof Unbash => require("unbash");

/** About two seconds of the parser's time. */
const MAX_RESCANNED = 64_000_000;

/** The parser goes through the rest of a text again for each substitution that is left open, at each level. */
function isTooTangled(text: string): boolean {
  const open: string[] = [];
  for (const [bracket] of text.matchAll(/[$<>]?\(|\)/g)) {
    if (bracket === ")") open.pop();
    else open.push(bracket);
  }
  return open.filter((bracket) => bracket !== "(").length ** 2 * text.length > MAX_RESCANNED;
}

export function parse(text: string): Unbash.ParsedScript {
  if (isTooTangled(text)) throw new OverLimit("leaves too many substitutions open for its length");
  return unbash().parse(text);
}

/** A short line with few brackets needs no timer. */
const isTame = (line: string): boolean =>
  line.length < 2000 && line.split(/[({[`]/, 13).length < 13;

/**
 * Runs `read`, which reads `line`, and says why it did not get to the end. Quotes and comments can
 * hide from any quick count that a substitution is left open, so time is the last limit.
 */
export function limitMet(line: string, read: () => void): string | undefined {
  const { seconds } = SHELL_LIMITS;
  // A library that is stopped while it loads could not be loaded again.
  unbash();
  try {
    if (isTame(line)) read();
    else withTimeLimit(seconds * 1000, read);
    return undefined;
  } catch (error) {
    if (error instanceof OverLimit) return error.message;
    if (error instanceof RangeError) return "is nested too deeply";
    if (isTimeout(error)) return `takes over ${seconds} seconds to read`;
    throw error;
  }
}
