import { join } from "node:path";
import { logged, repo, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { lorewalk } from "./run.ts";

const FILES = {
  "CLAUDE.md": "# Root\n\n@docs/style.md\n",
  "docs/style.md": "Use tabs.\n",
  "AGENTS.md": "1234567\n".repeat(4095),
  "pkg/AGENTS.md": "first\nsecond\n",
  "pkg/CLAUDE.md": "Package \x1b[31m\n",
  "pkg/x.ts": "",
  ".claude/settings.json": '{"model": "team", "env": {"API_KEY": "hunter2-hunter2"}}',
  ".gitignore": "CLAUDE.local.md\n",
};

test("context gives the fixed fields, at launch and on read", () => {
  const cwd = repo(FILES);
  expect(lorewalk(["context", "--read", "pkg/x.ts", "--json"], { cwd }).json).toMatchObject({
    agent: "claude",
    launch: [
      { path: join(cwd, "CLAUDE.md"), scope: "project", truncated: false },
      { text: "Use tabs.", bytes: 9, importedBy: join(cwd, "CLAUDE.md") },
    ],
    onRead: [{ path: join(cwd, "pkg/CLAUDE.md") }],
    diagnostics: [],
  });
});

test("the table names the version, the cut and what is left out", () => {
  const cwd = repo(FILES);
  const codex = lorewalk(["context", "pkg", "--agent", "codex"], { cwd }).stdout;
  expect(codex).toMatch(/^Codex \d/);
  expect(codex).toContain("stops at line 2: only 8 of its 13 bytes arrive");
  expect(codex).toContain("(estimated)");
  expect(lorewalk(["context", "pkg"], { cwd }).stdout).toContain(
    "docs/style.md is outside the start folder",
  );
  expect(lorewalk(["context", "--agent", "cursor"], { cwd }).stdout).toContain("documentation");
});

test("--text prints the text, and nothing that a terminal would act on", () => {
  const { stdout } = lorewalk(["context", "pkg", "--text"], { cwd: repo(FILES) });
  expect(stdout).toContain("===== pkg/CLAUDE.md =====\nPackage \\u001b[31m");
});

test("--agent all is one object, or one table", () => {
  const cwd = repo(FILES);
  expect(lorewalk(["context", "--agent", "all", "--json"], { cwd }).json.agents).toHaveLength(8);
  expect(lorewalk(["context", "--agent", "all"], { cwd }).stdout).toMatch(
    /^AGENTS\.md +hidden +- +[\d,]+/m,
  );
});

test("--repo-only leaves out the home and ignored files", () => {
  const [cwd, home] = [repo(FILES), tree({ ".claude/CLAUDE.md": "Mine" })];
  write(cwd, { "CLAUDE.local.md": "Private" });
  const scopes = (...flags: string[]) =>
    lorewalk(["context", "--json", ...flags], { cwd, home }).json.launch.map(
      ({ scope }: { scope: string }) => scope,
    );
  expect(scopes()).toEqual(["user", "project", "project", "local"]);
  expect(scopes("--repo-only")).toEqual(["project", "project"]);
});

test("--exact counts with o200k, and the estimate is within a tenth of it", () => {
  const text =
    "# Testing\n\n- Run `npm test` before you commit, and keep each test beside the code in `src/`.\n- Never mock the database; start a real one with `docker compose up db`.\n";
  const cwd = tree({ "CLAUDE.md": text.repeat(10), "one/CLAUDE.local.md": "hello world" });
  const exact = lorewalk(["context", "one", "--exact", "--json"], { cwd }).json;
  expect([exact.tokenizer, exact.launch[1].tokens]).toEqual(["o200k", 2]);
  const estimate = lorewalk(["context", "--json"], { cwd }).json.launch[0].tokens;
  expect(Math.abs(estimate / exact.launch[0].tokens - 1)).toBeLessThan(0.1);
});

test("why gives each agent's verdict, from any start folder", () => {
  const cwd = repo(FILES);
  const loaded = (...args: string[]) =>
    lorewalk(["why", ...args, "--json"], { cwd }).json.verdicts.map(
      (verdict: { loaded: string }) => verdict.loaded,
    );
  expect(loaded("pkg/AGENTS.md")).toEqual([
    "never",
    "never",
    "never",
    "on-read",
    "on-read",
    "on-read",
    "never",
    "never",
  ]);
  expect(loaded("pkg/AGENTS.md", "--from", "pkg", "--agent", "codex")).toEqual(["launch"]);
  expect(lorewalk(["why", "pkg/x.ts", "--agent", "claude"], { cwd }).stdout).toContain(
    "pkg/CLAUDE.md",
  );
});

test("settings shows each value's origin and what it overrode, with secrets masked", () => {
  const [cwd, home] = [repo(FILES), tree({ ".claude/settings.json": '{"model": "mine"}' })];
  const { stdout } = lorewalk(["settings"], { cwd, home });
  expect(stdout).toMatch(/model +"team" +\.claude\/settings\.json\n +overrides +"mine"/);
  expect(stdout).not.toContain("hunter2");
  expect(lorewalk(["settings", "--json"], { cwd }).json.origins["/model"]).toBe(
    join(cwd, ".claude/settings.json"),
  );
});

test.for([
  ["context --agent claud", 'Did you mean "claude"?'],
  ["context nowhere", "does not exist"],
  ["why nothing.md:1", "does not exist"],
  ["why pkg", "is a folder"],
  ["settings --settings none.json", "does not exist"],
])("%s is refused in one line", ([line = "", words]) => {
  const { status, stderr } = lorewalk(line.split(" "), { cwd: tree(FILES) });
  expect([status, stderr.trim().split("\n")]).toEqual([
    2,
    [expect.stringContaining(words as string)],
  ]);
});

test("sessions and why --session say what the logs hold, and no word of the conversation", () => {
  const { root: cwd, home, log } = logged(["claude-work-older", "codex-work"]);
  const { stdout } = lorewalk(["sessions", "--since", "2025-01-01"], { cwd, home });
  expect(stdout).toMatch(/rest on 2 sessions.*never used.*never loaded.*2\.1\.287.*punctuation/s);
  const said = lorewalk(["why", "docs/tests.md", "--session", log], { cwd, home }).stdout;
  expect(said).toMatch(/Observed: It did not arrive\.\n +Inferred: .*punctuation/);
  expect(stdout + said).not.toContain("SECRET");
});
