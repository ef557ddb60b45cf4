import { appendFileSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { repo, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { guide, rule, sync, text, wordsOf } from "./sync.ts";

const SOURCES = [
  "x.ts",
  "x.css",
  "src/x.ts",
  "src/ui/x.tsx",
  "a/x.ts",
  "a/src/x.ts",
  "a/src/ui/x.tsx",
  "a/b/src/x.ts",
];
const AGENTS = ["claude", "copilot", "cursor"];

test.for([
  ["claude", ".claude/rules/r.md", 'paths:\n  - "src/**"'],
  ["claude", ".claude/rules/r.md", 'paths: "*.{ts,css}"'],
  ["claude", "a/.claude/rules/r.md", 'paths:\n  - "src/**/*.ts"'],
  ["claude", ".claude/rules/r.md", "description: For all"],
  ["cursor", ".cursor/rules/r.mdc", "globs: src/**"],
  ["cursor", ".cursor/rules/r.mdc", "globs: src/*"],
  ["cursor", ".cursor/rules/deep/r.mdc", "globs: *.tsx,*.css"],
  ["cursor", "a/.cursor/rules/r.mdc", "globs: src/**"],
  ["cursor", ".cursor/rules/r.mdc", "alwaysApply: true"],
  ["copilot", ".github/instructions/r.instructions.md", 'applyTo: "src/**/*.{ts,tsx}"'],
  ["copilot", "a/.github/instructions/r.instructions.md", 'applyTo: "a/src/**"'],
  ["copilot", ".github/instructions/r.instructions.md", 'applyTo: "**"'],
])(
  "a rule of %s at %s with %j reaches the others once, for the same files",
  ([owner, path, keys]) => {
    const root = repo({
      [path]: rule(keys, "r"),
      ...Object.fromEntries(SOURCES.map((name) => [name, ""])),
    });
    const countsOf = (agent) => SOURCES.map((name) => wordsOf(root, agent, ".", [name]).length);
    const expected = countsOf(owner);
    expect(expected).toContain(1);
    expect(sync(root, { agents: AGENTS }).left).toEqual([]);
    for (const agent of AGENTS) expect(countsOf(agent), agent).toEqual(expected);
    expect(sync(root, { agents: AGENTS }).did).toEqual([]);
  },
);

const ONE = { ".claude/rules/r.md": rule('paths: "src/*.ts"', "old"), "src/x.ts": "" };
const COPY = ".cursor/rules/r.mdc";
const forCursor = (root) => sync(root, { agents: ["cursor"] });

test("a copy for Cursor spells out that a glob holds at every depth", () => {
  const root = repo({ ...ONE, ".claude/rules/r.md": rule('paths: "*.ts"', "r") });
  forCursor(root);
  expect(text(root, COPY)).toContain("globs: **/*.ts\n");
  expect(forCursor(root).did).toEqual([]);
});

test("a copy names its source, follows it, and goes with it", () => {
  const root = repo(ONE);
  forCursor(root);
  expect(text(root, COPY)).toContain("from ../../.claude/rules/r.md");
  write(root, { ".claude/rules/r.md": rule('paths: "src/*.ts"', "new") });
  expect(forCursor(root).did).toEqual([`translate ${COPY}`]);
  expect(wordsOf(root, "cursor", ".", ["src/x.ts"])).toEqual(["new"]);
  rmSync(join(root, ".claude/rules/r.md"));
  expect(forCursor(root).did).toEqual([`remove ${COPY}`]);
  expect(existsSync(join(root, ".cursor"))).toBe(false);
});

test("a copy that was edited is reported and left, even without its source", () => {
  const root = repo(ONE);
  forCursor(root);
  appendFileSync(join(root, COPY), "Mine.\n");
  const edited = { did: [], diagnostics: [{ rule: "sync-edited", path: join(root, COPY) }] };
  expect(forCursor(root)).toMatchObject(edited);
  rmSync(join(root, ".claude/rules/r.md"));
  expect(forCursor(root)).toMatchObject(edited);
});

test("other line ends are no edit", () => {
  const root = repo(ONE);
  forCursor(root);
  write(root, { [COPY]: text(root, COPY).replaceAll("\n", "\r\n") });
  expect(forCursor(root)).toMatchObject({ did: [], diagnostics: [] });
});

test("another rule of the same name keeps its place", () => {
  const other = "---\nalwaysApply: true\n---\nWORD_other\n";
  const root = repo({ ...ONE, [COPY]: other });
  forCursor(root);
  expect(text(root, COPY)).toBe(other);
  expect(wordsOf(root, "cursor", ".", ["src/x.ts"])).toEqual(["old", "other"]);
});

test("Codex has no scoped rules, and the gap says so", () => {
  expect(sync(repo(ONE), { agents: ["codex"] }).left).toEqual([
    "codex in .: no-rules .claude/rules/r.md",
  ]);
});

test.for([
  ["globs: src/**", []],
  ['globs:\n  [\n    "src/**",\n  ]', []],
  ['globs: ["**/*"]', ["r"]],
])(
  "a Claude rule with %j, which Claude ignores, is shared only if meant for all",
  ([keys, words]) => {
    const root = repo({ ".claude/rules/r.md": rule(keys, "r"), "src/a.ts": "" });
    const { gaps } = sync(root, { agents: ["gemini", "cursor"] });
    expect([wordsOf(root, "gemini"), wordsOf(root, "cursor")]).toEqual([words, words]);
    const told = gaps.filter(({ remedy }) => remedy.includes('"paths"')).map(({ agent }) => agent);
    expect(told.sort()).toEqual(words.length > 0 ? [] : ["cursor", "gemini"]);
  },
);

test.for([
  ["# Hooks", []],
  ["# Commits", ["r"]],
])(
  "a rule under %j that names Claude's home is shared unless it is on running Claude",
  ([title, words]) => {
    const root = repo({
      ".claude/rules/r.md": `${title}\n\nSee WORD_r in ~/.claude/settings.json.\n`,
    });
    sync(root, { agents: ["gemini", "cursor"] });
    expect([wordsOf(root, "gemini"), wordsOf(root, "cursor")]).toEqual([words, words]);
  },
);

test("a rule for all files is imported for Gemini, until it gets globs", () => {
  const root = repo({ "AGENTS.md": guide("root"), ".claude/rules/r.md": guide("r") });
  sync(root, { agents: ["gemini"] });
  expect(wordsOf(root, "gemini")).toEqual(["r", "root"]);
  write(root, { ".claude/rules/r.md": rule('paths: "*.ts"', "r") });
  sync(root, { agents: ["gemini"] });
  expect(wordsOf(root, "gemini")).toEqual(["root"]);
});

test("an agent that sync writes no rules for is told whose copies it reads", () => {
  const root = repo({ ".cursor/rules/r.mdc": rule("globs: src/**", "r"), "src/x.ts": "" });
  const { did, gaps } = sync(root, { agents: ["vscode"] });
  expect(did).toEqual([]);
  expect(gaps).toMatchObject([{ remedy: expect.stringContaining("With copilot among") }]);
  expect(sync(root, { agents: ["vscode", "copilot"] }).left).toEqual([]);
});
