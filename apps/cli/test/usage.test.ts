import { spawnSync } from "node:child_process";
import { repo, tempDir, testEnv, tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { COMMANDS } from "../src/commands/index.ts";
import { table, widthOf } from "../src/output/layout.ts";
import { createStyle } from "../src/output/style.ts";
import { command, lorewalk } from "./run.ts";

test.for([
  ["scan nowhere", "nowhere does not exist"],
  ["merge file", "file is not a folder"],
  ["scan --hiden", 'Did you mean "--hidden"?'],
  ["scan --constructor", "Unknown flag --constructor"],
  ["marge", 'Did you mean "merge"?'],
  ["hooks lsit", 'Did you mean "hooks list"?'],
  ["hooks", "hooks needs one of"],
  ["scan --strategy paralel", 'Did you mean "parallel"?'],
  ["scan --max-depth -1", "whole number from 0"],
  ["scan --name --json", "--name needs a value"],
  ["budget --agent claude --agent gemini", "--agent was given twice"],
  ["scan --max-depth 1 --max-depth=2", "--max-depth was given twice"],
  ["scan a b", 'Unexpected argument "b"'],
  ["diff", "BASE is missing"],
])("lorewalk %s is one line and exit 2", ([line, message]) => {
  const { status, stdout, stderr } = lorewalk(line.split(" "), { cwd: tree({ file: "" }) });
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});

test("every command has help, with an example of itself", async () => {
  for (const [name, { load }] of Object.entries(COMMANDS)) {
    const { examples } = await load();
    expect(
      examples.some(([line]) => line.includes(name)),
      name,
    ).toBe(true);
  }
  const cwd = tempDir();
  expect(lorewalk(["--help"], { cwd }).stdout).toMatch(
    /Start here\n {2}status[\s\S]*context[\s\S]*More commands[\s\S]*memory/,
  );
  expect(lorewalk(["help", "diff"], { cwd }).stdout).toMatch(
    /lorewalk diff BASE \[HEAD\][\s\S]*--format[\s\S]*Examples/,
  );
  expect(lorewalk(["--version"], { cwd }).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("a closed pipe ends the command quietly", () => {
  const cwd = tree({ "CLAUDE.md": "line\n".repeat(200_000) });
  const script = 'set -o pipefail; "$0" "$@" | head -1';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, ...command("merge").flat()], {
    cwd,
    env: testEnv(tempDir()),
    encoding: "utf8",
  });
  expect([status, stdout, stderr]).toEqual([0, "===== CLAUDE.md =====\n", ""]);
});

test("a wrong configuration key is named with the nearest right one, and costs only itself", () => {
  const config =
    '{\n  "walk": {\n    "exclud": [],\n    "maxDepth": "x",\n    "hidden": true\n  },\n  "__proto__": 1\n}';
  const { json, status } = lorewalk(["scan", "--json"], {
    cwd: repo({ "lorewalk.config.json": config, ".x/CLAUDE.md": "" }),
  });
  expect([status, json.files.length]).toEqual([0, 1]);
  expect(json.diagnostics.toSorted((a, b) => a.line - b.line).slice(0, 2)).toMatchObject([
    {
      rule: "config-invalid",
      line: 3,
      message: expect.stringContaining('"walk.exclud"'),
      hint: 'Did you mean "exclude"?',
    },
    { rule: "config-invalid", line: 4, message: expect.stringContaining('"walk.maxDepth"') },
  ]);
});

test("a table fits a narrow terminal", () => {
  const columns = [
    { title: "File", fit: "path" },
    { title: "N", align: "right" },
    { title: "Why", fit: "wrap" },
  ];
  const text = table(columns, [[`${"日本/".repeat(20)}end.md`, "12", "word ".repeat(20)]], {
    columns: 60,
    style: createStyle(false),
  });
  expect(Math.max(...text.split("\n").map(widthOf))).toBeLessThanOrEqual(60);
  expect(text).toMatch(/….*end\.md/);
  expect(text.match(/word/g)).toHaveLength(20);
});

test("flags may stand before a command's words, and text may start with a dash", () => {
  const cwd = repo({ "README.md": "" });
  const run = (...args) => lorewalk(args, { cwd });
  expect(run("--json", "hooks", "list").json.totalHooks).toBe(0);
  expect(run("memory", "--dir", ".", "state", "--json", "set", "n", "-1").json.state).toEqual({
    n: "-1",
  });
  expect(run("memory", "state", "set", "n", "- a list", "--json").json.state).toEqual({
    n: "- a list",
  });
  expect(run("--exclude", "check", "--json").json.files).toEqual([]);
});
