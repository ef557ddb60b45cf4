import { join } from "node:path";
import { resolveSettings } from "@lorewalk/agents";
import { isRecord, positionFinder } from "@lorewalk/core";
import type { Project } from "./project.ts";

/** A script that a hook or the status line of Claude Code runs. */
export interface ScriptUse {
  path: string;
  line: number;
  column: number;
  /** From `base`. */
  script: string;
  base: string;
}

const RUN_SCRIPT =
  /^(?:(?:ba|z)?sh |node |python3? |bun (?:run )?|(?:npx )?tsx |uv run |ruby )?"?(?:\$\{?CLAUDE_PROJECT_DIR\}?"?\/|(?=[\w.]))((?:\.\/)?[\w.-]+(?:\/[\w.@-]+)*\.\w+)"?(?:\s|$)/;

export const claudeSettingsFiles = (project: Project): string[] =>
  project.agents.includes("claude")
    ? project.settingsFiles.filter(
        (path) => path === join(project.folderOf(path), ".claude", "settings.json"),
      )
    : [];

/** The settings of a start in `cwd`, from the repository's shared file alone. */
export const sharedSettings = ({ source, root }: Project, cwd: string) =>
  resolveSettings({ source, root, cwd, settingSources: ["project"] });

export function* scriptUses(project: Project): Generator<ScriptUse> {
  for (const path of claudeSettingsFiles(project)) {
    const base = project.folderOf(path);
    const { settings, hooks } = sharedSettings(project, base);
    const text = project.read(path)?.text ?? "";
    const commands = [
      ...hooks.filter((hook) => hook.path === path && hook.type === "command"),
      settings.statusLine,
      settings.fileSuggestion,
    ];
    for (const command of new Set(
      commands.map((item) => (isRecord(item) ? String(item.command) : "")),
    )) {
      // A command with a fallback expects that the script may be missing.
      const script = command.includes("||") ? undefined : RUN_SCRIPT.exec(command)?.[1];
      if (!script || !(script.includes("/") || command.includes("CLAUDE_PROJECT_DIR"))) continue;
      const offset = text.indexOf(script, text.indexOf(JSON.stringify(command)));
      yield { path, ...positionFinder(text)(Math.max(0, offset)), script, base };
    }
  }
}
