import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { link, repo, seeded, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { ConfigValidationError, inspectHooks, LifecycleGateEngine } from "../src/index.ts";
import { parseHooksFile } from "../src/load/file.ts";
import { exec, file, PRE, rules } from "./setup.ts";

const LOG = file([{ action: "log" }]);
const loaded = (found, root) => found.configs.map(({ path }) => relative(root, path));
const parse = (text) => parseHooksFile("/w/HOOKS.yaml", text);
const withHook = (lines) =>
  `version: 1\nhooks:\n  - point: turn:pre\n    action: log\n    ${lines}\n`;

test("hidden and ignored folders are searched to depth 4, with the root file first", async () => {
  const kept = [
    "HOOKS.yaml",
    "HOOKS.yml",
    ".hid/HOOKS.yaml",
    "a/HOOKS.yml",
    "a/b/c/d/HOOKS.yaml",
    "build/HOOKS.yaml",
    "out/HOOKS.yaml",
  ];
  const lost = [
    "a/b/c/d/e/HOOKS.yaml",
    "dist/HOOKS.yaml",
    "a/node_modules/x/HOOKS.yaml",
    "b/hooks.yaml",
  ];
  const root = repo({
    ".gitignore": "out\n",
    linked: link("a"),
    ...Object.fromEntries([...kept, ...lost].map((name) => [name, file([])])),
  });
  const found = await inspectHooks(root);
  expect(loaded(found, root)).toEqual(kept);
  expect(found.diagnostics).toEqual([]);
  const wider = await inspectHooks(root, { maxDepth: 5, exclude: [".git", "out"] });
  expect(loaded(wider, root)).toEqual(expect.arrayContaining(lost.slice(0, 3)));
  expect(loaded(wider, root)).not.toContain("out/HOOKS.yaml");
});

test("the root's version and defaults win, and each hook knows its file and line", async () => {
  const root = tree({
    "HOOKS.yaml": file([{ action: "log" }], { version: 2, defaults: { model: "root" } }),
    "A/HOOKS.yaml": file([{ action: "block", _source: "/elsewhere" }], {
      defaults: { model: "a" },
    }),
  });
  const engine = new LifecycleGateEngine();
  const found = await engine.loadConfigWithDiscovery(join(root, "HOOKS.yaml"), root);
  expect(found.totalHooks).toBe(2);
  expect(engine.getConfig()).toMatchObject({
    version: "2",
    defaults: { model: "root" },
    hooks: [
      { action: "log", _source: join(root, "HOOKS.yaml"), _line: 3 },
      { action: "block", _source: join(root, "A/HOOKS.yaml"), _line: 3 },
    ],
  });
});

test("a root file named through a linked folder loads once", async () => {
  const root = tree({ "real/HOOKS.yaml": LOG, alias: link("real") });
  const alias = join(root, "alias");
  const found = await new LifecycleGateEngine().loadConfigWithDiscovery(
    join(alias, "HOOKS.yaml"),
    alias,
  );
  expect(found.totalHooks).toBe(1);
});

test("with no root file the others load", async () => {
  const root = tree({ "a/HOOKS.yaml": LOG });
  const found = await new LifecycleGateEngine().loadConfigWithDiscovery(
    join(root, "HOOKS.yaml"),
    root,
  );
  expect(loaded(found, root)).toEqual(["a/HOOKS.yaml"]);
});

test("an invalid nested file is skipped, and an invalid root file throws", async () => {
  const bad = withHook("match: {tool: 3}");
  const root = tree({ "HOOKS.yaml": LOG, "a/HOOKS.yaml": bad, "b/HOOKS.yaml": file([]) });
  const engine = new LifecycleGateEngine();
  const found = await engine.loadConfigWithDiscovery(undefined, root);
  expect(loaded(found, root)).toEqual(["HOOKS.yaml", "b/HOOKS.yaml"]);
  expect(found.diagnostics).toMatchObject([
    { line: 5, message: expect.stringContaining("hooks[0].match.tool") },
  ]);
  write(root, { "HOOKS.yaml": bad });
  await expect(engine.reloadConfig()).rejects.toThrow(ConfigValidationError);
  expect(await engine.execute(PRE)).toHaveLength(1);
});

test("reloading keeps the discovered hooks and sees edits", async () => {
  const root = tree({ "HOOKS.yaml": LOG, "a/HOOKS.yaml": file([{ action: "block" }]) });
  const engine = new LifecycleGateEngine();
  await engine.loadConfigWithDiscovery(join(root, "HOOKS.yaml"), root);
  write(root, { "HOOKS.yaml": file([]) });
  await engine.reloadConfig();
  expect(await engine.execute(PRE, exec("ls"))).toMatchObject([{ action: "block", passed: false }]);
});

test("conflicts come as duplicate names, then overlaps", async () => {
  const root = tree({
    "HOOKS.yaml": file([
      { action: "log", match: { tool: "exec", topicId: 42 } },
      { action: "log", name: "x" },
    ]),
    "a/HOOKS.yaml": file([
      { action: "block", match: { topicId: 42, tool: "exec", custom: "f.js" } },
      { action: "log", match: { tool: "exec", topicId: "42" }, name: "x", enabled: false },
    ]),
  });
  const sources = [join(root, "HOOKS.yaml"), join(root, "a/HOOKS.yaml")];
  expect((await inspectHooks(root)).conflicts).toMatchObject([
    { type: "duplicate-name", hookName: "x", sources },
    { type: "overlapping-match", sources },
  ]);
});

test.for([
  ["hooks: []", "version"],
  ["version: [1]\nhooks: []", "version"],
  ["version: 1", "hooks"],
  ["version: 1\nhooks: [x]", "hooks[0]"],
  ["version: 1\nhooks: [{action: log}]", "hooks[0].point"],
  ["version: 1\nhooks: [{point: [turn:pre, turn], action: log}]", "hooks[0].point[1]"],
  ["version: 1\nhooks: [{point: turn:pre, action: ' '}]", "hooks[0].action"],
  [withHook("match:"), "hooks[0].match"],
  [withHook("match: {isSubAgent: 'no'}"), "hooks[0].match.isSubAgent"],
  [withHook("lastN: 0"), "hooks[0].lastN"],
  [withHook("onFailure: block"), "hooks[0].onFailure"],
  [withHook("onFailure: {message: x}"), "hooks[0].onFailure.action"],
  [withHook("onFailure: {action: retry, retries: 1.5}"), "hooks[0].onFailure.retries"],
  ["version: 1\nhooks: []\ndefaults: {onFailure: {action: stop}}", "defaults.onFailure.action"],
  ["", undefined],
  ["version: 1\nversion: 2\nhooks: []", undefined],
  ["version: 1\nhooks: &a [*a]", undefined],
])("%j is rejected at %s", ([text, field]) => {
  const result = parse(text);
  expect([result.ok, result.field]).toEqual([false, field]);
});

test.for([
  "version: anything\nhooks: []\ndefaults:",
  "version: 1\nhooks: [{point: [], action: ./mine.js}]\ndefaults: {model: 3}\nextra: 1",
  withHook("name: [1]\n    enabled: 'false'\n    target: 3\n    model: {}\n    other: 1"),
  withHook("match: {commandPattern: '(', tol: x}"),
])("%j loads, as the format says", (text) => {
  expect(parse(text).ok).toBe(true);
});

test("merge keys are applied", () => {
  const text =
    "version: 1\nx: &g {point: turn:pre, action: block}\nhooks:\n- {<<: *g, action: log}";
  expect(parse(text).config.hooks).toMatchObject([{ point: "turn:pre", action: "log" }]);
});

test("a file saved on Windows gives the same hooks", async () => {
  const text = withHook("name: café");
  const windows = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const { hooks } = await inspectHooks(tree({ "HOOKS.yaml": windows }));
  expect(hooks).toMatchObject([{ name: "café", _line: 3 }]);
});

test("a root file that is a folder is an error, not an absence", async () => {
  const found = await inspectHooks(tree({ "HOOKS.yaml/": "" }));
  expect([found.invalidRoot, rules(found)]).toEqual([true, ["hooks-invalid"]]);
});

test("any value in any field is either refused or checked and run without a throw", async () => {
  const random = seeded(6);
  const odd = [
    null,
    "",
    "(",
    "{tool}",
    "a\0b",
    0,
    -1,
    true,
    [],
    [[]],
    {},
    { action: "block" },
    { toString: 1 },
  ];
  const keys = [
    "name",
    "enabled",
    "target",
    "model",
    "source",
    "scope",
    "onFailure",
    "match",
    "constructor",
  ];
  const actions = [
    "block",
    "log",
    "inject_context",
    "notify_user",
    "toString",
    "a\0b",
    "exec_script",
  ];
  let ran = 0;
  for (let i = 0; i < 150; i++) {
    const hook = { action: random.pick(actions), [random.pick(keys)]: random.pick(odd) };
    const root = tree({ "a/HOOKS.yaml": file([hook]) });
    const { totalHooks } = await inspectHooks(root, { check: true });
    const engine = new LifecycleGateEngine();
    await engine.loadConfigWithDiscovery(undefined, root);
    await engine.execute(PRE, exec("ls"));
    ran += totalHooks;
  }
  expect(ran).toBeGreaterThan(75);
});

test("the cache of parsed files changes no result, whatever state it is in", async () => {
  const root = tree({
    "HOOKS.yaml": withHook("match: {tol: x}"),
    "a/HOOKS.yaml": withHook("match: {topicId: .inf}"),
    "b/HOOKS.yaml": withHook("lastN: 0"),
  });
  const cacheDir = tree({});
  const agrees = async () =>
    expect(await inspectHooks(root, { check: true, cacheDir })).toEqual(
      await inspectHooks(root, { check: true }),
    );
  await agrees();
  expect(readFileSync(join(cacheDir, "parsed-hooks.json"), "utf8")).toContain("tol");
  await agrees();
  write(root, { "HOOKS.yaml": `\n${withHook("match: {tul: x}")}` });
  await agrees();
  write(cacheDir, { "parsed-hooks.json": '{"version": 1, "entries": [3, ["' });
  await agrees();
});
