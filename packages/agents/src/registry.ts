import { join, resolve } from "node:path";
import { nearest, relativePosix, UsageError } from "@lorewalk/core";
import type { Source } from "@lorewalk/source";
import { claude } from "./claude/index.ts";
import { codex } from "./codex/index.ts";
import { copilot } from "./copilot/index.ts";
import { cursor } from "./cursor/index.ts";
import type { Agent, Read } from "./engine/agent.ts";
import { Run } from "./engine/run.ts";
import { gemini } from "./gemini/index.ts";
import { opencode } from "./opencode/index.ts";
import type { AgentContext, AgentId, AgentInfo, ResolveOptions, Rule } from "./types.ts";

const ALL: readonly Agent[] = [claude, gemini, codex, opencode, copilot, cursor];

/** Every agent that is modelled, in the order in which results list them. */
export const AGENTS: readonly AgentInfo[] = ALL.map(({ id, name, version, evidence }) => ({
  id,
  name,
  version,
  evidence,
}));

export function agentOf(id: string): Agent {
  const agent = ALL.find((candidate) => candidate.id === id);
  if (agent) return agent;
  const ids = ALL.map((known) => known.id);
  const meant = nearest(id, ids);
  const advice = meant ? `Did you mean "${meant}"?` : `The agents: ${ids.join(", ")}.`;
  throw new UsageError(`Unknown agent "${id}". ${advice}`);
}

/** An agent's name and version. Throws UsageError if there is no such agent. */
export function agentInfo(id: string): AgentInfo {
  return AGENTS[ALL.indexOf(agentOf(id))] as AgentInfo;
}

function readOf(run: Run, named: string): Read {
  const path = resolve(run.cwd, named);
  const type = run.source.stat(path)?.type;
  return { path, kind: type === "directory" ? type : type ? "file" : "missing" };
}

/** What `agent` gives its model when it starts in `cwd`, and then reads the files in `read`. */
export function resolveContext(agent: AgentId, options: ResolveOptions): AgentContext {
  const model = agentOf(agent);
  const run = new Run(model, options);
  const onRead = model.start(run);
  const reads = [
    ...(options.read ?? []).map((path) => readOf(run, path)),
    ...(options.explore ?? []).map((folder): Read => ({ path: join(folder, "*"), kind: "any" })),
  ];
  for (const read of reads) {
    run.beginRead(read.path);
    onRead(read);
  }
  return run.finish();
}

/**
 * The agents whose own files are among `paths`, which lie in the repository at `root`. With a
 * `source`, an agent's folder at the root counts too, whatever it holds.
 */
export function servedAgents(root: string, paths: readonly string[], source?: Source): AgentId[] {
  const hidden = (source?.list(root) ?? []).filter(
    ({ name }) => name.startsWith(".") && name !== ".git",
  );
  const folders = hidden
    .filter(({ name }) => source?.list(join(root, name))?.length)
    .map(({ name }) => `${name}/`);
  const routes = [...folders, ...paths.map((path) => relativePosix(root, path))];
  return ALL.filter(({ ownFiles }) => routes.some((route) => ownFiles.test(route))).map(
    ({ id }) => id,
  );
}

/** How `agent` reads a rule file's front matter. Gemini CLI, Codex and opencode have no rules. */
export function readRule(agent: AgentId, bytes: Uint8Array): Rule | undefined {
  return agentOf(agent).rules?.read(bytes);
}

/** Tests a path against a rule's globs as `agent` does. The path is relative, written with `/`. */
export function ruleMatcher(agent: AgentId, globs: readonly string[]): (path: string) => boolean {
  return agentOf(agent).rules?.matcher(globs) ?? (() => false);
}
