/* Which rules must not be copied. */
import type { AgentId } from "@lorewalk/agents";
import { type Agent, ignoredScope } from "@lorewalk/agents/internal";
import { splitFrontMatter } from "@lorewalk/core";
import { oncePer, remembered } from "@lorewalk/core/internal";
import { arrivalsOf } from "@lorewalk/edits";
import { agentSpecific, barFor, barsOn, isSwitchedOff, nearCopy, switchedOff } from "../intent.ts";
import { MOST, sharedWith } from "../passages.ts";
import { textsSent } from "../sessions.ts";
import { type Text, textAt } from "../texts.ts";
import type { Tree } from "../tree.ts";
import type { Account } from "../types.ts";
import type { Twins } from "./sources.ts";

/** A rule for all files may have globs too, which still say what it is about. */
function globsOf(owner: Agent, text: string): string[] {
  const { yaml = "" } = splitFrontMatter(text);
  const always = owner.scoping?.writes?.always?.map((line) => line.split(":")[0]) ?? [];
  const isSwitch = (line: string): boolean =>
    always.some((key) => !owner.scoping?.keys.includes(key ?? "") && line.startsWith(`${key}:`));
  const scoped = yaml.split("\n").filter((line) => !isSwitch(line));
  return [...(owner.rules?.read(Buffer.from(`---\n${scoped.join("\n")}\n---\nText`)).globs ?? [])];
}

const MACHINERY = /\b(?:hooks?|(?:sub-?)?agents?|models?|settings|permissions)\b/i;

/** By its first headings it is about running an agent, and it names that one's files in the home. */
function isOnRunning({ ownFolders = [] }: Agent, body: string): boolean {
  const headings = body.match(/^#+ .*/gm)?.slice(0, 2) ?? [];
  return ownFolders.some((name) => body.includes(`~/${name}`)) && MACHINERY.test(headings.join());
}

/** Says so if a rule, by all its globs or by its text, is about files that only its own agent has. */
function ownFilesBar({ job }: Tree, owner: Agent, { whole, body }: Text): Account | undefined {
  const isOwn = (glob: string): boolean => {
    const sample = glob.replace(/\/$/, "/*").replace(/\*+/g, "x");
    return job.names.catalog.usedBy([sample]).join() === owner.id;
  };
  const globs = globsOf(owner, whole);
  return (globs.length > 0 && globs.every(isOwn)) || isOnRunning(owner, body)
    ? agentSpecific(`is about ${owner.name}'s own files`)
    : undefined;
}

/** A rule that is meant for some files, and loads for all by mistake, would do so in every copy. */
function mistakeBar(owner: Agent, { whole }: Text): Account | undefined {
  const rule = owner.rules?.read(Buffer.from(whole));
  const [key] = (rule && ignoredScope(owner, rule, whole.split("\n"))) ?? [];
  if (!key) return undefined;
  return {
    cause: "other",
    reason: `is scoped by "${key}", which ${owner.name} ignores, so a copy would load for all files`,
    remedy: `Rename the key to "${owner.scoping?.keys[0]}". Then sync can copy it for agents that have scoped rules.`,
  };
}

const knownBars = oncePer((_: Text) => new Map<Agent, Account | undefined>());

/** Why what the rule at `path` says keeps it from all other agents, if it does. */
export function contentBar(tree: Tree, path: string): Account | undefined {
  const { names } = tree.job;
  const id = names.file(path).known.find(({ kind }) => kind === "rule")?.owner;
  const text = id && textAt(tree.source, path);
  if (!id || !text) return undefined;
  const owner = names.catalog.agent(id);
  return remembered(
    knownBars(text),
    owner,
    () => ownFilesBar(tree, owner, text) ?? mistakeBar(owner, text),
  );
}

/** A setting at the root and one in the rule's own folder apply to different sessions. */
function switchBar(tree: Tree, twins: Twins): Account | undefined {
  const [{ folder }] = twins;
  for (const { owner, path, realPath } of twins) {
    for (const cwd of new Set([tree.job.root, folder])) {
      const omitted = tree
        .kept<readonly { path: string; reason: string }[]>(`rules that are off for ${owner.id}`)
        .get(`${cwd}\0${folder}`, () =>
          textsSent(tree.surveyor, owner.id, cwd, folder).omitted.filter(isSwitchedOff),
        );
      const off = omitted.find((one) => one.path === path || one.path === realPath);
      if (off) return switchedOff(off.reason);
    }
  }
  return undefined;
}

export interface Had {
  path: string;
  text: Text;
}

/** The texts that `agent` gets in `folder` whatever file it works on. */
export function textsHad(tree: Tree, agent: AgentId, folder: string): Had[] {
  return arrivalsOf(textsSent(tree.surveyor, agent, folder, folder)).flatMap(
    ({ realPath: path }) => {
      const text = textAt(tree.source, path);
      return text ? [{ path, text }] : [];
    },
  );
}

/** Why `agent`, which has `had`, must get no copy of a rule, if it must not. */
export function ruleBar(
  tree: Tree,
  agent: AgentId,
  twins: Twins,
  had: readonly Had[],
): Account | undefined {
  const { job, source } = tree;
  const [{ folder, path }] = twins;
  const text = textAt(source, path) as Text;
  const paths = twins.flatMap((twin) => [twin.path, twin.realPath]);
  const bar =
    barFor(barsOn(job, folder, paths, "rules"), agent) ??
    switchBar(tree, twins) ??
    contentBar(tree, path);
  if (bar) return bar;
  if (text.isDamaged)
    return {
      cause: "other",
      reason: "is not valid UTF-8, so a copy would be garbled",
      remedy: "Save it as UTF-8.",
    };
  const shared = sharedWith(text, had);
  return shared && shared.share >= MOST ? nearCopy(job, shared) : undefined;
}
