export type FileKind = "instructions" | "rule" | "settings" | "hooks";

export interface KnownFile {
  kind: FileKind;
  /** The agents that read a file of this name with their default settings, if only as a fallback. */
  agents: readonly string[];
}

const known = (kind: FileKind, ...agents: string[]): KnownFile => ({ kind, agents });

/** What `scan` looks for in every folder, as the walker's names. */
export const CATALOG: Readonly<Record<string, KnownFile>> = {
  "CLAUDE.md": known("instructions", "claude", "opencode", "copilot", "cursor"),
  "CLAUDE.local.md": known("instructions", "claude"),
  "AGENTS.md": known("instructions", "claude", "codex", "opencode", "copilot", "cursor"),
  "AGENTS.override.md": known("instructions", "codex"),
  "GEMINI.md": known("instructions", "gemini", "copilot"),
  "CONTEXT.md": known("instructions", "opencode"),
  ".cursorrules": known("instructions", "cursor"),
  ".claude/CLAUDE.md": known("instructions", "claude", "copilot"),
  ".claude/AGENTS.md": known("instructions", "claude"),
  ".github/copilot-instructions.md": known("instructions", "copilot"),
  ".claude/rules/**/*.md": known("rule", "claude", "copilot"),
  ".github/instructions/**/*.instructions.md": known("rule", "copilot"),
  ".cursor/rules/**/*.mdc": known("rule", "cursor"),
  ".claude/settings.json": known("settings", "claude"),
  ".claude/settings.local.json": known("settings", "claude"),
  ".gemini/settings.json": known("settings", "gemini"),
  ".codex/config.toml": known("settings", "codex"),
  "opencode.json": known("settings", "opencode"),
  "opencode.jsonc": known("settings", "opencode"),
  ".opencode/opencode.json": known("settings", "opencode"),
  ".opencode/opencode.jsonc": known("settings", "opencode"),
  "HOOKS.yaml": known("hooks"),
  "HOOKS.yml": known("hooks"),
};

/** The hidden folders that belong to an agent. They are searched whatever the names. */
export const AGENT_FOLDERS = [".claude", ".gemini", ".codex", ".opencode", ".github", ".cursor"];
