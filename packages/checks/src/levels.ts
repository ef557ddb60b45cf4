import type { AgentId } from "@lorewalk/agents";
import type { Severity } from "@lorewalk/core";
import { globMatcher } from "@lorewalk/syntax/glob";
import type { Finding } from "./finding.ts";
import { isFaithfulCopy } from "./generated.ts";
import { markersIn } from "./markers.ts";
import type { CheckOptions } from "./options.ts";
import type { Project } from "./project.ts";
import type { Rule } from "./rule.ts";

function pathMatcher(globs: readonly string[]): (name: string) => boolean {
  const tests = globs.map(globMatcher);
  return (name) => tests.some((test) => test(name));
}

/** Whether no judged agent reads a file of this name, or is brought to it in another way. */
function isForNoAgent(project: Project, path: string): boolean {
  const { known } = project.surveyor.file(path);
  const isFor = (agent: AgentId): boolean =>
    project.loads(agent, path) || known.some(({ agents }) => agents.includes(agent));
  return known.length > 0 && project.agents.length > 0 && !project.agents.some(isFor);
}

/** A rule that is off everywhere need not run. */
export const canReport = (id: string, { rules, overrides = [] }: CheckOptions): boolean =>
  rules?.[id] !== "off" || overrides.some((override) => (override.rules[id] ?? "off") !== "off");

/** Gives a finding's severity after comments and the configuration, or `off`. */
export function levelJudge(
  project: Project,
  { rules: levels = {}, overrides = [] }: CheckOptions,
  rules: readonly Rule[],
): (finding: Finding, finder?: string) => Severity | "off" {
  const layers = overrides.map((layer) => ({ ...layer, matches: pathMatcher(layer.paths) }));
  const inFixtures = new Map(rules.map((rule) => [rule.id, rule.inFixtures]));
  return ({ rule, severity, path, line }, finder = rule) => {
    const markers = project.remember("markers", path, () =>
      markersIn(project.read(path)?.text ?? ""),
    );
    const isSilenced = markers.some(
      (marker) =>
        (marker.covers?.includes(line ?? 0) ?? true) &&
        (marker.rules.length === 0 || marker.rules.includes(rule)),
    );
    const here = project.isFixture(path) ? inFixtures.get(finder) : "same";
    if (isSilenced || !here || (rule !== "parity" && isFaithfulCopy(project, path))) return "off";
    const layer = layers.findLast(
      (override) => rule in override.rules && override.matches(project.name(path)),
    );
    const level = (layer?.rules ?? levels)[rule];
    // Raising a rule is about its real findings. What may well be intended stays info.
    if (level !== "off" && (severity === "info" || here === "info")) return "info";
    return level ?? (severity === "error" && isForNoAgent(project, path) ? "warning" : severity);
  };
}
