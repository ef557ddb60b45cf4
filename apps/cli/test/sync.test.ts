import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { git, link, repo, tempDir, testEnv } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { command, EXECUTABLE, lorewalk } from "./run.ts";

const CONFIG = { "lorewalk.config.json": '{"agents": ["claude", "gemini", "codex"]}' };
const FILES = {
  ...CONFIG,
  "AGENTS.md": "Use tabs.\n",
  "CLAUDE.md": "@AGENTS.md\r\n",
  "a b/CLAUDE.md": "Test it.\n",
};

test("--check fails until git has applied what --dry-run prints", () => {
  const cwd = repo(FILES);
  expect(lorewalk(["sync", "--check"], { cwd }).status).toBe(1);
  expect(lorewalk(["check", "--parity"], { cwd }).status).toBe(1);
  const { stdout, status } = lorewalk(["sync", "--dry-run"], { cwd });
  expect([status, git(cwd, "status", "--porcelain")]).toEqual([0, ""]);
  const patch = join(tempDir(), "patch");
  writeFileSync(patch, stdout);
  git(cwd, "apply", patch);
  expect(lorewalk(["sync", "--check"], { cwd }).status).toBe(0);
  expect(lorewalk(["check", "--parity"], { cwd }).status).toBe(0);
});

test("it prints each agent before and after, and what to do about a gap", () => {
  const { stdout, status } = lorewalk(["sync"], { cwd: repo(FILES) });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Gemini CLI +0 → 4 +4 → 0 +0 → 3 +0\n/);
  expect(stdout).toContain("Start Codex in a b.");
});

test("the next run finishes one that was killed", async () => {
  const packages = Array.from({ length: 300 }, (_, i) => [`p${i}/AGENTS.md`, `Guide ${i}.\n`]);
  const cwd = repo({ ...CONFIG, ...Object.fromEntries(packages) });
  const args = ["sync", "--style", "import"];
  const child = spawn(...command(...args), {
    cwd,
    env: testEnv(tempDir()),
    stdio: "ignore",
  });
  const watcher = watch(join(cwd, "p0"), () => child.kill("SIGKILL"));
  await once(child, "exit");
  watcher.close();
  expect(lorewalk([...args, "--json"], { cwd }).json.diagnostics).toEqual([]);
  expect(packages.filter((_, i) => !existsSync(join(cwd, `p${i}/GEMINI.md`)))).toEqual([]);
  expect(git(cwd, "status", "--porcelain").trim().split("\n")).toHaveLength(300);
});

test.for([
  ["says that it made a link, and makes none", "", "no link is there"],
  [
    "refuses links",
    'throw Object.assign(new Error(), { code: "EPERM" })',
    "refuses to make a link",
  ],
])("on a system that %s, no link is reported as made", ([, body, cause], { skip }) => {
  skip(EXECUTABLE !== undefined, "only Node reads NODE_OPTIONS");
  // The first is what Wine does, and the second Windows without Developer Mode.
  const system = join(tempDir(), "no-links.cjs");
  writeFileSync(system, `require("node:fs").symlinkSync = () => { ${body} };`);
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(system)}` };
  const cwd = repo({ ...FILES, "GEMINI.md": link("gone.md"), "c/GEMINI.md": link("gone.md") });
  const { stdout, stderr, status } = lorewalk(["sync"], { cwd, env });
  expect([status, git(cwd, "status", "--porcelain")]).toEqual([1, ""]);
  expect(stdout).toMatch(/^Changed 0 of \d files/);
  expect(stderr.replace(/\s+/g, " ")).toMatch(new RegExp(`${cause}.*--style import`));
  expect(lorewalk(["sync", "--style", "import"], { cwd, env }).status).toBe(0);

  const toFix = repo({ ...CONFIG, "CLAUDE.md": "Root.\n", "a/AGENTS.md": "Test it.\n" });
  const { diagnostics } = lorewalk(["check", "--fix", "--json"], { cwd: toFix, env }).json;
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ rule: "fix-failed", message: expect.stringContaining(cause) }),
  );
});
