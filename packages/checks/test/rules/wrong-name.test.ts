import { link } from "@lorewalk-dev/testkit";
import { testRule } from "../check.ts";
import { json, skill } from "../trees.ts";

testRule("wrong-name", {
  valid: [
    {
      name: "a page about agents",
      files: { "CLAUDE.md": "A", "docs/agents.md": "B", ".cursor/rules/README.md": "C" },
    },
    { name: "a web route", files: { "AGENTS.md": "A", "app/agents.md/route.ts": "" } },
    {
      name: "a harmless link",
      files: { "AGENTS.md": "A", "claude.md": link("AGENTS.md"), ".claude/settings.json": "{}" },
    },
  ],
  invalid: [
    {
      name: "a skill in lower case",
      files: { ".claude/skills/a/skill.md": skill("a") },
      findings: [{ path: ".claude/skills/a/skill.md", line: 1, says: "Rename it to SKILL.md" }],
    },
    {
      name: "servers in the wrong folder",
      files: { ".claude/mcp.json": json({ mcpServers: {} }) },
      findings: [{ path: ".claude/mcp.json", line: 1, says: "Rename it to .mcp.json" }],
    },
    {
      name: "a name in lower case",
      files: { "claude.md": "A" },
      findings: [{ path: "claude.md", line: 1, says: "CLAUDE.md" }],
    },
    {
      name: "a Cursor rule as .md",
      files: { ".cursor/rules/a.md": "A" },
      findings: [{ path: ".cursor/rules/a.md", line: 1, says: "a.mdc" }],
    },
    {
      name: "a dot for a hyphen",
      files: { ".github/copilot.instructions.md": "A" },
      findings: [{ path: ".github/copilot.instructions.md", line: 1 }],
    },
  ],
});
