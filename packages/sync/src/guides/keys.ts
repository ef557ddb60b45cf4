import { isUtf8 } from "node:buffer";
import { join } from "node:path";
import type { Manifest, SyncKey } from "@lorewalk/agents/manifests";
import { formatCount, groupBy, inWords, remembered } from "@lorewalk/core/internal";
import { obstacleIn } from "../obstacles.ts";
import type { Tree } from "../tree.ts";
import type { SyncEdit } from "../types.ts";
import type { Assessment } from "./outcome.ts";
import { type Setting, withSetting } from "./settings-text.ts";

/** One value for one key in an agent's settings. */
export interface KeyChange {
  agent: Manifest;
  key: SyncKey;
  value: Setting;
  /** Default: the agent's settings file at the root. */
  path?: string;
}

/** Stands for a cap while layouts are tried, until it is known how much room is needed. */
const NO_CAP = 2 ** 30;
const CAP_STEP = 16_384;

export const keysOf = (agents: readonly Manifest[]) =>
  agents.flatMap((agent) => (agent.syncKeys ?? []).map((key) => ({ agent, key })));

/** The names that an agent reads only once its settings list them. */
export const spareNames = (agents: readonly Manifest[]): string[] =>
  keysOf(agents).flatMap(({ key }) => key.spareName ?? []);

export function settingsPath({ job, source }: Tree, { files }: SyncKey): string {
  const paths = files.map((name) => join(job.root, name));
  return paths.find((path) => source.lstat(path)) ?? (paths[0] as string);
}

/** For changes of one key. */
function describe([{ agent, key, value }, ...more]: [KeyChange, ...KeyChange[]]): string {
  const values = inWords([value, ...more.map((other) => other.value)].map((one) => `"${one}"`));
  return typeof value === "number"
    ? `Raises ${key.key} to ${formatCount(value)}, so that ${agent.name} cuts no instructions.`
    : `Adds ${values} to ${key.key}, so that ${agent.name} reads ${more.length > 0 ? "them" : "it"}.`;
}

/** The edits that make `changes`. One that cannot be made safely is left out. */
export function keyEdits(tree: Tree, changes: readonly KeyChange[]): SyncEdit[] {
  const edits = new Map<string, SyncEdit>();
  const made = new Map<string, KeyChange[]>();
  for (const change of changes) {
    const path = change.path ?? settingsPath(tree, change.key);
    const file = tree.source.read(path);
    const isPlain = file.ok
      ? file.realPath === path && isUtf8(file.bytes)
      : !tree.source.lstat(path);
    const isVetoed = tree.job.vetoes.some((veto) => veto.path === path);
    if (!isPlain || isVetoed || obstacleIn(tree, tree.job.root, path)) continue;
    const earlier = edits.get(path) ?? tree.edits.get(path);
    const saved = file.ok ? Buffer.from(file.bytes).toString() : "";
    const old = earlier?.kind === "create" ? earlier.text : saved;
    const text = withSetting(path, old, change.key.key, change.value);
    if (!text || text === old) continue;
    const own = remembered(made, path, () => []);
    own.push(change);
    const told = [...groupBy(own, ({ key }) => key).values()].map(describe);
    const reason = [tree.edits.get(path)?.reason, ...told].filter(Boolean).join(" ");
    edits.set(path, { path, kind: "create", action: "set", reason, sources: [], text });
  }
  return [...edits.values()];
}

/** The keys that every trial has: no cap, and each spare name listed. */
export const openKeys = (agents: readonly Manifest[], canLink: boolean): KeyChange[] =>
  keysOf(agents).flatMap((own): KeyChange[] => {
    if (own.key.takes === "cap") return [{ ...own, value: NO_CAP }];
    return canLink && own.key.spareName ? [{ ...own, value: own.key.spareName }] : [];
  });

/** The caps that must rise for what is sent in `after`, each in the file that sets it. */
export function neededCaps(
  agents: readonly Manifest[],
  before: Assessment,
  after: Assessment,
): KeyChange[] {
  const caps = keysOf(agents).filter(({ key }) => key.takes === "cap");
  return caps.flatMap(({ agent, key }) => {
    const needs = new Map<string | undefined, number>();
    for (const [folder, outcomes] of after) {
      const capIn = (at: typeof outcomes | undefined) =>
        at?.get(agent.id)?.[0]?.caps.find(({ name }) => name === key.key);
      const [was, used = 0] = [capIn(before.get(folder)), capIn(outcomes)?.used];
      if (was && used > was.limit)
        needs.set(was.by?.path, Math.max(used, needs.get(was.by?.path) ?? 0));
    }
    // A quarter to spare, so that the next edit to a guide does not pass it.
    const roomFor = (used: number): number => Math.ceil((used * 1.25) / CAP_STEP) * CAP_STEP;
    return [...needs].map(([path, used]) => ({ agent, key, path, value: roomFor(used) }));
  });
}
