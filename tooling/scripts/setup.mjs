// Gets a fresh clone from "only Node and npm" to "built". It has no dependencies for that reason.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "../..");
export const bin = join(root, "apps/cli/dist/bin.js");

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const pnpmHome = join(root, ".cache", packageManager);
const NOT_SOURCE = new Set(["node_modules", "dist", "executable", "test", ".turbo"]);

function toolEnvironment() {
  const env = {
    ...process.env,
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    TURBO_GLOBAL_WARNING_DISABLED: "1",
    LOREWALK_BOOTSTRAP: "1",
  };
  const pathKey = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  const tools = [pnpmHome, join(root, "tooling/repo")].map((dir) => join(dir, "node_modules/.bin"));
  env[pathKey] = [...tools, env[pathKey]].join(delimiter);
  // Under `npm install -g <git URL>` these would send our own installs to the global prefix.
  for (const key of ["global", "prefix", "location", "loglevel"]) delete env[`npm_config_${key}`];
  return env;
}

/** Runs a tool at the root and returns its status. Set-up output goes to stderr by default. */
export function attempt(command, args, { stdin = "ignore", stdout = 2, env = {} } = {}) {
  // On Windows the tools are .cmd files, which only a shell starts.
  const shell = process.platform === "win32";
  const { status, error } = spawnSync(command, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: root,
    env: { ...toolEnvironment(), ...env },
    stdio: [stdin, stdout, 2],
    shell,
  });
  if (error) console.error(`Cannot run ${command}: ${error.message}`);
  return status ?? 1;
}

export function must(command, args) {
  const status = attempt(command, args);
  if (status !== 0) process.exit(status);
}

export function ensurePnpm() {
  if (existsSync(join(pnpmHome, "node_modules/.bin/pnpm"))) return;
  must("npm", ["install", "--prefix", pnpmHome, "--no-save", "--loglevel=error", packageManager]);
}

export function install() {
  ensurePnpm();
  must("pnpm", ["install", "--frozen-lockfile"]);
}

function fingerprint() {
  const hash = createHash("sha1");
  const visit = (dir) => {
    for (const entry of readdirSync(dir, { withFileTypes: true })) {
      if (NOT_SOURCE.has(entry.name)) continue;
      const path = join(dir, entry.name);
      if (entry.isDirectory()) visit(path);
      else hash.update(path).update(readFileSync(path));
    }
  };
  for (const dir of ["packages", "apps", "tooling"]) visit(join(root, dir));
  return hash.update(readFileSync(join(root, "pnpm-lock.yaml"))).digest("hex");
}

/** Installs and builds, unless the sources are the ones last built. */
export function build() {
  const stamp = join(root, ".cache/built");
  const sources = fingerprint();
  if (existsSync(bin) && existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;
  console.error("Setting up lorewalk. This happens once for each change to its sources.");
  install();
  must("turbo", ["run", "build", "--output-logs=errors-only"]);
  mkdirSync(join(root, ".cache"), { recursive: true });
  writeFileSync(stamp, sources);
}
