// bun compile.mjs TARGET RUNTIME OUTFILE: compiles the built packages into one executable, and writes
// the licences of the libraries in it beside that. executable.mjs runs it, in apps/cli.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromSources } from "../../../tooling/scripts/from-sources.mjs";
import { BUILT_AS_ONE_FILE, entryPoints, isOurs, withPlainRequire } from "./entries.mjs";
import { licencesOf } from "./licences.mjs";

const [target, executablePath, outfile] = process.argv.slice(2);
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

const ourModules = {
  name: "our-modules",
  setup(plugin) {
    plugin.onLoad({ filter: /\.[jt]s$/ }, ({ path }) => {
      if (!isOurs(path)) return undefined;
      const forBun = path.replace(/\.[jt]s$/, ".bun$&");
      const { contents, loader } = withPlainRequire(existsSync(forBun) ? forBun : path);
      // Inside the executable, all files are in one folder.
      return { contents: contents.replaceAll('new URL("../dist/', 'new URL("./'), loader };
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
  entrypoints: Object.values(entryPoints),
  naming: { entry: "[name].js" },
  plugins: [fromSources(BUILT_AS_ONE_FILE), ourModules],
  define: { LOREWALK_VERSION: JSON.stringify(version) },
  target: "bun",
  format: "esm",
  splitting: true,
  minify: true,
  metafile: true,
  compile: {
    target,
    executablePath,
    outfile,
    // Most runs are over before a JIT would have warmed up. Machine code halves their time.
    aot: true,
    // For plug-ins and hooks' modules.
    aotAllowCodeFromDisk: true,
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
