import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, link, repo, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { interpreterOf } from "../src/actions/interpreter.ts";
import {
  approvalOf,
  evaluateInCheckouts,
  inspectHooks,
  openAllowList,
  testHooks,
} from "../src/index.ts";
import { engineAt, exec, file, PRE, setUp } from "./setup.ts";

const block = (match, name) => ({ action: "block", match, name });
const edit = (path) => ({ toolName: "edit", toolArgs: { file_path: path } });

test("a list takes any of its tools, and an agent's own name counts in any letter case", async () => {
  const { run } = await setUp([block({ tool: ["write", "edit", "bash"] })]);
  const blocked = async (event) => (await run(event)).blocked;
  expect(await blocked({ toolName: "edit" })).toBe(true);
  expect(await blocked({ toolName: "Edit" })).toBe(false);
  expect(await blocked({ toolName: "exec" })).toBe(false);
  expect((await run({ toolName: "exec", toolAliases: ["Bash"] })).decidedBy.message).toMatch(
    /Bash$/,
  );
});

test.for([
  ["gen/**", "api/gen/a/b.ts", true],
  ["gen", "api/gen/.hidden", true],
  ["gen/**", "gen/a.ts", false],
  ["gen/**", "api/generic/a.ts", false],
  ["gen/**", "api/src/../gen/a.ts", true],
  ["gen/**", "shortcut/new.ts", true],
  ["gen/**", "deep/../a.ts", true],
  ["gen/**", "dangling", true],
  ["*.lock", "api/a.lock", true],
  ["*.lock", "api/sub/a.lock", true],
  ["./*.lock", "api/sub/a.lock", false],
  [["*.lock", "!a.lock"], "api/sub/a.lock", false],
  [["!*.md"], "api/sub/a.md", true],
  ["**/*.{pem,key}", "api/sub/.a.pem", true],
  ["*/(admin)/*", "api/app/(admin)/page.ts", true],
  ["*/secrets", "api/app/secrets/a", true],
  ["../web/**", "web/a.ts", true],
  ["~/.ssh/**", "~/.ssh/id", true],
  [["gen/**", "!gen/README.md"], "api/gen/README.md", false],
  [["!src/**"], "api/other.ts", true],
  [["!src/**"], "api/src/a.ts", false],
  [[], "api/a.ts", false],
])("paths %j in api/ and %s: %s", async ([paths, path, blocked]) => {
  const root = tree({
    "api/HOOKS.yaml": file([block({ paths })]),
    "api/gen/sub/a": "",
    shortcut: link("api/gen"),
    deep: link("api/gen/sub"),
    dangling: link("api/gen/not-yet"),
  });
  const engine = await engineAt(root, { home: tempDir() });
  expect((await engine.evaluate(PRE, edit(path))).blocked).toBe(blocked);
  expect((await engine.evaluate(PRE, exec(`touch "${path}"`))).blocked).toBe(blocked);
});

test("a pattern meets every form of a path, unless it makes an exception of one form", async () => {
  const files = { "secrets/a": "", alias: link("secrets"), "src/a": "" };
  const { root, run } = await setUp([block({ commandPattern: "^secrets/" })], { files });
  for (const path of [join(root, "secrets/a"), "./src/../secrets/a", join(root, "alias/b")]) {
    expect((await run(edit(path))).blocked).toBe(true);
  }
  expect((await run({ toolArgs: { paths: ["src/a", "secrets/a"] } })).blocked).toBe(true);
  expect((await run(edit(join(root, "src/secrets/a")))).blocked).toBe(false);
  write(root, { "HOOKS.yaml": file([block({ commandPattern: `^(?!${root}/src/)` })]) });
  const engine = await engineAt(root);
  expect((await engine.evaluate(PRE, edit(`${root}/src/a`))).blocked).toBe(false);
  expect((await engine.evaluate(PRE, edit(`${root}/src/../b`))).blocked).toBe(true);
});

test("a checkout's hooks govern it from any start, once, and no other checkout", async () => {
  const own = (name) => ({ "HOOKS.yaml": file([{ action: "log", name }]) });
  const [main, other, library] = ["main", "other", "library"].map((name) => repo(own(name)));
  git(main, "submodule", "add", "-q", library, "lib");
  commitAll(main);
  const side = join(main, ".claude/worktrees/side");
  git(main, "worktree", "add", "-q", side);
  write(side, own("side"));
  const fired = async (start, event) => {
    const { results } = await evaluateInCheckouts(start, {
      point: PRE,
      event,
      optionsFor: () => ({}),
    });
    return results.map(({ name }) => name);
  };
  for (const start of [main, side, other, tempDir()]) {
    expect(await fired(start, edit(join(main, "a")))).toEqual(["main"]);
    expect(await fired(start, edit(join(side, "new/a")))).toEqual(["side"]);
    expect(await fired(start, exec("ls", { cwd: side }))).toEqual(["side"]);
    expect(await fired(start, edit(join(main, "lib/a")))).toEqual(["library", "main"]);
  }
  expect((await fired(main, exec(`rm ${other}/a`))).sort()).toEqual(["main", "other"]);
  expect(await fired(main, { ...edit(join(tempDir(), "a")), cwd: side })).toEqual(["side"]);
  expect(await fired(main, exec("ls", { cwd: tempDir() }))).toEqual(["main"]);
  expect((await inspectHooks(main)).hooks.map(({ name }) => name)).toEqual(["main", "library"]);
});

