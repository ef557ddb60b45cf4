import { type Manifest, misspellings, skillsOf } from "../manifest.ts";

export const manifest: Manifest = {
  id: "codex",
  name: "Codex",
  version: "0.177.3",
  evidence: "recorded",
  files: [
    {
      name: "AGENTS.md",
      kind: "instructions",
      nearMisses: [".codex/AGENTS.md", "AGENT.md", ...misspellings("AGENTS")],
    },
    { name: "AGENTS.override.md", kind: "instructions", special: true },
    { name: ".codex/config.toml", kind: "settings" },
    skillsOf(".codex"),
    skillsOf(".agents", true),
    { name: ".codex/agents/**/*.toml", kind: "subagent" },
  ],
  ownFolders: [".codex"],
  looksFor: "one AGENTS.md in each folder from the repository's root down to the start folder",
  syncKeys: [
    { key: "project_doc_max_bytes", files: [".codex/config.toml"], takes: "cap" },
    { key: "project_doc_fallback_filenames", files: [".codex/config.toml"], takes: "names" },
  ],
  connect: {
    userFolder: { path: ".codex", variable: "CODEX_HOME" },
    mcp: {},
    hooks: {
      files: { project: [".codex/hooks.json"], user: ["hooks.json"] },
      form: "groups",
      events: {
        UserPromptSubmit: "prompt",
        PreToolUse: "tool:pre",
        PostToolUse: "tool:post",
        SubagentStart: "subagent:pre",
        SubagentStop: "subagent:post",
        Stop: "stop",
      },
      tools: {
        Bash: "exec",
        apply_patch: "patch",
        view_image: "read",
        spawn_agent: "sessions_spawn",
      },
      trustFile: "config.toml",
    },
  },
};
