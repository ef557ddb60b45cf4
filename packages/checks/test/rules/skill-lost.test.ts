import { link } from "@lorewalk-dev/testkit";
import { testRule } from "../check.ts";
import { skill } from "../trees.ts";

testRule("skill-lost", {
  valid: [
    {
      name: "a README among the sub-agents",
      files: { ".claude/agents/README.md": "# Agents", ".claude/agents/a.md": skill("a") },
    },
    {
      name: "a package that overrides a skill",
      files: {
        ".claude/skills/a/SKILL.md": skill("a"),
        "p/.claude/skills/a/SKILL.md": skill("a", "Own"),
      },
    },
    {
      name: "a deep skill with a link at the top",
      files: { ".claude/skills/g/a/SKILL.md": skill("a"), ".claude/skills/a": link("g/a") },
    },
    {
      name: "Claude's skill that only Copilot loses",
      files: {
        ".claude/skills/a/SKILL.md": skill("a", "Use when: asked"),
        ".github/copilot-instructions.md": "R",
      },
    },
  ],
  invalid: [
    {
      name: "a skill that is too deep",
      files: { ".claude/skills/a/b/SKILL.md": skill("b") },
      findings: [{ path: ".claude/skills/a/b/SKILL.md", line: 1, says: "2 folders deep" }],
    },
    {
      name: "a colon that loses Copilot's skill",
      files: { ".github/skills/a/SKILL.md": skill("a", "Use when: asked") },
      findings: [{ path: ".github/skills/a/SKILL.md", line: 3, says: 'unquoted ": "' }],
    },
    {
      name: "a shared skill that no agent gets",
      files: { "AGENTS.md": "R", ".agents/skills/a/SKILL.md": `\ufeff${skill("a")}` },
      findings: [{ path: ".agents/skills/a/SKILL.md", line: 1, says: "byte order mark" }],
    },
    {
      name: "a sub-agent with no name",
      files: { ".claude/agents/a.md": "---\ndescription: Reviews.\n---\nBody" },
      findings: [{ path: ".claude/agents/a.md", line: 1, says: 'no "name"' }],
    },
    {
      name: "two sub-agents of one name",
      files: {
        ".claude/agents/a.md": skill("twin", "One"),
        ".claude/agents/b.md": skill("twin", "Two"),
      },
      findings: [{ path: ".claude/agents/a.md", line: 2, says: "hidden by .claude/agents/b.md" }],
    },
  ],
});
