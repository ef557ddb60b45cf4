/* The shape of an agent's hook events and answers. Each agent's folder has its own, in dialect.ts. */

import type { HooksConnection } from "./connect.ts";

export type EventFields = Record<string, unknown>;

/** An event in no agent's words. `input` and `response` are as they came. */
export interface AgentEvent {
  name?: string;
  session?: string;
  cwd?: string;
  subagent?: string;
  subagentLabel?: string;
  prompt?: string;
  tool?: string;
  input?: unknown;
  response?: unknown;
  /** Why a session starts: `startup`, `resume`, `fork`, `clear` or `compact`. */
  startedBy?: string;
  /** The path of the session's log. */
  transcript?: string;
  /** The model's context window, in tokens. */
  window?: number;
}

export interface HookAnswer {
  /** The name of the event. */
  name: string;
  /** For the model. */
  context?: string;
  /** For the user. */
  message?: string;
  /** Why the tool call is denied. */
  denial?: string;
}

/** `problem` completes a sentence that starts with the file's name. */
export interface Refusal {
  key: string;
  problem: string;
  remedy: string;
}

export interface Dialect {
  read(event: EventFields): AgentEvent;
  write(answer: HookAnswer): object;
  /** Why it refuses a whole file of hooks with this content, if it does. */
  refusalOf?(value: Record<string, unknown>): Refusal | undefined;
  /** For a host that also runs the hooks in other agents' settings. */
  guest?: {
    /** Those agents. Of several that have lorewalk's hooks, the host itself or else the first answers. */
    of: readonly string[];
    /** Whether it is the one that sent this event. */
    hasSent(event: EventFields, env: Readonly<Record<string, string | undefined>>): boolean;
    /** Its own names for events and tools, if it keeps them there. It then keeps its dialect too. */
    names?: Partial<HooksConnection>;
  };
}

export const fieldText = (value: unknown): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

export const failureOf = ({ error }: EventFields): EventFields | undefined =>
  error === undefined ? undefined : { error };

export const denying = (denial?: string) =>
  denial !== undefined && { permissionDecision: "deny", permissionDecisionReason: denial };