test("an approval covers the same bytes in every worktree, and in no other clone", async () => {
  const main = repo({
    "HOOKS.yaml": file([{ action: "exec_script", target: "g.sh" }]),
    "g.sh": "a",
  });
  const [first, second, clone] = ["a", "b", "c"].map((name) => join(tempDir(), name));
  for (const side of [first, second]) git(main, "worktree", "add", "-q", side);
  cpSync(main, clone, { recursive: true });
  const folder = tempDir();
  const list = openAllowList(folder);
  const fileIn = async (root) => (await inspectHooks(root)).files[0];
  const states = (...roots) =>
    Promise.all(roots.map(async (root) => list.stateOf(await fileIn(root))));
  list.allow(approvalOf(await fileIn(first)));
  git(main, "worktree", "remove", first);
  expect(await states(main, second, clone)).toEqual(["allowed", "allowed", "not-allowed"]);
  list.revoke(join(second, "HOOKS.yaml"));
  expect(await states(main)).toEqual(["not-allowed"]);

  list.allow(approvalOf(await fileIn(main)));
  // As the first release wrote it.
  const record = join(folder, readdirSync(folder)[0]);
  const { version, path, hash, scripts } = JSON.parse(readFileSync(record, "utf8"));
  writeFileSync(record, JSON.stringify({ version, path, hash, scripts }));
  expect(await states(main, second)).toEqual(["allowed", "allowed"]);
  write(second, { "g.sh": "b" });
  expect(await states(main, second)).toEqual(["allowed", "changed"]);
});

test("no secret reaches a log, a notice or a message, at any depth", async () => {
  const token = ["ghp", "aB3".repeat(12)].join("_");
  const said = [];
  const hooks = ["log", "summarize_and_log", "notify_user", "block"].map((action) => ({ action }));
  const { run } = await setUp(hooks, { print: (line) => said.push(line), summarize: () => token });
  const toolArgs = { command: token, a: [{ [token]: [[token]], db_password: "hunter2" }] };
  const result = JSON.stringify([await run({ toolArgs, sessionKey: token }), said]);
  expect(said).toHaveLength(3);
  expect(result).not.toMatch(/aB3|hunter2/);
});

test("an invalid file behind a link out of the workspace is not quoted", async () => {
  const outside = tree({ a: "version: 1\nhooks: hunter2\n", b: "hunter2: *hunter2" });
  const root = tree({
    "HOOKS.yaml": link(join(outside, "a")),
    "b/HOOKS.yaml": link(join(outside, "b")),
  });
  const { diagnostics } = await inspectHooks(root, { check: true });
  expect(diagnostics).toHaveLength(2);
  expect(JSON.stringify(diagnostics)).not.toContain("hunter2");
});

test("a file's tests meet all hooks, from its folder, and write no log", async () => {
  const check = (expected, event, name) => ({ name, point: PRE, event, expect: expected });
  const tests = [
    check("block", edit("gen/a.ts"), "own guard"),
    check("block", exec("rm a"), "the root's guard"),
    check("allow", edit("src/a.ts")),
    check("allow", exec("rm a")),
    check("block", exec("ls")),
    check("allow", { toolName: "read" }),
    check("deny", {}),
    check("allow", { toolName: 1 }),
  ];
  const root = tree({
    "HOOKS.yaml": file([
      { action: "log", target: "log" },
      block({ commandPattern: "^rm " }),
      { action: "exec_script", script: "exit 0", match: { tool: "read" } },
    ]),
    "api/HOOKS.yaml": file([block({ paths: "gen/**" })], { tests }),
  });
  const outcomes = async (allow) =>
    (await testHooks(root, { allow })).tests.map(({ passed, reason }) => reason ?? passed);
  expect(await outcomes(false)).toEqual([
    true,
    true,
    true,
    "HOOKS.yaml:4 blocked the event.",
    "No hook blocked the event.",
    expect.stringContaining("hooks allow"),
    expect.stringContaining('"tests[6].expect"'),
    expect.stringContaining('"toolName"'),
  ]);
  expect((await outcomes(true))[5]).toBe(true);
  expect(existsSync(join(root, "log"))).toBe(false);
});

test("check names a misspelt tool, and leaves real ones alone", async () => {
  const tool = ["exce", "wirte", "Edit", "Bash", "grep", "rg", "view", "sql", "task"];
  const root = tree({ "HOOKS.yaml": file([{ action: "log", match: { tool } }]) });
  const { diagnostics } = await inspectHooks(root, { check: true });
  expect(diagnostics.map(({ hint }) => hint)).toEqual([
    'Did you mean "exec"?',
    'Did you mean "write"?',
  ]);
});

test("on Windows a script's interpreter is found by name, and sh beside git", () => {
  const root = tree({ "cmd/git.exe": "", "bin/sh.exe": "" });
  const words = (text) => interpreterOf(text, { Path: `C:\\none;${join(root, "cmd")}` }, "win32");
  expect(words("exit 1")).toEqual([join(root, "bin/sh.exe")]);
  expect(words("#!/bin/sh -e\r\n")).toEqual([join(root, "bin/sh.exe"), "-e"]);
  expect(words("#!/usr/bin/env node\n")).toEqual(["node"]);
});
