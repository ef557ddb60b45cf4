/* The build writes this module from the built-in agents: see scripts/write-manifests.mjs. */
import type { Dialect } from "./dialect.ts";

declare const data: ReadonlyMap<string, Dialect>;
export default data;
