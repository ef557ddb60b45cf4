import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { diskSource } from "@lorewalk/source";
import { git, link, repo, seeded, snapshot, tempDir } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { applySync } from "../src/index.ts";
import { ALL, sync, wordsOf } from "./sync.ts";

const FOLDERS = [".", "a", "a/b", "c", "d é"];
const NAMES = [
  "AGENTS.md",
  "CLAUDE.md",
  "GEMINI.md",
  ".claude/CLAUDE.md",
  ".github/copilot-instructions.md",
];
const RULES = {
  ".claude/rules/one.md": ['paths: "src/**"', 'paths: "*.ts"', "about: all"],
  ".cursor/rules/two.mdc": ["globs: src/*.ts", "alwaysApply: true"],
  ".github/instructions/three.instructions.md": ['applyTo: "**/*.ts"', 'applyTo: "**"'],
};
const SEEDS = Number(process.env.LOREWALK_TEST_SEEDS ?? 6);

function layout(random) {
  const files = {};
  let count = 0;
  const prose = () =>
    `${"Filler.\n".repeat(random.chance(0.15) ? 2500 : 1)}Mind WORD_${count++} here.\n`;
  for (const folder of FOLDERS) {
    files[join(folder, "src/x.ts")] = "";
    let first = "";
    for (const name of NAMES.toSorted(() => random.below(3) - 1)) {
      if (!random.chance(name.includes("/") ? 0.1 : 0.4)) continue;
      const route = first && relative(join(name, ".."), first);
      const kinds = first
        ? [
            prose(),
            link(route),
            `@${route}\n`,
            `@${route}\n\n${prose()}`,
            files[join(folder, first)],
            "",
          ]
        : [prose()];
      files[join(folder, name)] = random.pick(kinds);
      first ||= name;
    }
    for (const [name, keys] of Object.entries(RULES))
      if (random.chance(0.1))
        files[join(folder, name)] = `---\n${random.pick(keys)}\n---\n${prose()}`;
    for (const store of [".claude", ".agents", ".gemini"].filter(() => random.chance(0.06))) {
      const name = `s${count++}`;
      files[join(folder, store, "skills", name, "SKILL.md")] =
        `---\nname: ${name}\ndescription: WORD_${name}\n---\nBody\n`;
    }
  }
  if (random.chance(0.2))
    files[".gitignore"] = random.pick([".codex\n", "GEMINI.md\n", ".claude\n"]);
  return files;
}

/** What each agent is sent: started in each folder, below it, and at the root with a read there. */
function sessions(root, agents) {
  const source = diskSource();
  const all = agents.flatMap((agent) =>
    FOLDERS.flatMap((folder) => [
      [`${agent} in ${folder}`, wordsOf(root, agent, folder, [], source)],
      [`${agent} below ${folder}`, wordsOf(root, agent, join(folder, "src"), [], source)],
      [`${agent} reading ${folder}`, wordsOf(root, agent, ".", [join(folder, "src/x.ts")], source)],
    ]),
  );
  return Object.fromEntries(all);
}

test.for(Array.from({ length: SEEDS }, (_, seed) => seed))(
  "a random layout loses nothing, and is synced for good in one run (seed %i)",
  (seed) => {
    const random = seeded(seed);
    const files = layout(random);
    const root = repo(files);
    // What git ignores is no part of the repository, so it is not there to be judged either.
    git(root, "clean", "-fdxq");
    const agents = ALL.filter(() => seed % 2 === 0 || random.chance(0.6));
    const options = { agents, style: random.chance(0.25) ? "import" : "link" };
    const [disk, before] = [snapshot(root), sessions(root, agents)];
    const plan = sync(root, { ...options, dryRun: true });
    expect(snapshot(root)).toEqual(disk);

    const patched = tempDir();
    git(patched, "clone", "-q", root, ".");
    const patch = join(tempDir(), "patch");
    writeFileSync(patch, plan.changes.map(({ diff }) => diff).join(""));
    git(patched, "apply", "--allow-empty", patch);

    expect(sync(root, options)).toMatchObject({ did: plan.did, applied: true });
    const [synced, after] = [snapshot(root), sessions(root, agents)];
    expect(snapshot(patched)).toEqual(synced);
    for (const [path, text] of Object.entries(disk))
      if (/WORD_/.test(text)) expect(synced[path], path).toBe(text);
    for (const [session, words] of Object.entries(before))
      expect(after[session], session).toEqual(expect.arrayContaining([...new Set(words)]));
    expect(sync(root, options)).toMatchObject({ did: [], left: plan.left });

    // A guide that a start does not get is a gap, and one that it gets is none.
    for (const [path, text] of Object.entries(disk)) {
      const name = NAMES.findLast((own) => path.endsWith(own));
      const [, word] = (name && /WORD_(\w+)/.exec(text)) || [];
      for (const agent of word ? agents : []) {
        const folder = join(path.slice(0, -name.length), ".").replace(/\/$/, "");
        const isGap = plan.gaps.some(
          (gap) =>
            gap.agent === agent &&
            gap.directory === join(root, folder) &&
            disk[relative(root, gap.path)] === text,
        );
        expect(after[`${agent} in ${folder}`].includes(word), `${agent} ${path}`).toBe(!isGap);
      }
    }

    // A run that was stopped has made some of the changes. The next may end at another layout.
    const stopped = tempDir();
    git(stopped, "clone", "-q", root, ".");
    const some = sync(stopped, { ...options, dryRun: true }).changes.filter(
      ({ action }) => action === "set" || random.chance(0.5),
    );
    applySync({ source: diskSource(), root: stopped }, some);
    sync(stopped, options);
    const finished = sessions(stopped, agents);
    for (const [session, words] of Object.entries(before))
      expect(finished[session], session).toEqual(expect.arrayContaining([...new Set(words)]));
    expect(sync(stopped, options).did).toEqual([]);
  },
);
