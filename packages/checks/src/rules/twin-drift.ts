import { basename } from "node:path";
import { clip, groupBy, plural } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import { isFaithfulCopy } from "../generated.ts";
import type { Project } from "../project.ts";
import { builtIn, limitReached } from "../rule.ts";
import { areNearCopies, type Twin, twinOf } from "../twins.ts";

const MAX_IN_GROUP = 30;

function compare(project: Project, a: Twin, b: Twin): Report | undefined {
  // The shorter copy is the one that was not kept up.
  const [behind, ahead] = a.lines.size <= b.lines.size ? [a, b] : [b, a];
  const only = (own: Twin, other: Twin) =>
    [...own.lines].filter(([key]) => !other.lines.has(key)).map(([, line]) => line);
  const [stale, missing] = [only(behind, ahead), only(ahead, behind)];
  if (missing.length === 0 || !areNearCopies(a, b)) return undefined;
  // A line that names a file does the most harm when it is out of date.
  const example = stale.find(({ text }) => /\/[\w-]{1,80}\.[a-z]{1,4}\b/.test(text)) ?? stale[0];
  const twin = project.name(ahead.path);
  const detail = example
    ? `${plural(stale.length, "line")} here and ${missing.length} there differ, such as "${clip(example.text, 200)}"`
    : `it lacks ${plural(missing.length, "line")}, such as "${clip(missing[0]?.text ?? "", 200)}"`;
  return {
    path: behind.path,
    line: example?.number ?? 1,
    subject: twin,
    message: `This is a near-copy of ${twin}, but ${detail}. As a result, agents are told different things.`,
    hint: "Keep one file, and make the other a link to it.",
  };
}

export const twinDrift = builtIn({
  id: "twin-drift",
  severity: "warning",
  summary: "Near-copies that have drifted apart.",
  scope: "project",
  *check(project) {
    const isServed = (path: string): boolean =>
      project.agents.some((agent) => project.loads(agent, path));
    const plain = project.plainFiles.filter(
      (path) => isServed(path) && !/\.(?:local|override)\.md$/.test(path),
    );
    const rules = project.ruleFiles
      .map(({ path }) => path)
      .filter((path) => !isFaithfulCopy(project, path));
    const groups = [
      ...groupBy(plain, (path) => project.folderOf(path)).values(),
      ...groupBy(
        rules,
        (path) => `${project.folderOf(path)}\0${basename(path).split(".")[0]}`,
      ).values(),
    ];
    for (const group of groups) {
      const paths = [...new Set(group.map((path) => project.real(path)))];
      for (const path of paths.splice(MAX_IN_GROUP).slice(0, 1)) {
        const message = `Only ${MAX_IN_GROUP} files of this name were compared with each other, and not this one.`;
        yield limitReached(path, 1, message);
      }
      const isWanted = paths.length > 1 && paths.some((path) => project.wants(path));
      const twins = isWanted ? paths.map((path) => twinOf(project, path)) : [];
      for (const [i, twin] of twins.entries()) {
        const report = twins
          .slice(0, i)
          .map((other) => compare(project, other, twin))
          .find(Boolean);
        // Rules in two formats can't be one file, and are often trimmed for each tool.
        if (report)
          yield rules.includes(group[0])
            ? { ...report, severity: "info", hint: "Update whichever of the two is out of date." }
            : report;
      }
    }
  },
});
