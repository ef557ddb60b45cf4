import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { git, link, repo, tempDir, testEnv, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { find } from "./helpers.ts";

const FILES = {
  "CLAUDE.md": "four",
  "a/CLAUDE.md": link("../CLAUDE.md"),
  "a/.claude/rules/é/r.md": "",
  "build/CLAUDE.md": "",
  ".other/CLAUDE.md": "",
  "node_modules/x/CLAUDE.md": "",
  "fixtures/CLAUDE.md": "",
  ".lorewalkignore": "fixtures\n",
};

test.for([
  ["the usual index", []],
  ["an index with extended flags", ["--skip-worktree", "CLAUDE.md"]],
  ["a compressed index", ["--index-version", "4"]],
  ["a split index", ["--split-index"]],
])("in a fresh clone it finds what a walk does, from %s", async ([, change]) => {
  const root = repo(FILES);
  git(root, "update-index", ...change);
  for (const dir of [root, join(root, "a")]) {
    const tracked = await find(dir, { tracked: true });
    expect(tracked.files).toEqual((await find(dir)).files);
    expect(tracked.stats.strategy).toBe("tracked");
  }
  expect((await find(root, { tracked: true })).paths).toHaveLength(4);
});

test("it reads an index of many pieces, with paths too long to state their length", async () => {
  const root = repo({ "CLAUDE.md": "" });
  const blob = git(root, "rev-parse", "HEAD:CLAUDE.md").trim();
  const paths = Array.from({ length: 3000 }, (_, i) => {
    const folder = i % 100 === 0 ? `${"n".repeat(200)}/`.repeat(25) : "p".repeat(i % 9);
    return `${folder}${i}/${i % 3 === 0 ? "CLAUDE.md" : "CHANGE.md"}`;
  });
  const input = paths.map((path) => `100644 ${blob}\t${path}\n`).join("");
  execFileSync("git", ["update-index", "--index-info"], {
    cwd: root,
    input,
    env: testEnv(tempDir()),
  });
  const wanted = ["CLAUDE.md", ...paths.filter((path) => path.endsWith("CLAUDE.md"))];
  expect((await find(root, { tracked: true })).paths.sort()).toEqual(wanted.sort());
});

test("it lists what the index has, and nothing else", async () => {
  const root = repo({ ".gitignore": "out\n", "gone/CLAUDE.md": "seven b", "out/CLAUDE.md": "" });
  git(root, "add", "-f", "out");
  git(root, "update-index", "--skip-worktree", "gone/CLAUDE.md");
  rmSync(join(root, "gone"), { recursive: true });
  write(root, { "new/CLAUDE.md": "" });
  const { paths, files, diagnostics } = await find(root, { tracked: true, cacheDir: tempDir() });
  expect([paths, diagnostics]).toEqual([["gone/CLAUDE.md", "out/CLAUDE.md"], []]);
  expect(files).toMatchObject([{ bytes: 7 }, { ignored: false }]);
});

test("it refuses outside git and on a damaged index, and finds nothing in a new repository", async () => {
  const root = tree(FILES);
  await expect(find(root, { tracked: true })).rejects.toThrow("is not in a git repository");
  git(root, "init", "-q");
  expect((await find(root, { tracked: true })).files).toEqual([]);
  write(root, { ".git/index": "damaged" });
  await expect(find(root, { tracked: true })).rejects.toThrow("index could not be read");
});
