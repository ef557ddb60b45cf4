import { testRule } from "../check.ts";
import { json } from "../trees.ts";

testRule("mcp-config", {
  invalid: [
    {
      name: "servers under the wrong key",
      files: { "CLAUDE.md": "R", ".mcp.json": json({ servers: { a: { command: "a" } } }) },
      findings: [{ path: ".mcp.json", line: 2, says: "mcpServers" }],
    },
    {
      name: "servers in the settings",
      files: { ".claude/settings.json": json({ mcpServers: { a: { command: "a" } } }) },
      findings: [{ path: ".claude/settings.json", line: 2, says: ".mcp.json" }],
    },
    {
      name: "a broken list of servers",
      files: { "CLAUDE.md": "R", ".mcp.json": '{\n"mcpServers": {,}}' },
      findings: [{ path: ".mcp.json", line: 2, says: "not valid JSON" }],
    },
  ],
});
