import type { Script } from "node:vm";

const SLOT = Symbol.for("lorewalk.timed");
let script: Script | undefined;

/**
 * Runs `work`, and throws once it has taken `timeoutMs`. Only a script's timeout can interrupt a
 * regular expression or a library's loop. It starts a thread, which takes a third of a millisecond.
 */
export function withTimeLimit<T>(timeoutMs: number, work: () => T): T {
  const vm = process.getBuiltinModule("node:vm");
  // Perf: a context of its own would add a millisecond or two to each of an agent's tool calls.
  script ??= new vm.Script(`globalThis[Symbol.for("${SLOT.description}")]()`);
  Reflect.set(globalThis, SLOT, work);
  try {
    return script.runInThisContext({ timeout: timeoutMs }) as T;
  } finally {
    Reflect.deleteProperty(globalThis, SLOT);
  }
}

export const isTimeout = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
