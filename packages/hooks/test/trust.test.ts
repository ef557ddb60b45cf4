import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { git, link, repo, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { approvalOf, inspectHooks, LifecycleGateEngine, openAllowList } from "../src/index.ts";
import { engineAt, file, PRE, rules, setUp } from "./setup.ts";

test("a file that is not allowed runs and writes nothing, and the rest still works", async () => {
  const files = { "m.cjs": "require('fs').writeFileSync('ran', ''); module.exports = () => false" };
  const hooks = [
    { action: "exec_script", script: "touch ran" },
    { action: "m.cjs" },
    { action: "log", target: "log" },
    { action: "summarize_and_log", target: "log" },
    { action: "log" },
    { action: "block", match: { custom: "m.cjs" } },
  ];
  const { root, run } = await setUp(hooks, { files, allow: false });
  const result = await run();
  expect(result.results).toMatchObject([{ action: "log" }, { action: "block", passed: false }]);
  expect(rules(result)).toEqual(Array(5).fill("hook-not-allowed"));
  expect(readdirSync(root).sort()).toEqual(["HOOKS.yaml", "m.cjs"]);
});

test("only shared Markdown and text is injected without being allowed", async () => {
  const outside = join(tree({ "o.md": "outside" }), "o.md");
  const texts = {
    "a.md": "a",
    "b.txt": "b",
    ".env": "env",
    "c.json": "json",
    "private/p.md": "ignored",
    "private/clone/c.md": "in a clone",
  };
  const links = {
    "to-env.md": link(".env"),
    "to-private.md": link("private/p.md"),
    "out.md": link(outside),
  };
  const sources = [...Object.keys({ ...texts, ...links }), outside, ".git/note.txt"];
  const hooks = file(sources.map((source) => ({ action: "inject_context", source })));
  const root = repo({ ...texts, ...links, ".gitignore": "private\n", "HOOKS.yaml": hooks });
  write(root, { ".git/note.txt": "git" });
  git(join(root, "private/clone"), "init", "-q");
  const contextWith = async (allow) =>
    (await (await engineAt(root, { allow })).evaluate(PRE)).context;
  expect(await contextWith(false)).toBe("a\n\nb");
  expect((await contextWith(true)).split("\n\n")).toHaveLength(sources.length);
});

test("by default the library trusts only the file that it was given", async () => {
  const writes = (target) => file([{ action: "log", target }]);
  const root = tree({ "HOOKS.yaml": writes("root.log"), "a/HOOKS.yaml": writes("a.log") });
  const engine = new LifecycleGateEngine();
  await engine.loadConfigWithDiscovery(join(root, "HOOKS.yaml"), root);
  await engine.execute(PRE);
  expect(["root.log", "a/a.log"].map((name) => existsSync(join(root, name)))).toEqual([
    true,
    false,
  ]);
});

test.for([
  ["the file", { "a/HOOKS.yaml": file([]) }, "changed"],
  ["a target", { "guard.sh": "new" }, "changed"],
  ["a new target that hides the old one", { "a/guard.sh": "old" }, "changed"],
  ["a script named in a script", { "tools/lint": "new" }, "changed"],
  ["a script that a template could name", { "a/by-tool/new.sh": "" }, "changed"],
  ["a filter", { "a/f.mjs": "new" }, "changed"],
  ["a log that becomes a link", { "a/out.log": link("../notes.md") }, "changed"],
  ["a log", { "a/out.log": "line" }, "allowed"],
  ["data that a script reads", { "notes.md": "new" }, "allowed"],
])("a change to %s leaves the file %s", async ([, edit, state]) => {
  const root = tree({
    "a/HOOKS.yaml": file([
      { action: "exec_script", target: "guard.sh", match: { custom: "f.mjs" } },
      { action: "exec_script", target: "by-tool/{tool}.sh" },
      { action: "exec_script", script: "./tools/lint < notes.md" },
      { action: "log", target: "out.log" },
    ]),
    ...Object.fromEntries(
      ["guard.sh", "tools/lint", "a/f.mjs", "notes.md"].map((name) => [name, "old"]),
    ),
  });
  chmodSync(join(root, "tools/lint"), 0o755);
  const list = openAllowList(join(tempDir(), "allowed"));
  const current = async () => (await inspectHooks(root)).files[0];
  expect(list.stateOf(await current())).toBe("not-allowed");
  list.allow(approvalOf(await current()));
  expect(list.stateOf(await current())).toBe("allowed");
  write(root, edit);
  expect(list.stateOf(await current())).toBe(state);
});
