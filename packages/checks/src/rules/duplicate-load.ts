import { basename } from "node:path";
import type { AgentContext, Place } from "@lorewalk/agents";
import { estimateTokens } from "@lorewalk/core";
import { formatCount, groupBy, oncePer } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import type { Project } from "../project.ts";
import { builtIn } from "../rule.ts";
import { areNearCopies, twinOf } from "../twins.ts";

/** Shorter texts, such as a lone import, repeat for good reasons. */
const MIN_LENGTH = 12;

interface Arrival {
  path: string;
  realPath: string;
  /** The import that brings it. */
  by: Place | undefined;
}

const arrivalsOf = oncePer(({ launch }: AgentContext): Arrival[] =>
  launch
    .filter(({ inline }) => !inline)
    .flatMap(({ path, realPath, importedBy, by, inlined = [] }) => [
      { path, realPath, by: importedBy ? by : undefined },
      ...inlined.map((file) => ({ ...file, by: { path: file.importedBy, line: file.line } })),
    ]),
);

/** Two rules of one name that both load in every session: one is mostly a copy that a tool installed. */
function* nearCopies(project: Project): Iterable<Report> {
  for (const { agent, launch } of project.starts.filter(
    ({ directory }) => directory === project.root,
  )) {
    const rules = launch
      .filter(({ path }) => project.surveyor.file(path).known[0]?.kind === "rule")
      .sort((a, b) => a.path.length - b.path.length);
    for (const [first, ...others] of groupBy(
      rules,
      ({ path }) => basename(path).split(".")[0],
    ).values()) {
      for (const { realPath, tokens } of others.slice(0, 8)) {
        const isSame = project.trimmed(realPath) === project.trimmed(first.realPath);
        if (isSame || !areNearCopies(twinOf(project, first.realPath), twinOf(project, realPath)))
          continue;
        yield {
          path: realPath,
          line: 1,
          subject: project.name(first.realPath),
          agents: [agent],
          message: `${project.agentName(agent)} gets both this rule and its near-copy ${project.name(first.path)} in every session, which wastes about ${formatCount(tokens)} tokens.`,
          hint: "Keep one of the two.",
        };
      }
    }
  }
}

export const duplicateLoad = builtIn({
  id: "duplicate-load",
  severity: "warning",
  summary: "Text that is sent twice.",
  scope: "project",
  *check(project) {
    yield* nearCopies(project);
    const reported = new Set<string>();
    for (const start of project.starts) {
      const { agent, omitted } = start;
      const { repeatsCycles, readsEveryName } = project.quirks(agent);
      // What a cycle repeats is `import-cycle`'s to report.
      if (repeatsCycles && omitted.some(({ cause }) => cause === "import-cycle")) continue;
      // Nobody starts in a hidden folder, where a file would load beside the link to it from above.
      if (/(?:^|\/)\.[^./]/.test(project.name(start.directory))) continue;
      const firsts = new Map<string, Arrival>();
      for (const arrival of arrivalsOf(start)) {
        const text = project.trimmed(arrival.realPath);
        const first = firsts.get(text);
        if (!first) firsts.set(text, arrival);
        if (!first || text.length < MIN_LENGTH || /^@\S+$/.test(text)) continue;
        const by = arrival.by ?? first.by;
        const [path, line] = by ? [project.real(by.path), by.line] : [arrival.path, 1];
        const subject = project.name(arrival.realPath);
        if (reported.has(`${path}\0${subject}`)) continue;
        reported.add(`${path}\0${subject}`);
        const again = first.path === arrival.path ? "" : `, again as ${project.name(arrival.path)}`;
        yield {
          path,
          line,
          subject,
          agents: [agent],
          message: `${project.agentName(agent)} gets the text of ${project.name(first.path)} twice${again}, which wastes about ${formatCount(estimateTokens(text))} tokens.`,
          hint:
            readsEveryName && by
              ? `${project.agentName(agent)} already reads both files. With a symlink instead of the import, the text is sent only once.`
              : "Keep one of the two.",
        };
      }
    }
  },
});
