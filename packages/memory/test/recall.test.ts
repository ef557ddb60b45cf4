import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answering, names, rules, setUp } from "./setup.ts";

function withNotes(notes, options) {
  const context = setUp({}, options);
  for (const [name, text] of Object.entries(notes)) context.put(`${name}.md`, text);
  return context;
}

test.for([
  ["an ending", "Migrations run first.", "migrating"],
  ["an accent", "Le prélèvement est confirmé.", "prelevement"],
  ["camel case", "Call fetchInvoice once.", "invoice"],
  ["a short form", "See the configuration.", "config"],
  ["Russian cases", "Посылки облагаются пошлиной.", "пошлина"],
  ["Chinese", "微信支付的回调必须响应", "支付回调"],
  ["one Chinese character", "我们的猫很好", "猫"],
  ["Thai", "การชำระเงินล้มเหลว", "ชำระเงิน"],
  ["Hindi", "भुगतान विफल रहा", "भुगतान"],
  ["Arabic vowel marks", "الدَّفْع فشل", "الدفع"],
])("recall sees through %s", async ([, text, query]) => {
  const { memory } = withNotes({ wanted: text, other: "Nothing of the kind." });
  expect(names(await memory.recall({ query }))).toEqual(["wanted"]);
});

test.for(["zebra", "what is the", "", "reference", "please make a new song about the sea"])(
  "%j recalls nothing",
  async (query) => {
    const { memory } = withNotes({ a: "---\ntype: reference\n---\nWhat is new? Make the build." });
    expect(await memory.recall({ query })).toEqual({ notes: [], sessionBytes: 0, diagnostics: [] });
  },
);

test("paths lift a note, and a pattern that would backtrack is refused", async () => {
  const note = (glob) => `---\npaths: ["${glob}"]\n---\nRounding rules.`;
  const { root, memory } = withNotes({
    a: note("web/**"),
    b: note("app/(shop)/*.ts"),
    c: note("*a*a*a*a*a*a*b"),
  });
  const result = await memory.recall({
    query: "rounding",
    files: [join(root, "app/(shop)/tax.ts")],
  });
  expect([names(result), rules(result)]).toEqual([["b", "a", "c"], ["memory-front-matter"]]);
});

test("the oldest of many notes is found", async () => {
  const notes = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`n${i}`, `Topic ${i}`]));
  const { memory, at } = withNotes({ ...notes, old: "Zeppelin" });
  utimesSync(at("old.md"), 1, 1);
  expect(names(await memory.recall({ query: "zeppelin" }))).toEqual(["old"]);
  expect((await memory.recall({ query: "topic" })).notes).toHaveLength(5);
});

test.for(["line\n", "😀", "aé語"])(
  "a long note of %j is cut within both caps, marker included",
  async (unit) => {
    const { memory } = withNotes({ long: unit.repeat(3000) });
    const [{ text, truncated }] = (await memory.recall({ query: "long" })).notes;
    expect(truncated).toBe(true);
    expect(text).toMatch(/^[^\ufffd]+\n\[Truncated.*\]$/);
    expect(text.isWellFormed() && Buffer.byteLength(text) <= 4096).toBe(true);
    expect(text.split("\n").length).toBeLessThanOrEqual(200);
  },
);

test("a session gets no note twice and stays in its budget, also from parallel calls", async () => {
  const notes = Array.from({ length: 30 }, (_, i) => [`n${i}`, "budget ".repeat(900)]);
  const { memory } = withNotes(Object.fromEntries(notes));
  const recall = (session) => memory.recall({ query: "budget", session });
  const results = await Promise.all(Array.from({ length: 5 }, () => recall("../one")));
  const given = results.flatMap(names);
  expect([given.length, new Set(given).size]).toEqual([15, 15]);
  const last = await recall("../one");
  expect([last.notes, last.sessionBytes, rules(last)[0]]).toEqual([
    [],
    61_440,
    "memory-session-budget",
  ]);
  expect((await recall("two")).notes).toHaveLength(5);
  await memory.resetSession({ session: "../one" });
  expect((await recall("../one")).notes).toHaveLength(5);
});

test("a note that has no room is not counted as seen", async () => {
  const { memory } = withNotes({ a: "budget ".repeat(300) });
  expect(names(await memory.recall({ query: "budget", session: "s", maxCharacters: 500 }))).toEqual(
    [],
  );
  expect(names(await memory.recall({ query: "budget", session: "s" }))).toEqual(["a"]);
});

test("a model chooses from the newest 200 notes, described by their first 30 lines", async () => {
  const notes = Array.from({ length: 205 }, (_, i) => [
    `n${i}`,
    `---\ntype: user\ndescription: About ${i}\n---\nx`,
  ]);
  const late = `---\ntype: user\n${"# filler\n".repeat(30)}description: Too late\n---\nx`;
  const { model, prompts } = answering('Sure:\n```json\n["n204.md", "n7.md"]\n```');
  const { memory, at } = withNotes({ ...Object.fromEntries(notes), late }, { model });
  for (const [i, [name]] of notes.entries()) utimesSync(at(`${name}.md`), i, i);
  expect(names(await memory.recall({ query: "anything" }))).toEqual(["n204", "n7"]);
  const manifest = prompts()[0]
    .split("\n")
    .filter((line) => line.startsWith("[user]"));
  expect(manifest).toHaveLength(200);
  expect(manifest[0]).not.toContain("Too late");
  expect(manifest[1]).toBe("[user] n204.md (1970-01-01T00:03:24.000Z): About 204");
});

test("the held-out questions find their notes, and few others find any", async () => {
  const load = (name) =>
    JSON.parse(readFileSync(join(import.meta.dirname, "fixtures/recall", name), "utf8"));
  const { memory } = setUp();
  for (const note of load("notes.json")) await memory.add(note);
  const tally = { found: 0, answerable: 0, noise: 0, unanswerable: 0 };
  for (const { query, relevant, file } of load("questions.json").filter(
    ({ half }) => half === "held-out",
  )) {
    const got = names(await memory.recall({ query, files: file && [file] }));
    tally[relevant.length > 0 ? "answerable" : "unanswerable"]++;
    if (relevant.length === 0) tally.noise += Math.min(1, got.length);
    else tally.found += relevant.filter((name) => got.includes(name)).length / relevant.length;
  }
  expect(tally.found / tally.answerable).toBeGreaterThan(0.9);
  expect(tally.noise / tally.unanswerable).toBeLessThan(0.35);
});
