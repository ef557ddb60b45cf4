import { join, resolve } from "node:path";
import { oncePer, relativePosix } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import { BUILT_IN } from "./built-in.ts";
import { Catalog } from "./catalog.ts";
import { type CustomAgent, guarded } from "./custom.ts";
import type { Agent, Read } from "./engine/agent.ts";
import { Run, type SessionMemo } from "./engine/run.ts";
import type { AgentContext, AgentId, AgentInfo, ResolveOptions, Rule } from "./types.ts";

/** Agents made with `defineAgent`. Pass the same array each time, as work is kept for it. */
export interface WithCustomAgents {
  customAgents?: readonly CustomAgent[];
}

const builtIn = new Catalog(BUILT_IN);
const extended = oncePer(
  (custom: readonly CustomAgent[]) => new Catalog([...BUILT_IN, ...custom.map(guarded)]),
);

export const catalogFor = ({ customAgents }: WithCustomAgents): Catalog<Agent> =>
  customAgents?.length ? extended(customAgents) : builtIn;

/** Every built-in agent, in the order in which results list them. */
export const AGENTS: readonly AgentInfo[] = BUILT_IN.map(({ id, name, version, evidence }) => ({
  id,
  name,
  version,
  evidence,
}));

/** An agent's name and version. Throws UsageError if there is no such agent. */
export function agentInfo(id: string): AgentInfo {
  return AGENTS[BUILT_IN.indexOf(builtIn.agent(id))] as AgentInfo;
}

/** A session of `agent` in which nothing is loaded yet. */
export function openRun(
  agent: AgentId,
  options: ResolveOptions & WithCustomAgents,
  memo?: SessionMemo,
): Run {
  const catalog = catalogFor(options);
  return new Run(catalog.agent(agent), options, catalog, memo);
}

/** The hooks that will not run, if `agent` is built in and one setting does not decide that. */
export function disabledHooksOf(agent: AgentId, options: ResolveOptions) {
  const { settings } = builtIn.agents.find(({ id }) => id === agent) ?? {};
  return settings?.disabledHooks?.(openRun(agent, options));
}

export const borrowedHooksOffBy = (agent: AgentId, options: ResolveOptions): string | undefined =>
  builtIn.agents.find(({ id }) => id === agent)?.borrowedHooksOffBy?.(openRun(agent, options));

/** A session that has launched, and can go on to read. */
export function startSession(
  agent: AgentId,
  options: ResolveOptions & WithCustomAgents & { wantsLists?: boolean },
  memo?: SessionMemo,
) {
  const run = openRun(agent, options, memo);
  run.wantsLists = options.wantsLists ?? true;
  const onRead = catalogFor(options).agent(agent).start(run);
  const visit = (path: string, kind: Read["kind"]): void => {
    run.beginRead(path);
    onRead({ path, kind });
  };
  return {
    read(named: string): void {
      const path = resolve(run.cwd, named);
      const type = run.source.stat(path)?.type;
      visit(path, type === "directory" ? type : type ? "file" : "missing");
    },
    explore: (folder: string): void => visit(join(folder, "*"), "any"),
    context: (): AgentContext => run.context(),
  };
}

/** What `agent` gives its model when it starts in `cwd`, and then reads the files in `read`. */
export function resolveContext(
  agent: AgentId,
  options: ResolveOptions & WithCustomAgents,
): AgentContext {
  const session = startSession(agent, options);
  options.read?.forEach(session.read);
  options.explore?.forEach(session.explore);
  return session.context();
}

/** The hidden folders at `root` that hold anything, each with a closing `/`. */
export function hiddenFoldersAt(root: string, source: Source | undefined): string[] {
  return (source?.list(root) ?? [])
    .filter(({ name }) => name.startsWith(".") && name !== ".git")
    .filter(({ name }) => source?.list(join(root, name))?.length)
    .map(({ name }) => `${name}/`);
}

/**
 * The agents whose own files are among `paths`, which lie in the repository at `root`. With a
 * `source`, an agent's folder at the root counts too, whatever it holds.
 */
export function servedAgents(root: string, paths: readonly string[], source?: Source): AgentId[] {
  const relative = paths.map((path) => relativePosix(root, path));
  return builtIn.usedBy([...hiddenFoldersAt(root, source), ...relative]);
}

/** The folder whose work a file guides: its own, or the one that holds its agent's folder. */
export const folderServedBy = (path: string, root = ""): string => builtIn.folderOf(path, root);

/** How `agent` reads a rule file's front matter. Gemini CLI, Codex and opencode have no rules. */
export function readRule(agent: AgentId, bytes: Uint8Array): Rule | undefined {
  return builtIn.agent(agent).rules?.read(bytes);
}

/** Tests a path against a rule's globs as `agent` does. The path is relative, written with `/`. */
export function ruleMatcher(agent: AgentId, globs: readonly string[]): (path: string) => boolean {
  return builtIn.agent(agent).rules?.matcher(globs) ?? (() => false);
}
