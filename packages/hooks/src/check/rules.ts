import { accessSync, constants, existsSync } from "node:fs";
import { nearest } from "@lorewalk/core/internal";
import { findModule } from "../actions/module.ts";
import { isRefused } from "../actions/script.ts";
import { isGuard, isModule, pointsOf, quote, textOf } from "../hook.ts";
import { hasPlaceholder, locate } from "../run/template.ts";
import { ACTIONS, COMMON_TOOLS, GATE_POINTS, UNFIRED_POINTS } from "../vocabulary.ts";
import { didYouMean, error, type HookRule, warning } from "./finding.ts";
import { hookKeys, hookValues } from "./keys.ts";

const unknownAction: HookRule = (hook, { workspaceRoot }) => {
  if (!isModule(hook) || findModule(hook.action, hook, workspaceRoot)) return [];
  const message = `The action ${quote(hook.action)} is neither built in nor a module that exists, so it does nothing.`;
  const hint = didYouMean(nearest(hook.action, ACTIONS)) ?? `Built in: ${ACTIONS.join(", ")}.`;
  return [error("hook-unknown-action", ["action"], message, hint)];
};

const badPattern: HookRule = ({ match = {} }) =>
  (["commandPattern", "sessionPattern"] as const).flatMap((key) => {
    const pattern = match[key] ?? "";
    try {
      new RegExp(pattern);
    } catch (thrown) {
      const why = (thrown as Error).message.split(": ").at(-1);
      const message = `${quote(pattern)} is not a regular expression (${why}), so the hook never fires.`;
      return [error("hook-bad-pattern", ["match", key], message)];
    }
    if (!pattern.includes("\b")) return [];
    const message = `${quote(pattern)} holds a backspace: in double quotes, YAML reads \\b as one.`;
    return [error("hook-bad-pattern", ["match", key], message, "Use single quotes.")];
  });

const SHORT_TOOLS = COMMON_TOOLS.filter((name) => !name.includes("_"));

const toolNeverMatches: HookRule = ({ match = {} }) => {
  const say = (message: string, hint?: string) =>
    warning("hook-never-fires", ["match", "tool"], message, hint);
  const names = [match.tool ?? []].flat();
  if (match.tool !== undefined && names.length === 0) {
    return [say('"tool" is an empty list, so the hook never fires.')];
  }
  return names.flatMap((name) => {
    if (/[*|,]/.test(name)) {
      const message = `The tool ${quote(name)} is matched literally, not as a pattern, so the hook never fires.`;
      return say(message, 'Write a list of names, or leave "tool" out.');
    }
    const meant = name.length >= 3 && name.length <= 5 && nearest(name, SHORT_TOOLS);
    const isSlip = meant && meant !== name.toLowerCase() && meant[0] === name[0];
    return isSlip ? say(`No agent has a tool ${quote(name)}.`, didYouMean(meant)) : [];
  });
};

const blockUndone: HookRule = ({ action, onFailure }) => {
  if (action !== "block" || !onFailure || onFailure.action === "block") return [];
  const message = `"action: block" does not block: onFailure "${onFailure.action}" lets the event through.`;
  const hint = 'Set onFailure.action to "block". Add "notifyUser: true" to tell the user.';
  return [error("hook-block-undone", ["onFailure", "action"], message, hint)];
};

const neverFires: HookRule = (hook) => {
  const points = pointsOf(hook);
  const say = (message: string) => warning("hook-never-fires", ["point"], message);
  if (points.length === 0) return [say('"point" is an empty list, so the hook never fires.')];
  return points.flatMap((point) => {
    if (UNFIRED_POINTS.includes(point))
      return say(`The point "${point}" is not fired by any agent.`);
    const isForOthers = hook.match?.isSubAgent === !point.startsWith("subagent:");
    if (!isForOthers || points.length > 1) return [];
    const filter = `isSubAgent: ${hook.match?.isSubAgent}`;
    return say(`"${filter}" never holds at "${point}": sub-agents fire only subagent points.`);
  });
};

const cannotStop: HookRule = (hook) => {
  const fired = pointsOf(hook).filter((point) => !UNFIRED_POINTS.includes(point));
  const late = fired.filter((point) => !GATE_POINTS.includes(point));
  if (hook.action !== "block" || late.length === 0) return [];
  const message = `A block at "${late.join('", "')}" stops no tool call.`;
  return [warning("hook-cannot-block", ["point"], message, `Use ${GATE_POINTS.join(" and ")}.`)];
};

const missesSubAgents: HookRule = (hook, { guardsSubAgents }) => {
  const guardsMain = pointsOf(hook).includes("turn:tool:pre") && isGuard(hook, "turn:tool:pre");
  // With `isSubAgent`, the author has thought about it.
  if (!guardsMain || hook.match?.isSubAgent !== undefined || guardsSubAgents(hook)) return [];
  const message = `This guard on "turn:tool:pre" misses sub-agents, which fire "subagent:tool:pre".`;
  const hint = "Write point: [turn:tool:pre, subagent:tool:pre].";
  return [warning("hook-misses-subagents", ["point"], message, hint)];
};

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

const brokenScript: HookRule = (hook, { workspaceRoot }) => {
  if (hook.action !== "exec_script") return [];
  const target = textOf(hook.target);
  const fail = (field: string, problem: string) => [
    error("hook-missing-file", [field], `${problem}, so the hook always fails.`),
  ];
  if (!target) return hook.script ? [] : fail("action", '"exec_script" has no target or script');
  if (hasPlaceholder(target)) return [];
  const path = locate(target, hook, workspaceRoot);
  if (isRefused(path)) return fail("target", `${quote(target)} is refused as a system program`);
  if (!existsSync(path)) return fail("target", `The script ${quote(target)} does not exist`);
  return isExecutable(path) ? [] : fail("target", `The script ${quote(target)} is not executable`);
};

const missingSource: HookRule = (hook, { workspaceRoot }) => {
  if (hook.action !== "inject_context") return [];
  const route = textOf(hook.source) ?? textOf(hook.target);
  // A log appears with its first line.
  if (route && (hasPlaceholder(route) || route.endsWith(".jsonl"))) return [];
  if (route && existsSync(locate(route, hook, workspaceRoot))) return [];
  const problem = route ? `${quote(route)} does not exist` : '"inject_context" has no source';
  return [warning("hook-missing-file", ["source"], `${problem}, so nothing is injected.`)];
};

const missingFilter: HookRule = (hook, { workspaceRoot }) => {
  const custom = hook.match?.custom;
  if (custom === undefined || findModule(custom, hook, workspaceRoot)) return [];
  const message = `The filter ${quote(custom)} does not exist, so it matches every event.`;
  return [error("hook-missing-file", ["match", "custom"], message)];
};

export const HOOK_RULES: readonly HookRule[] = [
  unknownAction,
  hookKeys,
  hookValues,
  badPattern,
  toolNeverMatches,
  blockUndone,
  neverFires,
  cannotStop,
  missesSubAgents,
  brokenScript,
  missingSource,
  missingFilter,
];
