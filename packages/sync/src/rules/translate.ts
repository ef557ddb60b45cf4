import { join } from "node:path";
import { type Agent, copiedBody, ruleFrontMatter, rulesFolderOf } from "@lorewalk/agents/internal";
import { plural } from "@lorewalk/core/internal";
import { generatedText } from "../generated.ts";
import type { Tree } from "../tree.ts";
import type { SyncEdit } from "../types.ts";
import { type Delivery, scopeOf } from "./delivery.ts";
import { globsForRest, type Matches, type Scope, translateGlobs } from "./globs.ts";
import type { SourceRule, Twins } from "./sources.ts";

/** Where `agent`'s copy of `rule` goes: under its name, or a longer one if that is taken. */
export function placeFor(tree: Tree, agent: Agent, rule: SourceRule, taken: Set<string>) {
  const place = rulesFolderOf(agent);
  if (!place) return undefined;
  return [rule.stem, `${rule.stem}-${rule.owner.id}`]
    .map((stem) => join(rule.folder, place.folder, stem + place.ending))
    .find((path) => !tree.source.lstat(path) && !taken.has(path));
}

/** The front matter that keeps the other agents which have the rule from this copy of it. */
function optOuts(tree: Tree, agent: Agent, path: string, has: (other: Agent) => boolean): string[] {
  const { names } = tree.job;
  const readers = names.file(path).known.flatMap(({ agents }) => agents);
  return names.catalog.agents
    .filter((other) => other !== agent && readers.includes(other.id) && has(other))
    .flatMap(({ scoping }) => scoping?.writes?.optOut ?? []);
}

/** `agent`'s copy of a rule at `path`, for the files that it has `missed`, if one can be written. */
export function translate(
  tree: Tree,
  matches: Matches,
  agent: Agent,
  twins: Twins,
  { path, missed }: { path: string } & Pick<Delivery, "missed">,
): SyncEdit | undefined {
  const [source] = twins;
  const scope = scopeOf(tree, source);
  const globs =
    source.rule.globs &&
    (missed === "all"
      ? translateGlobs(matches, scope, agent)
      : globsForRest(matches, scope, agent, missed));
  if (source.rule.globs && !globs) return undefined;
  // Another agent that reads this folder may have the rule already, or take the globs otherwise.
  const shuns = (other: Agent): boolean =>
    twins.some(({ owner }) => owner === other) ||
    (globs !== undefined && !matches.areSame(scope, { ...scope, agent: other, globs }));
  const head = ruleFrontMatter(agent, globs, optOuts(tree, agent, path, shuns));
  const text = generatedText(
    path,
    [source.path],
    head,
    `\n${copiedBody(tree.surveyor, source.path, path)}`,
  );
  // The agent must read back what was meant. It may take a glob for all files as no glob at all.
  const read = agent.rules?.read(Buffer.from(text));
  const asRead = (own = ["**/*"] as readonly string[]): Scope => ({ ...scope, agent, globs: own });
  const isRight =
    (read?.applies === "always" && !globs) ||
    (globs &&
      read &&
      read.applies !== "never" &&
      matches.areSame(asRead(globs), asRead(read.globs)));
  const rest = missed === "all" ? "" : ` for ${plural(missed.length, "more file")}`;
  const reason = `Gives ${tree.job.names.name(source.path)} to ${agent.name}${rest}.`;
  return isRight
    ? { path, kind: "create", action: "translate", reason, sources: [source.path], text }
    : undefined;
}
