// Bundles page/ into one module of strings, so that the page needs no file at run time.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const licences = ["preact", "@fontsource-variable/inter", "@fontsource-variable/jetbrains-mono"]
  .map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`)
  .join("\n")
  // A browser hashes the script after it has made its line ends LF.
  .replaceAll("\r", "");
const { outputFiles } = await build({
  entryPoints: ["page/main.tsx", "page/styles/index.css"],
  outdir: "dist",
  write: false,
  bundle: true,
  minify: true,
  target: ["chrome123", "firefox120", "safari17.5"],
  loader: { ".woff2": "dataurl" },
  footer: { js: `/* This page includes:\n\n${licences}*/` },
});
const [script, style] = [".js", ".css"].map((end) =>
  JSON.stringify(outputFiles.find(({ path }) => path.endsWith(end)).text),
);
writeFileSync(
  "dist/page-assets.js",
  `export const SCRIPT = ${script};\nexport const STYLE = ${style};\n`,
);
