import { isInside, relativePosix } from "@lorewalk/core/internal";
import { SHELL_LIMITS } from "@lorewalk/syntax/shell";
import { globsOf, isEnabled, isGuard, pointsOf, quote, toolNameFor, warningAt } from "../hook.ts";
import type { Hook, HookContext, MatchFilter } from "../types.ts";
import { commandForms } from "./command.ts";
import { isSubAgent, subjectOf } from "./context.ts";
import { EXCEPTS_A_START, folderOf, isAbout, pathSubjects, placeUnder } from "./paths.ts";
import { countsAs, type Place } from "./places.ts";
import { ALLOW_HINT, type Run } from "./run.ts";
import { argumentsOf } from "./tool.ts";

export interface Match {
  /** Why nobody knows if the event matches, and what to do about that. */
  doubt?: { rule: string; why: string; hint: string };
  /** The guarded file, where the call names only a folder above it. */
  reached?: string;
}

const FILE_TOOLS = ["read", "write", "edit"];

function plainFiltersHold(match: MatchFilter, context: HookContext): boolean {
  const topic = context.topicId === undefined ? undefined : String(context.topicId);
  const topicHolds = match.topicId === "*" ? topic !== undefined : String(match.topicId) === topic;
  return (
    (match.topicId === undefined || topicHolds) &&
    (match.isSubAgent === undefined || match.isSubAgent === isSubAgent(context))
  );
}

/** A filter that cannot be asked counts as matching, so that a guard stays on. */
async function customHolds(hook: Hook, custom: string, run: Run): Promise<boolean> {
  const warn = (rule: string, why: string, hint?: string): true => {
    const message = `The filter ${quote(custom)} counts as matching: ${why}`;
    run.diagnostics.push(warningAt(hook, rule, message, hint));
    return true;
  };
  if (!(await run.isAllowed(hook))) {
    return warn("hook-not-allowed", "this file is not allowed to run it.", ALLOW_HINT);
  }
  try {
    const { callModule } = await import("../actions/module.ts");
    return Boolean(await callModule(hook, custom, [run.context], run));
  } catch (error) {
    return warn("hook-failed", (error as Error).message);
  }
}

/** What `commandPattern` is tried on: a line and its commands, else every file or URL, else other text. */
function subjectsOf(pattern: string, hook: Hook, run: Run): string[] {
  const { context } = run;
  const { named, all, steps } = run.places();
  const line = context.toolArgs?.command;
  if (typeof line === "string") {
    // A list of allowed commands is held against each one as it is written, and no other form.
    const isAllowList = EXCEPTS_A_START.test(pattern) && !pattern.includes("(?!.*");
    return [line, ...commandForms(steps, isAllowList)];
  }
  const files = all.filter(({ isWorkingFolder }) => !isWorkingFolder);
  const text = subjectOf(context);
  if (named || (!text && files.length > 0)) return pathSubjects(pattern, files, hook, run);
  return [text, ...argumentsOf(context, ["urls"])];
}

/**
 * The files that a call of another tool treats as the hook's `tool` would. A patch is a write for
 * every hook. For a guard on certain files, so is `> file`, and `cat file` is a read.
 */
function placesAsTool(hook: Hook, run: Run): Place[] {
  const { match = {} } = hook;
  const tools = FILE_TOOLS.filter((tool) => [match.tool].flat().includes(tool));
  if (tools.length === 0) return [];
  const isOnFiles =
    isGuard(hook, run.context.point) &&
    (globsOf(hook) || match.commandPattern || hook.scope === "folder");
  const limit = hook.scope === "folder" ? folderOf(hook) : undefined;
  return run
    .places()
    .all.filter(
      (place) => (isOnFiles || place.isPatched) && tools.some((tool) => countsAs(place, tool)),
    )
    .filter(({ real }) => !/^\/dev\//.test(real) && (!limit || isInside(real, limit)));
}

const timedOut = (pattern: string): Match["doubt"] => ({
  rule: "hook-pattern-timeout",
  why: `The pattern ${quote(pattern)} timed out`,
  hint: "Rewrite it without nested repetition, such as (a+)+.",
});

const pastLimit = (overLimit: string): Match["doubt"] => ({
  rule: "hook-command-limit",
  why: `The command ${overLimit}, which is the limit`,
  hint: "Split it, or put it in a script.",
});

/** Tries the filters on paths and patterns: on the call itself, or on the files that are `given`. */
async function patternsHold(hook: Hook, run: Run, given?: Place[]): Promise<Match | undefined> {
  const { match = {} } = hook;
  const found: Match = {};
  const globs = globsOf(hook);
  if (globs) {
    const places = given ?? run.places().all;
    const place = await placeUnder(globs, places, hook, run);
    if (!place) return undefined;
    if (place === "timeout") found.doubt = timedOut(globs.join(", "));
    else if (place === "limit")
      found.doubt = pastLimit(`takes over ${SHELL_LIMITS.seconds} seconds to read`);
    else if (!places.includes(place)) found.reached = relativePosix(run.workspaceRoot, place.real);
  }
  for (const key of ["commandPattern", "sessionPattern"] as const) {
    const pattern = match[key];
    if (pattern === undefined) continue;
    const subjects =
      key === "sessionPattern"
        ? [run.context.sessionKey]
        : given
          ? pathSubjects(pattern, given, hook, run)
          : subjectsOf(pattern, hook, run);
    try {
      const holds = run.test(pattern, subjects);
      if (!holds) return undefined;
      if (holds === "timeout") found.doubt = timedOut(pattern);
    } catch {
      const message = `The hook did not fire: ${quote(pattern)} is not a regular expression.`;
      run.diagnostics.push(warningAt(hook, "hook-bad-pattern", message));
      return undefined;
    }
  }
  return found;
}

/** A command that was not read to its end may do what the hook is about. */
function unread(hook: Hook, run: Run, isOwnTool: boolean): Match | undefined {
  const { match = {} } = hook;
  const isAboutFiles = [match.tool].flat().some((tool) => FILE_TOOLS.includes(tool ?? ""));
  const mayApply = (isOwnTool || isAboutFiles) && (globsOf(hook) || match.commandPattern);
  const overLimit = mayApply && run.places().overLimit;
  return overLimit ? { doubt: pastLimit(overLimit) } : undefined;
}

/** Whether the hook fires, and how sure that is. */
export async function matches(hook: Hook, run: Run): Promise<Match | undefined> {
  const { context } = run;
  const { match = {} } = hook;
  if (!isEnabled(hook) || !pointsOf(hook).includes(context.point)) return undefined;
  if (!plainFiltersHold(match, context)) return undefined;
  const isOwnTool = toolNameFor(hook, context) !== undefined;
  const limit = hook.scope === "folder" ? folderOf(hook) : run.checkoutOf(hook);
  if (limit !== undefined && !isAbout(run, limit)) return undefined;
  const own = isOwnTool ? await patternsHold(hook, run) : undefined;
  const others = own ? [] : placesAsTool(hook, run);
  const found =
    own ??
    (others.length > 0 ? await patternsHold(hook, run, others) : undefined) ??
    unread(hook, run, isOwnTool);
  if (found && match.custom !== undefined && !(await customHolds(hook, match.custom, run)))
    return undefined;
  return found;
}
