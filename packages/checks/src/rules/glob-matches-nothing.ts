import { join } from "node:path";
import { type AgentId, ruleMatcher } from "@lorewalk/agents";
import type { SurveyedFile } from "@lorewalk/agents/internal";
import { clip, isInside, relativePosix } from "@lorewalk/core/internal";
import { literalsOf, prefixOf } from "@lorewalk/syntax/glob";
import { likelyPath } from "../paths.ts";
import type { Repository } from "../repository.ts";
import { builtIn, limitReached } from "../rule.ts";

const MAX_GLOBS = 200;

export function matchesAny(
  repository: Repository,
  agent: AgentId,
  glob: string,
  base: string,
): boolean {
  const matches = ruleMatcher(agent, [glob]);
  const prefix = base === repository.root ? "" : `${relativePosix(repository.root, base)}/`;
  return repository.index.some(
    literalsOf(glob),
    (route) => route.startsWith(prefix) && matches(route.slice(prefix.length)),
  );
}

function hintFor(repository: Repository, agent: AgentId, glob: string, base: string): string {
  const prefix = prefixOf(glob);
  if (repository.quirks(agent).refusesDotSlash && glob.startsWith("./"))
    return `${repository.agentName(agent)} matches no glob that starts with "./". Write "${glob.slice(2)}".`;
  const likely =
    prefix && !repository.source.stat(join(base, prefix))
      ? likelyPath(repository, base, prefix)
      : undefined;
  return likely
    ? `Did you mean "${glob.replace(prefix, () => likely)}"?`
    : `Correct or remove it. It is matched from ${repository.name(base)}.`;
}

/** What a submodule holds is not known here, so a glob that can reach into one may match. */
function mayMatchInSubmodule(repository: Repository, glob: string, base: string): boolean {
  const isDeep = glob.includes("**") || !glob.includes("/");
  const folder = join(base, prefixOf(glob));
  return isDeep && repository.submodules().some((path) => isInside(path, folder));
}

const withoutExtension = (glob: string): string => glob.replace(/\.[^./]*$/, "");

/** The judged agents for which the file's globs decide when it loads: a rule's, or a skill's. */
function scopers(repository: Repository, file: SurveyedFile): AgentId[] {
  const skills = file.known.flatMap(({ kind, owner }) => {
    if (kind !== "skill" || !owner || !repository.agents.includes(owner)) return [];
    const { scoping, frontMatter } = repository.agent(owner);
    return scoping?.keys.some((key) => frontMatter?.skill?.[key]) ? owner : [];
  });
  return [...repository.ruleOwners(file), ...skills];
}

export const globMatchesNothing = builtIn({
  id: "glob-matches-nothing",
  severity: "warning",
  summary: "A rule's or a skill's glob that matches no file.",
  scope: "path",
  *check(file, repository) {
    const { path, folder: own } = file;
    const noun = file.known[0]?.kind;
    for (const agent of scopers(repository, file)) {
      const rule = repository.readRule(agent, path);
      const { from = [] } = repository.agent(agent).scoping ?? {};
      const bases = [...new Set(from.map((start) => (start === "root" ? repository.root : own)))];
      const base = bases[0] as string;
      const globs = (rule?.globs ?? []).filter(
        (glob) => !glob.startsWith("!") && !rule?.skipped?.includes(glob),
      );
      if (globs.splice(MAX_GLOBS).length > 0)
        yield limitReached(path, rule?.line, `Only its first ${MAX_GLOBS} globs were checked.`);
      // Unquoted brackets are `rule-frontmatter`'s to report.
      if (rule?.fault && globs.some((glob) => glob.startsWith("["))) continue;
      // An editor that is opened in the rule's own folder matches from there.
      const live = globs.filter((glob) =>
        [...new Set([...bases, own])].some((folder) => matchesAny(repository, agent, glob, folder)),
      );
      for (const glob of globs.filter((other) => !live.includes(other))) {
        const folder = join(base, prefixOf(glob));
        if (
          repository.isIgnored(folder) ||
          mayMatchInSubmodule(repository, glob, base) ||
          live.some((other) => withoutExtension(other) === withoutExtension(glob))
        )
          continue;
        const isGone =
          prefixOf(glob).includes("/") &&
          bases.every((from) => !repository.source.stat(join(from, prefixOf(glob))));
        const lines = repository.read(path)?.text.split("\n") ?? [];
        const at = lines.findIndex((text, i) => i + 1 >= (rule?.line ?? 0) && text.includes(glob));
        yield {
          path: repository.real(path),
          line: at + 1 || rule?.line,
          ...(at >= 0 && { column: (lines[at] as string).indexOf(glob) + 1 }),
          ...(live.length > 0 && !isGone && !glob.startsWith("./") && { severity: "info" }),
          subject: glob,
          agents: [agent],
          message: `"${clip(glob, 120)}" matches no file, so ${repository.agentName(agent)} ${live.length > 0 ? `loads this ${noun} only through its other globs` : `never loads this ${noun}`}.`,
          hint: hintFor(repository, agent, glob, base),
        };
      }
    }
  },
});
