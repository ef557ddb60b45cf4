import { dirname, resolve } from "node:path";
import { isInside } from "@lorewalk/core";
import { likelyPath, withRightCase } from "../paths.ts";
import type { Project } from "../project.ts";
import type { Report } from "../rule.ts";

function dangling(project: Project, path: string, target: string): Report {
  const base = { path, line: 1, subject: target };
  const aim = resolve(dirname(path), target);
  const link = `${project.name(path)} is a link to "${target}"`;
  if (!isInside(aim, project.root) || project.isIgnored(aim)) {
    const severity = isInside(aim, project.root) ? "info" : "warning";
    return {
      ...base,
      severity,
      message: `${link}, which a fresh clone does not have.`,
      hint: "Commit its target, or ignore the link.",
    };
  }
  const likely =
    withRightCase(project, dirname(path), target) ?? likelyPath(project, dirname(path), target);
  const isOther = likely && resolve(dirname(path), likely) !== path;
  return {
    ...base,
    message: `${link}, which leads nowhere, so agents skip it in silence.`,
    hint: isOther ? `Did you mean "${likely}"?` : "Point it at a file, or remove it.",
  };
}

export function* brokenLink(project: Project): Iterable<Report> {
  const { source } = project;
  for (const path of project.options.files) {
    const target = source.readLink(path);
    if (target !== undefined) {
      if (!source.stat(path)) yield dangling(project, path, target);
      continue;
    }
    // Where links are off, as on Windows by default, git writes the target's path as the text.
    const text =
      (source.stat(path)?.size ?? Infinity) < 256 ? project.read(path)?.text.trim() : undefined;
    const aim = text && /^[\w./-]+\.\w+$/.test(text) ? resolve(dirname(path), text) : path;
    if (aim === path || source.stat(aim)?.type !== "file") continue;
    yield {
      path,
      line: 1,
      subject: text,
      message: `${project.name(path)} holds only the words "${text}": it is a link that was checked out as text, and agents get nothing else.`,
      hint: `Set core.symlinks to true and check it out again, or write @${text} in it.`,
    };
  }
}
