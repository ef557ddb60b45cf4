import { basename } from "node:path";
import type { AgentContext, Place } from "@lorewalk/agents";
import { estimateTokens } from "@lorewalk/core";
import { formatCount, groupBy, oncePer, plural } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import type { Project } from "../project.ts";
import { builtIn } from "../rule.ts";
import { areNearCopies, overlapsOf, twinOf } from "../twins.ts";

/** Shorter texts, such as a lone import, repeat for good reasons. */
const MIN_LENGTH = 12;
/** Files repeat a rule or two on purpose. Below this share of the shorter file, so may more be. */
const MIN_PASSAGES = 400;
const MAJOR_SHARE = 0.4;

/** Nobody starts in a hidden folder, where a file would load beside the link to it from above. */
const isHidden = (project: Project, folder: string): boolean =>
  /(?:^|\/)\.[^./]/.test(project.name(folder));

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
      for (const { realPath, tokens } of others) {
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

/** Passages that one session gets from two files. Files in `known` are reported as a whole. */
function* sharedPassages(project: Project, known: ReadonlySet<string>): Iterable<Report> {
  const starts = project.starts.filter(({ directory }) => !isHidden(project, directory));
  const arrivals = starts.flatMap((start) =>
    arrivalsOf(start).map(({ realPath }) => ({ realPath, start })),
  );
  const byPath = groupBy(arrivals, ({ realPath }) => realPath);
  const reported = new Set(known);
  for (const { first, second, lines } of overlapsOf(project, [...byPath.keys()])) {
    const text = lines.map((line) => line.text).join("\n");
    if (text.length < MIN_PASSAGES || reported.has(first) || reported.has(second)) continue;
    const [a = "", b = ""] = [first, second].map((path) => project.trimmed(path));
    const { agent } =
      byPath
        .get(second)
        ?.find(({ start }) => arrivalsOf(start).some((one) => one.realPath === first))?.start ?? {};
    if (!agent || a === b) continue;
    reported.add(second);
    yield {
      path: second,
      line: lines[0]?.number,
      ...(text.length < Math.min(a.length, b.length) * MAJOR_SHARE && { severity: "info" }),
      subject: project.name(first),
      agents: [agent],
      message: `${project.agentName(agent)} gets ${plural(lines.length, "line")} of this file from ${project.name(first)} too, which wastes about ${formatCount(estimateTokens(text))} tokens.`,
      hint: "Keep them in one of the two.",
    };
  }
}

export const duplicateLoad = builtIn({
  id: "duplicate-load",
  severity: "warning",
  summary: "Text that is sent twice.",
  scope: "project",
  *check(project) {
    const copies = [...nearCopies(project)];
    yield* copies;
    yield* sharedPassages(project, new Set(copies.map(({ path }) => path)));
    const reported = new Set<string>();
    for (const start of project.starts) {
      const { agent, omitted } = start;
      const { repeatsCycles, readsEveryName } = project.quirks(agent);
      // What a cycle repeats is `import-cycle`'s to report.
      if (repeatsCycles && omitted.some(({ cause }) => cause === "import-cycle")) continue;
      if (isHidden(project, start.directory)) continue;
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
        const remedy =
          project.surveyor.file(first.path).known[0]?.kind === "rule"
            ? "A rule loads by itself, so remove the import."
            : "With a symlink instead of the import, the text is sent only once.";
        yield {
          path,
          line,
          subject,
          agents: [agent],
          message: `${project.agentName(agent)} gets the text of ${project.name(first.path)} twice${again}, which wastes about ${formatCount(estimateTokens(text))} tokens.`,
          hint:
            readsEveryName && by
              ? `${project.agentName(agent)} already reads both files. ${remedy}`
              : "Keep one of the two.",
        };
      }
    }
  },
});
