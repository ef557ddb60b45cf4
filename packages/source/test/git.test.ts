import { join } from "node:path";
import { findRepository } from "@lorewalk/repo-root";
import { commitAll, git, link, repo, tempDir, testEnv, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { readText, readTrackedFiles, revisionSource } from "../src/index.ts";

const FILES = { "a/b/é.md": "one", "a-b": "", "a.c/d": "", "new\nline": "", way: link("a/b") };

test.for([
  ["version 2", []],
  ["version 3", ["update-index", "--skip-worktree", "a-b"]],
  ["version 4", ["update-index", "--index-version", "4"]],
  ["split", ["update-index", "--split-index"]],
  ["sparse", ["sparse-checkout", "set", "--cone", "--sparse-index", "a.c"]],
  ["SHA-256", []],
])("a %s index gives git's own list", ([kind, command]) => {
  const root = tree(FILES);
  git(root, "init", "-q", `--object-format=${kind === "SHA-256" ? "sha256" : "sha1"}`);
  commitAll(root);
  if (command.length > 0) git(root, ...command);
  const tracked = readTrackedFiles(findRepository(root), { env: testEnv(tempDir()) });
  expect(tracked.list()).toEqual(git(root, "ls-files", "-z").split("\0").slice(0, -1));
  expect(["a", "a/b", "a/b/é.md", "a.c", "a/c", "a-", "z"].map(tracked.has)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("two revisions can share the files that both have", () => {
  const root = repo({ same: "kept", other: "one" });
  write(root, { other: "two" });
  commitAll(root);
  const open = (revision, sharesWith) =>
    revisionSource(findRepository(root), revision, { env: testEnv(tempDir()), sharesWith }).source;
  const before = open("HEAD~1");
  const read = (name) => [before, after].map((source) => readText(source, join(root, name)));
  const after = open("HEAD", before);
  const [was, is] = read("same");
  expect(is.text).toBe("kept");
  expect(is.bytes).toBe(was.bytes);
  expect(read("other").map(({ text }) => text)).toEqual(["one", "two"]);
});

test("a revision shows its own files, links included, and nothing around them", () => {
  const root = repo({ ...FILES, out: link("/etc/passwd") });
  write(root, { "a/b/é.md": "two", later: "" });
  commitAll(root);
  const { source } = revisionSource(findRepository(root), "HEAD~1", { env: testEnv(tempDir()) });
  expect(readText(source, join(root, "way/é.md"))).toMatchObject({
    text: "one",
    realPath: join(root, "a/b/é.md"),
  });
  expect(source.list(root).map(({ name }) => name)).toEqual([
    "a",
    "a-b",
    "a.c",
    "new\nline",
    "out",
    "way",
  ]);
  expect(source.read(join(root, "out")).problem).toBe("broken-link");
});

test("an unknown revision is a value, even one that looks like a flag", () => {
  const repository = findRepository(repo({}));
  for (const revision of ["nope", "--help"]) {
    expect(revisionSource(repository, revision, { env: testEnv(tempDir()) })).toMatchObject({
      ok: false,
      reason: expect.stringContaining(revision),
    });
  }
});
