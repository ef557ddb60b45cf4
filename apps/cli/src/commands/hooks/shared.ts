import { printable } from "@lorewalk/core";
import type { HookResult } from "@lorewalk/workspace";
import type { FlagValues } from "../../command.ts";
import type { Io } from "../../io.ts";

export const SEARCH_FLAGS = {
  "max-depth": { help: "The deepest folder to search (default: 4)", value: "N", min: 0 },
  exclude: { help: "Also skip folders of this name", value: "NAME", repeat: true },
} as const;

/** Opens DIR, and gives the options that say where hooks are looked for. */
export async function openHooks(
  dir: string | undefined,
  flags: FlagValues<typeof SEARCH_FLAGS>,
  io: Io,
) {
  const workspace = await io.open(dir);
  const search = {
    dir: dir && workspace.dir,
    maxDepth: flags["max-depth"],
    exclude: flags.exclude,
  };
  return { hooks: workspace.hooks, search };
}

export const placeOf = (hook: Pick<HookResult, "_source" | "_line">, io: Io): string =>
  `${io.short(hook._source)}:${hook._line}`;

export const indent = (text: string, margin: string): string =>
  printable(text.trimEnd(), { multiline: true }).replace(/^/gm, margin);
