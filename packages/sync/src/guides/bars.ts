/* Which of a folder's guides must not be given to an agent that lacks them. */
import { basename } from "node:path";
import { splitFrontMatter } from "@lorewalk/core";
import { inWords } from "@lorewalk/core/internal";
import { agentSpecific, barsOn, switchedOff } from "../intent.ts";
import type { Bar } from "../job.ts";
import { contentBar } from "../rules/bars.ts";
import { linesOf, type TextId, textAt } from "../texts.ts";
import type { Tree } from "../tree.ts";
import type { Account } from "../types.ts";
import type { Folder, Guide } from "./folders.ts";
import type { Assessment } from "./outcome.ts";

/** For the guides of a folder and of those above it. It is the same object until one changes. */
export type Bars = ReadonlyMap<TextId, readonly Bar[]>;

const NO_BARS: Bars = new Map();
/** A longer file has something to say, even if each line names another. */
const MAX_SIGNPOST_TOKENS = 100;

/** Why a guide is only for the agent whose name it has, if it says so itself. */
function ownersOnly(tree: Tree, folder: Folder, guide: Guide): Account | undefined {
  const { names } = tree.job;
  const { owner } = names.file(guide.path).known[0] ?? {};
  const text = textAt(tree.source, guide.path);
  if (!owner || !text) return undefined;
  const { name, scoping, sharing } = names.catalog.agent(owner);
  const { yaml = "" } = splitFrontMatter(text.whole);
  const [key] = scoping?.writes?.optOut?.[0]?.split(":") ?? [];
  if (key && yaml.includes(`${key}:`))
    return agentSpecific(`is not for every agent, as its ${key} says`);
  const others = folder.guides
    .filter((other) => other.kind === "guide" && other !== guide)
    .map(({ path }) => basename(path));
  if (others.length === 0) return undefined;
  const lines = linesOf(text.body);
  const namesOther = (line: string): boolean => others.some((other) => line.includes(other));
  const isSignpost =
    lines.some(namesOther) &&
    lines.every((line, i) => namesOther(line) || (i === 0 && line.startsWith("#")));
  if (isSignpost && text.tokens() <= MAX_SIGNPOST_TOKENS)
    return agentSpecific(
      `only points ${name} at ${inWords(others.filter((other) => text.body.includes(other)))}`,
    );
  if (sharing?.legacyNames?.includes(basename(guide.path)))
    return agentSpecific(
      `has a name that ${name} has retired, and stands beside ${inWords(others)}`,
    );
  const [maker = ""] = name.split(/\W/);
  const [says] =
    new RegExp(`\\bis ${maker}(?: \\w+)?[- ](?:specific|only)\\b`).exec(text.body) ?? [];
  return says ? agentSpecific(`is for ${name} alone: it says that it "${says}"`) : undefined;
}

/** A text that is off for the agent whose name it has is off for all. Otherwise it is for that one. */
function switches({ job }: Tree, folder: Folder, assessment: Assessment): [TextId, Bar][] {
  return [...(assessment.get(folder.path) ?? [])].flatMap(([agent, outcomes]) =>
    outcomes
      .flatMap(({ off }) => off)
      .map(({ id, by }): [TextId, Bar] => {
        const isOwn = job.names.file(by.path).known[0]?.owner === agent;
        return [id, { ...(!isOwn && { agents: [agent] }), account: switchedOff(by.reason) }];
      }),
  );
}

function ownBars(tree: Tree, folder: Folder, assessment: Assessment): [TextId, Bar][] {
  const { job } = tree;
  const specific = tree.kept<[TextId, Bar][]>("agent-specific guides").get(
    folder.path,
    () =>
      folder.guides.flatMap((guide): [TextId, Bar][] => {
        const account =
          guide.kind === "rule"
            ? contentBar(tree, guide.path)
            : guide.kind === "guide" && ownersOnly(tree, folder, guide);
        return account ? [[guide.id, { account }]] : [];
      }),
    [folder],
  );
  const asked = folder.guides.flatMap(({ id, path, kind, imports }) => {
    const own = barsOn(job, folder.path, [path], kind === "rule" ? "rules" : undefined);
    // What `check` has against an import, it has against the file that brings it.
    const brought = job.vetoes.filter((veto) => imports.includes(veto.path));
    return [...own, ...brought].map((bar): [TextId, Bar] => [id, bar]);
  });
  const bars = [...switches(tree, folder, assessment), ...specific, ...asked];
  // An import goes with the guides that bring it.
  const inherited = folder.guides.flatMap(({ id, path, kind }) => {
    const [first, second] = folder.guides.filter(
      (one) => one.kind === "guide" && one.imports.includes(path),
    );
    const own = kind === "import" && !second ? bars.filter(([barred]) => barred === first?.id) : [];
    return own.map(([, bar]): [TextId, Bar] => [id, bar]);
  });
  return [...bars, ...inherited];
}

/** The bars of each of `folders`, which run from the top down. */
export function barsIn(
  tree: Tree,
  folders: readonly Folder[],
  assessment: Assessment,
): Map<Folder, Bars> {
  const all = new Map<Folder, Bars>();
  const kept = tree.kept<Bars>("bars");
  for (const folder of folders) {
    const above = (folder.parent && all.get(folder.parent)) ?? NO_BARS;
    const own = ownBars(tree, folder, assessment);
    const joined = (): Bars => {
      const bars = new Map(above);
      for (const [id, bar] of own) bars.set(id, [...(bars.get(id) ?? []), bar]);
      return bars;
    };
    const given = own.flatMap(([id, { agents, account }]) => [id, `${agents} ${account.reason}`]);
    all.set(folder, own.length > 0 ? kept.get(folder.path, joined, [above, ...given]) : above);
  }
  return all;
}
