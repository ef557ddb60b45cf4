import { basename, join } from "node:path";
import type { AgentId, Rule } from "@lorewalk/agents";
import { type Agent, rulesFolderOf, type SurveyedFile } from "@lorewalk/agents/internal";
import { groupBy, oncePer } from "@lorewalk/core/internal";
import { originOf } from "../generated.ts";
import { linesOf, textAt } from "../texts.ts";
import type { Tree } from "../tree.ts";

/** A rule that a person wrote, as the agent whose folder it is in reads it. */
export interface SourceRule {
  path: string;
  realPath: string;
  /** The folder that it guides. */
  folder: string;
  owner: Agent;
  /** Its path in the folder of rules, without the ending. */
  stem: string;
  rule: Rule;
  body: string;
}

const isRule = ({ kind }: SurveyedFile["known"][number]): boolean => kind === "rule";

export const isRuleFile = ({ job }: Tree, path: string): boolean =>
  job.names.file(path).known.some(isRule);

/** The rule in a file, if it loads unasked, whichever agent it was written for. */
function ruleIn(tree: Tree, { path, folder, known }: SurveyedFile): SourceRule | undefined {
  const { source, job } = tree;
  const id: AgentId | undefined = known.find(isRule)?.owner;
  const owner = id && job.names.catalog.agent(id);
  const place = owner && rulesFolderOf(owner);
  const file = place && source.read(path);
  if (!owner || !place || !file?.ok || source.realPath(folder) !== folder) return undefined;
  const rule = owner.rules?.read(file.bytes);
  const text = textAt(source, path);
  if (!rule || !["always", "on-match"].includes(rule.applies) || !text?.body) return undefined;
  // Broken front matter makes a scoped rule apply to all, which its author did not mean.
  if (text.pointsAt || rule.fault?.recovered === false || originOf(tree, path)) return undefined;
  const top = join(folder, place.folder);
  const route = path.startsWith(top) ? path.slice(top.length + 1) : basename(path);
  const stem = route.slice(0, -place.ending.length);
  return { path, realPath: file.realPath, folder, owner, stem, rule, body: text.body };
}

/** Whether two files are one rule, kept by hand in two formats. */
function areTwins(a: SourceRule, b: SourceRule): boolean {
  if (a.folder !== b.folder || a.owner === b.owner) return false;
  if (a.body === b.body) return true;
  if (basename(a.stem) !== basename(b.stem)) return false;
  const [own, other] = [new Set(linesOf(a.body)), new Set(linesOf(b.body))];
  const shared = [...own].filter((line) => other.has(line)).length;
  return shared > 1 && shared * 2 >= Math.min(own.size, other.size);
}

/** One rule, in all the formats that people keep it in. */
export type Twins = [SourceRule, ...SourceRule[]];

function twinsAmong(rules: readonly SourceRule[]): Twins[] {
  const groups: Twins[] = [];
  for (const rule of rules) {
    const group = groups.find((twins) => twins.every((twin) => areTwins(twin, rule)));
    if (group) group.push(rule);
    else groups.push([rule]);
  }
  return groups;
}

/** A folder's twins are the same objects until one of its rules changes. */
export const twinsOf = oncePer((tree: Tree): readonly Twins[] => {
  const [rules, twins] = [tree.kept<SourceRule | undefined>("rules"), tree.kept<Twins[]>("twins")];
  const found = tree.files
    .filter(({ known }) => known.some(isRule))
    .flatMap((file) => rules.get(file.path, () => ruleIn(tree, file)) ?? []);
  return [...groupBy(found, ({ folder }) => folder)].flatMap(([folder, own]) =>
    twins.get(folder, () => twinsAmong(own), own),
  );
});
