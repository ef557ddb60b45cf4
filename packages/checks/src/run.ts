import type { AgentId } from "@lorewalk/agents";
import { comparePaths, isInside, uniqueDiagnostics } from "@lorewalk/core";
import { RULES, type RuleId } from "./catalog.ts";
import { levelJudge } from "./levels.ts";
import { Project } from "./project.ts";
import { CHECKS } from "./rules/index.ts";
import type { CheckOptions, Finding } from "./types.ts";

export interface CheckReport {
  /** The agents that were judged. */
  agents: readonly AgentId[];
  /** How many instruction, rule and settings files were read. */
  files: number;
  /** By file, then by line. */
  findings: Finding[];
}

/** Runs every rule over one repository. It only reads, and only through `source`. */
export function runChecks(options: CheckOptions): CheckReport {
  const { root, dir = root } = options;
  const project = new Project(options);
  const found = (Object.keys(RULES) as RuleId[]).flatMap((rule) =>
    [...CHECKS[rule](project)].map(
      (report): Finding => ({ rule, severity: RULES[rule].severity, ...report }),
    ),
  );
  // What an agent could not read, and limits that lorewalk met.
  const others = project.starts.flatMap(({ diagnostics }) =>
    diagnostics.filter(({ rule }) => !(rule in RULES)),
  );
  const levelOf = levelJudge(project);
  const isWanted = (path: string): boolean => isInside(path, dir) || !isInside(path, root);
  const findings = (uniqueDiagnostics([...found, ...others]) as Finding[]).flatMap((finding) => {
    const severity = isWanted(finding.path) ? levelOf(finding) : "off";
    return severity === "off" ? [] : [{ ...finding, severity }];
  });
  findings.sort((a, b) => comparePaths(a.path, b.path) || (a.line ?? 0) - (b.line ?? 0));
  const paths = [...project.documents.map(({ path }) => path), ...project.settingsFiles];
  return { agents: project.agents, files: paths.filter(isWanted).length, findings };
}
