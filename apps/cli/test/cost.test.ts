import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { commitAll, git, link, repo, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { lorewalk } from "./run.ts";

const lines = (count, word = "rule") => `${word.padEnd(99, " x")}\n`.repeat(count);

test("budget ranks folders for the agents that the repository uses, as context counts them", () => {
  const cwd = repo({
    "AGENTS.md": lines(300),
    "big/AGENTS.md": lines(100),
    "small/AGENTS.md": lines(1),
    "none/x": "",
  });
  const { rows, files, window } = lorewalk(["budget", "--json", "--window", "113000"], {
    cwd,
  }).json;
  expect(
    rows.map(({ directory, agent, files, truncated }) => [
      relative(cwd, directory),
      agent,
      files,
      truncated,
    ]),
  ).toEqual([
    ["big", "codex", 2, true],
    ["small", "codex", 2, false],
    ["", "codex", 1, false],
  ]);
  const { totals } = lorewalk(["context", "big", "--agent", "codex", "--json"], { cwd }).json;
  expect(rows[0]).toMatchObject({ ...totals.launch, share: totals.launch.tokens / 100_000 });
  expect([window.usable, files[0].path, files[0].folders]).toEqual([
    100_000,
    join(cwd, "AGENTS.md"),
    3,
  ]);
  expect(lorewalk(["budget"], { cwd }).stdout).toMatch(
    /big .*█.*7,232 B over\nsmall .*2,668 B left/,
  );
  expect(lorewalk(["budget", "--window", "13000"], { cwd }).status).toBe(2);
});

test("budget leaves out private files unless asked", () => {
  const cwd = repo({
    ".gitignore": "*.local.md",
    "CLAUDE.md": "a",
    "CLAUDE.local.md": "b",
    "pkg/CLAUDE.local.md": "c",
  });
  const home = tree({ ".claude/CLAUDE.md": "d" });
  const counts = (...flags) =>
    lorewalk(["budget", "--json", ...flags], { cwd, home }).json.rows.map(({ files }) => files);
  expect([counts(), counts("--with-private")]).toEqual([[1], [4, 3]]);
});

test("diff covers the whole repository from any folder, and prints what Codex loses", () => {
  const cwd = repo({
    "AGENTS.md": lines(200),
    "a/AGENTS.md": lines(1),
    "b/AGENTS.md": lines(1),
    "full/AGENTS.md": lines(120),
  });
  write(cwd, { "AGENTS.md": lines(220) });
  const { changes, head } = lorewalk(["diff", "HEAD", "--json"], { cwd: join(cwd, "a") }).json;
  expect([changes.length, head]).toEqual([4, null]);
  expect(lorewalk(["diff", "HEAD"], { cwd }).stdout).toMatch(
    /now loses 13 lines in 1 folder[\s\S]*more tokens in 3 folders/,
  );
});

test("diff reads two commits from git's objects, whatever the working tree holds", () => {
  const cwd = repo({
    "AGENTS.md": "shared @docs/a.md",
    "CLAUDE.md": link("AGENTS.md"),
    "docs/a.md": "one",
    "old/CLAUDE.md": "old",
    "node_modules/x/CLAUDE.md": "1",
  });
  rmSync(join(cwd, "old"), { recursive: true });
  write(cwd, {
    "docs/a.md": "two",
    "new/CLAUDE.md": "new",
    "node_modules/x/CLAUDE.md": "2",
    ".claude/rules/sql.md": '---\npaths: "*.sql"\n---\nrule',
  });
  commitAll(cwd);
  rmSync(join(cwd, "new"), { recursive: true });
  const diff = (...args) =>
    lorewalk(["diff", ...args, "--json", "--agent", "claude"], { cwd }).json;
  const { changes, onRead } = diff("HEAD~1", "HEAD");
  const short = (paths) => paths.map((path) => relative(cwd, path)).join();
  expect(
    changes.map(({ directory, added, removed, changed }) =>
      [[directory], added, removed, changed].map(short),
    ),
  ).toEqual([
    ["", "", "", "docs/a.md"],
    ["new", "new/CLAUDE.md", "", ""],
    ["old", "", "old/CLAUDE.md", ""],
  ]);
  expect(onRead).toMatchObject([{ path: join(cwd, ".claude/rules/sql.md"), change: "added" }]);
  expect(diff("HEAD~1...HEAD").changes).toEqual(changes);
});

test("a clean checkout has no changes: not from private files, submodules or line ends", () => {
  const cwd = repo({ ".gitignore": "*.local.md", "CLAUDE.md": "a\nb\n", "AGENTS.md": "a\nb\n" });
  git(cwd, "submodule", "add", "-q", repo({ "CLAUDE.md": "sub" }), "sub");
  commitAll(cwd);
  write(cwd, { "CLAUDE.local.md": "mine", "AGENTS.md": "a\r\nb\r\n" });
  for (const flags of [[], ["--with-private"]]) {
    expect(lorewalk(["diff", "HEAD", ...flags], { cwd }).stdout).toContain("No change");
  }
});

test("with --with-private, a private file can hide a change", () => {
  const cwd = repo({ ".gitignore": "*.local.md", "AGENTS.md": "one" });
  write(cwd, { "AGENTS.md": "two", "CLAUDE.local.md": "mine" });
  const count = (...flags) =>
    lorewalk(["diff", "HEAD", "--json", "--agent", "claude", ...flags], { cwd }).json.changes
      .length;
  expect([count(), count("--with-private")]).toEqual([1, 0]);
});

test("in Markdown, a folder's name stays text", () => {
  const cwd = repo({ "CLAUDE.md": "a" });
  write(cwd, { "`@team <img>/CLAUDE.md": "b" });
  expect(lorewalk(["diff", "HEAD", "--format", "markdown"], { cwd }).stdout).toContain(
    "- added `` `@team <img>/CLAUDE.md ``",
  );
});

test("an unknown revision, a shallow clone and a partial clone say what to fetch", () => {
  const origin = repo({ "CLAUDE.md": "one" });
  write(origin, { "CLAUDE.md": "two" });
  commitAll(origin);
  git(origin, "config", "uploadpack.allowFilter", "true");
  const clone = (flag) => {
    const path = join(tempDir(), "clone");
    git(origin, "clone", "-q", flag, `file://${origin}`, path);
    return path;
  };
  const failure = (cwd, base) => {
    const { status, stderr } = lorewalk(["diff", "--", base], { cwd });
    expect([status, stderr.split("\n").length]).toEqual([2, 2]);
    return stderr;
  };
  expect(failure(origin, "origin/next")).toContain("git fetch origin next");
  expect(failure(origin, "--output=x")).toContain("Unknown revision");
  expect(failure(clone("--depth=1"), "HEAD~1")).toContain("git fetch --unshallow");
  expect(failure(clone("--filter=blob:none"), "HEAD~1")).toContain("partial clone");
  expect(failure(tempDir(), "HEAD")).toContain("not in a git repository");
});
