import type { ScanOptions } from "@lorewalk/workspace";
import type { Flag, FlagValues } from "../../command.ts";
import type { Io } from "../../io.ts";
import { plural } from "../../output/numbers.ts";
import { withProgress } from "../../output/progress.ts";

export const WALK_FLAGS = {
  name: { value: "NAME", repeat: true, help: "Look for this name instead of the default ones" },
  exclude: {
    value: "NAME",
    repeat: true,
    help: "Skip folders with this name, or paths that match this glob",
  },
  "no-ignore": { help: "Also search folders listed in .gitignore or .lorewalkignore" },
  hidden: { help: "Search all hidden folders, not only the agents' own" },
  "max-depth": { value: "N", min: 0, help: "Go no deeper than this; DIR is depth 0" },
  "max-dirs": { value: "N", min: 1, help: "Search only this many folders, the shallowest first" },
  strategy: {
    choices: ["auto", "sync", "async", "parallel", "native", "git"],
    help: "How to read folders. All give the same result (default: auto)",
  },
  workers: {
    value: "N",
    min: 0,
    help: "Worker threads (default: one for each spare core, up to 7)",
  },
  "no-cache": { help: "Do not read or write the cache" },
} as const satisfies Record<string, Flag>;

export const GLOB = {
  glob: {
    value: "GLOB",
    repeat: true,
    help: "Find paths that match, from DIR. !GLOB excludes them",
  },
} as const satisfies Record<string, Flag>;

export const ALLOW_OUTSIDE = {
  "allow-outside": { help: "Follow imports and links to any file outside the repository" },
} as const satisfies Record<string, Flag>;

export function scanOptions(flags: FlagValues<typeof WALK_FLAGS>): ScanOptions {
  return {
    names: flags.name,
    // Shells complete a folder's name with a slash.
    exclude: flags.exclude?.map((name) => name.replace(/[\\/]$/, "")),
    ignore: !flags["no-ignore"],
    hidden: flags.hidden,
    maxDepth: flags["max-depth"],
    maxDirs: flags["max-dirs"],
    strategy: flags.strategy,
    workers: flags.workers,
    cache: !flags["no-cache"],
  };
}

/** Runs a command that walks, with its flags as options and a folder count while it is slow. */
export function walking<T>(
  io: Io,
  flags: FlagValues<typeof WALK_FLAGS>,
  work: (options: ScanOptions) => Promise<T>,
): Promise<T> {
  return withProgress(io, (show) =>
    work({
      ...scanOptions(flags),
      onProgress: ({ directories }) => show(`Searched ${plural(directories, "folder")}`),
    }),
  );
}
