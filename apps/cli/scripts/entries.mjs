// What the bundle for Node and the executable are made of.
import { readFileSync } from "node:fs";

/**
 * The files that start a process or a thread. Code finds one as `../dist/NAME.js` from a module
 * directly under `src/`, which is right in a library and in this bundle alike.
 */
export const entryPoints = {
  bin: "src/bin.ts",
  "scan-worker": "../../packages/walker/src/scan-worker.ts",
  "server-worker": "../server/dist/server-worker.js",
};

/** Taken from their sources instead, so that a command loads only the modules that it needs. */
export const BUILT_AS_ONE_FILE = /^@lorewalk\/(?:core|repo-root|source|walker)(?:\/|$)/;

export const isOurs = (path) => !path.includes("node_modules");

/**
 * One of our modules, for a bundler. It loads a heavy library on first use with a `require` made
 * by `createRequire`, which a bundler follows only if the module has not declared it.
 */
export function withPlainRequire(path) {
  const declaration = "const require = createRequire(import.meta.url);";
  const contents = readFileSync(path, "utf8").replace(declaration, "");
  return { contents, loader: path.endsWith(".ts") ? "ts" : "js" };
}
