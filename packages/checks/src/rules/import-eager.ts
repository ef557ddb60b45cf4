import type { AgentId, Entry } from "@lorewalk/agents";
import { clip, formatCount, groupBy } from "@lorewalk/core/internal";
import { type Line, linesOf } from "@lorewalk/syntax/markdown";
import type { Report } from "../finding.ts";
import type { Project } from "../project.ts";
import { builtIn } from "../rule.ts";
import { listed } from "../wording.ts";

const ON_DEMAND =
  /\b(?:load|read)\b[^.]{0,80}\b(?:only (?:when|if|as)|on[- ]demand|(?:when|as) needed|lazily)\b|\b(?:do not|don't|never) (?:\w+ )?(?:pre)?load (?:all|every|these)/i;

const tokensOf = (entries: readonly Entry[]): string =>
  formatCount(entries.reduce((sum, { tokens }) => sum + tokens, 0));

const itemDepth = ({ text }: Line): number | undefined =>
  /^(\s*)(?:[-*+]|\d+[.)])\s/.exec(text)?.[1]?.length;

/** The first line that `wish` is not about: the next section, or the next item of its list. */
function reachOf(wish: Line, lines: readonly Line[]): number {
  const { heading } = wish;
  // An item that names no file of its own may be about them all.
  const depth = /[`@]/.test(wish.text) ? (itemDepth(wish) ?? -1) : -1;
  const next = lines
    .slice(wish.number)
    .find((line) => line.heading !== heading || (itemDepth(line) ?? Infinity) <= depth);
  return next?.number ?? Infinity;
}

function* eagerImports(project: Project, agent: AgentId): Iterable<Report> {
  const { name, scoping, quirks } = project.agent(agent);
  const rules = quirks?.eagerImports?.rules;
  if (!rules) return;
  const entries = project.starts.flatMap((start) =>
    start.agent === agent ? start.launch.filter(({ importedBy }) => importedBy) : [],
  );
  for (const [path, all] of groupBy(entries, ({ importedBy }) => project.real(importedBy ?? ""))) {
    const lines = linesOf(project.read(path) ?? { text: "" });
    const imports = [...new Map(all.map((entry) => [entry.path, entry])).values()];
    const by = imports[0]?.by;
    const isScoped =
      project.surveyor.file(path).known[0]?.kind === "rule" &&
      project.readRule(agent, path)?.applies === "on-match";
    if (isScoped) {
      yield {
        path,
        line: by?.line,
        subject: "scoped",
        agents: [agent],
        message: `This rule is scoped by its paths, but ${name} loads its import of ${listed(imports.map((entry) => project.name(entry.path)))} in every session: about ${tokensOf(imports)} tokens.`,
        hint: "Put the text in the rule itself, or write the path in backticks without the @.",
      };
      continue;
    }
    const wishes = lines.filter(({ kind, text }) => kind === "prose" && ON_DEMAND.test(text));
    for (const wish of wishes.slice(0, 20)) {
      const end = reachOf(wish, lines);
      const meant = imports.filter(
        ({ by }) => (by?.line ?? 0) >= wish.number && (by?.line ?? 0) < end,
      );
      const [first] = meant;
      if (!first) continue;
      const written = /@\S+/.exec(lines[(first.by?.line ?? 1) - 1]?.text ?? "")?.[0];
      const more = meant.length > 1 ? ` and ${meant.length - 1} more` : "";
      yield {
        path,
        line: first.by?.line,
        subject: wish.heading,
        agents: [agent],
        message: `Line ${wish.number} says "${clip(wish.text.trim())}", but ${name} loads "${written}"${more} in every session: about ${tokensOf(meant)} tokens.`,
        hint: `Write the paths in backticks without the @, or move the files to ${rules} and give each a ${scoping?.keys[0]} key.`,
      };
      break;
    }
  }
}

/** The text tells the model to open some files only when it must, and `@` loads them all anyway. */
export const importEager = builtIn({
  id: "import-eager",
  severity: "warning",
  summary: "Imports meant to be read on demand, which load in every session.",
  scope: "project",
  *check(project) {
    for (const agent of project.agents) yield* eagerImports(project, agent);
  },
});
