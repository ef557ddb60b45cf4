import { type Manifest, skillsOf } from "../manifest.ts";

const CONFIG = ["opencode.json", "opencode.jsonc"] as const;
const FILE = { path: "filePath" };

export const manifest: Manifest = {
  id: "opencode",
  name: "opencode",
  version: "1.19.5",
  evidence: "recorded",
  files: [
    { name: "AGENTS.md", kind: "instructions", borrowed: true },
    { name: "CLAUDE.md", kind: "instructions", borrowed: true },
    { name: "CONTEXT.md", kind: "instructions", borrowed: true },
    { name: "opencode.json", kind: "settings" },
    { name: "opencode.jsonc", kind: "settings" },
    { name: ".opencode/opencode.json", kind: "settings" },
    { name: ".opencode/opencode.jsonc", kind: "settings" },
    skillsOf(".opencode"),
    { name: ".opencode/skill/**/SKILL.md", kind: "skill" },
    skillsOf(".agents", true),
    skillsOf(".claude", true),
    { name: ".opencode/agents/**/*.md", kind: "subagent" },
    { name: ".opencode/agent/**/*.md", kind: "subagent" },
  ],
  ownFolders: [".opencode"],
  looksFor: 'AGENTS.md, or else CLAUDE.md, and the files under "instructions" in opencode.json',
  syncKeys: [{ key: "instructions", files: CONFIG, takes: "paths", spareName: "AGENTS.also.md" }],
  connect: {
    userFolder: { path: ".config/opencode", variable: "XDG_CONFIG_HOME", below: "opencode" },
    tolerates: ["comments", "trailing-commas"],
    mcp: { settings: { files: { project: CONFIG, user: CONFIG }, key: "mcp", form: "list" } },
    hooks: {
      files: { project: [".opencode/plugins/lorewalk.js"], user: ["plugins/lorewalk.js"] },
      form: "plugin",
      events: {
        "chat.message": "prompt",
        "tool.execute.before": "tool:pre",
        "tool.execute.after": "tool:post",
        "session.idle": "stop",
      },
      tools: {
        bash: "exec",
        read: "read",
        write: "write",
        edit: "edit",
        multiedit: "edit",
        patch: "patch",
        apply_patch: "patch",
        webfetch: "web_fetch",
        websearch: "web_search",
        task: "sessions_spawn",
      },
      arguments: { read: FILE, write: FILE, edit: FILE, multiedit: FILE },
      hidesMessages: true,
    },
  },
};
