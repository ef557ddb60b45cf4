import { basename, dirname, join } from "node:path";
import { isInside, relativePosix } from "@lorewalk/core";
import { findRepository } from "@lorewalk/repo-root";
import type { Source } from "@lorewalk/source";
import { openGitView } from "@lorewalk/walker";
import type { DiscoveryOptions } from "../types.ts";

export const TEXT_NAME = /\.(?:md|mdx|markdown|txt|text)$/i;

/**
 * Whether a file that nobody has allowed may inject `path`: a Markdown or text file in the
 * workspace that git does not ignore. A link is judged by what it leads to as well.
 */
export function isSharedText(
  source: Source,
  path: string,
  workspaceRoot: string,
  { home, env }: DiscoveryOptions,
): boolean {
  const named = join(source.realPath(dirname(path)) ?? dirname(path), basename(path));
  return [...new Set([named, source.realPath(path) ?? named])].every((form) => {
    if (!TEXT_NAME.test(form) || !isInside(form, workspaceRoot)) return false;
    if (/(?:^|\/)\.git\//i.test(relativePosix(workspaceRoot, form))) return false;
    // A clone inside an ignored folder is as private as that folder, so both have a say.
    const roots = [workspaceRoot, dirname(form)].map(
      (folder) => findRepository(source.stat(folder) ? folder : workspaceRoot, { env }).root,
    );
    return [...new Set(roots)].every((root) => {
      const git = openGitView(root ?? workspaceRoot, { home, env });
      return !git.isIgnored(form, false) || git.isTracked(form);
    });
  });
}
