// Gets Bun, which nothing but the executable's build needs.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { must, root } from "@lorewalk-dev/scripts/setup.mjs";

const BUN_VERSION = "1.5.0";
export const THIS_SYSTEM = `${process.platform.replace("win32", "windows")}-${process.arch}`;

/** The file name of a program on a system. */
export const named = (name, system) => (system.startsWith("windows") ? `${name}.exe` : name);

/** Bun for a system, from the npm registry. */
export function bunFor(system) {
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
export function withoutCrashUploads(bun) {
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
