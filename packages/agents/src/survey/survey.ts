import { comparePaths, isInside, relativePosix } from "@lorewalk/core/internal";
import { hiddenFoldersAt } from "../registry.ts";
import type { AgentContext, AgentId } from "../types.ts";
import type { SurveyedFile, Surveyor } from "./surveyor.ts";

/** Folders whose files are shipped, copied or quoted. Nobody starts an agent in them. */
const FIXTURES =
  /(?:^|\/)(?:_*(?:(?:\w+[-_])?templates|template|fixtures?|test-?data|scaffolds?|vendor(?:ed)?|third[-_]party|archived?|skills)_*|docs?\/(?:reference|api|content|guides?))\//i;

/** Whether `folder` holds templates, fixtures or the like. A user who names `dir` means it. */
export function isFixtureFolder(folder: string, root: string, dir = root): boolean {
  return FIXTURES.test(`${relativePosix(isInside(folder, dir) ? dir : root, folder)}/`);
}

/** Which agents to ask, and where. */
export interface SurveyPlan {
  root: string;
  agents: readonly AgentId[];
  files: readonly SurveyedFile[];
  /** Top down: the top, and each folder below it in which a session differs from one above. */
  folders: readonly string[];
}

/** What each agent gets in each folder, as plain data. Every command is a function of it. */
export interface Survey extends SurveyPlan {
  /** By agent, then by folder. */
  starts: readonly AgentContext[];
}

export interface PlanOptions {
  /** Absolute paths, from the whole repository. */
  files: readonly string[];
  /** Default: those whose own files are there. */
  agents?: readonly AgentId[];
  /** The folder that the user asked about. */
  dir?: string;
  /** Where the folders start. Default: the root. */
  top?: string;
}

export function agentsInUse(
  surveyor: Surveyor,
  files: readonly SurveyedFile[],
  dir?: string,
): AgentId[] {
  const { root, source, catalog } = surveyor;
  const used = new Set(catalog.usedBy(hiddenFoldersAt(root, source)));
  for (const { signOf, folder } of files) {
    if (signOf.every((id) => used.has(id)) || isFixtureFolder(folder, root, dir)) continue;
    for (const id of signOf) used.add(id);
  }
  return catalog.agents.map(({ id }) => id).filter((id) => used.has(id));
}

export function planSurvey(surveyor: Surveyor, options: PlanOptions): SurveyPlan {
  const { root, catalog } = surveyor;
  const { top = root } = options;
  const files = options.files.map((path) => surveyor.file(path));
  const agents =
    options.agents?.map((id) => catalog.agent(id).id) ?? agentsInUse(surveyor, files, options.dir);
  const guided = files.flatMap(({ known, folder }) => (known[0] ? surveyor.real(folder) : []));
  const folders = [...new Set([top, ...guided])].filter((folder) => isInside(folder, top));
  return { root, agents, files, folders: folders.sort(comparePaths) };
}

/**
 * Starts each agent in each folder. With `reads`, each then reads in its own folder, and the one at
 * the top reads in all of them.
 */
export function runSurvey(surveyor: Surveyor, plan: SurveyPlan, { reads = false } = {}): Survey {
  const { agents, folders } = plan;
  const starts = agents.flatMap((agent) =>
    folders.map((cwd, i) =>
      reads ? surveyor.reach(agent, cwd, i === 0 ? folders : [cwd]) : surveyor.launch(agent, cwd),
    ),
  );
  return { ...plan, starts };
}
