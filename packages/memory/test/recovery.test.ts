import { chmodSync, cpSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { git } from "@lorewalk-dev/testkit";
import { expect, onTestFinished, test } from "vitest";
import { contents, names, rules, setUp, TOKEN } from "./setup.ts";

test("after git clean every command says so, until restore brings all of it back", async () => {
  const { root, memory, read, put } = setUp();
  await memory.add({ name: "a", body: "Alpha" });
  await memory.add({ name: "gone", body: "Removed on purpose" });
  await memory.remove({ name: "gone" });
  await memory.updateState({ set: { task: "old" } });
  put("a.md", `${read("a.md")}Edited by hand\n`);
  put("MEMORY.md", `# Mine\n${read("MEMORY.md")}`);
  await memory.list();
  git(root, "clean", "-fdxq");
  for (const result of [
    await memory.list(),
    await memory.recall({ query: "alpha" }),
    await memory.index(),
  ]) {
    expect(rules(result)).toEqual(["memory-vanished"]);
  }
  await expect(memory.show({ name: "a" })).rejects.toThrow(/no note "a".*store is missing/);
  expect(rules(await memory.add({ name: "b", body: "Beta" }))).toEqual(["memory-vanished"]);
  await memory.updateState({ set: { next: "new" } });
  expect((await memory.status()).vanished).toBe(true);
  expect(await memory.restore()).toEqual({ restored: ["a"], diagnostics: [] });
  expect(read("a.md")).toContain("Edited by hand");
  expect(read("MEMORY.md")).toBe("# Mine\n- [a](a.md) — Alpha\n- [b](b.md) — Beta\n");
  expect(await memory.getState()).toEqual({ state: { task: "old", next: "new" }, diagnostics: [] });
});

test("a note written again after the loss wins, and the lost text becomes a version", async () => {
  const { root, memory } = setUp();
  await memory.add({ name: "a", body: "Lost" });
  git(root, "clean", "-fdxq");
  await memory.add({ name: "a", body: "Newer" });
  expect(rules(await memory.restore())).toEqual(["memory-conflict"]);
  expect((await memory.show({ name: "a" })).text).toContain("Newer");
  expect((await memory.history({ name: "a" })).versions[0].text).toContain("Lost");
});

test("a store that was only emptied has vanished too", async () => {
  const { memory, at } = setUp();
  await memory.add({ name: "a", body: "Alpha" });
  for (const file of ["a.md", "MEMORY.md"]) rmSync(at(file));
  expect(rules(await memory.index())).toEqual(["memory-vanished"]);
  expect((await memory.restore()).restored).toEqual(["a"]);
});

test("a bounded number of versions is kept, and any can be restored", async () => {
  const { memory } = setUp({}, { limits: { versions: 3 } });
  for (let i = 1; i <= 12; i++) await memory.add({ name: "a", body: `Text ${i}` });
  const { versions } = await memory.history({ name: "a" });
  expect(versions.map(({ text }) => text.trim().split(" ").at(-1))).toEqual(["11", "10", "9"]);
  await memory.restore({ name: "a", version: 3 });
  expect((await memory.index()).text).toBe("- [a](a.md) — Text 9");
});

test("damaged files give an error and are kept, also when restore replaces them", async () => {
  const { memory, read, put } = setUp();
  await memory.add({ name: "a", body: "Alpha" });
  await memory.updateState({ set: { task: "sound" } });
  put("state/main.json", '{"version": 1, "sta');
  put("a.md", "\0\0\0");
  await expect(memory.updateState({ set: { a: 1 } })).rejects.toThrow(/main\.json is damaged/);
  await expect(memory.add({ name: "a", body: "x" })).rejects.toThrow(/a\.md is damaged/);
  await expect(memory.show({ name: "a" })).rejects.toThrow(/"a\.md" is damaged/);
  expect((await memory.restore()).restored).toEqual(["a"]);
  expect([read("state/main.json.damaged"), read("a.md.damaged")]).toEqual([
    '{"version": 1, "sta',
    "\0\0\0",
  ]);
  expect((await memory.getState()).state).toEqual({ task: "sound" });
});

test("damaged bookkeeping is set aside, and a newer format is not touched", async () => {
  const { memory, read, put, location } = setUp();
  await memory.add({ name: "a", body: "Alpha" });
  put("tmp/session-s.json", '{"version": 1, "recalled": 7}');
  const recalled = await memory.recall({ query: "alpha", session: "s" });
  expect([names(recalled), rules(recalled)]).toEqual([["a"], ["memory-damaged"]]);
  expect(read("tmp/session-s.json.damaged")).toContain("7");
  put(".meta/format.json", '{"version": 2}');
  const before = contents(location.directory);
  await expect(memory.add({ name: "b", body: "x" })).rejects.toThrow(/needs a newer lorewalk/);
  expect(contents(location.directory)).toEqual(before);
});

test("an export carries a store elsewhere, twice without harm, and keeps both sides of a conflict", async () => {
  const [from, to] = [setUp(), setUp()];
  await from.memory.add({ name: "a", body: "Theirs" });
  await from.memory.add({ name: "b", body: "Beta", paths: ["src/**"] });
  await from.memory.log({ text: "Logged" });
  await from.memory.updateState({ set: { task: "carry" } });
  await to.memory.add({ name: "a", body: "Ours" });
  const archive = JSON.stringify(await from.memory.export());
  expect((await to.memory.import({ archive })).imported).toEqual(["a-imported", "b"]);
  const once = contents(to.location.directory);
  expect((await to.memory.import({ archive })).imported).toEqual([]);
  expect(contents(to.location.directory)).toEqual(once);
  expect([to.read("b.md"), to.read("a.md").includes("Ours")]).toEqual([from.read("b.md"), true]);
  expect((await to.memory.getState()).state).toEqual({ task: "carry" });
});

test("an import writes only notes of the store, redacted", async () => {
  const { memory, read } = setUp();
  const files = {
    "../x.md": "x",
    "/x.md": "x",
    "logs/../../x.md": "x",
    ".gitignore": "",
    "n.md": 7,
    "ok.md": TOKEN,
  };
  const result = await memory.import({ archive: { format: "lorewalk-memory", version: 1, files } });
  expect(result.imported).toEqual(["ok"]);
  expect(rules(result).filter((rule) => rule === "memory-import-refused")).toHaveLength(5);
  expect(read("ok.md")).toBe("[REDACTED:github-token]");
  await expect(memory.import({ archive: "[" })).rejects.toThrow(/not JSON/);
});

test("a store, a backup and an export of format 1 still open", async () => {
  const sample = join(import.meta.dirname, "fixtures/format-1");
  const { root, memory, location, at } = setUp();
  cpSync(join(sample, "store"), location.directory, { recursive: true });
  cpSync(join(sample, "backup"), location.backup, { recursive: true });
  renameSync(at("gitignore"), at(".gitignore"));
  expect(await memory.status()).toMatchObject({
    notes: { private: 2 },
    cycles: ["cache"],
    diagnostics: [],
  });
  expect((await memory.getState()).state).toEqual({ task: "Split the checkout form" });
  expect(names(await memory.recall({ query: "deploy money", session: "sample" }))).toEqual([
    "money",
  ]);
  expect((await memory.history({ name: "deploys" })).versions).toHaveLength(1);
  git(root, "clean", "-fdxq");
  expect((await memory.restore()).restored).toEqual(["deploys", "money"]);
  const archive = readFileSync(join(sample, "export.json"), "utf8");
  expect((await setUp().memory.import({ archive })).imported).toEqual(["deploys", "money"]);
});

test("a team note that git clean took before it was committed comes back by name", async () => {
  const { root, memory } = setUp();
  for (const body of ["First", "Second"]) await memory.add({ name: "a", body, team: true });
  git(root, "clean", "-fdxq");
  for (const body of ["Second", "First"]) {
    await memory.restore({ name: "a" });
    expect((await memory.show({ name: "a" })).text).toContain(body);
  }
});

test.skipIf(!process.getuid?.())(
  "with a read-only .git it still writes, and says that it keeps no backup",
  async () => {
    const { root, memory } = setUp();
    chmodSync(join(root, ".git"), 0o555);
    onTestFinished(() => chmodSync(join(root, ".git"), 0o755));
    await memory.add({ name: "a", body: "Alpha" });
    expect(rules(await memory.add({ name: "a", body: "Beta" }))).toEqual(["memory-no-backup"]);
    expect((await memory.index()).text).toBe("- [a](a.md) — Beta");
    await expect(memory.remove({ name: "a" })).rejects.toThrow(/permission denied/);
  },
);
