import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseYaml, splitFrontMatter } from "@lorewalk/core";
import { git, link, seeded, tempDir, tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { locateMemory, openMemory, RepositoryContextManager } from "../src/index.ts";
import { contents, names, rules, setUp, TOKEN } from "./setup.ts";

test("a note is Markdown with front matter, has a line in the index, and git sees nothing", async () => {
  const { root, memory, read } = setUp();
  const { path } = await memory.add({
    name: "deploys",
    body: "Not on Fridays.\n",
    paths: ["infra/**"],
  });
  expect(path).toBe(join(root, ".lorewalk/memory/deploys.md"));
  expect(read("deploys.md")).toBe(
    '---\nname: deploys\ndescription: Not on Fridays.\ntype: project\npaths: ["infra/**"]\n---\n\nNot on Fridays.\n',
  );
  expect(read("MEMORY.md")).toBe("- [deploys](deploys.md) — Not on Fridays.\n");
  expect(git(root, "status", "--porcelain")).toBe("");
});

test("reading makes no store", async () => {
  const { root, memory } = setUp();
  await Promise.all([
    memory.list(),
    memory.index(),
    memory.status(),
    memory.getState(),
    memory.clean(),
  ]);
  await memory.recall({ query: "anything", session: "a" });
  expect(existsSync(join(root, ".lorewalk"))).toBe(false);
});

test("worktrees share notes and keep their own state; another repository sees neither", async () => {
  const { root, memory } = setUp();
  const side = join(tempDir(), "side");
  git(root, "worktree", "add", "-q", side);
  const other = openMemory(locateMemory(side));
  await other.add({ name: "shared", body: "From the side." });
  await other.updateState({ set: { task: "side" } });
  await memory.updateState({ set: { task: "main" } });
  expect(names(await memory.list())).toEqual(["shared"]);
  expect((await other.getState()).state).toEqual({ task: "side" });
  expect(existsSync(join(side, ".lorewalk"))).toBe(false);
  expect(names(await setUp().memory.list())).toEqual([]);
});

test("outside git the store is in the home", async () => {
  const [home, folder] = [tempDir(), tempDir()];
  const { path } = await openMemory(locateMemory(folder, { home })).add({ name: "a", body: "b" });
  expect(path).toBe(join(home, ".lorewalk/global/a.md"));
  expect(readdirSync(folder)).toEqual([]);
  expect(() => locateMemory(folder)).toThrow(/needs HOME/);
});

test("a person's edits to the index and to front matter survive", async () => {
  const { memory, read, put } = setUp();
  for (const name of ["a", "b", "c", "d"])
    await memory.add({ name, body: `Old ${name}`, type: "user" });
  put(
    "MEMORY.md",
    "# Mine\r\n- [a](a.md) — Old a (urgent)\r\n- [Bee](b.md) my words\r\nSee [d](d.md).\r\n- [d](d.md) — Old d\r\n",
  );
  put("a.md", read("a.md").replace("type:", "owners:\n  - me\ntype:"));
  for (const name of ["a", "b", "c", "e"]) await memory.add({ name, body: `New ${name}` });
  await memory.remove({ name: "d" });
  expect(read("MEMORY.md")).toBe(
    "# Mine\r\n- [a](a.md) — New a (urgent)\r\n- [Bee](b.md) my words\r\nSee [d](d.md).\r\n- [e](e.md) — New e\r\n",
  );
  expect(read("a.md")).toContain("type: user\nowners:\n  - me\n---");
});

test("notes made or deleted by hand reach the index", async () => {
  const { memory, at, put } = setUp();
  await memory.add({ name: "old", body: "Old" });
  put("my note.md", "# By hand\n");
  rmSync(at("old.md"));
  expect((await memory.index()).text).toBe("- [my note](my%20note.md) — By hand");
  expect((await memory.restore({ name: "old" })).restored).toEqual(["old"]);
});

const lines = (count, text) => `${Array(count).fill(text).join("\n")}\n`;

test.for([
  ["200 short lines", lines(200, "x"), false, 200],
  ["201 short lines", lines(201, "x"), "lines", 200],
  ["100 lines of 400 bytes", lines(100, "é".repeat(200)), "bytes", 62],
  ["300 lines of 400 bytes", lines(300, "é".repeat(200)), "both", 62],
  ["one huge line", "😀".repeat(7000), "bytes", 1],
])("the index's caps: %s", async ([, text, truncated, kept]) => {
  const { memory, put } = setUp();
  put("MEMORY.md", text);
  const index = await memory.index();
  expect([index.truncated, index.text.split("\n").length]).toEqual([truncated, kept]);
  expect(Buffer.byteLength(index.text)).toBeLessThanOrEqual(25_000);
  expect(text.startsWith(index.text)).toBe(true);
  expect(rules(index)).toEqual(truncated ? ["memory-index-truncated"] : []);
});

test("Claude's folder is counted as Claude counts, and gets nothing but notes", async () => {
  const directory = tree({
    "MEMORY.md": `---\na: b\n---\n<!-- ${lines(300, "x")} -->\n\n${lines(100, "é".repeat(200))}`,
  });
  const memory = openMemory({ directory, layout: "agent", backup: tempDir() });
  expect(await memory.index()).toMatchObject({ truncated: false, lines: 100, bytes: 20_099 });
  await memory.add({ name: "a", body: "Alpha" });
  await memory.recall({ query: "alpha", session: "s" });
  await memory.updateState({ set: { a: 1 } });
  expect(readdirSync(directory).sort()).toEqual(["MEMORY.md", "a.md"]);
});

test.for([
  "../x",
  "/etc/x",
  "a/b",
  "a\\b",
  "..",
  ".gitignore",
  "",
  "MEMORY",
  "memory.md",
  "a\nb",
  "x".repeat(300),
])("%j is refused as a name", async (name) => {
  await expect(setUp().memory.add({ name, body: "b" })).rejects.toThrow(/can't name a note/);
});

test("names that come to one file name stay apart, and none becomes an instruction file", async () => {
  const { memory } = setUp();
  const given = ["C++", "C#", "c", "Größe & Maße", "con", "CLAUDE", "语".repeat(150)];
  const files = [];
  for (const name of given)
    files.push(basename((await memory.add({ name, body: `On ${name}` })).path));
  expect(files.slice(0, 6)).toEqual([
    "C.md",
    "C-2.md",
    "c-3.md",
    "Größe-Maße.md",
    "note-con.md",
    "note-CLAUDE.md",
  ]);
  for (const name of given) expect((await memory.show({ name })).text).toContain(`On ${name}`);
});

test.for([
  ".lorewalk",
  ".lorewalk/memory",
  ".lorewalk/memory/logs",
  ".lorewalk/memory/.meta",
  ".lorewalk/memory/.lock",
])("a link at %s leads no write out", async (place) => {
  const outside = tempDir();
  const { memory } = setUp({ [place]: link(outside) });
  await expect(memory.log({ text: "x" })).rejects.toThrow(/is a link/);
  expect(readdirSync(outside)).toEqual([]);
});

test("a linked note, index or team folder is neither read nor written", async () => {
  const outside = tree({ "private.md": "Private words" });
  const { memory, at } = setUp({
    docs: link(outside),
    ".lorewalk/memory/MEMORY.md": link(join(outside, "private.md")),
  });
  await memory.add({ name: "good", body: "Good" });
  symlinkSync(join(outside, "private.md"), at("evil.md"));
  await expect(memory.add({ name: "evil", body: "x" })).rejects.toThrow(/is a link/);
  await expect(memory.add({ name: "t", body: "x", team: true })).rejects.toThrow(/is a link/);
  expect(names(await memory.recall({ query: "private words" }))).toEqual([]);
  expect(contents(outside)).toEqual({ "private.md": "Private words" });
});

test("a secret in any field reaches no file, and the user is told", async () => {
  const { root, memory, put } = setUp();
  const field = `key ${TOKEN}`;
  const added = await memory.add({
    name: field,
    body: field,
    description: field,
    type: field,
    paths: [field],
  });
  expect([added.redactions, rules(added)[0]]).toEqual([5, "secret-redacted"]);
  await memory.log({ text: field });
  await memory.updateState({
    set: { [field]: { deep: [field] }, AWS_SECRET_ACCESS_KEY: TOKEN.replace("_", "/") },
  });
  await memory.recall({ query: "key", session: TOKEN });
  await memory.plan({ name: field, hypothesis: field, criteria: [field] });
  await memory.act({ name: field, result: "failure", lesson: field });
  await memory.decide({ title: field, body: field });
  put("by-hand.md", field);
  expect(
    JSON.stringify([await memory.recall({ query: "hand" }), await memory.export()]),
  ).not.toContain(TOKEN);
  await memory.remove({ name: "by-hand" });
  expect(JSON.stringify(contents(root)).toLowerCase()).not.toContain(TOKEN.slice(4).toLowerCase());
});

test("any description comes back as it was, also through a full YAML parser", async () => {
  const { memory } = setUp();
  const random = seeded(3);
  const pieces = [
    ": ",
    " #",
    "---",
    '"',
    "'",
    "[",
    "{",
    "*",
    "&",
    "\\",
    "é",
    "null",
    "12",
    "a",
    "- ",
    "|",
    "%",
    ",",
  ];
  for (let round = 0; round < 60; round++) {
    const description = Array.from({ length: 1 + random.below(4) }, () => random.pick(pieces))
      .join("")
      .replace(/ +/g, " ")
      .trim();
    const { path } = await memory.add({ name: "n", body: "b", description });
    expect((await memory.list()).notes[0].description).toBe(description);
    expect(parseYaml(splitFrontMatter(readFileSync(path, "utf8")).yaml).value.description).toBe(
      description,
    );
  }
});

test("notes are read however they were saved, and a bad one costs only itself", async () => {
  const { memory, put } = setUp();
  const note = (name) =>
    `---\nname: ${name}\ndescription: >\n  Café hours\npaths:\n  - src/**\nmetadata:\n  type: user\n---\nBody\n`;
  put("a.md", `\ufeff${note("a").replaceAll("\n", "\r\n")}`);
  put("b.md", Buffer.from(`\ufeff${note("b")}`, "utf16le"));
  put("c.md", Buffer.from(note("c"), "latin1"));
  put("d.md", Buffer.from([0, 1, 2, 0, 0]));
  put("e.md", "---\ndescription: [open\n---\nStill here");
  put("f.md", "x".repeat(2 ** 20 + 1));
  const listed = await memory.list();
  expect(listed.notes.slice(0, 3)).toMatchObject(
    ["Café", "Café", "Caf\ufffd"].map((word) => ({
      description: `${word} hours`,
      type: "user",
      paths: ["src/**"],
    })),
  );
  expect(names(listed)).toEqual(["a", "b", "c", "e"]);
  expect(rules(listed)).toEqual([
    "encoding-unknown",
    "memory-damaged",
    "memory-front-matter",
    "memory-damaged",
  ]);
  await expect(memory.add({ name: "g", body: "x".repeat(2 ** 20) })).rejects.toThrow(
    /over the limit/,
  );
});

test("a team note is in the working tree, and can be removed and brought back", async () => {
  const { root, memory } = setUp();
  const { path } = await memory.add({ name: "money", body: "Cents.", team: true });
  expect(dirname(path)).toBe(join(root, "docs/lorewalk/team"));
  expect(git(root, "status", "--porcelain")).toBe("?? docs/\n");
  await memory.remove({ name: "money" });
  await memory.restore({ name: "money" });
  expect((await memory.recall({ query: "cents" })).notes).toMatchObject([{ path, scope: "team" }]);
});

test("the log is one file a day", async () => {
  const { memory, read } = setUp({}, { now: () => new Date(2026, 0, 31, 9, 5) });
  await memory.log({ text: "One" });
  await memory.log({ text: "Two\nlines" });
  expect(read("logs/2026-01-31.md")).toBe("# 2026-01-31\n\n- 09:05 One\n- 09:05 Two\n  lines\n");
});

test("the context manager saves the old repository's state and loads the new one's", async () => {
  const [a, b] = [setUp({ "src/": "" }), setUp()];
  await b.memory.updateState({ set: { task: "b" } });
  const manager = new RepositoryContextManager();
  (await manager.switchTo(a.root)).context.state.task = "a";
  await a.memory.updateState({ set: { other: "process" } });
  expect((await manager.switchTo(join(a.root, "src"))).changed).toBe(false);
  expect(await manager.switchTo(b.root)).toMatchObject({
    changed: true,
    context: { state: { task: "b" } },
  });
  expect((await a.memory.getState()).state).toEqual({ task: "a", other: "process" });
});

test("pasted no-break spaces and trailing blank lines change nothing", async () => {
  const { memory, put } = setUp();
  put("MEMORY.md", "# Mine\n \n\n");
  put("a.md", "---\nname:\u00a0a\ndescription:\u00a0Alpha\n---\nBody");
  put("logs/2026-01-01.md", "#\u00a02026-01-01\n-\u00a009:00\u00a0Lunch \n");
  expect((await memory.index()).text).toBe("# Mine\n- [a](a.md) — Alpha");
  expect((await memory.consolidate({ dryRun: true })).folded).toMatchObject([{ entry: "Lunch" }]);
});

test("a name with odd spacing means the same note each time", async () => {
  const { memory } = setUp();
  for (const name of ["a  b", "a\u00a0b.md", "a  b"]) await memory.add({ name, body: "x" });
  expect(names(await memory.list())).toEqual(["a b"]);
});

test("a name that is only another note's file name does not replace that note", async () => {
  const { memory } = setUp();
  const given = ["C++", "C#", "C", "C-2", "Build Tools"];
  for (const name of given) await memory.add({ name, body: `About ${name}.` });
  for (const name of given) expect((await memory.show({ name })).text).toContain(`About ${name}.`);
  expect((await memory.show({ name: "build-tools" })).name).toBe("Build Tools");
  expect((await memory.add({ name: "Build-Tools", body: "New." })).replaced).toBe(true);
});
