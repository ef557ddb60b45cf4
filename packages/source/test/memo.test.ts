import { join } from "node:path";
import { link, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { diskSource } from "../src/index.ts";
import { Memo } from "../src/internal.ts";

test("a folder lacks only what no spelling of a name could reach", () => {
  const root = tree({
    "a/claude.md": "",
    "a/.codex/x": "",
    "b/AGENTS.md": "",
    "a/to": link("../b"),
  });
  const memo = new Memo(diskSource(), root);
  const lacks = (name: string, folder = "a") => memo.lacks(join(root, folder), name);
  expect(["AGENTS.md", ".claude/rules"].filter((name) => !lacks(name))).toEqual([]);
  const possible = ["CLAUDE.md", ".codex/config.toml", "../b/AGENTS.md", "./claude.md", ""];
  expect(possible.filter((name) => lacks(name))).toEqual([]);
  // Nothing is known of a folder behind a link, or above the root.
  expect([lacks("GEMINI.md", "a/to"), lacks("GEMINI.md", "..")]).toEqual([false, false]);
});

test("a new file repeats only the work that looked for its name", () => {
  const root = tree({ "a/one.txt": "" });
  const [disk, folder] = [diskSource(), join(root, "a")];
  const memo = new Memo(disk, root);
  let runs = 0;
  const ask = () =>
    memo.table("test").get("", () => {
      runs++;
      return memo.lacks(folder, "AGENTS.md");
    });
  const add = (name: string) => {
    write(folder, { [name]: "" });
    // A server may look at a file before it hears that the file is new.
    memo.source.lstat(join(folder, name));
    disk.invalidate(join(folder, name));
    memo.update(disk, [join(folder, name)]);
  };
  expect(ask()).toBe(true);
  add("two.txt");
  expect([ask(), runs]).toEqual([true, 1]);
  add("AGENTS.md");
  expect([ask(), runs]).toEqual([false, 2]);
});

test("a new file that was looked at before it was announced still shows in listings", () => {
  const root = tree({ "one.txt": "" });
  const disk = diskSource();
  disk.list(root);
  write(root, { "new/two.txt": "" });
  disk.lstat(join(root, "new/two.txt"));
  disk.invalidate(join(root, "new/two.txt"));
  expect(disk.list(root)?.map(({ name }) => name)).toEqual(["new", "one.txt"]);
});
