import { execFile } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { git, link, repo, tempDir, testEnv, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { command, lorewalk } from "./run.ts";

const packages = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`p/pkg${i}/src/AGENTS.md`, "x"]));

test("scan lists every agent's files with their kinds", () => {
  const kinds = {
    "AGENTS.override.md": "instructions",
    "CLAUDE.local.md": "instructions",
    "HOOKS.yaml": "hooks",
    "opencode.jsonc": "settings",
    ".claude/settings.json": "settings",
    ".codex/config.toml": "settings",
    ".cursor/rules/a/b.mdc": "rule",
    ".gemini/settings.json": "settings",
    ".github/copilot-instructions.md": "instructions",
    ".github/instructions/a.instructions.md": "rule",
    "pkg/GEMINI.md": "instructions",
  };
  const others = {
    ".gitignore": "*.local.md",
    "settings.json": "",
    ".cursor/rules/a.md": "",
    "rules/a.md": "",
  };
  const cwd = repo({
    ...Object.fromEntries(Object.keys(kinds).map((path) => [path, "text"])),
    ...others,
  });
  const { root, files, diagnostics } = lorewalk(["scan", "--json"], { cwd }).json;
  expect([root, diagnostics]).toEqual([cwd, []]);
  expect(files.map(({ path, kind }) => [relative(cwd, path), kind])).toEqual(Object.entries(kinds));
  expect(files[1]).toMatchObject({ agents: ["claude", "vscode"], bytes: 4, ignored: true });
  expect(lorewalk(["scan", "pkg", "--json"], { cwd }).json).toMatchObject({
    root: cwd,
    files: [{ kind: "instructions" }],
  });
});

test("bare lorewalk prints a tree, with names that can't act on a terminal", () => {
  const cwd = tree({ "CLAUDE.md": "12345", "a/b/AGENTS.md": "", "a/\x1b[2J\n/CLAUDE.md": "" });
  expect(lorewalk([], { cwd }).stdout).toBe(
    [
      ".",
      "├─ CLAUDE.md                       5 B  instructions",
      "└─ a/",
      "   ├─ \\u001b[2J\\n/CLAUDE.md        0 B  instructions",
      "   └─ b/AGENTS.md                  0 B  instructions",
      "",
      "3 files, 5 B; 4 folders searched.\n",
    ].join("\n"),
  );
});

test("the walk's flags and configuration choose the folders", () => {
  const cwd = repo({
    ".gitignore": "out/",
    "out/A.md": "",
    ".hidden/A.md": "",
    "vendor/A.md": "",
    "own/A.md": "",
    "lorewalk.config.json": '{"walk":{"exclude":["own"]}}',
  });
  const found = (...flags) =>
    lorewalk(["scan", "--json", "--name", "A.md", ...flags], { cwd }).json.files.map(({ path }) =>
      relative(cwd, path),
    );
  expect(found()).toEqual(["vendor/A.md"]);
  expect(found("--hidden", "--no-ignore", "--exclude", "vendor/")).toEqual([
    ".hidden/A.md",
    "out/A.md",
  ]);
});

test("the bundled worker pool runs", () => {
  const { stats, files } = lorewalk(
    ["scan", "--json", "--strategy", "parallel", "--workers", "2"],
    { cwd: tree(packages(300)) },
  ).json;
  expect([stats.strategy, stats.workers, files.length]).toEqual(["parallel", 2, 300]);
});

test("a repeat scan uses the snapshot, until the cache is cleared", () => {
  const [cwd, home, cache] = [repo({ "CLAUDE.md": "" }), tempDir(), tempDir()];
  const cached = (...flags) =>
    lorewalk(["scan", "--json", ...flags], { cwd, home }).json.stats.cached;
  expect([cached("--no-cache"), cached(), cached(), cached("--no-cache")]).toEqual([
    false,
    false,
    true,
    false,
  ]);
  expect(lorewalk(["cache", "clear", "--json"], { cwd, home }).json).toMatchObject({
    files: 1,
    directory: join(home, ".cache/lorewalk"),
  });
  expect(cached()).toBe(false);
  lorewalk(["scan"], { cwd, home, env: { XDG_CACHE_HOME: cache } });
  expect(existsSync(join(cache, "lorewalk/snapshots"))).toBe(true);
});

test("scans that run at once agree, and leave a whole snapshot", async () => {
  const [cwd, home] = [tree(packages(100)), tempDir()];
  const scans = Array.from({ length: 6 }, () =>
    promisify(execFile)(...command("scan", "--json"), { cwd, env: testEnv(home) }),
  );
  for (const { stdout } of await Promise.all(scans))
    expect(JSON.parse(stdout).files).toHaveLength(100);
  expect(lorewalk(["scan", "--json"], { cwd, home }).json.stats.cached).toBe(true);
});

test("bench runs every strategy and names the fastest", () => {
  const cwd = repo(packages(3));
  const { results } = lorewalk(["bench", "--json", "--runs", "1"], { cwd }).json;
  expect(new Set(results.map(({ strategy }) => strategy))).toEqual(
    new Set(["sync", "async", "parallel", "native", "git", "auto"]),
  );
  for (const result of results)
    expect(result).toMatchObject({ files: 3, agrees: true, medianMs: expect.any(Number) });
  expect(lorewalk(["bench", "--runs", "1"], { cwd }).stdout).toMatch(
    /█[\s\S]*the same 3 files[\s\S]*Fastest: --strategy/,
  );
});

