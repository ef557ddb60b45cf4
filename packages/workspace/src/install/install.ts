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

export async function installAll(
  session: Session,
  options: Omit<InstallOptions, "agent">,
): Promise<InstallResult[]> {
  const used = await usedAgents(session);
  return (await installer.installAll(placeOf(session, options.dir), used, options)).map((result) =>
    finish(session, result),
  );
}

const usedAgents = async (session: Session): Promise<readonly AgentId[]> =>
  (await import("../survey.ts")).usedAgents(session);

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
