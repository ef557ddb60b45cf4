/* The shape of an agent's hook events and answers. Each agent's folder has its own, in dialect.ts. */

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

export interface Dialect {
  read(event: EventFields): AgentEvent;
  write(answer: HookAnswer): object;
  /** For an agent that also runs another's hooks: whether it is the one that sent such an event. */
  hasSent?(event: EventFields, env: Readonly<Record<string, string | undefined>>): boolean;
}

export const fieldText = (value: unknown): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

export const failureOf = ({ error }: EventFields): EventFields | undefined =>
  error === undefined ? undefined : { error };

export const denying = (denial?: string) =>
  denial !== undefined && { permissionDecision: "deny", permissionDecisionReason: denial };
