// node smoke.mjs [EXECUTABLE]: runs the built command, or an executable, on a copy of the example.
// It needs nothing but Node, and works on any system.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve, sep } from "node:path";
import { bin, root } from "./setup.mjs";

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "lorewalk-")));
const [cwd, home] = [join(scratch, "my café"), join(scratch, "home")];
const env = { ...process.env, HOME: home, USERPROFILE: home, XDG_CACHE_HOME: home };
const [program, ...first] = process.argv[2] ? [resolve(process.argv[2])] : [process.execPath, bin];
const ask = (args, input = "") =>
  JSON.parse(execFileSync(program, [...first, ...args, "--json"], { cwd, env, input }));
const names = (files) => files.map(({ path }) => relative(cwd, path).replaceAll(sep, "/"));

try {
  mkdirSync(home);
  cpSync(join(root, "examples/shop"), cwd, { recursive: true });
  execFileSync("git", ["init", "-q"], { cwd, env });
  assert(names(ask(["scan"]).files).includes("packages/api/CLAUDE.md"));
  assert.match(ask(["merge"]).text, /strict mode/);
  assert.deepEqual(names(ask(["context", join("packages", "web")]).launch), [
    "CLAUDE.md",
    "packages/web/CLAUDE.md",
  ]);
  assert(ask(["check"]).diagnostics.some(({ rule }) => rule === "never-loaded"));
  ask(["memory", "add", "deploy", "--type", "project", "--description", "How to deploy"], "Café.");
  assert.match(JSON.stringify(ask(["memory", "recall", "deploy"])), /Café/);
  ask(["sync"]);
  assert.deepEqual(ask(["sync", "--dry-run"]).changes, []);
  // A thread has a file of its own, which must be found on this system.
  for (let i = 0; i < 600; i++) mkdirSync(join(cwd, `wide/${i}/src`), { recursive: true });
  assert.equal(ask(["scan", "--strategy", "parallel", "--workers", "1"]).stats.workers, 1);
  console.log(`scan, merge, context, check, memory and sync work on ${process.platform}.`);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
