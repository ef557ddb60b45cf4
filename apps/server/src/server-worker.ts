/* A thread that takes slow queries, one at a time, on a warm workspace of its own. */
import { parentPort, workerData } from "node:worker_threads";
import type { JobMessage, ReplyMessage } from "./engine/messages.ts";
import { Runner } from "./engine/runner.ts";
import { statusOf } from "./errors.ts";

const reported = new Map<string, Set<string | undefined>>();
let looked: ReplyMessage["looked"] = [];

const runner = new Runner(workerData, (folder, name) => {
  const names = reported.get(folder) ?? new Set();
  if (names.has(name)) return;
  reported.set(folder, names.add(name));
  looked.push([folder, name]);
});

let stop: AbortController | undefined;

parentPort?.on("message", async (message: JobMessage | "stop") => {
  if (message === "stop") return stop?.abort();
  const { name, args, changed } = message;
  stop = new AbortController();
  runner.changes.add(changed);
  try {
    const body = await runner.run(name, args, stop.signal);
    parentPort?.postMessage({ body, looked }, [body.buffer]);
  } catch (error) {
    parentPort?.postMessage({ status: statusOf(error), message: (error as Error).message, looked });
  }
  looked = [];
});
