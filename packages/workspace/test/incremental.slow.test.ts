import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { defineRule } from "@lorewalk/checks";
import { link, type Random, repo, seeded, type TreeSpec, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { open } from "./check.ts";

const FOLDERS = ["", "a/", "a/deep/", "b/", "new/er/"];
const GUIDES = ["CLAUDE.md", "AGENTS.md", "GEMINI.md", "claude.md", "notes.md"];
const RULES = [
  ".claude/rules/r.md",
  ".github/instructions/r.instructions.md",
  ".cursor/rules/r.mdc",
];
const LINES = [
  "Use tabs in every file here.",
  "@notes.md",
  "@../notes.md",
  "@AGENTS.md",
  "@a/deep/notes.md",
  "See `src/main.ts` and `b/src/main.ts`.",
  "See [the notes](notes.md) and a/AGENTS.md.",
  "Run `npm run lint`.",
  "Hidden\u202e text.",
  "<!-- lorewalk-ignore -->",
];

function textFile(random: Random): [string, string] {
  const folder = random.pick(FOLDERS);
  const body = Array.from({ length: 1 + random.below(4) }, () => random.pick(LINES)).join("\n\n");
  const glob = random.pick(["src/**", "b/**/*.ts"]);
  return random.pick<[string, string]>([
    [folder + random.pick(GUIDES), body],
    [folder + random.pick(GUIDES), body],
    [folder + random.pick(GUIDES), body],
    [
      folder + random.pick(RULES),
      `---\n${random.pick(["paths", "applyTo", "globs"])}: "${glob}"\n---\n${body}`,
    ],
    [`${folder}src/main.ts`, body],
    [`${folder}package.json`, `{"scripts": {"${random.pick(["lint", "test"])}": "x"}}`],
    [
      `${folder}.claude/settings.json`,
      random.pick(["{", '{"claudeMdExcludes": ["**/a/CLAUDE.md"]}']),
    ],
    [`${folder}.codex/config.toml`, `project_doc_max_bytes = ${random.pick([20, 9000])}`],
  ]);
}

/** Changes one thing on the disk, and returns its path. */
function change(root: string, random: Random): string {
  const [name, text] = random.chance(0.08)
    ? [`${random.pick(FOLDERS)}.gitignore`, random.pick(["deep/", "notes.md", "src"])]
    : textFile(random);
  const path = join(root, random.chance(0.05) ? random.pick(["a/deep", "new"]) : name);
  const action = path === join(root, name) ? random.below(8) : 0;
  if (action < 2 || !existsSync(path)) rmSync(path, { force: true, recursive: true });
  const isLink = action === 1 && name.endsWith(".md");
  if (action > 0)
    write(root, { [name]: isLink ? link(random.pick(["AGENTS.md", "../notes.md"])) : text });
  return path;
}

function start(random: Random): string {
  // Enough folders for the session at the root to be split.
  const many = Array.from({ length: random.pick([0, 40]) }, (_, i) => [
    `p${i}/AGENTS.md`,
    `@../notes.md ${i}`,
  ]);
  const some = Array.from({ length: 14 }, () => textFile(random));
  return repo(Object.fromEntries([...many, ...some]) as TreeSpec);
}

const SEEDS = [1, 2, 3, 4, 5, 6];

test.for(SEEDS)(
  "after changes on the disk, a kept workspace agrees with a new one (%i)",
  async (seed) => {
    const random = seeded(seed);
    const root = start(random);
    const kept = await open(root);
    const seen = new Set<string>();
    for (let step = 0; step < 25; step++) {
      const fresh = await open(root);
      const expected = await fresh.check();
      expect(await kept.check(), `step ${step}`).toEqual(expected);
      expect(await kept.budget(), `step ${step}`).toEqual(await fresh.budget());
      seen.add(JSON.stringify(expected.diagnostics));
      kept.invalidate([change(root, random)]);
    }
    expect(seen.size).toBeGreaterThan(5);
  },
);

test.for(SEEDS)("unsaved text is judged as it would be once saved (%i)", async (seed) => {
  const random = seeded(seed);
  const [root, saved] = [start(seeded(seed)), start(random)];
  const kept = await open(root);
  const before = await kept.check();
  const overlay: Record<string, string> = {};
  for (let step = 0; step < 25; step++) {
    const [name, text] = textFile(random);
    overlay[join(root, name)] = text;
    write(saved, { [name]: text });
    const { diagnostics } = await (await open(saved)).check();
    const expected = JSON.parse(
      JSON.stringify(diagnostics).replaceAll(saved, root),
    ) as typeof diagnostics;
    const named = (found: unknown) => JSON.stringify(found).replace(/lorewalk-\w{6}\//g, "");
    const one = await kept.check({ files: [join(root, name)], overlay });
    expect(named(one.diagnostics)).toBe(
      named(expected.filter(({ path }) => path === join(root, name))),
    );
    if (random.chance(0.5))
      expect(named((await kept.check({ overlay })).diagnostics)).toBe(named(expected));
  }
  expect(await kept.check()).toEqual(before);
});

test("an edit runs a rule again only where the file was read", async () => {
  const root = repo({
    "CLAUDE.md": "Root",
    "a/CLAUDE.md": "A",
    "b/CLAUDE.md": "B",
    "list.txt": "",
  });
  const runs: string[] = [];
  const rule = defineRule({
    id: "test/spy",
    severity: "info",
    summary: "Counts its runs.",
    scope: "file",
    check({ text }, { read }) {
      if (text === "B") read("list.txt");
      runs.push(text);
      return [];
    },
  });
  const workspace = await open(root, { rules: [rule] });
  await workspace.check();
  expect(runs.splice(0).sort()).toEqual(["A", "B", "Root"]);
  await workspace.check({ overlay: { [join(root, "a/CLAUDE.md")]: "Typed" } });
  expect(runs.splice(0)).toEqual(["Typed"]);
  write(root, { "list.txt": "More" });
  workspace.invalidate([join(root, "list.txt")]);
  await workspace.check();
  expect(runs.sort()).toEqual(["A", "B"]);
});

test("nothing is written from unsaved text", async () => {
  const workspace = await open(repo({ "CLAUDE.md": "Root" }));
  await expect(workspace.check({ fix: true, overlay: {} })).rejects.toThrow("unsaved");
});
