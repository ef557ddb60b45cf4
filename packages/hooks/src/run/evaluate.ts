import { uniqueDiagnostics } from "@lorewalk/core";
import { runAction } from "../actions/index.ts";
import { tellUser } from "../actions/notify.ts";
import { isGuard, originOf, quote, textOf, toolNameFor, warningAt } from "../hook.ts";
import type { ActionResult, Evaluation, Hook, HookOrigin, HookResult } from "../types.ts";
import { isGarbled, unreadableGuard } from "./garbled.ts";
import { type Match, matches } from "./match.ts";
import { ALLOW_HINT, type Run, type Skipped } from "./run.ts";
import { fill } from "./template.ts";

const DEFAULT_RETRIES = 3;
const FIRST_DELAY_MS = 100;
/** `retries` comes from the file, so retrying stops once a run has spent this long waiting. */
const MAX_WAIT_MS = 7000;

type Attempt = (ActionResult & { threw?: true }) | Skipped;

async function attempt(hook: Hook, run: Run): Promise<Attempt> {
  run.options.signal?.throwIfAborted();
  try {
    return await runAction(hook, run);
  } catch (error) {
    return { passed: false, threw: true, message: (error as Error).message };
  }
}

/** Runs the action, and then the policy for its failure. */
async function perform(
  hook: Hook,
  run: Run,
  waited: { ms: number },
): Promise<ActionResult | Skipped> {
  const isBroken =
    isGuard(hook, run.context.point) &&
    [hook.script, hook.target].some((text) => isGarbled(textOf(text)));
  if (isBroken && (await run.isAllowed(hook))) {
    return { passed: false, message: unreadableGuard(hook._source) };
  }
  const first = await attempt(hook, run);
  if ("skipped" in first || first.passed) return first;
  // `defaults` covers an action that breaks, not one that says no.
  const policy = hook.onFailure ?? (first.threw ? run.defaults.onFailure : undefined);
  const action = policy?.action ?? (first.threw ? "continue" : "block");
  const retries = action === "retry" ? (policy?.retries ?? DEFAULT_RETRIES) : 0;
  for (let done = 0, delay = FIRST_DELAY_MS; done < retries; done++, delay *= 2) {
    if (waited.ms + delay > MAX_WAIT_MS) break;
    waited.ms += delay;
    await new Promise((resolve) => setTimeout(resolve, delay));
    const again = await attempt(hook, run);
    if ("skipped" in again || again.passed) return again;
  }
  const { threw, ...result } = first;
  const own = textOf(policy?.message) && fill(policy?.message as string, run.context);
  const cause = result.message ?? `${quote(hook.action)} did not pass.`;
  const message = own && hook.action !== "block" ? `${own} (${cause})` : cause;
  if (
    action === "notify" ||
    policy?.notifyUser === true ||
    (hook.notifyUser && action === "block")
  ) {
    await tellUser(message, hook, run);
  }
  if (action === "block") return { ...result, message };
  const warning = `${quote(hook.action)} ${threw ? "failed" : "did not pass"}, but the policy "${action}" lets the event through: ${cause}`;
  run.diagnostics.push(warningAt(hook, "hook-failed", warning));
  return { ...result, passed: true, message };
}

/** Nobody knows whether the event matches, so a guard takes the safe side. */
async function inDoubt(
  hook: Hook,
  { rule, why, hint }: NonNullable<Match["doubt"]>,
  run: Run,
): Promise<ActionResult | undefined> {
  const blocks =
    isGuard(hook, run.context.point) && (hook.action === "block" || (await run.isAllowed(hook)));
  const message = `${why}, so the hook ${blocks ? "blocks" : "did not fire"}.`;
  run.diagnostics.push(warningAt(hook, rule, message, hint));
  return blocks ? { passed: false, message } : undefined;
}

/** Takes the hooks in order, and stops at the first that does not pass. */
export async function evaluateHooks(hooks: readonly Hook[], run: Run): Promise<Evaluation> {
  const results: HookResult[] = [];
  const skipped: HookOrigin[] = [];
  const waited = { ms: 0 };
  const { context } = run;
  for (const hook of hooks) {
    const started = Date.now();
    run.context = context;
    const match = await matches(hook, run);
    if (!match) continue;
    // A hook that names its tool as one agent does finds that name in its messages and variables.
    run.context = { ...context, toolName: toolNameFor(hook, context) || context.toolName };
    const outcome = await (match.doubt
      ? inDoubt(hook, match.doubt, run)
      : perform(hook, run, waited));
    if (!outcome) continue;
    if ("skipped" in outcome) {
      const message = `Skipped: this file is not allowed to ${outcome.skipped}.`;
      run.diagnostics.push(warningAt(hook, "hook-not-allowed", message, ALLOW_HINT));
      skipped.push(originOf(hook));
      continue;
    }
    if (match.reached && !outcome.passed) {
      outcome.message = `${outcome.message} The call would reach ${match.reached}, so leave that file out.`;
    }
    results.push({ ...originOf(hook), ...outcome, duration: Date.now() - started });
    if (!outcome.passed) break;
  }
  run.options.signal?.throwIfAborted();
  return verdictOf({ results, skipped, diagnostics: run.diagnostics });
}

export function verdictOf({
  results,
  skipped,
  diagnostics,
}: Pick<Evaluation, "results" | "skipped" | "diagnostics">): Evaluation {
  const decidedBy = results.find(({ passed }) => !passed);
  const modifiedParams = results.find((result) => result.modifiedParams)?.modifiedParams;
  return {
    blocked: decidedBy !== undefined,
    ...(decidedBy && { decidedBy }),
    results,
    skipped,
    context: results.flatMap(({ injectedContent }) => injectedContent || []).join("\n\n"),
    ...(modifiedParams && { modifiedParams }),
    diagnostics: uniqueDiagnostics(diagnostics),
  };
}
