import { join, relative } from "node:path";
import { AGENTS, resolveContext } from "@lorewalk/agents";
import { diskSource } from "@lorewalk/source";
import { git, link, repo, seeded, snapshot } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { open } from "./check.ts";

const ALL = AGENTS.map(({ id }) => id);
const FOLDERS = [".", "a", "a/b", "c"];
const SEEDS = Number(process.env.LOREWALK_TEST_SEEDS ?? 5);

/** Each text has one word, whose start says what the team means by it. */
function layout(random) {
  const files = {};
  const [ignored, excluded] = [[], []];
  let count = 0;
  const prose = (sort) => `# Notes\n\nMind WORD_${sort}_${count++} when you work here.\n`;
  const skill = (folder, sort, keys = "") => {
    const store = sort === "open" ? random.pick([".claude", ".agents"]) : ".claude";
    const path = join(folder, sort === "granted" ? ".agents" : store, "skills", `${sort}-${count}`);
    const head = `name: ${sort}-${count}\ndescription: Use it for task ${count++}.\n${keys}`;
    files[join(path, "SKILL.md")] = `---\n${head}---\nBody\n`;
    return path;
  };
  for (const folder of FOLDERS) {
    const at = (name) => join(folder, name);
    files[at("src/x.ts")] = "";
    files[at("package.json")] = '{"name": "WORD_data_0"}';
    const name = random.pick(["AGENTS.md", "CLAUDE.md", "CLAUDE.md", "GEMINI.md"]);
    const isOff = folder !== "." && name === "CLAUDE.md" && random.chance(0.5);
    files[at(name)] = prose(isOff ? "off" : "open");
    if (isOff) excluded.push(`**/${at(name)}`);
    if (name === "AGENTS.md" && random.chance(0.6))
      files[at("CLAUDE.md")] = random.pick([link(name), "@AGENTS.md\n@package.json\n"]);
    if (name !== "GEMINI.md" && random.chance(0.3)) files[at("Gemini.md")] = "Of the stars.\n";
    if (random.chance(0.3)) files[at("CLAUDE.local.md")] = prose("private");
    if (random.chance(0.25))
      files[at(".cursor/rules/all.mdc")] = `---\nalwaysApply: true\n---\n${prose("open")}`;
    if (random.chance(0.2))
      files[at(".cursor/rules/own.mdc")] = `---\nglobs: .cursor/rules/*.mdc\n---\n${prose("own")}`;
    if (random.chance(0.5)) skill(folder, "open");
    if (random.chance(0.3)) skill(folder, "manual", "disable-model-invocation: true\n");
    if (random.chance(0.3)) skill(folder, "granted", "allowed-tools: Bash\n");
    if (random.chance(0.3)) ignored.push(`/${skill(folder, "private")}/`);
  }
  files[".gitignore"] = ["CLAUDE.local.md", ...ignored, ""].join("\n");
  files[".claude/settings.json"] = JSON.stringify({ claudeMdExcludes: excluded });
  return files;
}

/** By agent, the texts that it is sent and the skills that its model is offered, in any session. */
function received(root) {
  const source = diskSource();
  const env = { LOREWALK_SYSTEM_DIR: join(root, "no-etc") };
  const read = FOLDERS.map((folder) => join(root, folder, "src/x.ts"));
  const wordsOf = (agent) =>
    FOLDERS.flatMap((folder) => {
      const context = resolveContext(agent, { source, env, read, cwd: join(root, folder) });
      const { launch, onRead, listed, listedOnRead } = context;
      return [
        ...[...launch, ...onRead].flatMap(({ text }) => text.match(/(?<=WORD_)\w+/g) ?? []),
        ...[...listed, ...listedOnRead].map(({ name }) => name),
      ];
    });
  return Object.fromEntries(ALL.map((agent) => [agent, new Set(wordsOf(agent))]));
}

const warningsIn = async (root, agents) =>
  (await (await open(root)).check({ agents })).diagnostics
    .filter(({ severity }) => severity !== "info")
    .map(({ rule, path }) => `${rule} ${relative(root, path)}`);

test.for(Array.from({ length: SEEDS }, (_, seed) => seed))(
  "a plan for a random layout keeps the team's intent, and can be undone (seed %i)",
  async (seed) => {
    const random = seeded(seed);
    const root = repo(layout(random));
    const agents = ALL.filter(() => seed % 2 === 0 || random.chance(0.7));
    const status = () => git(root, "status", "--porcelain", "--ignored");
    const [disk, was, before] = [snapshot(root), status(), received(root)];
    const warnings = await warningsIn(root, agents);

    const { changes, applied } = await (await open(root)).sync({ agents });
    expect([applied, changes.length > 0]).toEqual([true, true]);
    for (const [agent, words] of Object.entries(received(root))) {
      const gained = [...words].filter((word) => !before[agent].has(word));
      const grants = ["claude", "copilot"].includes(agent) ? "|granted" : "";
      const barred = new RegExp(`^(?:off|private|manual|own${grants})`);
      expect(
        gained.filter((word) => barred.test(word)),
        agent,
      ).toEqual([]);
    }
    const folded = Object.keys(snapshot(root)).map((name) => name.toLowerCase());
    expect(new Set(folded).size).toBe(folded.length);
    expect(changes.filter(({ target }) => target?.endsWith(".json"))).toEqual([]);
    expect(warnings).toEqual(expect.arrayContaining(await warningsIn(root, agents)));

    await (await open(root)).undoSync();
    expect([snapshot(root), status()]).toEqual([disk, was]);
  },
);
