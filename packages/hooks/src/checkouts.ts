/** A checkout's hooks govern what happens in that checkout, wherever the agent started. */
import { dirname } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import { guardsTools, originOf, toolNameFor } from "./hook.ts";
import { checkoutFinder } from "./load/checkout.ts";
import { type Loaded, loadDiagnostics, loadFiles, validFiles } from "./load/discover.ts";
import { ConfigValidationError } from "./load/file.ts";
import { toContext } from "./run/context.ts";
import { verdictOf } from "./run/evaluate.ts";
import { evaluateLoaded } from "./run/loaded.ts";
import { type Places, placesOf } from "./run/places.ts";
import type { EngineOptions, Evaluation, Hook, HookContext, HookEvent } from "./types.ts";

/** The workspaces whose hooks govern `places`, each inner one before those around it. */
function governors(start: string, places: Places, home: string | undefined): string[] {
  const checkoutOf = checkoutFinder();
  const first = checkoutOf(start);
  const around = (path: string): string[] => {
    const roots: string[] = [];
    let checkout = checkoutOf(path);
    for (; checkout; checkout = checkoutOf(dirname(checkout.root))) {
      roots.push(checkout.root === first?.root ? start : checkout.root);
      // A submodule is a part of the checkout around it.
      if (checkout.kind !== "submodule" || dirname(checkout.root) === checkout.root) break;
    }
    // So is a clone in one of its folders, but not another worktree.
    const isWorktree = checkout !== undefined && checkout.commonDir === first?.commonDir;
    const isBelow = isInside(path, start) && !isWorktree;
    // A home that is kept in git does not take its files out of a project's guards.
    return isBelow || (checkout && checkout.root === home) ? [...roots, start] : roots;
  };
  const here = around(places.folder);
  const roots = places.all.flatMap(({ normal, real }) => {
    const found = [...around(real), ...(normal === real ? [] : around(normal))];
    if (found.length > 0) return found;
    return here.length > 0 ? here : [start];
  });
  const depthInside = (root: string): number => (root === start ? 0 : root.length);
  return [...new Set(roots)].sort((a, b) => depthInside(b) - depthInside(a));
}

export interface CheckoutsOptions extends Pick<EngineOptions, "cwd" | "home" | "env" | "now"> {
  point: string;
  event: HookEvent;
  /** The options for the workspace at `root`, which may have a configuration of its own. */
  optionsFor(root: string): EngineOptions | Promise<EngineOptions>;
  /** An invalid root file in `start` is then a diagnostic, and the other files still count. */
  skipInvalidRoot?: boolean;
  /** Runs only the hooks of this action. */
  action?: string;
  /**
   * Why the event is known only in part. Then no hook runs, and the first guard that might apply
   * blocks: any guard, or with a `toolName`, any of that tool.
   */
  unreadable?: string;
}

function assumeTheWorst(loaded: Loaded, context: HookContext, why: string): Evaluation {
  const guard = validFiles(loaded)
    .flatMap(({ config }) => config.hooks)
    .find((hook) => guardsTools(hook) && (!context.toolName || toolNameFor(hook, context)));
  const message = `This guard might apply, and could not be asked. ${why}`;
  const results = guard ? [{ ...originOf(guard), passed: false, message, duration: 0 }] : [];
  return verdictOf({ results, skipped: [], diagnostics: loadDiagnostics(loaded) });
}

/**
 * Evaluates an event with the hooks of each checkout that it is about. What lies in none is
 * governed by the checkout that the tool works in, or else by the workspace `start`, a real path.
 */
export async function evaluateInCheckouts(
  start: string,
  { point, event, optionsFor, cwd = start, home, env, now, ...choices }: CheckoutsOptions,
): Promise<Evaluation> {
  const { skipInvalidRoot, action, unreadable } = choices;
  const context = toContext(point, event, now?.() ?? new Date());
  const places = placesOf(context, cwd, { home, env });
  const done = new Set<string>();
  const only = (hook: Hook): boolean =>
    !done.has(hook._source) && (action ?? hook.action) === hook.action;
  const parts: Evaluation[] = [];
  for (const root of governors(start, places, home)) {
    const options = await optionsFor(root);
    const loaded = await loadFiles(root, options);
    if (loaded.root?.ok === false && root === start && !skipInvalidRoot) {
      throw new ConfigValidationError(loaded.root);
    }
    const part = unreadable
      ? assumeTheWorst(loaded, context, unreadable)
      : await evaluateLoaded(loaded, context, options, { only, places });
    parts.push(part);
    if (part.blocked) break;
    for (const { path } of validFiles(loaded)) done.add(path);
  }
  return verdictOf({
    results: parts.flatMap(({ results }) => results),
    skipped: parts.flatMap(({ skipped }) => skipped),
    diagnostics: parts.flatMap(({ diagnostics }) => diagnostics),
  });
}
