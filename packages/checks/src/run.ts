import { join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { planSurvey, runSurvey, Surveyor } from "@lorewalk/agents/internal";
import { groupBy, once } from "@lorewalk/core/internal";
import { guarded } from "./custom.ts";
import { FileIndex } from "./file-index.ts";
import type { Finding } from "./finding.ts";
import { canReport, levelJudge } from "./levels.ts";
import type { CheckOptions } from "./options.ts";
import { type Document, documentKinds, Project } from "./project.ts";
import type { Rule } from "./rule.ts";
import { BUILT_IN, RULES } from "./rules/index.ts";
import type { Suspect, Suspicion } from "./stale/claim.ts";
import { withoutHistory } from "./stale/settle.ts";
import { SourceSearch } from "./stale/source-search.ts";

export interface CheckReport {
  /** The agents that were judged. */
  agents: readonly AgentId[];
  /** How many instruction, rule and settings files were read. */
  files: number;
  /** The agents whose files were read, but whose loading is not modelled. */
  unmodelled: { agent: AgentId; name: string; files: number }[];
  /** By file, then by line. */
  findings: Finding[];
}

const TEXTS = documentKinds(({ sent }) => sent === "whole");

function reportsOf(rule: Rule, project: Project, documents: readonly Document[]): Suspicion[] {
  if (rule.scope === "project") return [...rule.check(project)];
  const kept = project.surveyor.memo.table<Suspicion[]>(`rule ${rule.id}`);
  const judged = `${project.hasListedAgents} ${project.agents}`;
  if (rule.scope === "path") {
    return project.files
      .filter(({ path }) => project.wants(path) || project.wants(project.real(path)))
      .flatMap((file) => kept.get(file.path, () => [...rule.check(file, project)], judged));
  }
  const { kinds = TEXTS, inFixtures } = rule;
  return documents.flatMap((file) => {
    if (!kinds.includes(file.kind) || (!inFixtures && project.isFixture(file.path))) return [];
    const given = [project.read(file.path), `${judged} ${file.kind} ${file.folders}`];
    return kept.get(file.path, () => [...rule.check(file, project)], given);
  });
}

function unmodelledIn(project: Project): CheckReport["unmodelled"] {
  const modelled = new Set(project.surveyor.catalog.agents.map(({ id }) => id));
  const readers = project.inventory.files
    .filter(
      ({ path, isLink, agents }) =>
        !isLink && project.wants(path) && !agents.some((id) => modelled.has(id)),
    )
    .flatMap(({ agents }) => agents);
  return [...groupBy(readers, (id) => id)].map(([agent, { length }]) => ({
    agent,
    name: project.allFiles.agent(agent).name,
    files: length,
  }));
}

/**
 * `runChecks` on a surveyor that the caller keeps, so that only what has changed is done again.
 * What it finds must still be settled, with history or without. The rules of single texts read
 * only the documents that are `isAsked`.
 */
export function checkWith(
  surveyor: Surveyor,
  options: CheckOptions,
  isAsked: (document: Document) => boolean = () => true,
): Omit<CheckReport, "findings"> & { suspects: Suspect[] } {
  const survey = runSurvey(surveyor, planSurvey(surveyor, options), { reads: true });
  const project = new Project(surveyor, options, survey);
  const rules = [...BUILT_IN, ...(options.customRules ?? []).map(guarded)];
  const documents = project.documents((path) => project.wants(path)).filter(isAsked);
  const levelOf = levelJudge(project, options, rules);
  const found = rules
    .filter((rule) => [rule.id, ...(rule.alsoReports ?? [])].some((id) => canReport(id, options)))
    .flatMap((rule) => {
      // A rule may report under another's name.
      const judge = (finding: Finding) => levelOf(finding, rule.id);
      return reportsOf(rule, project, documents).map(
        (report): Suspect => ({
          rule: rule.id,
          severity: rule.severity,
          ...report,
          levelOf: judge,
        }),
      );
    });
  // What an agent could not read, and limits that lorewalk met.
  const others = project.starts.flatMap(({ diagnostics }) =>
    diagnostics.filter(({ rule }) => !(rule in RULES)),
  );
  const all = [...found, ...others.map((finding) => ({ ...finding, levelOf }))];
  return {
    agents: project.agents,
    files: documents.length,
    unmodelled: unmodelledIn(project),
    suspects: all.filter(({ path }) => project.wants(path)),
  };
}

/** Runs every rule over one repository. It only reads, and only through `source`. */
export function runChecks(options: CheckOptions): CheckReport {
  const { suspects, ...report } = checkWith(new Surveyor(options.root, options), options);
  const { root, source, listFiles } = options;
  const search = new SourceSearch({
    files: once(() => new FileIndex(source, root, listFiles?.()).files),
    read(path, maxBytes) {
      const file = source.read(join(root, path), { maxBytes });
      return file.ok ? Buffer.from(file.bytes) : undefined;
    },
  });
  return { ...report, findings: withoutHistory(suspects, search) };
}
