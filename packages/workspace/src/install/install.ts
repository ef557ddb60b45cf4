import { UsageError } from "@lorewalk/core";
import type { AgentContext, AgentId, Listed } from "@lorewalk/agents";
import type {
  AnswerOptions,
  DoctorResult,
  Host,
  InstallOptions,
  InstallResult,
  UninstallOptions,
} from "@lorewalk/install";
import * as installer from "@lorewalk/install";
import { agentView } from "../agents/view.ts";
import { hooksApi } from "../hooks/index.ts";
import { memoryApi } from "../memory/index.ts";
import type { Session } from "../session.ts";

function hostOf(session: Session): Host {
  const { dir, root, repository, home, env, source } = session;
  return {
    ...{ dir, root, repository, home, env, source },
    agents: session.catalog.agents,
    memory: memoryApi(session).memory,
    recallNotes: session.config.memory?.recallNotes,
    // An agent that one of these hooks starts would set the same hook off again.
    hooks: hooksApi({ ...session, env: { ...env, LOREWALK_MODEL_CALL: "1" } }).hooks,
    scan: async (options) => (await import("../find/scan.ts")).scan(session, options),
  };
}

function finish(session: Session, result: InstallResult): InstallResult {
  session.invalidate();
  return { ...result, diagnostics: session.report(result.diagnostics) };
}

const placeOf = (session: Session, dir?: string): Host => ({
  ...hostOf(session),
  dir: session.folder(dir),
});

/** The agents that the repository uses, as `check` finds them. */
async function usedAgents(session: Session): Promise<readonly AgentId[]> {
  const { openSurvey } = await import("../survey.ts");
  return (await openSurvey(session, {})).plan.agents;
}

/** Connects each agent in use that can be. With a HOOKS.yaml, each gets the guards. */
export async function installAll(session: Session, options: Omit<InstallOptions, "agent">): Promise<InstallResult[]> {
  const place = placeOf(session, options.dir);
  const used = await usedAgents(session);
  const hasHooks = (await place.hooks.check()).totalHooks > 0;
  const jobs = session.catalog.agents.flatMap(({ id, connect }): InstallOptions[] => {
    if (!connect || !used.includes(id)) return [];
    const { hooks } = connect;
    const guards = hooks && (options.with ?? (hasHooks ? (["guards"] as const) : undefined));
    const without = options.without?.filter((part) => hooks?.byDefault || (guards && part === "recall"));
    const isOff = options.without?.includes("guards");
    const scope = options.scope === "local" && !hooks?.files.local ? undefined : options.scope;
    return [{ ...options, agent: id, scope, with: isOff ? undefined : guards, without: isOff && !hooks?.byDefault ? [] : without }];
  });
  if (jobs.length === 0) throw new UsageError("This repository uses no agent that lorewalk can connect. Name one.");
  // A file that must be left alone stops them all, before any is changed.
  for (const job of jobs) installer.install(place, { ...job, dryRun: true });
  return jobs.map((job) => finish(session, installer.install(place, job)));
}

export async function install(session: Session, options: InstallOptions): Promise<InstallResult> {
  return finish(session, await installer.install(placeOf(session, options.dir), options));
}

export async function uninstall(
  session: Session,
  options: UninstallOptions,
): Promise<InstallResult> {
  return finish(session, await installer.uninstall(placeOf(session, options.dir), options));
}

export const answer = (session: Session, options: AnswerOptions): Promise<object> =>
  installer.answer(hostOf(session), options);

export async function doctor(session: Session, dir?: string): Promise<DoctorResult> {
  const result = await installer.doctor(placeOf(session, dir), await usedAgents(session));
  return { ...result, diagnostics: session.report(result.diagnostics) };
}

/** What one of lorewalk's own hooks or servers adds to a session at launch. */
export async function ownText(
  session: Session,
  { agent, directory }: AgentContext,
  entry: Listed,
  withPrivate: boolean,
): Promise<string | undefined> {
  const { source, home, env = {} } = await agentView(session, !withPrivate);
  const there = { ...session, dir: directory, folder: (path = directory) => session.folder(path) };
  const host = { ...hostOf(there), source, home, env };
  return (await import("@lorewalk/install/internal")).ownText(host, agent, entry);
}