test("bench times a strategy from a module, and the peers that are on PATH", () => {
  const cwd = repo(packages(3));
  const tools = tree({
    "mine.mjs": `await 0; export default { name: "mine", async run({ start, visit }) {
      const queue = [...start];
      for (const folder of queue) queue.push(...visit(folder));
    } };`,
    "none.mjs": "export default 1;",
    rg: "#!/bin/sh\nprintf 'a\\0b\\0'\n",
  });
  chmodSync(join(tools, "rg"), 0o755);
  const flags = ["bench", "--runs", "1", "--strategy", "sync", "--peers", "--strategy-module"];
  const bench = (file, ...more) =>
    lorewalk([...flags, join(tools, file), ...more], { cwd, env: { PATH: tools } });
  expect(bench("mine.mjs", "--json").json).toMatchObject({
    results: [{ strategy: "sync" }, { strategy: "mine", files: 3, agrees: true }],
    peers: [
      { peer: "ripgrep", files: 2, medianMs: expect.any(Number) },
      { peer: "fd", skipped: "it is not on PATH" },
    ],
  });
  expect(bench("mine.mjs").stdout).toMatch(/mine .* ms[\s\S]*ripgrep .* ms/);
  expect(bench("none.mjs")).toMatchObject({ status: 2, stderr: /must export a strategy/ });
  expect(bench("gone.mjs").stderr).toContain("gone.mjs could not be loaded");
});

test("scan takes globs, and can answer from git's index", () => {
  const cwd = repo({ "a/x.ts": "", "a/x.test.ts": "", "a/AGENTS.md": "", "b/AGENTS.md": "" });
  write(cwd, { "a/new.ts": "" });
  const scan = (...flags) =>
    lorewalk(["scan", "--json", ...flags], { cwd }).json.files.map(
      ({ path, kind }) => `${relative(cwd, path)} ${kind}`,
    );
  expect(scan("--glob", "a/*", "--glob", "!**/*.test.ts")).toEqual([
    "a/AGENTS.md instructions",
    "a/new.ts other",
    "a/x.ts other",
  ]);
  expect(scan("--glob", "**/?.ts", "--tracked")).toEqual(["a/x.ts other"]);
  expect(scan("--glob", "!a")).toEqual(["b/AGENTS.md instructions"]);
  const outside = lorewalk(["scan", "--tracked"], { cwd: tree({}) });
  expect([outside.status, outside.stderr]).toEqual([2, expect.stringContaining("not in a git")]);
});

test("a glob in the configuration's exclude is from the repository's root", () => {
  const config = JSON.stringify({ version: 1, walk: { exclude: ["p/pkg[01]", "a/../b"] } });
  const top = tree({ "[x]/lorewalk.config.json": config });
  const cwd = join(top, "[x]");
  write(cwd, packages(3));
  git(cwd, "init", "-q");
  for (const dir of [".", "p"]) {
    expect(lorewalk(["scan", dir, "--json"], { cwd }).json.files).toHaveLength(1);
  }
});

test("a link among a skill's own files starts no walk outside the repository", () => {
  const outside = (name = "AGENTS.md") => link(tree({ "AGENTS.md": "", [name]: "" }));
  const cwd = repo({
    ".claude/skills/a/references": outside(),
    ".claude/skills/linked": outside("SKILL.md"),
    ".claude/skills/group/linked": outside("SKILL.md"),
    "plugin/b/SKILL.md": "",
    "plugin/b/docs/more": outside(),
    vendored: outside(),
  });
  const { files, diagnostics } = lorewalk(["scan", "--json", "--name", "AGENTS.md"], { cwd }).json;
  expect(files.map(({ path }) => relative(cwd, path))).toEqual([
    ".claude/skills/group/linked/AGENTS.md",
    ".claude/skills/linked/AGENTS.md",
    "vendored/AGENTS.md",
  ]);
  expect(diagnostics).toMatchObject([{ rule: "link-not-followed" }, { rule: "link-not-followed" }]);
});

test("graph gives edges with lines and cycles as paths, in every format", () => {
  const odd = 'x"]<b>.md';
  const cwd = repo({
    "CLAUDE.md": "@a.md\n@gone.md",
    "a.md": "\n@CLAUDE.md",
    [`.claude/rules/${odd}`]: "@../../a.md",
  });
  const graph = (...flags) => lorewalk(["graph", ...flags], { cwd });
  const [claude, a] = [join(cwd, "CLAUDE.md"), join(cwd, "a.md")];
  expect(graph("--json").json).toMatchObject({
    edges: [{ from: claude, to: a, line: 1 }, { to: a }, { from: a, to: claude, line: 2 }],
    cycles: [[claude, a, claude]],
    diagnostics: [{ rule: "import-missing" }, { rule: "import-cycle" }],
  });
  expect(graph().stdout).toContain("Cycle: CLAUDE.md → a.md → CLAUDE.md");
  expect(graph("--format", "dot").stdout).toContain('[label=".claude/rules/x\\"]<b>.md"]');
  expect(graph("--format", "mermaid").stdout).toContain('[".claude/rules/x#34;#93;#60;b#62;.md"]');
});
