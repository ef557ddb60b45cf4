import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";

/** Larger chunks are data, or serve commands that run for long. */
const MAX_CHUNK_BYTES = 150_000;

/** Stores the bytecode of each chunk in dist/, where load.cjs looks for it. */
export function writeBytecode(chunks) {
  const { bytecodeFolder, compile } = createRequire(import.meta.url)(resolve("dist/load.js"));
  mkdirSync(bytecodeFolder);
  for (const name of chunks) {
    if (statSync(join("dist", name)).size > MAX_CHUNK_BYTES) continue;
    // Every function is compiled now. The flag goes back first, as V8 records its flags.
    setFlagsFromString("--no-lazy");
    const script = compile(name);
    setFlagsFromString("--lazy");
    writeFileSync(join(bytecodeFolder, `${name}.bin`), script.createCachedData());
  }
}
