/* What lorewalk's own files do: HOOKS.yaml, the baseline, and comments that silence a finding. */
import { type ParsedConfig, stringsOf, valueAt } from "@lorewalk/agents/internal";
import { isEnabled, isModule, nameOf, parseHooksFile, pointsOf } from "@lorewalk/hooks/internal";
import { markersIn } from "../markers.ts";
import { canonical } from "./settings.ts";
import type { Effect } from "./types.ts";

export function guardEffects(path: string, text: string): { effects: Effect[]; problem?: string } {
  const file = parseHooksFile(path, text);
  if (!file.ok) {
    const [{ line = 1, message }] = file.diagnostics;
    const off = {
      label: "Invalid file",
      note: "all of its guards are off",
      key: "hooks",
      value: message,
    };
    return {
      effects: [{ kind: "silences", ...off, line: () => line }],
      problem: `is not valid (line ${line})`,
    };
  }
  const effects = file.config.hooks.flatMap((hook): Effect[] => {
    const { _source, _line, enabled, ...written } = hook;
    const { action, target, script, source, match, onFailure } = hook;
    const name = nameOf(hook);
    const base = {
      label: name ? `Hook ${name}` : "Hook",
      note: `at ${pointsOf(hook).join(", ")}`,
      key: ["hooks", name, "action"].filter(Boolean).join("."),
      line: () => _line,
      identity: canonical([{ ...written, onFailure: onFailure?.action }, file.config.defaults]),
    };
    const stops =
      action === "block" || (action === "exec_script" && onFailure?.action !== "continue");
    if (!isEnabled(hook))
      return stops
        ? [{ kind: "silences", ...base, note: "is switched off", value: "enabled: false" }]
        : [];
    const code = stringsOf([
      match?.custom,
      isModule(hook) && action,
      action === "exec_script" && (target ?? script),
    ]);
    const [route] = stringsOf([source, target]);
    const moves = /^(?:log|summarize_and_log|inject_context)$/.test(action) && route;
    const isOutside = moves && /^(?:[~/]|[A-Za-z]:|\.\.[\\/])/.test(route);
    return [
      ...code.map((value): Effect => ({ kind: "runs", ...base, value })),
      ...(isOutside ? [{ kind: "redirects" as const, ...base, note: action, value: route }] : []),
      ...(stops ? [{ kind: "guards" as const, ...base, value: action }] : []),
    ];
  });
  return { effects };
}

/** The paths whose text the hooks of a HOOKS.yaml add to the prompt. */
export function injectedBy(path: string, text: string): string[] {
  const file = parseHooksFile(path, text);
  const hooks = file.ok ? file.config.hooks : [];
  return hooks.flatMap(({ action, source, target }) =>
    action === "inject_context" ? stringsOf([source ?? target]) : [],
  );
}

export function baselineEffects({ value, lineOf }: ParsedConfig): Effect[] {
  return (Array.isArray(value.findings) ? value.findings : []).map((entry, i) => {
    const [rule, path, subject, count = 1, size = Infinity] = [
      "rule",
      "path",
      "subject",
      "count",
      "size",
    ].map((key) => valueAt(entry, [key]));
    return {
      kind: "silences",
      label: "Accepted finding",
      key: "findings",
      value: stringsOf([rule, path, subject]).filter(Boolean).join(", "),
      amounts: [
        typeof count === "number" ? count : Infinity,
        typeof size === "number" ? size : Infinity,
      ],
      line: () => lineOf(["findings", i]),
    };
  });
}

/** A comment covers whatever its lines come to say, so those are a part of it. */
export function markerEffects(text: string): Effect[] {
  const markers = markersIn(text);
  const lines = markers.length > 0 ? text.split("\n") : [];
  return markers.map(({ at, covers, rules }) => ({
    kind: "silences",
    label: covers ? "Comment" : "Comment for the whole file",
    key: "comment",
    value: rules.join(", ") || "every rule",
    identity: canonical([rules, covers?.map((line) => lines[line - 1]?.trim())]),
    line: () => at,
  }));
}
