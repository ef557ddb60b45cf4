import { resolve } from "node:path";
import type { AgentId, Cut } from "@lorewalk/agents";
import { formatCount, groupBy, plural } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import type { Report } from "../finding.ts";
import type { Project } from "../project.ts";
import { builtIn } from "../rule.ts";
import { withSplitHint } from "../split-hint.ts";
import { listed, quoted } from "../wording.ts";

const bytesOf = (project: Project, names: readonly string[]): number =>
  names.reduce(
    (sum, name) => sum + Buffer.byteLength(project.read(resolve(project.root, name))?.text ?? ""),
    0,
  );

function cutReport(
  project: Project,
  agent: AgentId,
  path: string,
  cut: Cut,
  dropped: readonly string[],
): Report {
  const lines = linesOf(project.read(path) ?? { text: "" });
  const headings = lines
    .slice(cut.line - 1)
    .flatMap((line) => (line.isHeading ? line.heading : []));
  const sentences = [
    `${project.agentName(agent)} cuts this file at line ${cut.line}: only ${formatCount(cut.keptBytes)} of its ${formatCount(cut.totalBytes)} bytes arrive.`,
    `${cut.reason}.`,
    headings.length > 0 && `Lost: ${quoted(headings, 6)}.`,
    dropped.length > 0 &&
      `${plural(dropped.length, "file")} after it ${dropped.length > 1 ? "are" : "is"} dropped completely: ${listed(dropped)}.`,
  ];
  return {
    path,
    line: cut.line,
    message: sentences.filter(Boolean).join(" "),
    hint: cut.remedy && withSplitHint(cut.remedy, project, path),
    subject: cut.cap,
    size: {
      amount: cut.totalBytes - cut.keptBytes + bytesOf(project, dropped),
      unit: "bytes lost",
    },
    agents: [agent],
  };
}

/** One finding for the file where a cap falls. It names the files beyond it. */
function* losses(project: Project): Iterable<Report> {
  const keyOf = (agent: AgentId, path: string): string => `${agent}\0${project.real(path)}`;
  const lost = project.losses.filter(({ cause }) => cause === "cap" || cause === "too-large");
  const beyond = groupBy(lost, ({ agent, by, path }) => keyOf(agent, by?.path ?? path));
  const namesOf = (key: string): string[] => [
    ...new Set(beyond.get(key)?.map(({ path }) => project.name(path))),
  ];
  const reported = new Set<string>();
  for (const { agent, launch, onRead } of project.starts) {
    for (const { realPath, cut } of [...launch, ...onRead]) {
      if (!cut || reported.has(keyOf(agent, realPath))) continue;
      reported.add(keyOf(agent, realPath));
      yield cutReport(project, agent, realPath, cut, namesOf(keyOf(agent, realPath)));
    }
  }
  for (const [key, [{ agent, path, reason, remedy, cause }]] of beyond) {
    if (reported.has(key)) continue;
    const [name, ...others] = namesOf(key);
    const message = `${name} ${reason}.${others.length > 0 ? ` Also lost: ${listed(others)}.` : ""}`;
    yield {
      path: project.real(path),
      line: 1,
      message,
      hint: remedy,
      subject: cause,
      size: { amount: bytesOf(project, namesOf(key)), unit: "bytes lost" },
      agents: [agent],
    };
  }
}

/** A cap that a setting raises has one remedy for all its losses, which `sync` can apply. */
function withRemedy(
  project: Project,
  agent: AgentId,
  reports: readonly Report[],
): readonly Report[] {
  const setting = project.agent(agent).syncKeys?.find(({ takes }) => takes === "cap");
  if (!setting) return reports;
  const cap = setting.key;
  const isCured = ({ subject }: Report): boolean => subject === cap || subject === "cap";
  const needed = project.starts
    .flatMap((start) => (start.agent === agent ? start.caps : []))
    .reduce((most, { name, used }) => (name === cap ? Math.max(most, used) : most), 0);
  const [file = ""] = setting.files;
  const how = project.isIgnored(resolve(project.root, file))
    ? "Git ignores that file, so the setting would not reach your team."
    : '"lorewalk sync" raises it for you.';
  const hint = `Shorten the files, or raise ${cap} to ${needed} or more in ${file}. ${how}`;
  const cause = `${project.agentName(agent)} cuts these files at these lines, and drops any below them, since ${cap} is too low.`;
  const isShared = reports.filter(isCured).length > 2;
  return reports.map((report) => {
    const own = isShared ? { hint, cause } : { hint: withSplitHint(hint, project, report.path) };
    return isCured(report) ? { ...report, ...own } : report;
  });
}

export const contextTruncated = builtIn({
  id: "context-truncated",
  severity: "error",
  summary: "Text that an agent cuts.",
  inFixtures: "info",
  scope: "project",
  check(project) {
    const byAgent = groupBy([...losses(project)], ({ agents }) => agents?.[0] as AgentId);
    return [...byAgent].flatMap(([agent, reports]) => withRemedy(project, agent, reports));
  },
});
