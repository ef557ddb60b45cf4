import type { AgentId } from "@lorewalk/agents";
import type { Agent } from "@lorewalk/agents/internal";
import { originOf, removal } from "../generated.ts";
import { isInScope } from "../guides/folders.ts";
import { vetoesIn } from "../intent.ts";
import { clashFilter, obstacleIn } from "../obstacles.ts";
import { textAt } from "../texts.ts";
import type { Tree } from "../tree.ts";
import type { SyncEdit } from "../types.ts";
import { ruleBar, textsHad } from "./bars.ts";
import { deliveries, deliveryOf, twinsByFolder } from "./delivery.ts";
import type { Matches } from "./globs.ts";
import type { Twins } from "./sources.ts";
import { placeFor, translate } from "./translate.ts";

/** The translations that sync may write afresh: those for `agents` that nobody has edited. */
function ownCopies(tree: Tree, agents: readonly AgentId[]): string[] {
  return tree.files
    .filter(({ known }) =>
      known.some(({ kind, owner }) => kind === "rule" && agents.includes(owner ?? "")),
    )
    .filter(
      ({ path, folder }) =>
        originOf(tree, path)?.isEdited === false &&
        isInScope(tree, folder) &&
        !obstacleIn(tree, folder, path),
    )
    .map(({ path }) => path);
}

/** A formatter may space the front matter otherwise. The rest must be as the source has it. */
function isSameCopy(a: string, b: string | undefined): boolean {
  const partsOf = (text: string): string => {
    const at = text.indexOf("<!-- Generated");
    return text.slice(0, at).replace(/\s+/g, "") + text.slice(at).trimEnd();
  };
  return b !== undefined && partsOf(a) === partsOf(b);
}

interface Copy {
  edit: SyncEdit;
  twins: Twins;
}

/** A copy of each rule of `folder` that `agent` lacks, where one can be written. */
function copiesFor(tree: Tree, matches: Matches, agent: Agent, folder: string, groups: Twins[]) {
  const entriesOf = deliveries(tree, agent.id, folder);
  const had = textsHad(tree, agent.id, folder);
  const taken = new Set<string>();
  const isDistinct = clashFilter();
  return groups.flatMap((twins): Copy[] => {
    const { missed } = deliveryOf(tree, matches, agent, twins, entriesOf(twins));
    const lacks = missed === "all" || missed.length > 0;
    const hasOwn = twins.some(({ owner }) => owner === agent);
    const isWanted = lacks && !hasOwn && !ruleBar(tree, agent.id, twins, had);
    const path = isWanted && placeFor(tree, agent, twins[0], taken);
    const edit =
      path &&
      !obstacleIn(tree, folder, path) &&
      translate(tree, matches, agent, twins, { path, missed });
    if (!edit || !isDistinct(edit.path)) return [];
    taken.add(edit.path);
    const [source] = twins;
    const text = textAt(tree.source, source.path);
    if (text && source.rule.applies === "always") had.push({ path: source.path, text });
    return [{ edit, twins }];
  });
}

function thatLoad(tree: Tree, agent: Agent, folder: string, copies: readonly Copy[]): Copy[] {
  const entriesOf = deliveries(tree, agent.id, folder);
  return copies.filter(({ edit, twins }) =>
    entriesOf(twins).some(({ realPath }) => realPath === edit.path),
  );
}

/** Writes each rule for each agent that lacks it, and keeps the copies that then load. */
export function planRules(start: Tree, matches: Matches, agents: readonly AgentId[]): SyncEdit[] {
  const { catalog } = start.job.names;
  const byFolder = twinsByFolder(start);
  const old = ownCopies(start, agents);
  const edits = new Map(
    old.map((path) => [
      path,
      removal(path, "Its agent no longer needs it, or should not have it."),
    ]),
  );
  for (const agent of catalog.agents.filter(
    ({ id, scoping }) => agents.includes(id) && scoping?.writes,
  )) {
    const tree = start.with([...edits.values()]);
    const kept = tree.kept<Copy[]>(`copies for ${agent.id}`);
    const tried = [...byFolder].map(([folder, groups]) => {
      const compute = (): Copy[] => copiesFor(tree, matches, agent, folder, groups);
      return {
        folder,
        copies: kept.get(folder, compute, [matches, vetoesIn(tree.job, folder), ...groups]),
      };
    });
    const after = tree.with(tried.flatMap(({ copies }) => copies.map(({ edit }) => edit)));
    const loaded = after.kept<Copy[]>(`copies that ${agent.id} loads`);
    for (const { folder, copies } of tried.filter(({ copies }) => copies.length > 0)) {
      const compute = (): Copy[] => thatLoad(after, agent, folder, copies);
      for (const { edit } of loaded.get(folder, compute, copies)) edits.set(edit.path, edit);
    }
  }
  return [...edits.values()].flatMap((edit) => {
    const had = textAt(start.source, edit.path)?.whole;
    if (edit.kind === "create" && isSameCopy(edit.text, had)) return [];
    const from = had && edit.sources[0] && start.job.names.name(edit.sources[0]);
    return from
      ? { ...edit, reason: `Its source, ${from}, or what its globs match has changed.` }
      : edit;
  });
}
