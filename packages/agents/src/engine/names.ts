import { basename, dirname, sep } from "node:path";
import { child, within } from "./folders.ts";
import type { Run } from "./run.ts";

const COMMON_NAMES = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"];

const AGENT_FOLDER = /[\\/]\.(?:claude|cursor|github|gemini|codex|opencode|agents)[\\/]/;
export const RULE_PATH =
  /[\\/]\.(?:claude[\\/]rules|cursor[\\/]rules|github[\\/]instructions)[\\/]/;

/** The folder whose work a file guides: its own, or the one that holds its agent's folder. */
export function folderServedBy(path: string, root = ""): string {
  const below = within(path, root) ? root.length : 0;
  const rest = path.slice(below);
  const at = rest.search(RULE_PATH);
  if (at >= 0) return path.slice(0, below + at) || sep;
  const folder = dirname(path);
  return folder !== root && AGENT_FOLDER.test(`${sep}${basename(folder)}${sep}`)
    ? dirname(folder)
    : folder;
}

/** In a folder that gave the agent nothing, lists the files that other agents would have got. */
export function omitForeign(
  run: Run,
  folder: string,
  own: readonly string[],
  remedy: (name: string) => string,
): void {
  for (const name of COMMON_NAMES) {
    if (own.includes(name)) continue;
    run.omitIfPresent(child(folder, name), () => ({
      cause: "not-read",
      reason: `is not a name that ${run.agent.name} reads`,
      remedy: remedy(name),
    }));
  }
}

/** Says where `folder` lies, as an entry's reason. */
export function placeOf(run: Run, folder: string): string {
  if (run.trigger) return "on the way to a file read";
  if (folder === run.cwd) return "in the start folder";
  return folder === run.gitRoot ? "at the repository root" : "above the start folder";
}

/** How most agents read a variable that is a switch. */
export const isOn = (value: string | undefined): boolean =>
  /^(?:1|true|yes|on)$/i.test(value?.trim() ?? "");
