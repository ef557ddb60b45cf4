import { resolve } from "node:path";
import type { AgentFlags, ResolveOptions, WithCustomAgents } from "@lorewalk/agents";
import type { AgentView } from "@lorewalk/agents/internal";
import { UsageError } from "@lorewalk/core";
import type { Source } from "@lorewalk/source";
import type { Session } from "../session.ts";

/**
 * The view through `source`, which may be a revision or an overlay. Unless `withPrivate`, it has
 * no home and none of the shell's variables.
 */
export function viewThrough(session: Session, source: Source, withPrivate = false): AgentView {
  const { home, env, repository, plugins } = session;
  return {
    source,
    root: repository.root,
    customAgents: plugins.agents,
    ...(withPrivate && { home, env }),
  };
}

/** This machine, or only what every clone of the repository has. */
export async function agentView(session: Session, repoOnly = false): Promise<AgentView> {
  if (!repoOnly) return viewThrough(session, session.source, true);
  const { repositoryView } = await import("../repo-view.ts");
  return viewThrough(session, await repositoryView(session));
}

/** The agents that a question is about: the one named, or else all that can answer it. */
export function agentsAsked({ catalog }: Session, options: AgentFlags & { agent?: string }) {
  if (options.agent) return [catalog.agent(options.agent)];
  return catalog.agents.filter(({ subagents }) => subagents || options.subagent === undefined);
}

/** The options of one start in `dir`, with the caller's paths made absolute and checked. */
export async function startIn(
  session: Session,
  dir: string | undefined,
  options: AgentFlags & { repoOnly?: boolean },
): Promise<ResolveOptions & WithCustomAgents> {
  const { settingSources, profile, overrides, untrusted, window, subagent } = options;
  const view = await agentView(session, options.repoOnly);
  const cwd = session.folder(dir);
  if (!view.source.stat(cwd))
    throw new UsageError(`${cwd} is not part of the repository's own files.`);
  const settingsFile = options.settingsFile && resolve(session.dir, options.settingsFile);
  if (settingsFile && view.source.stat(settingsFile)?.type !== "file") {
    throw new UsageError(`The settings file ${settingsFile} does not exist.`, {
      code: "not-found",
    });
  }
  const addDirs = options.addDirs?.map((folder) => session.folder(folder));
  return {
    cwd,
    settingsFile,
    settingSources,
    addDirs,
    profile,
    overrides,
    untrusted,
    window,
    subagent,
    ...view,
  };
}
