// npm run executable [-- --archives]
//
// Writes apps/cli/executable/lorewalk for this system. With --archives, it writes an archive for
// each system instead, and their checksums. Only this script downloads Bun.
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { must, root } from "../../../tooling/scripts/setup.mjs";

const BUN_VERSION = "1.5.0";
const SYSTEMS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "windows-x64"];
const THIS_SYSTEM = `${process.platform.replace("win32", "windows")}-${process.arch}`;

const cli = join(root, "apps/cli");
const output = join(cli, "executable");
const named = (name, system) => (system.startsWith("windows") ? `${name}.exe` : name);

/** Bun for a system, from the npm registry. */
function bunFor(system) {
  const name = `@oven/bun-${system.replace("arm64", "aarch64")}`;
  const prefix = join(root, ".cache", `bun@${BUN_VERSION}`, system);
  const path = join(prefix, "node_modules", name, "bin", named("bun", system));
  // Without --force, npm refuses a package that is for another system.
  const flags = ["--no-save", "--ignore-scripts", "--force", "--loglevel=error"];
  if (!existsSync(path))
    must("npm", ["install", "--prefix", prefix, ...flags, `${name}@${BUN_VERSION}`]);
  return path;
}

/**
 * A copy of Bun that cannot upload a crash report, as it does by default on macOS and Windows.
 * Bun has only variables and a bunfig.toml for that, so the address itself is overwritten.
 */
function withoutCrashUploads(bun) {
  const [address, nowhere] = ["https://bun.report", "file:///no-reports"];
  const copy = bun.replace(/bun(\.exe)?$/, "quiet-$&");
  if (existsSync(copy)) return copy;
  const bytes = readFileSync(bun);
  if (!bytes.includes(address))
    throw new Error(`${bun} no longer reports to ${address}. To where?`);
  for (let at = bytes.indexOf(address); at >= 0; at = bytes.indexOf(address, at)) {
    bytes.write(nowhere, at);
  }
  writeFileSync(`${copy}.tmp`, bytes, { mode: 0o755 });
  renameSync(`${copy}.tmp`, copy);
  return copy;
}

function compile(system, folder) {
  const file = join(folder, named("lorewalk", system));
  const args = [`bun-${system}`, withoutCrashUploads(bunFor(system)), file];
  mkdirSync(folder, { recursive: true });
  must(bunFor(THIS_SYSTEM), ["--cwd", cli, "--no-install", "scripts/compile.mjs", ...args]);
  copyFileSync(join(root, "LICENSE"), join(folder, "LICENSE"));
  copyFileSync(join(cli, "scripts/BUN-LICENSE.txt"), join(folder, "BUN-LICENSE.txt"));
  return file;
}

/** Returns the archive's line of SHA256SUMS. */
function archive(system, folder) {
  const { version } = JSON.parse(readFileSync(join(cli, "package.json"), "utf8"));
  const name = `lorewalk-${version}-${system}`;
  const file = `${name}.tar.gz`;
  compile(system, join(folder, name));
  must("tar", ["-czf", join(folder, file), "-C", folder, name]);
  rmSync(join(folder, name), { recursive: true });
  const sum = createHash("sha256").update(readFileSync(join(folder, file)));
  return `${sum.digest("hex")}  ${file}\n`;
}

if (parseArgs({ options: { archives: { type: "boolean" } } }).values.archives) {
  const folder = join(output, "archives");
  rmSync(folder, { recursive: true, force: true });
  const sums = SYSTEMS.map((system) => archive(system, folder));
  writeFileSync(join(folder, "SHA256SUMS"), sums.join(""));
  console.log(folder);
} else console.log(compile(THIS_SYSTEM, output));
