// bun compile.mjs TARGET RUNTIME OUTFILE: compiles the built packages into one executable, and writes
// the licences of the libraries in it beside that. executable.mjs runs it, in apps/cli.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fromSources } from "@lorewalk-dev/scripts/from-sources.mjs";
import { licencesOf } from "@lorewalk-dev/scripts/licences.mjs";
import { BUILT_AS_ONE_FILE, entryPoints, isOurs, withPlainRequire } from "./entries.mjs";

const [target, executablePath, outfile] = process.argv.slice(2);
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

/**
 * Most runs are over before a JIT has warmed up, so machine code halves their time. Bun calls that
 * experimental, so it is used only where all the tests run. Other systems get bytecode.
 */
const toMachineCode = target === "bun-linux-x64";

/** Machine code has only the built-in modules that it names, and a plug-in may need any. */
const builtIns = builtinModules.filter((name) => !/^(?:_|bun|ws$|undici$)/.test(name));
const KEEP_BUILT_INS = `globalThis.builtIns = () => [${builtIns.map((name) => `require("${name}")`)}];`;
const USERS_CODE = resolve("scripts/users-code.mjs");
const entries = Object.values(entryPoints).map((path) => resolve(path));

const forUsersCode = {
  name: "for-users-code",
  setup(plugin) {
    plugin.onLoad({ filter: /users-code\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8") + KEEP_BUILT_INS,
    }));
  },
};

const ourModules = {
  name: "our-modules",
  setup(plugin) {
    plugin.onLoad({ filter: /\.[jt]s$/ }, ({ path }) => {
      if (!isOurs(path)) return undefined;
      const forBun = path.replace(/\.[jt]s$/, ".bun$&");
      const { contents, loader } = withPlainRequire(existsSync(forBun) ? forBun : path);
      const start =
        toMachineCode && entries.includes(path) ? `import ${JSON.stringify(USERS_CODE)};` : "";
      // Inside the executable, all files are in one folder.
      return { contents: start + contents.replaceAll('new URL("../dist/', 'new URL("./'), loader };
    });
  },
};

const { metafile } = await Bun.build({
  entrypoints: entries,
  naming: { entry: "[name].js" },
  plugins: [fromSources(BUILT_AS_ONE_FILE), forUsersCode, ourModules],
  define: { LOREWALK_VERSION: JSON.stringify(version) },
  target: "bun",
  // The `main` of some libraries is UMD, in which a bundler can't follow imports.
  mainFields: ["module", "main"],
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
