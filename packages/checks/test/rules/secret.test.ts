import { expect, test } from "vitest";
import { check, testRule } from "../check.ts";
import { json, prose, skill, TOKEN } from "../trees.ts";

testRule("secret", {
  valid: [
    {
      name: "a connection string for a local server",
      files: prose("`Host=localhost;Database=shop;Username=shop;Password=tillroll4711`"),
    },
    {
      name: "sample passwords",
      files: prose(
        "Connect to postgres://user:password@localhost:5432/db with ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.",
      ),
    },
  ],
  invalid: [
    {
      name: "a key",
      files: { "CLAUDE.md": `# T\nUse ${TOKEN}` },
      findings: [{ path: "CLAUDE.md", line: 2, says: "ghp_…" }],
    },
  ],
});

test("a finding never holds the secret", () => {
  expect(JSON.stringify(check({ "CLAUDE.md": TOKEN }))).not.toContain("a1B2");
});

const withHeader = (Authorization: string) =>
  json({ mcpServers: { s: { type: "http", url: "https://a.test", headers: { Authorization } } } });

testRule("secret", {
  valid: [
    {
      name: "a variable, and a sample in prose",
      files: {
        ".mcp.json": withHeader("Bearer $ACME_TOKEN_2024_PRODUCTION"),
        "AGENTS.md": "Send Bearer abc123def456ghi789jkl.",
      },
    },
  ],
  invalid: [
    {
      name: "a bearer token",
      files: { ".mcp.json": withHeader("Bearer 3c9d1f42-7ab8-4e65-9d10") },
      findings: [{ path: ".mcp.json", says: "bearer token" }],
    },
    {
      name: "a key in a skill's script",
      files: { ".claude/skills/a/SKILL.md": skill("a"), ".claude/skills/a/a.sh": TOKEN },
      findings: [{ path: ".claude/skills/a/a.sh", says: "ghp_" }],
    },
  ],
});
