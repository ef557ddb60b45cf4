import type { Host, Place } from "./host.ts";
import type {
  AnswerOptions,
  DoctorResult,
  InstallOptions,
  InstallResult,
  UninstallOptions,
} from "./types.ts";

export type * from "./host.ts";
export type * from "./types.ts";

// Each function loads its code on first use: an adapter runs before every tool call.

/** Adds lorewalk to an agent's settings. Throws UsageError for a file that it must leave alone. */
export async function install(place: Place, options: InstallOptions): Promise<InstallResult> {
  return (await import("./install.ts")).install(place, options);
}

/** Connects each of the agents `used` that can be. Where there is a HOOKS.yaml, each gets the guards. */
export async function installAll(
  host: Host,
  used: readonly string[],
  options: Omit<InstallOptions, "agent">,
): Promise<InstallResult[]> {
  return (await import("./install-all.ts")).installAll(host, used, options);
}

/** Takes out what `install` added. */
export async function uninstall(place: Place, options: UninstallOptions): Promise<InstallResult> {
  return (await import("./install.ts")).uninstall(place, options);
}

/** Answers one hook event of an agent that started in the host's folder, in that agent's shape. */
export async function answer(host: Host, options: AnswerOptions): Promise<object> {
  return (await import("./adapter/answer.ts")).answer(host, options);
}

/** Says which hooks are live in each agent that starts in the host's folder, and why any is not. */
export async function doctor(host: Host, inUse?: readonly string[]): Promise<DoctorResult> {
  return (await import("./doctor/doctor.ts")).doctor(host, inUse);
}
