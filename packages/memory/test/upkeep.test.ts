import { readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { join, relative } from "node:path";
import { tempDir } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { contents, names, rules, setUp } from "./setup.ts";

const HOUR = 3_600_000;
const NEW_YEAR = { now: () => new Date(2026, 0, 1, 12) };
const markdown = (folder) =>
  Object.entries(contents(folder)).filter(([file]) => file.endsWith(".md"));

test("consolidation waits for both 24 hours and 5 sessions", async () => {
  let hours = 0;
  const { memory } = setUp({}, { now: () => new Date(hours * HOUR) });
  await memory.add({ name: "a", body: "Alpha" });
  const sessions = async (...ids) => {
    for (const session of ids) await memory.recall({ query: "zebra", session });
  };
  hours = 24;
  await sessions("a", "b", "c", "d", "d");
  expect(await memory.consolidate()).toMatchObject({
    ran: false,
    reason: expect.stringContaining("4 of 5 sessions"),
  });
  await sessions("e");
  expect((await memory.consolidate()).ran).toBe(true);
  hours = 47;
  await sessions("f", "g", "h", "i", "j");
  expect((await memory.consolidate()).reason).toContain("23 of 24 hours");
});

async function untidy() {
  const context = setUp({ "pkg/src/kept.ts": "", "src/old.ts": "" }, NEW_YEAR);
  const { root, memory, put, read, at } = context;
  await memory.add({ name: "deploys", body: "Never deploy on a Friday." });
  utimesSync(at("deploys.md"), 1, 1);
  await memory.add({ name: "fridays", body: "never deploy on Fridays", paths: ["infra/**"] });
  await memory.add({ name: "port-a", body: "The port is 3000" });
  await memory.add({ name: "port-b", body: "The port is 4000" });
  await memory.add({
    name: "files",
    body: "See `src/old.ts:3`, src/kept.ts, Node.js and https://a.test/b/c.html.",
  });
  await memory.log({ text: "Deploying needs the VPN" });
  await memory.log({ text: "Lunch was late" });
  put("MEMORY.md", `# Mine\n${read("MEMORY.md")}- [dead](dead.md) — Gone\n`);
  rmSync(join(root, "src/old.ts"));
  return context;
}

test("it folds logs, merges duplicates, prunes the index and flags deleted files", async () => {
  const { memory, read } = await untidy();
  expect(await memory.consolidate({ force: true })).toMatchObject({
    ran: true,
    folded: [{ into: "deploys" }, { into: "journal-2026-01" }],
    merged: [{ name: "fridays", into: "deploys" }],
    pruned: ["- [dead](dead.md) — Gone"],
    flagged: [{ name: "files", missing: ["src/old.ts"] }],
  });
  expect(read("deploys.md")).toMatch(
    /infra[\s\S]*on Fridays\n\n- 2026-01-01: Deploying needs the VPN\n$/,
  );
  expect(read("MEMORY.md")).toMatch(
    /^# Mine\n(?:- \[(?:deploys|port-.|files|journal-2026-01)\].*\n){5}$/,
  );
  expect(await memory.consolidate({ force: true })).toMatchObject({
    folded: [],
    merged: [],
    pruned: [],
  });
});

test("a dry run writes nothing, and undo puts every file back", async () => {
  const { root, memory, location } = await untidy();
  const [everything, notes] = [contents(root), markdown(location.directory)];
  expect((await memory.consolidate({ dryRun: true })).merged).toHaveLength(1);
  expect(contents(root)).toEqual(everything);
  await memory.consolidate({ force: true });
  expect((await memory.undoConsolidation()).undone).toBe(true);
  expect(markdown(location.directory)).toEqual(notes);
  expect((await memory.undoConsolidation()).undone).toBe(false);
});

test("undo keeps what was written since", async () => {
  const { memory, read } = await untidy();
  await memory.consolidate({ force: true });
  await memory.add({ name: "deploys", body: "Rewritten" });
  await memory.log({ text: "Later" });
  expect(rules(await memory.undoConsolidation())).toEqual(["memory-conflict"]);
  expect(read("deploys.md")).toContain("Rewritten");
  expect(read("logs/2026-01-01.md")).toMatch(/VPN[\s\S]*Later/);
  expect(names(await memory.list())).toContain("fridays");
  expect(read("MEMORY.md").match(/\[deploys\]/g)).toHaveLength(1);
});

test("an index past its cap loses the oldest notes' lines, and no note", async () => {
  const { memory, at } = setUp({}, { limits: { indexLines: 2 } });
  for (const name of ["a", "b", "c"]) await memory.add({ name, body: `Topic ${name}` });
  utimesSync(at("b.md"), 1, 1);
  await memory.consolidate({ force: true });
  expect(await memory.index()).toMatchObject({
    text: "- [a](a.md) — Topic a\n- [c](c.md) — Topic c",
    truncated: false,
  });
  expect(names(await memory.list())).toEqual(["a", "b", "c"]);
});

test("the consolidation lock of an unknown holder goes stale after an hour", async () => {
  const { memory, put, at } = setUp();
  put(".consolidating/1-0-elsewhere-x", "");
  const age = (minutes) =>
    utimesSync(at(".consolidating/1-0-elsewhere-x"), 0, Date.now() / 1000 - minutes * 60);
  age(59);
  expect((await memory.consolidate({ force: true })).reason).toMatch(/is running/);
  age(61);
  expect((await memory.consolidate({ force: true })).ran).toBe(true);
});

test("clean removes temporary files after 7 days, and nothing else", async () => {
  const { root, memory, open, put, location } = setUp();
  await memory.add({ name: "a", body: "Alpha" });
  await memory.log({ text: "x" });
  await memory.plan({ name: "open", hypothesis: "x" });
  await memory.recall({ query: "alpha", session: "s" });
  put(".a.md.k3j4.tmp", "half");
  put("mine.txt", "x");
  const before = Object.keys(contents(root));
  const cleanAfter = (days) => open({ now: () => new Date(Date.now() + days * 24 * HOUR) }).clean();
  expect((await cleanAfter(6.9)).removed).toEqual([]);
  const { removed } = await cleanAfter(7.1);
  expect(removed.map((path) => relative(location.directory, path))).toEqual([
    ".a.md.k3j4.tmp",
    join("tmp", "session-s.json"),
  ]);
  expect(Object.keys(contents(root))).toEqual(
    expect.arrayContaining(before.filter((file) => !removed.includes(join(root, file)))),
  );
});

test("a success becomes a pattern, a failure a mistake with a checklist, and recall finds them", async () => {
  const { root, memory } = setUp({}, NEW_YEAR);
  for (const result of ["success", "failure", "failure"]) {
    await memory.plan({ name: "cache", hypothesis: "A cache helps", risks: ["Stale prices"] });
    await memory.do({ name: "cache", trials: ["By URL"], errors: ["Wrong currency"] });
    await expect(memory.act({ name: "cache" })).rejects.toThrow(/success or a failure/);
    await memory.check({ name: "cache", outcomes: ["140 ms"], result });
    await memory.act({ name: "cache" });
  }
  await memory.decide({ title: "Cache / no cache", body: "We cache." });
  const { notes } = await memory.recall({ query: "cache" });
  expect(
    notes
      .map(({ path }) => relative(join(root, "docs/lorewalk"), path).replaceAll("\\", "/"))
      .sort(),
  ).toEqual([
    "decisions/2026-01-01-cache-no-cache.md",
    "mistakes/cache-2.md",
    "mistakes/cache.md",
    "patterns/cache.md",
  ]);
  const mistake = readFileSync(join(root, "docs/lorewalk/mistakes/cache.md"), "utf8");
  expect(mistake).toContain("- [ ] Rule out: Wrong currency\n- [ ] Guard against: Stale prices");
  await expect(memory.do({ name: "cache", trials: ["x"] })).rejects.toThrow(/no open plan/);
});

test("a shared pattern reaches similar stacks, only when asked for, below local notes", async () => {
  const home = tempDir();
  const [from, alike, unlike] = ["package.json", "package.json", "Cargo.toml"].map((file) =>
    setUp({ [file]: "{}" }, { home }),
  );
  await from.memory.plan({ name: "retry", hypothesis: "Retry with jitter" });
  await from.memory.act({ name: "retry", result: "success" });
  expect(readdirSync(home)).toEqual([]);
  expect((await from.memory.share({ name: "retry" })).stack).toEqual(["node"]);
  await alike.memory.add({ name: "local", body: "Webhooks\nThey retry." });
  const recall = async ({ memory }, global) =>
    names(await memory.recall({ query: "retry", global }));
  expect(await recall(alike, false)).toEqual(["local"]);
  expect(await recall(alike, true)).toEqual(["local", "retry"]);
  expect(await recall(unlike, true)).toEqual([]);
  expect(await recall(from, true)).toEqual(["retry"]);
});

test("a consolidation that was asked for before the last one ended does not run again", async () => {
  const { memory } = setUp();
  const requested = new Date(Date.now() - 1);
  const run = async () => (await memory.consolidate({ force: true, requested })).ran;
  expect([await run(), await run()]).toEqual([true, false]);
});
