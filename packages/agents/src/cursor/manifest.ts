import { type Manifest, skillsOf } from "../manifest.ts";

export const manifest: Manifest = {
  id: "cursor",
  name: "Cursor",
  version: "documentation of November 2026",
  evidence: "documented",
  files: [
    { name: "AGENTS.md", kind: "instructions", borrowed: true },
    { name: "CLAUDE.md", kind: "instructions", borrowed: true },
    { name: ".cursorrules", kind: "instructions" },
    { name: ".cursor/rules/**/*.mdc", kind: "rule", nearMisses: [".cursor/rules/**/*.md"] },
    skillsOf(".cursor"),
    skillsOf(".agents", true),
    skillsOf(".claude", true),
    skillsOf(".codex", true),
    { name: ".cursor/agents/**/*.md", kind: "subagent" },
    { name: ".claude/agents/**/*.md", kind: "subagent", borrowed: true },
    { name: ".cursor/mcp.json", kind: "mcp" },
  ],
  ownFolders: [".cursor"],
  looksFor:
    ".cursor/rules/*.mdc and AGENTS.md at or below the opened folder, and its CLAUDE.md and .cursorrules",
  scoping: {
    keys: ["globs"],
    from: ["folder", "root"],
    writes: { bare: true, scoped: ["alwaysApply: false"], always: ["alwaysApply: true"] },
  },
  frontMatter: {
    rule: {
      description: "When the model should ask for it",
      alwaysApply: "Send it in every session",
    },
  },
  quirks: { unscopedOnRequest: true },
  connect: {
    userFolder: { path: ".cursor" },
    tolerates: ["comments", "trailing-commas"],
    mcp: {
      settings: {
        files: { project: [".cursor/mcp.json"], user: ["mcp.json"] },
        key: "mcpServers",
        form: "args",
        // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor fills it in
        userArgs: ["${workspaceFolder}"],
      },
    },
  },
};
