import type { Diagnostic } from "@lorewalk/core";
import type { Hook, HookOrigin } from "./types.ts";
import { ACTIONS, GATE_POINTS, type HookPoint, isOneOf } from "./vocabulary.ts";

export const pointsOf = (hook: Hook): HookPoint[] => [hook.point].flat();

export const isEnabled = (hook: Hook): boolean => hook.enabled !== false;

export const isModule = (hook: Hook): boolean => !isOneOf(ACTIONS, hook.action);

export const textOf = (value: unknown): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

export const nameOf = ({ name }: Hook): string | undefined =>
  typeof name === "number" ? String(name) : textOf(name);

/** Whether the hook exists to stop events at `point`, and its own policy lets it. */
export function isGuard(hook: Hook, point: HookPoint): boolean {
  const decides = (hook.action === "exec_script" || isModule(hook)) && GATE_POINTS.includes(point);
  return (hook.action === "block" || decides) && (hook.onFailure?.action ?? "block") === "block";
}

export function originOf(hook: Hook): HookOrigin {
  const name = nameOf(hook);
  return { action: hook.action, ...(name && { name }), _source: hook._source, _line: hook._line };
}

export function warningAt(hook: Hook, rule: string, message: string, hint?: string): Diagnostic {
  const { _source: path, _line: line } = hook;
  return { rule, severity: "warning", path, line, message, ...(hint && { hint }) };
}

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;

/** A value from a file, for a message. */
export const quote = (value: unknown): string =>
  typeof value === "string" ? `"${clip(value, 120)}"` : clip(JSON.stringify(value) ?? "", 120);
