/** Which files and folders an event is about. */
import { existsSync } from "node:fs";
import { isAbsolute, resolve, sep } from "node:path";
import { SHELL_LIMITS, type Step } from "@lorewalk/syntax/shell";
import type { EngineOptions, HookContext } from "../types.ts";
import { readCommand } from "./command.ts";
import { realForm } from "./real-path.ts";
import { argumentsOf, namedPaths, toolUses } from "./tool.ts";
import type { Use } from "./uses.ts";

const FOLDER_ARGUMENTS = ["cwd", "workdir"];
const MAX_PATH = 4096;
/** Links are looked up for this many paths; the rest count as they are written. */
const MAX_LOOKUPS = 2000;

export interface Place extends Use {
  /** Absolute, without `.` and `..`. */
  normal: string;
  /** The same with links followed, as the system would. */
  real: string;
  /** The call only works in this folder, and does not name it. */
  isWorkingFolder?: true;
}

export interface Places {
  /** The real path of the folder that the tool works in. */
  folder: string;
  /** Whether the tool names files. If not, `all` has its folder too. */
  named: boolean;
  all: Place[];
  /** What its command runs. */
  steps: Step[];
  /** Why those may not be all. It completes "The command ...". */
  overLimit?: string;
}

export const expandHome = (path: string, home: string | undefined): string =>
  home ? path.replace(/^(?:~|\$HOME|\$\{HOME\})(?=[\\/]|$)/, () => home) : path;

/** Whether what is done to a place is what the tool of this name does. */
export function countsAs({ effect, real }: Place, tool: string): boolean {
  if (effect !== "change") return effect === tool;
  return tool === "write" || (tool === "edit" && existsSync(real));
}

/** `start` is where an event with no `cwd` happens. */
export function placesOf(
  context: HookContext,
  start: string,
  options: Pick<EngineOptions, "home" | "env">,
): Places {
  const { home } = options;
  const [argument = "."] = argumentsOf(context, FOLDER_ARGUMENTS);
  const cwd = resolve(start, context.cwd ?? ".", expandHome(argument, home));
  const named = namedPaths(context).length > 0;
  const line = argumentsOf(context, ["command"]).join(" ");
  const command = line ? readCommand(line, context, cwd, options) : undefined;
  const distinct = new Map<string, Use>();
  for (const use of [...toolUses(context), ...(command?.uses ?? [])]) {
    distinct.set(use.below ? `${distinct.size}` : `${use.effect} ${use.folder} ${use.path}`, use);
  }
  const all = [...distinct.values()].slice(0, SHELL_LIMITS.words).flatMap((use, i): Place[] => {
    const path = expandHome(use.path, home);
    const from = use.folder ?? cwd;
    const normal = resolve(from, path);
    // No system opens such a path, and its thousands of folders would each be looked at.
    if (normal.length > MAX_PATH) return use.folder ? [] : [{ ...use, normal, real: normal }];
    if (i > MAX_LOOKUPS && use.folder) return [{ ...use, normal, real: normal }];
    const place = { ...use, normal, real: realForm(normal) };
    if (!path.includes("..") || path.length > MAX_PATH) return [place];
    // A tool may take `link/..` out before it opens the file, or leave that to the system.
    return [place, { ...place, real: realForm(isAbsolute(path) ? path : from + sep + path) }];
  });
  const folder = realForm(cwd);
  const working: Place = {
    path: ".",
    effect: "touch",
    normal: cwd,
    real: folder,
    isWorkingFolder: true,
  };
  const tooMany =
    distinct.size > SHELL_LIMITS.words ? `has over ${SHELL_LIMITS.words} words` : undefined;
  return {
    folder,
    named,
    all: named ? all : [working, ...all],
    steps: command?.steps ?? [],
    overLimit: command?.overLimit ?? tooMany,
  };
}
