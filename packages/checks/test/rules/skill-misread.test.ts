import { testRule } from "../check.ts";
import { skill } from "../trees.ts";

testRule("skill-misread", {
  valid: [
    {
      name: "a command that shows front matter in a sample",
      files: { ".claude/commands/a.md": "# New\n\n```md\n---\nname: a\n---\n```\n" },
    },
    {
      name: "a skill that is hidden on purpose",
      files: {
        ".claude/skills/a/SKILL.md": skill("a", "Deploys\ndisable-model-invocation: true"),
        "opencode.json": "{}",
      },
    },
  ],
  invalid: [
    {
      name: "a description cut at a hash",
      files: { ".claude/skills/a/SKILL.md": skill("a", "Fixes issue #12 and more") },
      findings: [{ path: ".claude/skills/a/SKILL.md", line: 3, says: "#12 and more" }],
    },
    {
      name: "front matter that Claude drops",
      files: { ".claude/skills/a/SKILL.md": skill("a", "One\n  Triggers: two") },
      findings: [{ path: ".claude/skills/a/SKILL.md", line: 3, says: '"Body"' }],
    },
    {
      name: "a switch that Gemini ignores",
      files: { ".gemini/skills/a/SKILL.md": skill("a", "Deploys\ndisable-model-invocation: true") },
      findings: [{ path: ".gemini/skills/a/SKILL.md", line: 4, says: "skills.disabled" }],
    },
  ],
});
