import { join } from "node:path";
import { tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { inspectHooks } from "../src/index.ts";
import { file, PRE, rules } from "./setup.ts";

const BOTH = [PRE, "subagent:tool:pre"];
const check = (spec) => inspectHooks(tree(spec), { check: true });

test.for([
  [{ action: "blok" }, "hook-unknown-action", "error", '"block"'],
  [{ match: { comandPattern: "x" } }, "hook-unknown-key", "error", '"commandPattern"'],
  [{ tool: "exec" }, "hook-unknown-key", "error", '"match"'],
  [{ onfailure: {} }, "hook-unknown-key", "warning", '"onFailure"'],
  [{ match: { commandPattern: "(rm" } }, "hook-bad-pattern", "error", '"(rm"'],
  [{ match: { commandPattern: "\brm" } }, "hook-bad-pattern", "error", "single quotes"],
  [{ onFailure: { action: "notify" } }, "hook-block-undone", "error", '"notify"'],
  [{ point: "cron:pre" }, "hook-never-fires", "warning", "cron:pre"],
  [{ point: [] }, "hook-never-fires", "warning", "empty"],
  [{ point: PRE, match: { isSubAgent: true } }, "hook-never-fires", "warning", "isSubAgent"],
  [{ match: { tool: "Edit|Write" } }, "hook-never-fires", "warning", "Edit|Write"],
  [{ point: "turn:tool:post" }, "hook-cannot-block", "warning", "turn:tool:post"],
  [{ point: PRE }, "hook-misses-subagents", "warning", "subagent:tool:pre"],
  [{ enabled: "false" }, "hook-bad-value", "warning", "is on"],
  [{ scope: "dir" }, "hook-bad-value", "error", '"folder"'],
  [{ action: "exec_script", target: "no.sh" }, "hook-missing-file", "error", "no.sh"],
  [{ action: "inject_context", source: "no.md" }, "hook-missing-file", "warning", "no.md"],
  [{ match: { custom: "no.js" } }, "hook-missing-file", "error", "no.js"],
])("%j is %s", async ([fields, rule, severity, words]) => {
  const { diagnostics } = await check({
    "HOOKS.yaml": file([{ point: BOTH, action: "block", ...fields }]),
  });
  expect(diagnostics).toMatchObject([{ rule, severity, line: 3 }]);
  expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toContain(words);
});

test("sound hooks get no finding", async () => {
  const match = { commandPattern: "^rm\\s" };
  const hooks = [
    { action: "block", match, description: "Why", onFailure: { action: "block", message: "No" } },
    { action: "block", match, point: "subagent:tool:pre" },
    { action: "block", match: { isSubAgent: false } },
    { action: "./mine.mjs", point: BOTH },
    { action: "inject_context", source: "logs/later.jsonl" },
    { action: "blok", enabled: false },
  ];
  expect(rules(await check({ "HOOKS.yaml": file(hooks, { shared: {} }), "mine.mjs": "" }))).toEqual(
    [],
  );
});

test("a file lost only to its depth is named, as are defaults that do not count", async () => {
  const found = await check({
    "a/HOOKS.yaml": file([], { defaults: { model: "m" } }),
    "a/b/c/d/e/HOOKS.yml": file([]),
    "a/b/c/d/node_modules/HOOKS.yaml": file([]),
  });
  expect(rules(found)).toEqual(["hook-defaults-ignored", "hooks-too-deep"]);
  expect(found.diagnostics[1].path).toContain(join("e", "HOOKS.yml"));
});
