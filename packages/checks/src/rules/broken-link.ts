import { dirname, resolve } from "node:path";
import { KINDS } from "@lorewalk/agents/internal/kinds";
import { isInside } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import { likelyPath, withRightCase } from "../paths.ts";
import type { Repository } from "../repository.ts";
import { builtIn } from "../rule.ts";

function dangling(repository: Repository, path: string, target: string): Report {
  const base = { path, line: 1, subject: target };
  const aim = resolve(dirname(path), target);
  const link = `${repository.name(path)} is a link to "${target}"`;
  if (!isInside(aim, repository.root) || repository.isIgnored(aim)) {
    const severity = isInside(aim, repository.root) ? "info" : "warning";
    return {
      ...base,
      severity,
      message: `${link}, which a fresh clone does not have.`,
      hint: "Commit its target, or ignore the link.",
    };
  }
  const likely =
    withRightCase(repository, dirname(path), target) ??
    likelyPath(repository, dirname(path), target);
  const isOther = likely && resolve(dirname(path), likely) !== path;
  return {
    ...base,
    message: `${link}, which leads nowhere, so agents silently skip it.`,
    hint: isOther ? `Did you mean "${likely}"?` : "Point it at a file, or remove it.",
  };
}

export const brokenLink = builtIn({
  id: "broken-link",
  severity: "error",
  summary: "A symlink whose target is missing, or that was checked out as text.",
  scope: "path",
  *check({ path, known, name }, repository) {
    // A skill's is found in skill-lost.ts, and is only a warning.
    if (
      known.some(({ kind }) => KINDS[kind].isListed) &&
      !known.some(({ kind }) => kind === "instructions")
    )
      return;
    const { source } = repository;
    // Any link that dangles is found, since it might have led to a folder.
    const isInAgentsFolder = name
      .split("/")
      .some((part) => repository.surveyor.catalog.folders.includes(part));
    if (known.length === 0 && !isInAgentsFolder) return;
    const target = source.readLink(path);
    if (target !== undefined) {
      if (!source.stat(path)) yield dangling(repository, path, target);
      return;
    }
    // Where links are off, as on Windows by default, git writes the target's path as the text.
    const text =
      (source.stat(path)?.size ?? Infinity) < 256 ? repository.read(path)?.text.trim() : undefined;
    const aim = text && /^[\w./-]+\.\w+$/.test(text) ? resolve(dirname(path), text) : path;
    if (aim === path || source.stat(aim)?.type !== "file") return;
    yield {
      path,
      line: 1,
      subject: text,
      message: `${repository.name(path)} holds only the words "${text}": it is a link that was checked out as text, and agents get nothing else.`,
      hint: `Set core.symlinks to true and check it out again, or write @${text} in it.`,
    };
  },
});
