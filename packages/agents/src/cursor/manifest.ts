import { type Manifest, skillsOf } from "../manifest.ts";
import { HOOKS } from "./connection.ts";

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
    { name: ".cursor/hooks.json", kind: "hooks" },
    { name: ".cursor/mcp.json", kind: "mcp" },
  ],
  ownFolders: [".cursor"],
  otherFiles: [
    { name: ".cursor/commands/**/*.md", kind: "command" },
    { name: ".cursor/cli.json", kind: "settings" },
    { name: ".cursor/sandbox.json", kind: "settings" },
    { name: ".cursor/permissions.json", kind: "settings" },
    { name: ".cursor/environment.json", kind: "setup" },
    { name: ".cursor/worktrees.json", kind: "setup" },
    { name: ".cursor-plugin/plugin.json", kind: "plugin" },
    { name: ".cursor-plugin/marketplace.json", kind: "plugin" },
    { name: ".cursorignore", kind: "ignore" },
  ],
  sensitive: [
    ["runs", "install|start|terminals..*command|build.dockerfile", "before a cloud agent starts"],
    ["runs", "setup-worktree.*", "when a worktree is set up"],
    [
      "allows",
      "permissions.allow|(mcp|terminal)Allowlist|type=insecure_none|additionalRead.*Paths|networkPolicy.(allow|default=allow)",
    ],
    ["guards", "permissions.deny|networkPolicy.deny"],
  ],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the agent fills it in
  serverVariables: ["${env:NAME}", "${NAME}"],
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
  quirks: {
    unscopedOnRequest: true,
    bareGlobs: { reportedIn: "cosai-oasis/project-codeguard#121" },
    unsureOfDepth: true,
    namesSkillsByFolder: true,
  },
  connect: {
    userFolder: { path: ".cursor" },
    tolerates: ["comments", "trailing-commas"],
    hooks: HOOKS,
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
