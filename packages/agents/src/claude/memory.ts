import { isAbsolute, join } from "node:path";
import { formatCount } from "@lorewalk/core/internal";
import { strongest } from "../engine/config-file.ts";
import { child } from "../engine/folders.ts";
import { locate } from "../engine/mentions.ts";
import type { Run } from "../engine/run.ts";
import { documentOf } from "./document.ts";
import type { Setup } from "./layers.ts";
import { cutAt, lineEndBefore } from "./limits.ts";
import { type Off, switchedOffBy, variable } from "./session.ts";

const MAX_LINES = 200;
const MAX_UNITS = 25_000;
export const MAX_SLUG = 200;
const OFF_SWITCH = "CLAUDE_CODE_DISABLE_AUTO_MEMORY";

export function slugOf(path: string): string {
  const slug = path.replace(/[^A-Za-z0-9]/g, "-");
  if (slug.length <= MAX_SLUG) return slug;
  let hash = 0;
  for (let i = 0; i < path.length; i++) hash = (Math.imul(hash, 31) + path.charCodeAt(i)) | 0;
  return `${slug.slice(0, MAX_SLUG)}-${Math.abs(hash).toString(36)}`;
}

/** The folder of Claude Code's own notes on this project. */
export function memoryFolder(run: Run, { config, layers, projectKey }: Setup): string | undefined {
  const named = strongest(layers, ["autoMemoryDirectory"])?.value as string | undefined;
  if (named && (isAbsolute(named) || named.startsWith("~/"))) return locate(run, run.cwd, named);
  const { CLAUDE_CONFIG_DIR, CLAUDE_CODE_PROJECT_DIR_NAME } = run.env;
  const name = (CLAUDE_CONFIG_DIR && CLAUDE_CODE_PROJECT_DIR_NAME) || slugOf(projectKey);
  return config && join(config, "projects", name, "memory");
}

export function whyOff(run: Run, setup: Setup): Off | undefined {
  const setting = strongest(setup.layers, ["autoMemoryEnabled"]);
  const forcedOn = /^(?:0|false|no|off)$/i.test(variable(run, setup, OFF_SWITCH).value ?? "");
  if (forcedOn || setting?.value !== false) return switchedOffBy(run, setup, [OFF_SWITCH]);
  const by = setting.place();
  const reason = `is switched off by autoMemoryEnabled (${run.at(by)})`;
  return { cause: "switched-off", reason, by, remedy: "Remove that setting." };
}

/** The note that Claude Code appends, which the model reads too. */
function warning(whole: string, kept: string): string {
  const lines = whole.split("\n");
  const keptLines = kept.split("\n").length;
  const size = `${Number((whole.length / 1024).toFixed(1))}KB`;
  const [tooLong, tooMany] = [whole.length > MAX_UNITS, lines.length > MAX_LINES];
  let excess = `${lines.length} lines and ${size}`;
  if (!tooLong) excess = `${lines.length} lines (limit: ${MAX_LINES})`;
  if (!tooMany) excess = `${size} (limit: 24.4KB) — index entries are too long`;
  const next = lines[keptLines] ?? "";
  const loss =
    whole[kept.length] === "\n"
      ? `${lines.length - keptLines} of ${lines.length} lines were cut off, starting at line ${keptLines + 1} ("${next.length > 80 ? `${next.slice(0, 79)}…` : next}")`
      : `everything after the first ${MAX_UNITS} characters of line 1 was cut off`;
  return `\n\nWARNING: MEMORY.md is ${excess}. Only part of it was loaded: ${loss}. Keep index entries to one line under ~200 chars; move detail into topic files.`;
}

export function sendMemory(run: Run, setup: Setup): void {
  const folder = memoryFolder(run, setup);
  const file = folder && run.open(child(folder, "MEMORY.md"));
  if (!file) return;
  const { path } = file;
  const off = whyOff(run, setup);
  const whole = documentOf(file.bytes).trimmed;
  if (off) {
    run.omit({ path, ...off });
    return;
  }
  if (!whole) {
    run.omitEmpty(path);
    return;
  }
  const lines = whole.split("\n");
  run.useCap({
    name: "memory-lines",
    description: "MEMORY.md",
    unit: "lines",
    limit: MAX_LINES,
    used: lines.length,
    path,
  });
  run.useCap({
    name: "memory-size",
    description: "MEMORY.md",
    unit: "characters",
    limit: MAX_UNITS,
    used: whole.length,
    path,
  });
  const byLines = lines.slice(0, MAX_LINES).join("\n");
  const kept = byLines.slice(0, lineEndBefore(byLines, MAX_UNITS));
  const why = { scope: "memory", reason: "the index of its memory" } as const;
  if (kept === whole) {
    run.sendText(file, why, whole);
    return;
  }
  const cut = cutAt(file, documentOf(file.bytes).text.indexOf(whole) + kept.length, {
    cap: kept === byLines ? "memory-lines" : "memory-size",
    reason: `Claude Code keeps ${MAX_LINES} lines and ${formatCount(MAX_UNITS)} characters of MEMORY.md`,
    remedy: "Move detail into topic files.",
  });
  run.send(file, { ...why, text: kept + warning(whole, kept), cut });
}
