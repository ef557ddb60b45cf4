import { createRequire } from "node:module";
import type * as Unbash from "unbash";

const require = createRequire(import.meta.url);

/**
 * The Bash parser, loaded on first use. Of 77 real hook commands and scripts it read all, and
 * bash-parser 60. sh-syntax read all too, but is asynchronous and takes three times as long to load.
 */
export const unbash = (): typeof Unbash => require("unbash");
