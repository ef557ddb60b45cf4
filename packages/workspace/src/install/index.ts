import type {
  AnswerOptions,
  DoctorResult,
  InstallOptions,
  InstallResult,
  UninstallOptions,
} from "@lorewalk/install";
import type { Session } from "../session.ts";

export type {
  AdapterOptions,
  AgentStatus,
  AnswerOptions,
  DoctorResult,
  GuardStatus,
  InstallOptions,
  InstallPart,
  InstallResult,
  UninstallOptions,
} from "@lorewalk/install";

export interface InstallApi {
  install(options: InstallOptions): Promise<InstallResult>;
  /** Connects every agent that the repository uses. */
  installAll(options: Omit<InstallOptions, "agent">): Promise<InstallResult[]>;
  uninstall(options: UninstallOptions): Promise<InstallResult>;
  /** Which hooks are live in each agent that starts in `dir`, and why any is not. */
  doctor(options?: { dir?: string }): Promise<DoctorResult>;
  /** Answers one hook event of an agent that started in the workspace's folder. */
  answer(options: AnswerOptions): Promise<object>;
}

export function installApi(session: Session): InstallApi {
  const load = () => import("./install.ts");
  return {
    install: async (options) => (await load()).install(session, options),
    installAll: async (options) => (await load()).installAll(session, options),
    uninstall: async (options) => (await load()).uninstall(session, options),
    doctor: async (options = {}) => (await load()).doctor(session, options.dir),
    answer: async (options) => (await load()).answer(session, options),
  };
}
