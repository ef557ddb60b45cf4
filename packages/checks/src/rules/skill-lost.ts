import { basename } from "node:path";
import type { Unlisted } from "@lorewalk/agents";
import { isNotes } from "@lorewalk/agents/internal";
import { groupBy, plural } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import { isMeantFor, listedIn, unlistedIn, type With } from "../listed.ts";
import type { Project } from "../project.ts";
import { builtIn } from "../rule.ts";
import { listed } from "../wording.ts";

const LOSSES: readonly Unlisted["cause"][] = ["invalid", "misplaced", "broken-link", "hidden"];

/** A page of notes beside the sub-agents, or a sample among a skill's files, was never meant to load. */
function isSurelyOne(project: Project, { path, cause, by }: Unlisted): boolean {
  if (cause === "hidden") {
    // A nearer or stronger folder may well be meant to override.
    const [own, other] = [path, by?.path ?? path].map((one) => project.surveyor.file(one));
    return own?.folder === other?.folder && own?.known[0] === other?.known[0];
  }
  if (cause === "broken-link") return !project.isIgnored(project.linkTarget(path));
  if (cause === "misplaced" && by && !/[\\/]skills[\\/]SKILL\.md$/.test(by.path)) return false;
  const top = project.read(path)?.text.slice(0, 2000) ?? "";
  return basename(path).toUpperCase() === "SKILL.MD" || /^(?:name|description) *[:=]/im.test(top);
}

/** These two mistakes have one rule each, whatever kind of file they are in. */
function ruleFor({ path, cause }: Unlisted): string {
  if (cause === "broken-link") return "broken-link";
  const name = basename(path);
  return name !== "SKILL.md" && name.toUpperCase() === "SKILL.MD" ? "wrong-name" : "skill-lost";
}

function* losses(project: Project): Iterable<Report> {
  const lost = unlistedIn(project).filter(
    ({ kind, cause }) => kind !== "mcp" && kind !== "hook" && LOSSES.includes(cause),
  );
  if (lost.length === 0) return;
  const arrivals = groupBy(listedIn(project), ({ realPath }) => realPath);
  for (const [path, all] of groupBy(lost, (one) => project.real(one.path))) {
    const arrived = arrivals.get(path) ?? [];
    // A clash hides a file in some start folders only. Any other loss is made good by a link.
    const real = all.filter(
      ({ agent, cause }) => cause === "hidden" || !arrived.some((one) => one.agent === agent),
    );
    for (const group of isNotes(path)
      ? []
      : groupBy(real, ({ cause, line }) => `${cause}${line}`).values()) {
      const isMeant = (one: With<Unlisted>): boolean =>
        isMeantFor(project, one) ||
        (arrived.length === 0 && !project.surveyor.file(one.path).known[0]?.owner);
      const first = group.find(isMeant) ?? group[0];
      const agents = [...new Set(group.map(({ agent }) => agent))];
      const names = agents.map((id) => project.agentName(id));
      const others = names.filter((name) => !first.reason.includes(name));
      const too = others.length < names.length ? " too" : "";
      const more =
        others.length > 0
          ? ` ${listed(others)} ${others.length > 1 ? "skip" : "skips"} it${too}.`
          : "";
      yield {
        rule: ruleFor(first),
        path,
        line: first.line ?? 1,
        ...(!(isMeant(first) && isSurelyOne(project, first)) && { severity: "info" }),
        subject: first.cause,
        agents,
        message: `${project.name(first.path)} ${first.reason}.${more}`,
        hint: first.remedy,
      };
    }
  }
}

/** One finding for each folder of skills that an agent does not search. */
function* unsearched(project: Project): Iterable<Report> {
  const skills = project.files.filter(
    ({ known, folder }) => known[0]?.kind === "skill" && folder === project.root,
  );
  if (skills.length === 0) return;
  const seen = new Set(
    listedIn(project).flatMap(({ agent, realPath, name }) => [
      `${agent}\0${realPath}`,
      `${agent}\0${name}`,
    ]),
  );
  for (const { agent, path } of unlistedIn(project)) seen.add(`${agent}\0${project.real(path)}`);
  for (const agent of project.agents) {
    const own = project.agent(agent).files.find(({ kind }) => kind === "skill");
    const missed = skills.filter(({ path, name, known }) => {
      const keys = [project.real(path), name.split("/").at(-2)].map((key) => `${agent}\0${key}`);
      return own && !known[0]?.agents.includes(agent) && !keys.some((key) => seen.has(key));
    });
    for (const [folder, files] of groupBy(missed, ({ name }) => name.split("/", 2).join("/"))) {
      yield {
        path: project.real(files[0].path),
        line: 1,
        severity: "info",
        subject: `${agent} ${folder}`,
        agents: [agent],
        message: `${project.agentName(agent)} does not search ${folder}, and so misses ${plural(files.length, "skill")}.`,
        hint: `If they are meant for it too, link them into ${own?.name.split("/**")[0]}.`,
      };
    }
  }
}

export const skillLost = builtIn({
  id: "skill-lost",
  severity: "warning",
  summary: "A skill, sub-agent or command that an agent never lists.",
  alsoReports: ["broken-link", "wrong-name"],
  inFixtures: "same",
  scope: "project",
  *check(project) {
    yield* losses(project);
    yield* unsearched(project);
  },
});
