import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { git, link, repo, tempDir, testEnv, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { findRepository, readGitConfig } from "../src/index.ts";

/** Checks the three paths against `git rev-parse`, and returns the lookup. */
function sameAsGit(cwd, env = {}) {
  const ask = (flag) => {
    const { status, stdout } = spawnSync("git", ["rev-parse", flag], {
      cwd,
      env: { ...testEnv(tempDir()), ...env },
      encoding: "utf8",
    });
    return status === 0
      ? realpathSync(resolve(realpathSync(cwd), stdout.replace(/\n$/, "")))
      : undefined;
  };
  const found = findRepository(cwd, { env });
  expect([found.root, found.gitDir, found.commonDir]).toEqual(
    ["--show-toplevel", "--git-dir", "--git-common-dir"].map(ask),
  );
  return found;
}

test("a checkout, from its root, from below, and through a link", () => {
  const root = repo({ "a é/b/file": "" });
  expect(sameAsGit(root)).toMatchObject({ kind: "checkout", root, mainRoot: root });
  sameAsGit(join(root, "a é/b"));
  sameAsGit(join(tree({ way: link(join(root, "a é")) }), "way/b"));
  expect(findRepository(join(root, "a é/b/file")).root).toBe(root);
  expect(findRepository(join(root, "not/there")).root).toBe(root);
});

test("outside git it says so", () => {
  expect(sameAsGit(tempDir())).toMatchObject({
    kind: "none",
    reason: expect.stringContaining("not in a git repository"),
  });
});

test("linked worktrees, inside and outside their main checkout", () => {
  const root = repo({ "a/file": "" });
  for (const path of [join(root, "trees/one"), join(tempDir(), "two")]) {
    git(root, "worktree", "add", "-q", path);
    expect(sameAsGit(join(path, "a"))).toMatchObject({
      kind: "worktree",
      root: path,
      mainRoot: root,
    });
  }
});

test("a submodule, its own worktree, and a nested repository", () => {
  const root = repo({ "nested/": "" });
  git(root, "submodule", "add", "-q", repo({ "a/file": "" }), "libs/sub");
  const sub = join(root, "libs/sub");
  expect(sameAsGit(join(sub, "a"))).toMatchObject({ kind: "submodule", root: sub });
  sameAsGit(join(root, ".git/modules/libs/sub"));
  git(sub, "worktree", "add", "-q", join(root, "wt"));
  expect(sameAsGit(join(root, "wt")).mainRoot).toBe(sub);
  git(join(root, "nested"), "init", "-q");
  expect(sameAsGit(join(root, "nested")).kind).toBe("checkout");
});

test("a bare repository, its worktree, and the inside of .git", () => {
  const [root, bare] = [repo({ file: "" }), join(tempDir(), "bare.git")];
  git(root, "clone", "-q", "--bare", root, bare);
  expect(sameAsGit(join(bare, "refs")).kind).toBe("bare");
  git(bare, "worktree", "add", "-q", join(bare, "../wt"));
  expect(sameAsGit(join(bare, "../wt"))).toMatchObject({ kind: "worktree", mainRoot: undefined });
  expect(sameAsGit(join(root, ".git/objects"))).toMatchObject({ root: undefined, mainRoot: root });
});

test.for([
  ["an empty folder", { ".git/": "" }],
  ["a folder with a bad HEAD", { ".git/HEAD": "junk", ".git/objects/": "", ".git/refs/": "" }],
  ["a folder with no objects", { ".git/HEAD": "ref: refs/heads/main\n", ".git/refs/": "" }],
  ["a file of junk", { ".git": "junk" }],
  ["a file that points nowhere", { ".git": "gitdir: ../gone\n" }],
  ["a file saved with CRLF", { ".git": "gitdir: ../.git\r\n" }],
  ["a dangling link", { ".git": link("gone") }],
  ["a link to a git folder", { ".git": link("../.git") }],
])("a .git that is %s", ([, files]) => {
  const root = repo({});
  write(join(root, "inner"), files);
  sameAsGit(join(root, "inner"));
});

test("a separate git folder, core.worktree and core.bare", () => {
  const [root, store] = [tree({ "a/": "" }), tempDir()];
  git(root, "init", "-q", "--separate-git-dir", join(store, "git"));
  sameAsGit(join(root, "a"));
  git(root, "config", "core.worktree", join(root, "a"));
  expect(sameAsGit(root).root).toBe(join(root, "a"));
  const other = repo({});
  git(other, "config", "core.bare", "true");
  expect(sameAsGit(other).kind).toBe("bare");
});

test("GIT_DIR and GIT_WORK_TREE", () => {
  const [root, elsewhere] = [repo({ "a/b/": "" }), tree({ "c/": "" })];
  const GIT_DIR = join(root, ".git");
  expect(sameAsGit(elsewhere, { GIT_DIR }).root).toBe(elsewhere);
  sameAsGit(join(root, "a"), { GIT_DIR: "../.git" });
  sameAsGit(join(elsewhere, "c"), { GIT_DIR, GIT_WORK_TREE: ".." });
  sameAsGit(join(root, "a/b"), { GIT_WORK_TREE: join(root, "a") });
  expect(sameAsGit(root, { GIT_DIR: elsewhere }).kind).toBe("none");
});

test("GIT_CEILING_DIRECTORIES", () => {
  const root = repo({ "a/b/": "" });
  const way = join(tree({ way: link(root) }), "way");
  const ceilings = [
    root,
    `${root}/`,
    join(root, "a"),
    join(root, "a/b"),
    way,
    `:${way}`,
    "a",
    `/none:${root}`,
  ];
  const kinds = ceilings.map(
    (GIT_CEILING_DIRECTORIES) => sameAsGit(join(root, "a/b"), { GIT_CEILING_DIRECTORIES }).kind,
  );
  expect(new Set(kinds)).toEqual(new Set(["none", "checkout"]));
  sameAsGit(root, { GIT_CEILING_DIRECTORIES: root });
});

test("configuration is read as git reads it", () => {
  const root = repo({});
  const home = tree({
    ".gitconfig": [
      '[a] one = "x ; y" # comment',
      "two = b\\\n c  ",
      "flag",
      '[A "Sub \\"q\\""]',
      "three = t\\tab",
      `[includeIf "gitdir:${root}/"]\npath = yes`,
      '[includeIf "gitdir:elsewhere/"]\npath = no',
      '[includeIf "onbranch:ma*"]\npath = ~/branch',
    ].join("\r\n"),
    yes: "[a]\nfour=4",
    no: "[a]\nfive=5",
    branch: "[a]\nsix=6",
  });
  const env = {
    ...testEnv(home),
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "A.One",
    GIT_CONFIG_VALUE_0: "env",
  };
  const listed = spawnSync("git", ["config", "--list", "-z"], {
    cwd: root,
    env,
    encoding: "utf8",
  }).stdout;
  const entries = listed
    .split("\0")
    .filter(Boolean)
    .map((entry) => [entry.split("\n")[0], entry.split("\n")[1] ?? "true"]);
  const config = readGitConfig(findRepository(root), { home, env });
  expect(config).toEqual(new Map(entries));
  expect(config.get("a.six")).toBe("6");
});
