import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { ModelCommand } from "../store/store.ts";
import { excerpt } from "../text.ts";

/** `reason` completes a sentence that starts with "The model command". */
export type Answer<T> = { ok: true; value: T } | { ok: false; reason: string };

const MAX_OUTPUT = 1024 * 1024;
/** How long to read on after the command has ended, while a child of it holds the pipe. */
const DRAIN_MS = 500;
const WINDOWS = process.platform === "win32";

/** Ends the shell and all that it started. */
function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all ended.
  }
}

/** The command has its own process group, which Ctrl-C does not reach. Returns how to stop this. */
function endWithUs(child: ChildProcess): () => void {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  const stop = (): void => {
    for (const signal of signals) process.off(signal, relay);
  };
  const relay = (signal: NodeJS.Signals): void => {
    killTree(child);
    stop();
    // Listening took the signal's usual effect away.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of signals) process.on(signal, relay);
  return stop;
}

export function runModel(
  model: ModelCommand,
  prompt: string,
  seconds: number,
): Promise<Answer<string>> {
  const child = spawn(model.command, {
    shell: true,
    cwd: model.cwd,
    // The mark keeps an agent that serves as the model from setting off lorewalk's hooks again.
    env: { ...model.env, LOREWALK_MODEL_CALL: "1" },
    detached: !WINDOWS,
    windowsHide: true,
  });
  const stopRelay = endWithUs(child);
  const output: Buffer[] = [];
  let size = 0;
  let complaint = "";
  return new Promise((resolve) => {
    let done = false;
    const finish = (answer: Answer<string>): void => {
      if (done) return;
      done = true;
      clearTimeout(timer);
      stopRelay();
      if (!answer.ok) killTree(child);
      for (const stream of child.stdio) stream?.destroy();
      resolve(answer);
    };
    const fail = (reason: string): void => finish({ ok: false, reason });
    const ended = (status: number | null, signal: string | null): void => {
      const said = complaint.trim() && `: "${excerpt(complaint, 200)}"`;
      if (status === 0) finish({ ok: true, value: Buffer.concat(output).toString("utf8") });
      else fail(`${signal ? `was ended by ${signal}` : `exited with status ${status}`}${said}`);
    };
    const timer = setTimeout(
      () => fail(`gave no answer within ${seconds} s`),
      Math.min(seconds * 1000, 2 ** 31 - 1),
    );
    child.on("error", (error) => fail(`did not start: ${error.message}`));
    child.on("exit", (status, signal) => setTimeout(ended, DRAIN_MS, status, signal).unref());
    child.on("close", ended);
    child.stdout.on("data", (chunk: Buffer) => {
      output.push(chunk);
      size += chunk.length;
      if (size > MAX_OUTPUT) fail(`printed more than ${MAX_OUTPUT} bytes`);
    });
    child.stderr.on("data", (chunk: Buffer) => {
      if (complaint.length < 2000) complaint += chunk.toString("utf8");
    });
    // A command need not read its prompt.
    child.stdin.on("error", () => {});
    child.stdin.end(prompt);
  });
}
