// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the agents fill these in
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

const withVariable = (KEY: string) => ({ mcpServers: { s: { command: "a", env: { KEY } } } });

testRule("mcp-config", {
  valid: [
    {
      name: "a hooks file of Copilot with no version",
      files: { ".github/hooks/a.json": json({ hooks: {} }) },
    },
    {
      name: "each agent's own variables",
      files: {
        ".gemini/settings.json": json(withVariable("$KEY")),
        "CLAUDE.md": "R",
        ".mcp.json": json(withVariable("${KEY:-a}")),
      },
    },
    {
      name: "a variable that the server fills in",
      files: { ".codex/config.toml": '[mcp_servers.s]\ncommand = "a"\nargs = ["${KEY}"]' },
    },
  ],
  invalid: [
    {
      name: "a key that Codex refuses",
      files: { ".codex/hooks.json": json({ $schema: "x", hooks: {} }) },
      findings: [{ path: ".codex/hooks.json", says: "runs none" }],
    },
    {
      name: "a version that Copilot refuses",
      files: { ".github/hooks/a.json": json({ version: 2, hooks: {} }) },
      findings: [{ path: ".github/hooks/a.json", says: "runs none" }],
    },
    {
      name: "Cursor's hooks with no version",
      files: { ".cursor/hooks.json": json({ hooks: {} }) },
      findings: [{ path: ".cursor/hooks.json", says: "runs none" }],
    },
    {
      name: "Cursor's variable in Gemini CLI",
      files: { ".gemini/settings.json": json(withVariable("${env:KEY}")) },
      findings: [{ path: ".gemini/settings.json", says: 'Write "${KEY}"' }],
    },
    {
      name: "a bare variable in Claude Code",
      files: { "CLAUDE.md": "R", ".mcp.json": json(withVariable("$KEY")) },
      findings: [{ path: ".mcp.json", says: 'Write "${KEY}"' }],
    },
    {
      name: "a variable in opencode",
      files: {
        "opencode.json": json({
          mcp: { s: { type: "local", command: ["a"], environment: { A: "${KEY}" } } },
        }),
      },
      findings: [{ path: "opencode.json", says: 'Write "{env:KEY}"' }],
    },
    {
      name: "a variable in Codex",
      files: { ".codex/config.toml": '[mcp_servers.s]\ncommand = "a"\nenv = { A = "${KEY}" }' },
      findings: [{ path: ".codex/config.toml", says: "env_vars" }],
    },
  ],
});
