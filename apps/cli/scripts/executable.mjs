// npm run executable [-- --archives]
//
// Writes apps/cli/executable/lorewalk for this system. With --archives, it writes an archive for
// each system instead, and their checksums.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { must, root } from "@lorewalk-dev/scripts/setup.mjs";
import { bunFor, named, THIS_SYSTEM, withoutCrashUploads } from "./bun.mjs";

const SYSTEMS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "windows-x64"];

const cli = join(root, "apps/cli");
const output = join(cli, "executable");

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
