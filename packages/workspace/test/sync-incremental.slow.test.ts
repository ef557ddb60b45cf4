import { rmSync } from "node:fs";
import { join } from "node:path";
import { AGENTS } from "@lorewalk/agents";
import {
  git,
  link,
  type Random,
  repo,
  seeded,
  snapshot,
  type TreeSpec,
  write,
} from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { open } from "./check.ts";

const ALL = AGENTS.map(({ id }) => id);
const FOLDERS = ["", "a/", "a/deep/", "b/", "c/", "new/er/"];
const GUIDES = ["CLAUDE.md", "AGENTS.md", "GEMINI.md", ".claude/CLAUDE.md", "notes.md"];
const RULES = [
  [".claude/rules/r.md", 'paths: "src/**"', 'paths: "*.ts"', "about: all"],
  [".cursor/rules/r.mdc", "globs: src/*.ts", "alwaysApply: true"],
  [".github/instructions/q.instructions.md", 'applyTo: "**/*.ts"', 'applyTo: "**"'],
];
const SETTINGS = [
  [".claude/settings.json", "{", '{"claudeMdExcludes": ["**/a/CLAUDE.md"]}'],
  [".codex/config.toml", "project_doc_max_bytes = 40", "project_doc_max_bytes = 9000"],
  [".gemini/settings.json", "{}", '{"context": {"fileName": ["AGENTS.md"]}}'],
  ["opencode.json", "{}", '{"instructions": ["CLAUDE.md"]}'],
];
const SEEDS = Number(process.env.LOREWALK_TEST_SEEDS ?? 4);

function someFile(random: Random) {
  const folder = random.pick(FOLDERS);
  const prose = `${"Filler.\n".repeat(random.pick([1, 1, 9]))}Rule ${random.below(4)}.\n`;
  const other = random.pick(["AGENTS.md", "CLAUDE.md", "notes.md", "../notes.md"]);
  const guide = [
    folder + random.pick(GUIDES),
    random.pick([prose, prose, prose, link(other), `@${other}\n`, `@${other}\n\n${prose}`, ""]),
  ];
  const [rule, ...keys] = random.pick(RULES);
  const [settings, ...texts] = random.pick(SETTINGS);
  const [store, skill] = [random.pick([".claude", ".agents", ".gemini"]), `s${random.below(2)}`];
  const head = random.pick([`name: ${skill}\ndescription: Does it.`, "name: ["]);
  return random.pick([
    ...[guide, guide, guide],
    [folder + rule, `---\n${random.pick(keys)}\n---\n${prose}`],
    [`${folder}${store}/skills/${skill}/SKILL.md`, `---\n${head}\n---\nBody\n`],
    [random.pick(["", folder]) + settings, random.pick(texts)],
    [folder + random.pick(["src/x.ts", "lib/src/x.ts", "y.ts", ".ruler/x.md"]), ""],
  ]);
}

/** Adds, edits or deletes one file, and returns its path. */
function change(root: string, random: Random): string {
  const files = snapshot(root);
  const old = random.pick(Object.keys(files));
  const action = random.pick(["add", "add", "edit", "edit", "delete"]);
  const [name, content] =
    action === "edit" && typeof files[old] === "string"
      ? [
          old,
          random.pick([`${files[old]}\nMore.\n`, files[old].replace("Rule", "Law"), "Short.\n"]),
        ]
      : action === "delete"
        ? [old]
        : someFile(random);
  rmSync(join(root, name), { force: true });
  if (content !== undefined) write(root, { [name]: content });
  return join(root, name);
}

test.for(Array.from({ length: SEEDS }, (_, seed) => seed))(
  "after changes on the disk, a kept workspace plans as a new one does (seed %i)",
  async (seed) => {
    const random = seeded(seed);
    const files = Array.from({ length: 12 }, () => someFile(random));
    const root = repo(Object.fromEntries(files) as TreeSpec);
    const options = {
      agents: [undefined, ALL.filter(() => random.chance(0.4))][seed % 2],
      style: seed % 4 === 3 ? "import" : "link",
    } as const;
    // So that there are links and generated files to edit, and to orphan.
    if (seed % 4 > 1) await (await open(root)).sync(options);
    const kept = await open(root);
    const seen = new Set<string>();
    for (let step = 0; step < 12; step++) {
      const expected = await (await open(root)).sync({ ...options, dryRun: true });
      expect(await kept.sync({ ...options, dryRun: true }), `step ${step}`).toEqual(expected);
      seen.add(JSON.stringify(expected));
      do kept.invalidate([change(root, random)]);
      while (random.chance(0.2));
    }
    expect(seen.size).toBeGreaterThan(3);
  },
);

test("a folder that comes into a sparse checkout may be written from then on", async () => {
  const root = repo({ "AGENTS.md": "Root", "a/AGENTS.md": "A" });
  git(root, "sparse-checkout", "set", "b");
  const kept = await open(root);
  const planned = async () =>
    (await kept.sync({ agents: ["gemini"], dryRun: true })).changes.map(({ path }) => path);
  expect(await planned()).not.toContain(join(root, "a/GEMINI.md"));
  write(root, { "a/x.ts": "" });
  kept.invalidate([join(root, "a/x.ts")]);
  expect(await planned()).toContain(join(root, "a/GEMINI.md"));
});
