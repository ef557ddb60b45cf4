import { ruleMatcher } from "@lorewalk/agents";
import type { Severity } from "@lorewalk/core";
import type { RuleId } from "./catalog.ts";
import type { Project } from "./project.ts";
import type { Finding } from "./types.ts";

/** In a template or a fixture these still matter. The other rules say nothing there. */
const WHEN_ASIDE: Partial<Record<string, "same" | "info">> = {
  secret: "same",
  "invisible-text": "same",
  "context-truncated": "info",
};

const MARKER =
  /(?:<!--|#|\/\/) *lorewalk-(?:ignore|disable)(-file|-next-line|-line)?(?![\w-])((?:[ ,]+[a-z]+(?:-[a-z]+)*)*)/;

interface Marker {
  /** The line that it silences, or none for the whole file. */
  line: number | undefined;
  rules: string[];
}

/** A marker alone on its line is for the next line with text, and on line 1 for that line too. */
function markersIn(text: string): Marker[] {
  const lines = text.includes("lorewalk-") ? text.split("\n") : [];
  return lines.flatMap((line, i): Marker[] => {
    const match = MARKER.exec(line);
    if (!match) return [];
    const rules = (match[2] as string).split(/[ ,]+/).filter(Boolean);
    if (match[1] === "-file") return [{ line: undefined, rules }];
    const isAlone = match[1] === "-next-line" || line.slice(0, match.index).trim() === "";
    const next =
      i +
      2 +
      Math.max(
        0,
        lines.slice(i + 1, i + 4).findIndex((other) => other.trim()),
      );
    return (isAlone ? [i + 1, next] : [i + 1]).map((number) => ({ line: number, rules }));
  });
}

/** Shell-style globs from the root, as in Copilot CLI. A folder stands for all that is in it. */
function pathMatcher(globs: readonly string[]): (route: string) => boolean {
  const plain = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "")).filter(Boolean);
  return ruleMatcher(
    "copilot",
    plain.flatMap((glob) => [glob, `${glob}/**`]),
  );
}

/** Gives a finding's severity after comments and the configuration, or `off`. */
export function levelJudge(project: Project): (finding: Finding) => Severity | "off" {
  const { rules = {}, overrides = [] } = project.options;
  const layers = overrides.map((override) => ({
    ...override,
    matches: pathMatcher(override.paths),
  }));
  const markers = new Map<string, Marker[]>();
  return ({ rule, severity, path, line }) => {
    if (!markers.has(path)) markers.set(path, markersIn(project.read(path)?.text ?? ""));
    const isSilenced = markers
      .get(path)
      ?.some(
        (marker) =>
          (marker.line ?? line) === line &&
          (marker.rules.length === 0 || marker.rules.includes(rule)),
      );
    const aside = project.isAside(path) ? WHEN_ASIDE[rule] : "same";
    if (isSilenced || !aside) return "off";
    const layer = layers.findLast(
      (override) => rule in override.rules && override.matches(project.name(path)),
    );
    const level = (layer?.rules ?? rules)[rule as RuleId];
    // Raising a rule is about its real findings. What may well be intended stays a note.
    if (level !== "off" && (severity === "info" || aside === "info")) return "info";
    return level ?? severity;
  };
}
