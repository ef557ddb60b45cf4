// node one-file.mjs [--whole] [--with LIBRARY]... NAME...: writes each src/NAME.ts of the current package, with all that
// it imports from there, as dist/NAME.js. Node takes a millisecond or two for each module that it
// imports, which for a library that is picked for speed can be more than its work.
//
// With --whole, each file also holds what it uses of lorewalk's other packages. Only the main entry
// of @lorewalk/core stays outside, so that there is one UsageError.
//
// A library named by --with is shipped as one small file, in place of a dependency. Those of
// @lorewalk/core would be half of what a team installs for the walker alone.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { fromSources } from "./from-sources.mjs";
import { licencesOf } from "./licences.mjs";

const { build } = createRequire(resolve("package.json"))("esbuild");
const { values, positionals } = parseArgs({
  options: { whole: { type: "boolean" }, with: { type: "string", multiple: true, default: [] } },
  allowPositionals: true,
});

const common = { bundle: true, platform: "node", target: "node20", outdir: "dist" };
const fileOf = (library) => `lib-${library.replace(/\W+/g, "-")}`;

if (values.with.length > 0) {
  const { metafile } = await build({
    ...common,
    entryPoints: values.with.map((library) => ({ in: library, out: fileOf(library) })),
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    mainFields: ["module", "main"],
    minify: true,
    metafile: true,
  });
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf([metafile]));
}

const shipped = {
  name: "shipped-libraries",
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/lib-.*\.cjs$/ }, () => ({ external: true }));
    plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: values.with.reduce(
        (text, library) => text.replaceAll(`"${library}"`, `"./${fileOf(library)}.cjs"`),
        readFileSync(path, "utf8"),
      ),
      loader: "ts",
    }));
  },
};

await build({
  ...common,
  entryPoints: positionals.map((name) => `src/${name}.ts`),
  // What two entries share is loaded once.
  splitting: !values.whole,
  packages: "external",
  plugins: values.whole ? [fromSources(/^@lorewalk\/(?:core\/|repo-root|source)/)] : [shipped],
  format: "esm",
});
