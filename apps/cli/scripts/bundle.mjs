// Bundles the CLI into a flat dist/ that installs with no dependencies.
//
// esbuild splits code only as ES modules, but Node loads CommonJS several milliseconds sooner.
// So the split chunks are converted to CommonJS afterwards.
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { writeBytecode } from "./bytecode.mjs";
import { entryPoints } from "./entries.mjs";
import { licencesOf } from "./licences.mjs";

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
const isOurs = (path) => !path.includes("node_modules");

/**
 * Our packages load a heavy library on first use with `require`, made by `createRequire`.
 * Each such library becomes a file of its own, so that it isn't even parsed until then.
 */
const libraries = new Map();
const lazyLibraries = {
  name: "lazy-libraries",
  setup(plugin) {
    plugin.onLoad({ filter: /\.[jt]s$/ }, ({ path }) => {
      if (!isOurs(path)) return undefined;
      const declaration = "const require = createRequire(import.meta.url);";
      const contents = readFileSync(path, "utf8").replace(declaration, "");
      return { contents, loader: path.endsWith(".ts") ? "ts" : "js" };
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

const split = await build({
  ...common,
  entryPoints,
  entryNames: "[name].main",
  format: "esm",
  splitting: true,
  define: { LOREWALK_VERSION: JSON.stringify(version) },
  plugins: [lazyLibraries],
});

// piscina starts `worker.js` in its own folder, so its worker must have that name here.
const walker = fileURLToPath(import.meta.resolve("@lorewalk/walker"));
libraries.set("worker", join(dirname(createRequire(walker).resolve("piscina")), "worker.js"));
const whole = await build({ ...common, entryPoints: Object.fromEntries(libraries), format: "cjs" });

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const { path, text } of whole.outputFiles) writeFileSync(path, text);
for (const { path, text } of split.outputFiles) {
  const ownUrl = 'const ownUrl = require("node:url").pathToFileURL(__filename).href;';
  const { code } = await transform(text, {
    format: "cjs",
    platform: "node",
    target: "node20",
    minify: true,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "ownUrl", "import.meta.dirname": "__dirname" },
    banner: `"use strict";${text.includes("import.meta.url") ? ownUrl : ""}`,
  });
  writeFileSync(join("dist", basename(path)), code);
}
for (const name of Object.keys(entryPoints)) {
  const start = `module.exports = require("./load.js").load("./${name}.main.js");\n`;
  writeFileSync(`dist/${name}.js`, name === "bin" ? `#!/usr/bin/env node\n${start}` : start);
}
chmodSync("dist/bin.js", 0o755);
copyFileSync("scripts/load.cjs", "dist/load.js");
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
writeBytecode([...split.outputFiles, ...whole.outputFiles].map(({ path }) => basename(path)));
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf([split.metafile, whole.metafile]));
const configSchema = fileURLToPath(import.meta.resolve("@lorewalk/workspace/config.schema.json"));
copyFileSync(configSchema, "dist/config.schema.json");
copyFileSync("../../packages/hooks/dist/hooks.schema.json", "dist/hooks.schema.json");
