import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "../errors.ts";
import { fingerprint } from "../text.ts";

function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}

/** Linux tells a process's state and start time, which expose a zombie and a reused id. */
function inspect(pid: number): { state?: string; started: string } {
  const stat = orEmpty(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { state: fields[0], started: fields[19] ?? "0" };
}

/** Process ids mean something only on one machine, and in one container or sandbox of it. */
const placeOfThisProcess = (): string =>
  fingerprint(hostname() + orEmpty(() => readlinkSync("/proc/self/ns/pid")));

/** A file name that no other claim ever has, and that says which process made it. */
export function newTicket(): string {
  const unique = Math.random().toString(36).slice(2, 10);
  return [process.pid, inspect(process.pid).started, placeOfThisProcess(), unique].join("-");
}

/** Whether the process that made `ticket` still runs, judged by the maker of `own`. */
export function ownerOf(ticket: string, own: string): "running" | "dead" | "unknown" {
  const [id, started, place] = ticket.split("-");
  const pid = Number(id);
  if (place !== own.split("-")[2] || !(pid > 0)) return "unknown";
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== "EPERM") return "dead";
  }
  const seen = inspect(pid);
  const reused = seen.started !== "0" && started !== "0" && seen.started !== started;
  return seen.state === "Z" || reused ? "dead" : "running";
}
