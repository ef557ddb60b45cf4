// bun compile.mjs TARGET RUNTIME OUTFILE: compiles the built packages into one executable, and writes
// the licences of the libraries in it beside that. executable.mjs runs it, in apps/cli.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fromSources } from "../../../tooling/scripts/from-sources.mjs";
import { BUILT_AS_ONE_FILE, entryPoints, isOurs, withPlainRequire } from "./entries.mjs";
import { licencesOf } from "./licences.mjs";

const [target, executablePath, outfile] = process.argv.slice(2);
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

/**
 * Most runs are over before a JIT has warmed up, so machine code halves their time. Bun calls that
 * experimental, so it is used only where all the tests run. Other systems get bytecode.
 */
const toMachineCode = target === "bun-linux-x64";

/**
 * Machine code refuses files on the disk, and leaves out the built-in modules that it does not
 * name. Plug-ins and hooks' modules need both, so each thread starts with this. Bun's own option
 * for it would read the package.json and tsconfig.json of the current folder at every start.
 */
const FOR_USERS_CODE = `
  Bun.plugin({
    name: "from-disk",
    setup: (plugin) => plugin.onLoad({ filter: /^\\/(?!\\$bunfs\\/).*\\.(?:[cm]?[jt]s|json)$/s }, ({ path }) => ({
      contents: require("node:fs").readFileSync(path, "utf8"),
      loader: path.endsWith("ts") ? "ts" : path.endsWith("json") ? "json" : "js",
    })),
  });
  globalThis[Symbol.for("built-in modules")] = () => [
    ${builtinModules.filter((name) => !/^(?:_|bun|ws$|undici$)/.test(name)).map((name) => `require("${name}")`)}
  ];
`;
const entries = Object.values(entryPoints).map((path) => resolve(path));

const ourModules = {
  name: "our-modules",
  setup(plugin) {
    plugin.onLoad({ filter: /\.[jt]s$/ }, ({ path }) => {
      if (!isOurs(path)) return undefined;
      const forBun = path.replace(/\.[jt]s$/, ".bun$&");
      const { contents, loader } = withPlainRequire(existsSync(forBun) ? forBun : path);
      const start = toMachineCode && entries.includes(path) ? FOR_USERS_CODE : "";
      // Inside the executable, all files are in one folder.
      return { contents: start + contents.replaceAll('new URL("../dist/', 'new URL("./'), loader };
    });
    // The entry for `require` of some libraries is UMD, in which a bundler can't follow imports.
    plugin.onResolve({ filter: /^[^./]/ }, ({ path, kind, importer }) => {
      if (kind !== "require-call" || !isOurs(importer) || path.includes(":")) return undefined;
      const manifest = Bun.resolveSync(`${path}/package.json`, dirname(importer));
      const { module, exports } = JSON.parse(readFileSync(manifest, "utf8"));
      return module && !exports ? { path: join(dirname(manifest), module) } : undefined;
    });
  },
};

const { metafile } = await Bun.build({
  entrypoints: entries,
  naming: { entry: "[name].js" },
  plugins: [fromSources(BUILT_AS_ONE_FILE), ourModules],
  define: { LOREWALK_VERSION: JSON.stringify(version) },
  target: "bun",
  format: "esm",
  splitting: true,
  minify: true,
  bytecode: !toMachineCode,
  metafile: true,
  compile: {
    target,
    executablePath,
    outfile,
    aot: toMachineCode,
    // It runs in repositories that nobody has vouched for, and takes no orders from them.
    autoloadBunfig: false,
    autoloadDotenv: false,
    autoloadTsconfig: false,
    execArgv: ["--no-install"],
    // Read only to resolve what a plug-in or an allowed hook's module imports, as Node does.
    autoloadPackageJson: true,
  },
});
writeFileSync(join(dirname(outfile), "THIRD-PARTY-LICENSES.txt"), licencesOf([metafile]));
