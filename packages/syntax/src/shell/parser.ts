import { createRequire } from "node:module";
import type * as Unbash from "unbash";

const require = createRequire(import.meta.url);

/**
 * The Bash parser, loaded on first use. Unlike the others that were tried on real hook commands, it
 * is synchronous, knows Bash's own syntax, and gives what it can of a line that is not valid.
 */
export const unbash = (): typeof Unbash => require("unbash");
