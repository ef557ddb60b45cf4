import { basename, dirname, join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { agentName, type Project } from "../project.ts";
import type { Report } from "../rule.ts";

const spellings = (name: string): string[] => {
  const stem = name.toLowerCase();
  return [`${stem}.md`, `${name.charAt(0)}${stem.slice(1)}.md`, `${name}.MD`, `${name}.md.txt`];
};

/** What to search for besides the agents' own names, as the walker's `names`. */
export const NEAR_NAMES: readonly string[] = [
  ...["CLAUDE", "AGENTS", "GEMINI"].flatMap(spellings),
  ...[
    "claude.local.md",
    ".claude/CLAUDE.local.md",
    "AGENT.md",
    ".gemini/GEMINI.md",
    ".codex/AGENTS.md",
    "copilot-instructions.md",
  ],
  ...[".claude/rules/**/*.mdc", ".cursor/rules/**/*.md", ".github/instructions/**/*.md"],
];

/** A pattern for a route from the root, the agent that it is meant for, and the right route. */
const MISTAKES: readonly (readonly [RegExp, AgentId, string])[] = [
  [/(\.claude\/rules\/.*)\.mdc$/, "claude", "$1.md"],
  [/(\.cursor\/rules\/.*)\.md$/, "cursor", "$1.mdc"],
  [/(\.github\/instructions\/.*?)(?:\.instructions?)?\.md$/, "copilot", "$1.instructions.md"],
  [/(?<=^|\/)(?:\.claude\/)?claude\.local\.md$/i, "claude", "CLAUDE.local.md"],
  [/(?<=^|\/)claude\.md(?:\.txt)?$/i, "claude", "CLAUDE.md"],
  [/(?<=^|\/)(?:\.codex\/)?agents?\.md(?:\.txt)?$/i, "codex", "AGENTS.md"],
  [/(?<=^|\/)(?:\.gemini\/)?gemini\.md(?:\.txt)?$/i, "gemini", "GEMINI.md"],
  [/^copilot-instructions\.md$/, "copilot", ".github/copilot-instructions.md"],
];

/** `docs/agents.md` is a page about agents, and so is `claude.md` among many other pages. */
function isPage(project: Project, path: string): boolean {
  const folder = dirname(path);
  if (/^readme\b/i.test(basename(path))) return true;
  if (folder === project.root || /(?:^|\/)\.\w+\/(?:rules|instructions)\//.test(project.name(path)))
    return false;
  const pages =
    project.source.list(folder)?.filter(({ name }) => /^[a-z].*\.mdx?$/.test(name)) ?? [];
  return (
    pages.length > 1 ||
    /(?:^|\/)(?:docs?|documentation|content|pages|wiki|blog|guides?|prompts|agents|commands|providers|models)\//i.test(
      project.name(path),
    )
  );
}

export function* wrongName(project: Project): Iterable<Report> {
  const { source, root, options } = project;
  for (const path of options.files) {
    const route = project.name(path);
    const [pattern, agent, replacement = ""] =
      MISTAKES.find(([mistake]) => mistake.test(route)) ?? [];
    const right = pattern ? route.replace(pattern, replacement) : route;
    if (
      !agent ||
      right === route ||
      options.agents?.includes(agent) === false ||
      isPage(project, path)
    )
      continue;
    const rightPath = join(root, right);
    // By the listing, since on macOS and Windows both spellings open the same file.
    const isThere = source
      .list(dirname(rightPath))
      ?.some(({ name }) => name === basename(rightPath));
    if (
      isThere ||
      !project.read(path)?.text.trim() ||
      (project.loads(agent, path) && right.toLowerCase() !== route.toLowerCase())
    )
      continue;
    const where = right.toLowerCase() === route.toLowerCase() ? " on Linux" : "";
    yield {
      path,
      line: 1,
      agents: [agent],
      message: `${agentName(agent)} does not read "${route}"${where}.`,
      hint: `Rename it to ${right}.`,
    };
  }
}
