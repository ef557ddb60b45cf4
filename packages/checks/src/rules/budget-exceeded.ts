import type { AgentContext } from "@lorewalk/agents";
import { ancestorsOf, formatCount } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import type { Project } from "../project.ts";
import { builtIn } from "../rule.ts";
import { listed } from "../wording.ts";

type Costs = (
  start: AgentContext,
) => readonly { path: string; realPath: string; tokens: number | null }[];

/** Reported for the highest folder that is over, since every start below it only adds to that. */
function* overruns(
  project: Project,
  key: "maxTokens" | "maxTotalTokens",
  costsOf: Costs,
): Iterable<Report> {
  const limit = project.options[key];
  const over = new Map<string, Report & Required<Pick<Report, "size">>>();
  for (const start of limit === undefined ? [] : project.starts) {
    const { agent, directory } = start;
    const costs = costsOf(start).map((entry) => ({ ...entry, tokens: entry.tokens ?? 0 }));
    const total = costs.reduce((sum, { tokens }) => sum + tokens, 0);
    if (total <= (limit as number)) continue;
    const above = ancestorsOf(directory).flatMap((folder) => over.get(`${agent}\0${folder}`) ?? []);
    // It stands for the folders below, so it grows when the costliest of them does.
    for (const { size } of above) {
      if (total > size.amount)
        Object.assign(size, { amount: total, unit: `tokens, in ${project.name(directory)}` });
    }
    if (above.length > 0) continue;
    const costliest = costs.sort((a, b) => b.tokens - a.tokens);
    const own = costliest.find(({ path }) => project.folderOf(path) === directory) ?? costliest[0];
    const files = costliest.map(
      ({ path, tokens }) => `${project.name(path)} (${formatCount(tokens)})`,
    );
    // Part of the subject, which baselines store.
    const withLists = key === "maxTotalTokens" ? " with its lists" : "";
    over.set(`${agent}\0${directory}`, {
      size: { amount: total, unit: "tokens" },
      path: own?.realPath ?? directory,
      line: 1,
      subject: `${agent} in ${project.name(directory)}${withLists}`,
      agents: [agent],
      message: `Started in ${project.name(directory)}, ${project.agentName(agent)} loads about ${formatCount(total)} tokens${withLists && " including its lists of skills and sub-agents"}, over the budget of ${formatCount(limit as number)}.`,
      hint: `Shorten ${listed(files)}, or raise check.${key}.`,
    });
  }
  yield* over.values();
}

export const budgetExceeded = builtIn({
  id: "budget-exceeded",
  severity: "error",
  summary: "A session that loads more than the configured tokens.",
  scope: "project",
  *check(project) {
    const { complete = (start) => start } = project.options;
    yield* overruns(project, "maxTokens", ({ launch }) => launch);
    yield* overruns(project, "maxTotalTokens", (start) => [
      ...start.launch,
      ...complete(start).listed,
    ]);
  },
});
