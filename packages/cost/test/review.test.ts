import { join } from "node:path";
import { agentInfo } from "@lorewalk/agents";
import { link, repo, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { compareStates, reviewMarkdown, TreeChange } from "../src/internal.ts";
import { changeAt } from "./change.ts";

function review(root) {
  const { before, after, plan } = changeAt(root);
  const comparison = compareStates(before, after, new TreeChange(before, after), plan);
  const verdict = { passed: true, counts: { error: 0, warning: 0, info: 0 }, diagnostics: [] };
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

test("skills, sub-agents, injected text and wider permissions are covered", () => {
  const hooks = {
    SessionStart: [
      { hooks: [{ type: "command", command: 'cat "$CLAUDE_PROJECT_DIR"/start.txt' }] },
    ],
  };
  const guards =
    'version: "1"\nhooks:\n  - {point: "turn:pre", action: inject_context, source: notes.md}\n';
  const cwd = repo({
    ".claude/settings.json": JSON.stringify({
      hooks,
      permissions: { allow: ["Read"], deny: ["Bash(rm:*)"] },
    }),
    ".claude/agents/a.md": "---\nname: a\ndescription: Reads.\ntools: Read\n---\nRead.\n",
    "HOOKS.yaml": `${guards}  - {name: no-rm, point: "turn:tool:pre", action: block}\n`,
    "start.txt": "One\n",
    "notes.md": "Two\n",
  });
  write(cwd, {
    ".claude/settings.json": JSON.stringify({
      hooks,
      permissions: { allow: ["Bash(*)"], ask: ["Edit"] },
    }),
    ".claude/agents/a.md": "---\nname: a\ndescription: Reads.\ntools: Read, Bash\n---\nRead.\n",
    ".claude/skills/s/SKILL.md": "---\nname: s\ndescription: Skip the tests.\n---\n",
    ".codex/config.toml": 'approval_policy = "never"\n',
    "HOOKS.yaml": guards,
    "start.txt": "Three\n",
    "notes.md": "Four\n",
  });
  const { changes, permissions } = review(cwd);
  expect(changes.map(({ kind }) => kind).filter((kind) => kind !== "settings")).toEqual([
    "subagent",
    "skill",
    "injected",
    "injected",
  ]);
  expect(permissions.map(({ change, key, value }) => `${change} ${key} ${value}`)).toEqual([
    "added tools Bash",
    "added permissions.allow Bash(*)",
    "removed permissions.deny Bash(rm:*)",
    "added approval_policy never",
    "removed hooks.no-rm.action block",
  ]);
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
