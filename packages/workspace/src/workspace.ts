import type { AgentInfo } from "@lorewalk/agents";
import { type AgentsApi, agentsApi } from "./agents/index.ts";
import { type AuditApi, auditApi } from "./audit/index.ts";
import { type CheckApi, checkApi } from "./check/index.ts";
import { type CostApi, costApi } from "./cost/index.ts";
import { type EditorApi, editorApi } from "./editor/index.ts";
import { type FindApi, findApi } from "./find/index.ts";
import { type HooksApi, hooksApi } from "./hooks/index.ts";
import { type InstallApi, installApi } from "./install/index.ts";
import { type MemoryApi, memoryApi } from "./memory/index.ts";
import { type OverviewApi, overviewApi } from "./overview/index.ts";
import { repeatable } from "./repeatable.ts";
import { type ReviewApi, reviewApi } from "./review/index.ts";
import { openSession, type Session, type WorkspaceOptions } from "./session.ts";
import { type SessionsApi, sessionsApi } from "./sessions/index.ts";
import { type SplitApi, splitApi } from "./split/index.ts";
import { type StartApi, startApi } from "./start/index.ts";
import { type SyncApi, syncApi } from "./sync/index.ts";

/** Each method returns what the command of the same name prints with `--json`. */
export interface Workspace
  extends Pick<Session, "dir" | "root" | "repository" | "config" | "invalidate">,
    StartApi,
    FindApi,
    AgentsApi,
    SessionsApi,
    AuditApi,
    CheckApi,
    CostApi,
    SyncApi,
    SplitApi,
    ReviewApi,
    HooksApi,
    MemoryApi,
    OverviewApi,
    EditorApi,
    InstallApi {
  /** Every agent that it knows, the built-in ones first. */
  agents: readonly AgentInfo[];
}

/**
 * Opens the folder `dir`. Files are read once and kept until `invalidate`; the configuration is
 * read here, so open the folder again when it changes. Each method loads its code on first use.
 */
export async function openWorkspace(
  dir: string,
  options: WorkspaceOptions = {},
): Promise<Workspace> {
  const session = await openSession(dir, options);
  const { root, repository, config, invalidate } = session;
  const agents = session.catalog.agents.map(({ id, name, version, evidence }) => ({
    id,
    name,
    version,
    evidence,
  }));
  const workspace: Workspace = {
    dir: session.dir,
    root,
    repository,
    config,
    invalidate,
    agents,
    ...startApi(session),
    ...findApi(session),
    ...agentsApi(session),
    ...sessionsApi(session),
    ...auditApi(session),
    ...checkApi(session),
    ...costApi(session),
    ...syncApi(session),
    ...splitApi(session),
    ...reviewApi(session),
    ...hooksApi(session),
    ...memoryApi(session),
    ...overviewApi(session, agents),
    ...editorApi(session),
    ...installApi(session),
  };
  // A plug-in may read anything.
  const isPlain = !(options.plugins?.length || options.rules?.length || options.agents?.length);
  return options.build && session.cacheDir && isPlain
    ? { ...workspace, ...repeatable(session, workspace, options.build) }
    : workspace;
}
