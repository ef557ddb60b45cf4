import type { AgentContext, Entry, Verdict } from "@lorewalk/agents";
import { explainWith, openRun, type Surveyor } from "@lorewalk/agents/internal";
import { ancestorsOf, groupBy } from "@lorewalk/core/internal";
import type { CoverageRow } from "./types.ts";

type Reach = CoverageRow["reach"][number] | "dropped";

/** By real path. The first way in which a file arrives is the one that counts. */
function reachOf(context: AgentContext, surveyor: Surveyor) {
  const { launch, onRead, omitted, listed, listedOnRead, unlisted } = context;
  const reach = new Map<string, Reach>();
  const note = (path: string, how: Reach): unknown => reach.has(path) || reach.set(path, how);
  const entries = [...launch, ...onRead];
  const timeOf = ({ trigger }: Entry): Reach => (trigger ? "on-read" : "launch");
  for (const entry of entries) note(entry.realPath, entry.cut ? "cut" : timeOf(entry));
  for (const entry of entries) {
    for (const { realPath } of entry.inlined ?? []) note(realPath, timeOf(entry));
  }
  for (const { realPath, cut, trigger } of [...listed, ...listedOnRead]) {
    // Codex sends names alone by design, which is no loss to flag.
    note(realPath, cut && cut.by !== "setting" ? "cut" : trigger ? "on-read" : "launch");
  }
  for (const { path, cause } of [...omitted, ...unlisted])
    if (cause === "cap") note(surveyor.real(path), "dropped");
  return reach;
}

/** `context` has read in every folder at and below its own, so it stands in for any session there. */
function explainerOn(surveyor: Surveyor, context: AgentContext): (file: string) => Verdict {
  const { agent, directory: cwd } = context;
  const run = openRun(agent, { cwd, ...surveyor.view }, surveyor.memo);
  const sessions = (from: string, explore: readonly string[]): AgentContext =>
    from === cwd ? context : surveyor.reach(agent, from, explore);
  return (file) => explainWith(sessions, run, { file }, surveyor.file(file).folder);
}

/** How each of `files` reaches each agent. One session answers for all the files of its folder. */
export function coverageOf(
  surveyor: Surveyor,
  options: { files: readonly string[]; from?: string; explain?: boolean },
): CoverageRow[] {
  const guided = (path: string): string => surveyor.file(path).folder;
  const rows = options.files
    .filter((path) => surveyor.source.lstat(path))
    .map((path): CoverageRow => ({ path, from: options.from ?? guided(path), reach: [] }));
  const byStart = groupBy(rows, ({ from }) => from);
  const below = new Map([...byStart.keys()].map((cwd) => [cwd, new Set([cwd])]));
  for (const folder of new Set(rows.map(({ path }) => guided(path)))) {
    // Copilot also loads what guides a file beside its start folder.
    for (const cwd of options.from ? [options.from] : ancestorsOf(folder))
      below.get(cwd)?.add(folder);
  }
  for (const [cwd, own] of byStart) {
    const folders = [...(below.get(cwd) ?? [])];
    for (const { id } of surveyor.catalog.agents) {
      const context = surveyor.reach(id, cwd, folders);
      const reach = reachOf(context, surveyor);
      const explain = options.explain && explainerOn(surveyor, context);
      for (const row of own) {
        const how = reach.get(surveyor.real(row.path)) ?? "never";
        row.reach.push(how === "dropped" ? "cut" : how);
        if (how === "dropped") row.dropped = [...(row.dropped ?? []), id];
        if (!explain) continue;
        row.verdicts ??= [];
        row.verdicts.push(explain(row.path));
      }
    }
  }
  return rows;
}
