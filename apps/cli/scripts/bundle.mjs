// Bundles the CLI into a flat dist/ that installs with no dependency but the optional koffi.
//
// esbuild splits code only as ES modules, but Node loads CommonJS several milliseconds sooner.
// So the split chunks are converted to CommonJS afterwards.
import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fromSources } from "@lorewalk-dev/scripts/from-sources.mjs";
import { licencesOf } from "@lorewalk-dev/scripts/licences.mjs";
import { build, transform } from "esbuild";
import { BUILT_AS_ONE_FILE, entryPoints, isOurs, withPlainRequire } from "./entries.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const common = {
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  external: ["@napi-rs/nice"],
  outdir: "dist",
  metafile: true,
  write: false,
  legalComments: "none",
};

/** A library that is loaded on first use becomes a file of its own, which is not parsed until then. */
const libraries = new Map();
const lazyLibraries = {
  name: "lazy-libraries",
  setup(plugin) {
    plugin.onLoad({ filter: /\.[jt]s$/ }, ({ path }) => {
      if (!isOurs(path)) return undefined;
      return withPlainRequire(path);
    });
    plugin.onResolve({ filter: /^[^.]/ }, async ({ path, kind, importer, resolveDir }) => {
      const lazy = kind === "require-call" && importer !== "" && isOurs(importer);
      if (!lazy || isBuiltin(path)) return undefined;
      const name = `lib-${path.replace(/\W+/g, "-")}`;
      const found = await plugin.resolve(path, { kind, resolveDir });
      if (found.errors.length > 0) return { errors: found.errors };
      libraries.set(name, found.path);
      return { path: `./${name}.js`, external: true };
    });
  },
};

const fromModules = fromSources(BUILT_AS_ONE_FILE);

const { "scan-worker": scanWorker, ...chunked } = entryPoints;
const split = await build({
  ...common,
  entryPoints: chunked,
  entryNames: "[name].main",
  format: "esm",
  splitting: true,
  define: { LOREWALK_VERSION: JSON.stringify(version) },
  plugins: [fromModules, lazyLibraries],
});

const OWN_IMPORT = /\bimport\(("\.\/[\w.-]+\.js")\)/g;
const OWN_URL = 'const ownUrl = require("node:url").pathToFileURL(__filename).href;';

// The walk waits for this thread's start, so it is one small file that needs no loader.
const thread = await build({
  ...common,
  entryPoints: { "scan-worker": scanWorker },
  format: "cjs",
  define: { "import.meta.url": "ownUrl" },
  banner: { js: `"use strict";${OWN_URL}` },
  plugins: [fromModules, lazyLibraries],
});

// piscina starts `worker.js` in its own folder, so its worker must have that name here.
const walker = fileURLToPath(import.meta.resolve("@lorewalk/walker"));
libraries.set("worker", join(dirname(createRequire(walker).resolve("piscina")), "worker.js"));
const whole = await build({ ...common, entryPoints: Object.fromEntries(libraries), format: "cjs" });

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const { path, text } of [...whole.outputFiles, ...thread.outputFiles])
  writeFileSync(path, text);
for (const { path, text } of split.outputFiles) {
  // esbuild's own form of `import()` would copy all of a chunk's exports on every call.
  const withRequire = text.replace(OWN_IMPORT, "Promise.resolve().then(() => require($1))");
  const { code } = await transform(withRequire, {
    format: "cjs",
    platform: "node",
    target: "node20",
    minify: true,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "ownUrl", "import.meta.dirname": "__dirname" },
    banner: `"use strict";${text.includes("import.meta.url") ? OWN_URL : ""}`,
  });
  writeFileSync(join("dist", basename(path)), code);
}
for (const name of Object.keys(chunked).filter((name) => name !== "bin")) {
  writeFileSync(
    `dist/${name}.js`,
    `module.exports = require("./load.js").load("./${name}.main.js");\n`,
  );
}
const hash = createHash("sha256");
for (const { contents } of [...split.outputFiles, ...whole.outputFiles]) hash.update(contents);
/**
 * The adapter answers before every tool call, and loads the code for rarer events on demand. Each
 * such chunk has a pack of bytecode of its own, along with what is loaded after it.
 */
const { inputs, outputs } = split.metafile;
const onDemand = inputs["../../packages/install/dist/adapter/answer.js"].imports
  .filter(({ kind }) => kind === "dynamic-import")
  .map(({ path }) => path);
const ownPacks = Object.keys(outputs).filter((path) => onDemand.includes(outputs[path].entryPoint));
const facts = {
  hash: hash.digest("hex").slice(0, 12),
  ownPacks: ownPacks.map((path) => `./${basename(path)}`),
  libraries: [...libraries.keys()].map((name) => `./${name}.js`),
};
const loader = `const BUILD = ${JSON.stringify(facts)};\n${readFileSync("scripts/load.cjs", "utf8")}`;
writeFileSync("dist/load.js", loader);
// The loader is in the file itself, which saves Node a module to find.
writeFileSync("dist/bin.js", `#!/usr/bin/env node\n${loader}start("./bin.main.js");\n`);
chmodSync("dist/bin.js", 0o755);
copyFileSync("scripts/save-pack.cjs", "dist/save-pack.js");
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf([split.metafile, whole.metafile]));
const configSchema = fileURLToPath(import.meta.resolve("@lorewalk/workspace/config.schema.json"));
copyFileSync(configSchema, "dist/config.schema.json");
copyFileSync("../../packages/hooks/dist/hooks.schema.json", "dist/hooks.schema.json");
