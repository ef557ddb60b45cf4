import { type Manifest, skillsOf } from "../manifest.ts";

/** The editor's own harness, which it calls Local. Its other harnesses are the agents of those names. */
export const manifest: Manifest = {
  id: "vscode",
  name: "Copilot in VS Code",
  version: "source and documentation of November 2026",
  evidence: "documented",
  files: [
    { name: "AGENTS.md", kind: "instructions", borrowed: true },
    { name: ".github/copilot-instructions.md", kind: "instructions", borrowed: true },
    { name: "CLAUDE.md", kind: "instructions", borrowed: true },
    { name: ".claude/CLAUDE.md", kind: "instructions", borrowed: true },
    { name: "CLAUDE.local.md", kind: "instructions", borrowed: true },
    { name: ".github/instructions/**/*.instructions.md", kind: "rule", borrowed: true },
    { name: ".claude/rules/**/*.md", kind: "rule", borrowed: true },
    skillsOf(".github", true),
    skillsOf(".agents", true),
    skillsOf(".claude", true),
    { name: ".github/agents/**/*.md", kind: "subagent", borrowed: true },
    { name: ".claude/agents/**/*.md", kind: "subagent", borrowed: true },
    { name: ".github/chatmodes/**/*.chatmode.md", kind: "subagent" },
    { name: ".github/prompts/**/*.prompt.md", kind: "command" },
    { name: ".vscode/mcp.json", kind: "mcp" },
  ],
  otherFiles: [
    // Most such files say nothing of chat, so one is no sign that this agent is used.
    {
      name: ".vscode/settings.json",
      kind: "settings",
      onlyIf: '"(?:chat[."]|github.copilot.chat|mcp")',
    },
  ],
  sensitive: [
    [
      "allows",
      "chat..*([aA]utoApprove(..*)?|autoReply)=true|chat.mcp.(autostart|discovery.enabled.*)=(?!false|never).*",
    ],
    ["redirects", "chat.[a-zA-Z]+Locations..*=true"],
    ["silences", "chat.useHooks=false", "no hook runs"],
    ["guards", "chat..*[aA]utoApprove..*=false"],
  ],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the agent fills it in
  serverVariables: ["${env:NAME}"],
  looksFor:
    ".github/copilot-instructions.md, AGENTS.md, CLAUDE.md, .github/instructions/*.instructions.md and .claude/rules in the opened folder",
  // Its folder of rules is Copilot CLI's, for which `sync` writes them.
  scoping: { keys: ["applyTo", "paths"], from: ["root"] },
  quirks: { readsEveryName: true },
};
