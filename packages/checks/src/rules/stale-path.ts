import { resolve } from "node:path";
import { clip, formatCount, isInside, plural } from "@lorewalk/core/internal";
import { linesOf, MAX_LINE } from "@lorewalk/syntax/markdown";
import type { Report } from "../finding.ts";
import { likelyPath, MADE_LATER, withRightCase } from "../paths.ts";
import type { Document } from "../project.ts";
import type { Repository } from "../repository.ts";
import { builtIn, limitReached, reportsOf } from "../rule.ts";
import { settingsFile } from "../settings/files.ts";
import { scriptUses } from "../settings/scripts.ts";
import { MAX_CLAIMS, type Suspicion } from "../stale/claim.ts";
import { isProse, PROSE_KINDS } from "../stale/documents.ts";
import { PathLookup } from "../stale/lookup.ts";
import type { Mention } from "../stale/mention.ts";
import { mentionsIn } from "../stale/mentions.ts";
import { pathClaim } from "../stale/path-claims.ts";

function* inSettings(repository: Repository, document: Document): Iterable<Report> {
  // A file that is reached through a link has its agent's name only at the link.
  const names = [...repository.surveyor.catalog.files.values()].filter(
    ({ kind, name }) => kind === document.kind && !name.includes("*"),
  );
  const places = [
    document.path,
    ...document.folders.flatMap((folder) => names.map(({ name }) => resolve(folder, name))),
  ];
  const found = places
    .map((path) => repository.surveyor.file(path))
    .find(({ path, known }) => known.length > 0 && repository.real(path) === document.path);
  const file = found && settingsFile(repository, found);
  if (!file) return;
  const { folder: base, agent } = file;
  for (const { script, isOptional, at } of scriptUses(repository, file)) {
    const path = resolve(base, script);
    if (
      isOptional ||
      // Some versions of an agent start from the folder of the hooks file.
      (document.kind === "hooks" && repository.source.lstat(resolve(file.path, "..", script))) ||
      repository.source.lstat(path) ||
      repository.isIgnored(path) ||
      MADE_LATER.test(script) ||
      !isInside(path, repository.root)
    )
      continue;
    const likely = withRightCase(repository, base, script) ?? likelyPath(repository, base, script);
    const message = `${repository.agentName(agent)} is set to run "${script}", which does not exist.`;
    yield {
      ...at,
      subject: script,
      signal: "not-in-folder",
      agents: [agent],
      message,
      hint: likely ? `Did you mean "${likely}"?` : "Correct or remove the command.",
    };
  }
}

export const stalePath = builtIn({
  id: "stale-path",
  severity: "warning",
  summary: "A path or link that no longer exists.",
  scope: "file",
  kinds: [...PROSE_KINDS, "settings", "hooks"],
  *check(document, repository) {
    if (document.kind === "settings" || document.kind === "hooks") {
      yield* inSettings(repository, document);
      return;
    }
    if (!isProse(repository, document)) return;
    const long = linesOf(document).filter(({ text }) => text.length > MAX_LINE);
    if (long[0]) {
      const message = `${plural(long.length, "line")} of over ${formatCount(MAX_LINE)} characters, from this one on, could not be checked for stale claims.`;
      yield limitReached(document.path, long[0].number, message);
    }
    const mentions = mentionsIn(document);
    if (mentions.length === 0) return;
    const lookup = new PathLookup(repository, document);
    const judge = (mention: Mention, i: number): Suspicion | undefined => {
      const claim = pathClaim(lookup, mention, mentions.slice(Math.max(0, i - 20), i + 20));
      const { path: subject, line, column } = mention;
      const message = `"${clip(subject, 160)}" does not exist, so an agent will not find it.`;
      const hint = "Correct or remove it.";
      return claim && { path: document.path, line, column, subject, message, hint, claim };
    };
    yield* reportsOf(mentions, judge, MAX_CLAIMS);
  },
});
