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
    { name: ".codex/hooks.json", kind: "hooks" },
    skillsOf(".codex"),
    skillsOf(".agents", true),
    { name: ".codex/agents/**/*.toml", kind: "subagent" },
  ],
  ownFolders: [".codex"],
  otherFiles: [
    { name: ".codex/rules/*.rules", kind: "settings" },
    { name: ".codex/environments/*.toml", kind: "setup" },
    { name: ".codex/prompts/**/*.md", kind: "command" },
    { name: ".codex-plugin/plugin.json", kind: "plugin" },
    { name: ".agents/plugins/marketplace.json", kind: "plugin" },
  ],
  sensitive: [
    ["runs", "notify", "when a turn ends"],
    ["runs", "(setup|cleanup)(..*)?.script", "when a worktree is set up or removed"],
    ["runs", "plugins..*.enabled=true", "the plug-in, with its hooks and servers"],
    [
      "allows",
      "(.*[.])?(approval_policy=(never|on-failure)|sandbox_mode=danger-full-access|trust_level=trusted|approval_mode=approve)",
    ],
    [
      "allows",
      "sandbox_workspace_write.(network_access=true|writable_roots)|prefix_rule.allow|shell_environment_policy.ignore_default_excludes=true",
    ],
    [
      "redirects",
      "model_provider|model_providers..*.env_key|model_instructions_file|marketplaces..*.source",
    ],
    ["silences", "features.(codex_)?hooks=false", "no hook runs"],
    [
      "guards",
      "(.*[.])?(sandbox_mode=read-only|approval_policy=untrusted)|prefix_rule.(forbidden|prompt)",
    ],
  ],
  serverVariables: [],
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
