// node one-file.mjs [--whole] NAME...: writes each src/NAME.ts of the current package, with all that
// it imports from there, as dist/NAME.js. Node takes a millisecond or two for each module that it
// imports, which for a library that is picked for speed can be more than its work.
//
// With --whole, each file also holds what it uses of lorewalk's other packages. Only the main entry
// of @lorewalk/core stays outside, so that there is one UsageError.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { fromSources } from "./from-sources.mjs";

const { build } = createRequire(resolve("package.json"))("esbuild");
const { values, positionals } = parseArgs({
  options: { whole: { type: "boolean" } },
  allowPositionals: true,
});

await build({
  entryPoints: positionals.map((name) => `src/${name}.ts`),
  bundle: true,
  // What two entries share is loaded once.
  splitting: !values.whole,
  packages: "external",
  plugins: values.whole ? [fromSources(/^@lorewalk\/(?:core\/|repo-root|source)/)] : [],
  format: "esm",
  platform: "node",
  target: "node20",
  outdir: "dist",
});
