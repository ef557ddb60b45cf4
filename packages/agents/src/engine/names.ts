import type { Run } from "./run.ts";

/** In a folder that gave the agent nothing, lists the files that other agents would have got. */
export function omitForeign(
  run: Run,
  folder: string,
  own: readonly string[],
  remedy: (name: string) => string,
): void {
  for (const name of run.catalog.guides) {
    if (own.includes(name)) continue;
    run.omitIfIn(folder, name, () => ({
      cause: "not-read",
      reason: `is not a name that ${run.agent.name} reads`,
      remedy: remedy(name),
    }));
  }
}

/** Says where `folder` lies, as an entry's reason. */
export function placeOf(run: Run, folder: string): string {
  if (run.trigger) return "above a file that it read";
  if (folder === run.cwd) return "in the start folder";
  return folder === run.gitRoot ? "at the repository root" : "above the start folder";
}

/** How most agents read a variable that is a switch. */
export const isOn = (value: string | undefined): boolean =>
  /^(?:1|true|yes|on)$/i.test(value?.trim() ?? "");
