/* `@lorewalk/agents/internal/logs`: what agents' session logs say was loaded. It only reads them. */
import { BUILT_IN } from "../built-in.ts";
import type { Logger } from "./read.ts";

export type { LogHead } from "./format.ts";
export { type Logger, loggerOf, readLog, type SessionLog } from "./read.ts";
export type { ListName, Moment, Thread, When } from "./thread.ts";

/** The agents whose logs can be read. */
export async function loggers(): Promise<Logger[]> {
  const all = BUILT_IN.map(async (agent) =>
    agent.logs ? [{ agent, format: await agent.logs() }] : [],
  );
  return (await Promise.all(all)).flat();
}
