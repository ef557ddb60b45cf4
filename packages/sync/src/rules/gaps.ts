import type { AgentId } from "@lorewalk/agents";
import { type Agent, rulesFolderOf } from "@lorewalk/agents/internal";
import { estimateTokens } from "@lorewalk/core";
import { plural } from "@lorewalk/core/internal";
import { type Findings, noFindings } from "../findings.ts";
import { vetoesIn } from "../intent.ts";
import { blockedBy } from "../obstacles.ts";
import { sharedWith } from "../passages.ts";
import { type Text, textAt } from "../texts.ts";
import type { Tree } from "../tree.ts";
import type { SyncGap } from "../types.ts";
import { ruleBar, textsHad } from "./bars.ts";
import { type Delivery, deliveries, deliveryOf, twinsByFolder } from "./delivery.ts";
import type { Matches } from "./globs.ts";
import type { SourceRule, Twins } from "./sources.ts";
import { placeFor } from "./translate.ts";

/** How `agent` comes by a copy. Some read only a folder that sync fills for another agent. */
function copyAdvice(tree: Tree, agent: Agent): string {
  const where = "where plain globs match the same files";
  if (agent.scoping?.writes) return `Write one for ${agent.name}. sync does so ${where}.`;
  const folders = agent.files.flatMap(({ kind, name }) => (kind === "rule" ? name : []));
  const [lender] = folders.flatMap((name) =>
    tree.job.names.catalog.agents.filter(
      (other) => other.scoping?.writes && name.startsWith(`${rulesFolderOf(other)?.folder}/`),
    ),
  );
  return lender
    ? `It reads the rules of ${lender.name}. With ${lender.id} among the agents, sync writes one ${where}.`
    : `Write one for ${agent.name}.`;
}

function account(tree: Tree, agent: Agent, rule: SourceRule, missed: Delivery["missed"]) {
  const { name } = agent;
  const place = placeFor(tree, agent, rule, new Set());
  const say = (cause: SyncGap["cause"], reason: string, remedy: string) => ({
    cause,
    reason,
    remedy,
  });
  if (missed !== "all") {
    return say(
      "globs",
      `has globs that ${name} interprets differently from ${rule.owner.name}, so it is not sent for ${plural(missed.length, "file")}`,
      'Write each glob from the root, or start it with "**/".',
    );
  }
  if (!agent.scoping) {
    const kind = rule.rule.globs ? "a rule file with globs" : "a rule file";
    return say(
      "no-rules",
      `is ${kind}, which ${name} does not support`,
      "Move its text to the instruction file of the folder that it is about.",
    );
  }
  const blocked = place && blockedBy(tree, rule.folder, place);
  return say(
    "not-read",
    `is a rule for ${rule.owner.name}, of which ${name} gets no copy`,
    blocked || copyAdvice(tree, agent),
  );
}

function gapsIn(tree: Tree, matches: Matches, id: AgentId, directory: string, groups: Twins[]) {
  const agent = tree.job.names.catalog.agent(id);
  const entriesOf = deliveries(tree, id, directory);
  const found = noFindings(id);
  const had = textsHad(tree, id, directory);
  for (const twins of groups) {
    const [rule] = twins;
    const { missed, isRepeated } = deliveryOf(tree, matches, agent, twins, entriesOf(twins));
    const base = { path: rule.path, agent: id, directory };
    if (missed === "all" || missed.length > 0) {
      const why = ruleBar(tree, id, twins, had) ?? account(tree, agent, rule, missed);
      found.gaps.push({ ...base, kind: "rule", ...why });
    } else found.received++;
    if (isRepeated) found.duplicates.push({ ...base, tokens: estimateTokens(rule.body) });
    // A rule for all files is counted with the instruction files.
    const isScoped =
      !isRepeated && missed !== "all" && entriesOf(twins).every(({ globs }) => globs);
    const shared = isScoped && sharedWith(textAt(tree.source, rule.path) as Text, had);
    if (shared)
      found.duplicates.push({ ...base, tokens: shared.tokens, sharedWith: shared.most.path });
  }
  return found;
}

/** What `agents` get and miss of the rules, each in a session in the rule's own folder. */
export function findRuleGaps(tree: Tree, matches: Matches, agents: readonly AgentId[]): Findings[] {
  return [...twinsByFolder(tree)].flatMap(([folder, groups]) =>
    agents.map((id) =>
      tree
        .kept<Findings>(`rule gaps of ${id}`)
        .get(folder, () => gapsIn(tree, matches, id, folder, groups), [
          matches,
          vetoesIn(tree.job, folder),
          ...groups,
        ]),
    ),
  );
}
