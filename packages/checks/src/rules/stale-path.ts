import { resolve } from "node:path";
import { clip, isInside, relativePosix } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import type { PathQuestion, Suspicion } from "../history/question.ts";
import { caseFix, likelyPath, MADE_LATER, withRightCase } from "../paths.ts";
import type { Document } from "../project.ts";
import { isDisowned, isExample, isPlaceholder, isToBeMade } from "../prose.ts";
import type { Repository } from "../repository.ts";
import { builtIn, reportsOf } from "../rule.ts";
import { settingsFile } from "../settings/files.ts";
import { scriptUses } from "../settings/scripts.ts";
import { guidedFolder, isProse, PROSE_KINDS, writtenLine } from "../stale/documents.ts";
import { PathLookup, routeOf } from "../stale/lookup.ts";
import type { Mention } from "../stale/mention.ts";
import { mentionsIn } from "../stale/mentions.ts";
import { isSurelyAPath } from "../stale/sure.ts";

function wrongCase(lookup: PathLookup, mention: Mention): Omit<Report, "path"> | undefined {
  const { path: written, line, column, form } = mention;
  const route = routeOf(mention);
  if (form === "loose" || !written.includes(route) || !(route.includes("/") || form === "link"))
    return undefined;
  const right = lookup.bases
    .map((base) => withRightCase(lookup.repository, base, route))
    .find(Boolean);
  if (!right) return undefined;
  const at = { line, column: column + written.indexOf(route) };
  return {
    message: `"${written}" has the wrong letter case, so it is not found on Linux.`,
    hint: `Did you mean "${right}"?`,
    fix: caseFix(lookup.document.path, at, route, right),
  };
}

function questionOf(lookup: PathLookup, mention: Mention, within: string): PathQuestion {
  const { path: written, line, column, form, under } = mention;
  const route = routeOf(mention);
  const at = under || form === "tree" ? -1 : written.indexOf(route);
  const places = lookup.readings(mention).flatMap((reading) => lookup.placesOf(reading));
  return {
    kind: "path",
    ...writtenLine(lookup.repository, lookup.document, line),
    places: places.filter((place) => place.startsWith(within)),
    tail: { route: route.replace(/^(?:\.\.\/)+/, ""), within },
    ...(at >= 0 && { editable: { route, column: column + at, isLink: form === "link" } }),
  };
}

function judge(lookup: PathLookup, mention: Mention, nearby: Mention[]): Suspicion | undefined {
  const { repository, document } = lookup;
  const { path: written, line, column, form } = mention;
  const route = routeOf(mention);
  const own = guidedFolder(repository, document);
  if (!/[^./]/.test(route) || MADE_LATER.test(route) || lookup.exists(mention, own))
    return undefined;
  // What lies in a folder that has gone is not reported again. A tree's top may be only a label.
  const { under = "" } = mention;
  const parent = form === "tree" ? { path: "./" } : { path: `${under}/`, under: undefined };
  const isBelowTop = form === "tree" ? /\/./.test(under) : under !== "";
  if (isBelowTop && !lookup.exists({ ...mention, ...parent })) return undefined;
  const at = { path: document.path, line, column, subject: written };
  // A namesake in another package clears it, unless history shows that it was one of this folder's.
  const hasNamesake = own !== "" && lookup.exists(mention);
  const respelled = hasNamesake ? undefined : wrongCase(lookup, mention);
  if (respelled) return { ...at, ...respelled };
  const isLink = form === "link";
  const isExcused = (): boolean =>
    isExample(document, line, column, isLink) ||
    (!isLink && isDisowned(document, line, column)) ||
    lookup.isOutOfSight(form === "loose" ? route.replace(/^(?:\.\.\/)+/, "") : route);
  const isSure =
    !hasNamesake &&
    !isPlaceholder(route) &&
    isSurelyAPath(lookup, mention, nearby) &&
    (isLink || !isToBeMade(document, line, column));
  if (isSure && isExcused()) return undefined;
  const report = {
    ...at,
    message: `"${clip(written, 160)}" does not exist, so an agent will not find it.`,
    hint: "Correct or remove it.",
    question: questionOf(lookup, mention, hasNamesake ? own : ""),
  };
  if (!isSure) return { ...report, needsProof: true, isExcused };
  const { base, depth } = lookup.anchorOf(route);
  const likely = likelyPath(repository, base, route);
  const top = relativePosix(
    repository.root,
    resolve(base, ...route.split("/").slice(0, depth + 1)),
  );
  return {
    ...report,
    cause: `"${clip(top, 160)}" does not exist.`,
    ...(likely && {
      hint: `Did you mean "${likely}"?`,
      suggestion: { remove: route, insert: likely },
    }),
  };
}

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
    const mentions = isProse(repository, document) ? mentionsIn(document) : [];
    if (mentions.length === 0) return;
    const lookup = new PathLookup(repository, document);
    yield* reportsOf(mentions, (mention, i) =>
      judge(lookup, mention, mentions.slice(Math.max(0, i - 20), i + 20)),
    );
  },
});
