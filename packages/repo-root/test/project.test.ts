import { join, relative } from "node:path";
import { git, link, repo, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { findProjectRoot, findUp, findWorkspaceRoot } from "../src/index.ts";

test.for([
  ["pnpm-workspace.yaml", "packages: [a]\n"],
  ["package.json", '{"workspaces": ["a"]}'],
  ["package.json", '\ufeff{"workspaces": {"packages": ["a"]}}\r\n'],
  ["nx.json", "{}"],
  ["lerna.json", "{}"],
  ["rush.json", "{}"],
  ["Cargo.toml", '[workspace]\r\nmembers = ["a"]\r\n'],
  ["Cargo.toml", '[package]\nname = "x"\n[ workspace.dependencies ] # shared\n'],
  ["Cargo.toml", 'workspace.members = ["a"]\n'],
  ["go.work", "go 1.22\n"],
  ["pyproject.toml", '[tool.uv.workspace]\nmembers = ["a"]\n'],
  ["pyproject.toml", '[tool.uv]\nworkspace = { members = ["a"] }\n'],
  ["MODULE.bazel", ""],
  ["WORKSPACE", ""],
  ["settings.gradle.kts", ""],
])("%s marks a workspace: %j", ([marker, text]) => {
  const root = tree({ [marker]: text, "a/src/x": "" });
  expect(findWorkspaceRoot(join(root, "a/src"))).toEqual({ root, marker });
  expect(findProjectRoot(join(root, "a/src/x"))).toEqual({ root, marker });
});

test.for([
  ["package.json", '{"name": "a", "description": "workspaces"}'],
  ["package.json", '{"workspaces": {"nohoist": []}}'],
  ["package.json", "{ not JSON"],
  ["package.json", "null"],
  ["Cargo.toml", '[package]\nworkspace = ".."\nversion.workspace = true\n# [workspace]\n'],
  ["Cargo.toml", '[package]\ndescription = """\n[workspace]\n"""\n'],
  ["pyproject.toml", "[tool.uv.sources]\nb = { workspace = true }\n"],
  ["WORKSPACE/notes", ""],
])("a member's %s does not: %j", ([name, text]) => {
  const root = tree({ "go.work": "", [`a/${name}`]: text });
  expect(findWorkspaceRoot(join(root, "a"))).toEqual({ root, marker: "go.work" });
});

test("a workspace is the nearest, and a project outside version control the outermost", () => {
  const root = tree({ "nx.json": "{}", "rust/Cargo.toml": "[workspace]", "rust/a/": "" });
  expect(findWorkspaceRoot(join(root, "rust/a"))?.root).toBe(join(root, "rust"));
  expect(findProjectRoot(join(root, "rust/a"))).toEqual({ root, marker: "nx.json" });
  expect([findProjectRoot(tree({})), findWorkspaceRoot(tree({}))]).toEqual([undefined, undefined]);
});

test("a project is the nearest checkout of any kind, and a hollow .git is none", () => {
  const root = repo({ "web/pnpm-workspace.yaml": "" });
  write(root, { "jj/.jj/": "", "hg/.hg/": "", "sl/.sl/": "", "web/.git/": "", to: link("hg") });
  git(root, "worktree", "add", "-q", "linked");
  const found = ["jj/x", "to", "sl", "web", "linked"].map((dir) =>
    findProjectRoot(join(root, dir)),
  );
  expect(found.map((own) => `${relative(root, own.root)} ${own.marker}`)).toEqual([
    "jj .jj",
    "hg .hg",
    "sl .sl",
    " .git",
    "linked .git",
  ]);
});

test("findUp gives every match, the nearest first, up to and with stopAt", () => {
  const root = tree({ one: "", "a/two/": "", "a/one": "", "a/b/two": "", "a/b/one": link("gone") });
  const up = (names, stopAt) =>
    findUp(names, join(root, "a/b"), { stopAt }).map((path) => relative(root, path));
  expect(up(["one", "two"], root)).toEqual(["a/b/two", "a/one", "a/two", "one"]);
  expect(up("one", join(root, "a"))).toEqual(["a/one"]);
  expect(up("a/one")).toEqual(["a/one"]);
  expect(() => up("*.json")).toThrow('"*.json" is not a name');
  expect(() => up("one", join(root, "a/two"))).toThrow("stopAt");
});

test.for([
  [["one"], "dir must be"],
  [["one", { cwd: "." }], "dir must be"],
  [[() => true, "."], "In names, a function"],
  [[undefined, "."], "In names, undefined"],
  [["one", ".", "/"], "options must be"],
  [["one", ".", { type: "file" }], 'no option "type"'],
  [["one", ".", { stopAt: 1 }], "stopAt must be"],
])("findUp names the wrong argument in %j", ([args, message]) => {
  expect(() => findUp(...args)).toThrow(message);
});
