import { join } from "node:path";
import type { ResolveOptions, Span, WithCustomAgents } from "@lorewalk/agents";
import { resolveContext } from "@lorewalk/agents";
import { allFilesOf } from "@lorewalk/agents/manifests";
import { comparePaths, relativePosix } from "@lorewalk/core/internal";
import { sentenceFinder } from "@lorewalk/core/internal/sentence";
import { readText } from "@lorewalk/source";
import { runGit } from "@lorewalk/source/internal";
import { walk } from "@lorewalk/walker";
import { scanTargets } from "../find/catalog.ts";
import { walkOptions } from "../find/walk-options.ts";
import { keptWalk } from "../kept-walk.ts";
import type { Session } from "../session.ts";

export interface Match extends Required<Span> {
  path: string;
}

const PROSE = ["*.md", "*.mdc", "*.mdx", "*.markdown", "*.txt", "*.rst"];

/** Instruction files, then whatever else the agents load, and then all prose. */
async function likelyFiles(
  session: Session,
  start: ResolveOptions & WithCustomAgents,
): Promise<string[][]> {
  const { names, hidden } = scanTargets(session.catalog);
  const folders = [...new Set([...hidden, ".agents"])];
  const targets = { names: [...names, ...PROSE], hidden: folders };
  const { files } = await keptWalk(session, "prose", () =>
    walk(session.root, walkOptions(session, { cache: false }, targets)),
  );
  const known = session.catalog.agents.flatMap(({ id }) => {
    const { launch, omitted, listed, unlisted } = resolveContext(id, {
      ...start,
      subagent: undefined,
    });
    const pasted = launch.flatMap(({ inlined = [] }) => inlined);
    return [
      ...launch,
      ...pasted,
      ...omitted,
      ...[...listed, ...unlisted].filter(({ kind }) => kind !== "mcp" && kind !== "hook"),
    ];
  });
  const all = allFilesOf(session.catalog);
  const scanned = files.flatMap(({ path }) => {
    const kind = all.matching(relativePosix(session.root, path))[0]?.kind;
    return kind ? { path, kind } : [];
  });
  const guides = scanned.filter(({ kind }) => kind === "instructions");
  return [guides, [...scanned, ...known], files].map((group) => group.map(({ path }) => path));
}

/** The other files of the repository that hold `word`. */
function filesWith({ root, repository, env }: Session, word: string): string[] {
  const args = ["grep", "--untracked", "--no-textconv", "-IilzF", "-e", word];
  const found = repository.root ? runGit(root, args, { env }) : undefined;
  return found?.ok
    ? found.stdout
        .toString()
        .split("\0")
        .filter(Boolean)
        .map((name) => join(root, name))
    : [];
}

/** Where a sentence stands. Source code is searched only if no prose has it. */
export async function findText(
  session: Session,
  start: ResolveOptions & WithCustomAgents,
  text: string,
): Promise<Match[]> {
  const placesIn = sentenceFinder(text);
  const search = (groups: readonly string[][]): Match[] => {
    const real = groups.flatMap((paths) =>
      paths.flatMap((path) => start.source.realPath(path) ?? []).sort(comparePaths),
    );
    return [...new Set(real)].flatMap((path) => {
      const file = readText(start.source, path);
      return file.ok ? placesIn(file.text).map((place) => ({ path, ...place })) : [];
    });
  };
  const matches = search(await likelyFiles(session, start));
  const words = text.match(/[A-Za-z0-9]+/g) ?? text.normalize("NFC").split(/[\s*_`]+/);
  const [longest = ""] = words.sort((a, b) => b.length - a.length);
  return matches.length > 0 ? matches : search([filesWith(session, longest)]);
}
