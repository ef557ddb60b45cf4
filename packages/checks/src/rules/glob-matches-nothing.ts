import { join } from "node:path";
import { type AgentId, readRule, ruleMatcher } from "@lorewalk/agents";
import { relativePosix } from "@lorewalk/core";
import { likelyPath } from "../paths.ts";
import { agentName, type Project } from "../project.ts";
import { clip, type Report } from "../rule.ts";

/** Texts that every match must hold, so that few files need the real test. */
const literalsOf = (glob: string): string[] =>
  glob.split(/\{.*\}|\[.*\]|\\.|\/?\*\*\/?|^\.?\/|\/$|[*?]/).filter(Boolean);

/** The folders that a glob names before its first wildcard. */
function prefixOf(glob: string): string {
  const segments = glob.replace(/^\.?\//, "").split("/");
  const wild = segments.findIndex((segment) => /[*?{[\\]/.test(segment));
  return segments.slice(0, wild < 0 ? undefined : wild).join("/");
}

function matchesAny(project: Project, agent: AgentId, glob: string, base: string): boolean {
  const matches = ruleMatcher(agent, [glob]);
  const prefix = base === project.root ? "" : `${relativePosix(project.root, base)}/`;
  return project.index.some(
    literalsOf(glob),
    (route) => route.startsWith(prefix) && matches(route.slice(prefix.length)),
  );
}

function hintFor(project: Project, agent: AgentId, glob: string, base: string): string {
  const prefix = prefixOf(glob);
  if (agent === "claude" && glob.startsWith("./"))
    return `Claude Code matches no glob that starts with "./". Write "${glob.slice(2)}".`;
  const likely =
    prefix && !project.source.stat(join(base, prefix))
      ? likelyPath(project, base, prefix)
      : undefined;
  return likely
    ? `Did you mean "${glob.replace(prefix, () => likely)}"?`
    : `Correct or remove it. It is matched from ${project.name(base)}.`;
}

const withoutExtension = (glob: string): string => glob.replace(/\.[^./]*$/, "");

export function* globMatchesNothing(project: Project): Iterable<Report> {
  for (const { path, agent } of project.ruleFiles) {
    const file = project.source.read(path);
    const rule = file.ok ? readRule(agent, file.bytes) : undefined;
    const own = project.folderOf(path);
    const bases = [
      ...new Set(
        { copilot: [project.root], cursor: [own, project.root] }[agent as string] ?? [own],
      ),
    ];
    const base = bases[0] as string;
    const globs = (rule?.globs ?? [])
      .filter((glob) => !glob.startsWith("!") && !rule?.skipped?.includes(glob))
      .slice(0, 200);
    // Unquoted brackets are `rule-frontmatter`'s to report.
    if (rule?.fault && globs.some((glob) => glob.startsWith("["))) continue;
    const live = globs.filter((glob) =>
      bases.some((folder) => matchesAny(project, agent, glob, folder)),
    );
    for (const glob of globs.filter((other) => !live.includes(other))) {
      const folder = join(base, prefixOf(glob));
      if (
        project.isIgnored(folder) ||
        live.some((other) => withoutExtension(other) === withoutExtension(glob))
      )
        continue;
      const isGone =
        prefixOf(glob).includes("/") &&
        bases.every((from) => !project.source.stat(join(from, prefixOf(glob))));
      const lines = project.read(path)?.text.split("\n") ?? [];
      const at = lines.findIndex((text, i) => i + 1 >= (rule?.line ?? 0) && text.includes(glob));
      yield {
        path: project.real(path),
        line: at + 1 || rule?.line,
        ...(at >= 0 && { column: (lines[at] as string).indexOf(glob) + 1 }),
        ...(live.length > 0 && !isGone && !glob.startsWith("./") && { severity: "info" }),
        subject: glob,
        agents: [agent],
        message: `"${clip(glob, 120)}" matches no file, so ${agentName(agent)} ${live.length > 0 ? "does not load this rule for what it once named" : "never loads this rule"}.`,
        hint: hintFor(project, agent, glob, base),
      };
    }
  }
}
