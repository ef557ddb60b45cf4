import { join } from "node:path";
import { agentInfo } from "@lorewalk/agents";
import { link, repo, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { compareStates, reviewMarkdown, TreeChange } from "../src/internal.ts";
import { changeAt } from "./change.ts";

function review(root) {
  const { before, after, plan } = changeAt(root);
  const comparison = compareStates(before, after, new TreeChange(before, after), plan);
  const verdict = { verdict: "pass", failsOn: [], sensitive: [], diagnostics: [] };
  const facts = { root, base: "HEAD", head: null, ...verdict, ...comparison };
  return {
    ...facts,
    markdown: reviewMarkdown({ ...facts, agentName: (id) => agentInfo(id).name }),
  };
}

test("an edit is shown once, with the agents that get it alike as one entry", () => {
  const cwd = repo({
    "AGENTS.md": "Always run the tests.\n",
    "CLAUDE.md": link("AGENTS.md"),
    "p/AGENTS.md": "P\n",
  });
  write(cwd, { "AGENTS.md": "Never run the tests.\n" });
  const { markdown, changes } = review(cwd);
  expect(markdown).toMatch(/^### Passes/);
  expect(markdown.match(/^[-+]\w+ run the tests/gm)).toEqual([
    "-Always run the tests",
    "+Never run the tests",
  ]);
  expect(changes).toMatchObject([
    { reach: [{ agents: ["claude", "codex"], directories: [cwd, join(cwd, "p")] }] },
  ]);
});

test("text that moves is told from text that an agent loses", () => {
  const cwd = repo({
    "AGENTS.md": "Root.\nUse tabs.\nSign commits.\n",
    "CLAUDE.md": "@AGENTS.md\n",
    "p/AGENTS.md": "P.\n",
    "p/CLAUDE.md": "@AGENTS.md\n",
  });
  write(cwd, {
    "AGENTS.md": "Root.\n",
    "p/AGENTS.md": "P.\nUse tabs.\n",
    "CLAUDE.md": "@AGENTS.md\nSign commits.\n",
  });
  const { markdown, lost } = review(cwd);
  expect(markdown).toContain("# 1 line moved to p/AGENTS.md");
  expect(markdown).not.toContain("-Use tabs.");
  expect(lost).toMatchObject([
    { agents: ["codex"], lines: ["Sign commits."], path: join(cwd, "CLAUDE.md") },
  ]);
});

test.for([
  ["[the guide](docs/a.md)", "[the guide](../docs/a.md)", true],
  ["[the top](#top)", "[the top](../AGENTS.md#top)", true],
  ["@docs/a.md", "@../docs/a.md", true],
  ["[the guide](docs/a.md)", "[the guide](../docs/b.md)", false],
])("a line with %s that has %s in its new file: is it a move? %s", ([was, is, isMove]) => {
  const cwd = repo({ "AGENTS.md": `Root.\nRead ${was} first.\n`, "p/AGENTS.md": "P.\n" });
  write(cwd, { "AGENTS.md": "Root.\n", "p/AGENTS.md": `P.\nRead ${is} first.\n` });
  expect(review(cwd).markdown.includes("# 1 line moved to p/AGENTS.md")).toBe(isMove);
});

test("a removed import, a comment and a broken skill lose text that still stands", () => {
  const skill = "---\nname: x\ndescription: Deploys.\n---\nBody.\n";
  const cwd = repo({
    "CLAUDE.md": "@a.md\n\nKeep this.\n",
    "a.md": "Imported.\n",
    ".claude/skills/x/SKILL.md": skill,
  });
  write(cwd, {
    "CLAUDE.md": "<!--\nKeep this.\n-->\nRoot.\n",
    ".claude/skills/x/SKILL.md": skill.replace("name: x", "disable-model-invocation: true"),
  });
  expect(review(cwd).lost.flatMap(({ lines }) => lines)).toEqual(
    expect.arrayContaining(["Imported.", "Keep this.", "Body."]),
  );
});

test("a line with an apostrophe is not lost where the agent escapes it", () => {
  const line = "Only the entity's service may open <its> table.\n";
  const cwd = repo({ "CLAUDE.md": `Root.\n${line}`, ".github/copilot-instructions.md": "C\n" });
  write(cwd, {
    "CLAUDE.md": "Root.\n",
    ".claude/rules/a.md": `---\npaths: ["*.cs"]\n---\n${line}`,
  });
  expect(review(cwd).lost).toEqual([]);
});

test("files that reach agents alike share one sentence, and the diffs are folded", () => {
  const cwd = repo({ "CLAUDE.md": "Root.\n" });
  write(
    cwd,
    Object.fromEntries(
      Array.from({ length: 12 }, (_, i) => [`.claude/rules/${i}.md`, `Rule ${i}.\n`]),
    ),
  );
  const { markdown } = review(cwd);
  expect(markdown.match(/Reaches/g)).toHaveLength(1);
  expect(markdown.split("<details>")[0]).toContain("`.claude/rules/11.md`");
  expect(markdown.split("<details>")[0]).not.toContain("```diff");
});

test("a huge change fits in a comment, and an edit far into a long line is seen", () => {
  const long = "word ".repeat(400);
  const cwd = repo({ "AGENTS.md": `${long}always\n` });
  const files = Array.from({ length: 40 }, (_, i) => [
    `p${i}/AGENTS.md`,
    `${"語".repeat(700)}${i}\n`.repeat(45),
  ]);
  write(cwd, { ...Object.fromEntries(files), "AGENTS.md": `${long}never\n` });
  const { markdown } = review(cwd);
  expect(Buffer.byteLength(markdown)).toBeLessThan(65_000);
  expect(markdown).toMatch(/^\+….*never$/m);
});
