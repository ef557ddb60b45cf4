import { createRequire } from "node:module";
import type * as Unbash from "unbash";

const require = createRequire(import.meta.url);

/**
 * The Bash parser, loaded on first use. Of 77 real hook commands and scripts it read all, and
 * bash-parser 60. sh-syntax read all too, but is asynchronous and takes three times as long to load.
 */
export const unbash = (): typeof Unbash => require("unbash");

/** About two seconds of the parser's time. */
const MAX_RESCANNED = 64_000_000;

/** The parser goes through the rest of a text again for each substitution that is left open, at each level. */
export function isTooTangled(text: string): boolean {
  const open: string[] = [];
  for (const [bracket] of text.matchAll(/[$<>]?\(|\)/g)) {
    if (bracket === ")") open.pop();
    else open.push(bracket);
  }
  return open.filter((bracket) => bracket !== "(").length ** 2 * text.length > MAX_RESCANNED;
}
