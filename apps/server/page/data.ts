import { useEffect, useRef, useState } from "preact/hooks";
import { type ReportData, requestKey } from "../src/views/shared.ts";
import type { Status, ViewName, Views } from "../src/views/types.ts";
import { askReport } from "./report.ts";

const embedded = document.getElementById("report-data")?.textContent;
const report = embedded ? (JSON.parse(embedded) as ReportData) : undefined;

export const isReport = report !== undefined;

async function ask(key: string, signal: AbortSignal): Promise<unknown> {
  if (report) return askReport(report, key);
  const response = await fetch(`api/page/${key}`, { signal }).catch(() => {
    throw new Error("The server does not answer. Is lorewalk serve still running?");
  });
  if (response.ok) return response.json();
  // Node itself refuses some requests, and a proxy may, with no JSON.
  const { error } = await response
    .json()
    .catch(() => ({ error: `The server answered ${response.status} ${response.statusText}.` }));
  throw new Error(error);
}

const changes = new EventTarget();
export const refresh = (): boolean => changes.dispatchEvent(new Event("change"));

/** A wait this short is not worth a word. */
const PATIENCE_MS = 300;
let overdue = 0;

function countOverdue(step: number): void {
  overdue += step;
  changes.dispatchEvent(new Event("overdue"));
}

const underWay = new Set<Promise<unknown>>();

/** For what is not the view itself. The server answers in turn, so the view's questions go first. */
async function askLast(key: string, signal: AbortSignal): Promise<unknown> {
  await new Promise((resolve) => setTimeout(resolve));
  await Promise.allSettled(underWay);
  return ask(key, signal);
}

function askPatiently(key: string, signal: AbortSignal): Promise<unknown> {
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    countOverdue(1);
  }, PATIENCE_MS);
  const answer = ask(key, signal).finally(() => {
    underWay.delete(answer);
    clearTimeout(timer);
    if (isLate) countOverdue(-1);
  });
  underWay.add(answer);
  return answer;
}

/** Whether the server is slow with some answer, so that what is shown may be old. */
export function useIsWaiting(): boolean {
  const [isWaiting, setIsWaiting] = useState(false);
  useEffect(() => changes.addEventListener("overdue", () => setIsWaiting(overdue > 0)), []);
  return isWaiting;
}

export interface Loaded<T> {
  /** The question that `data` answers. */
  key?: string;
  data?: T;
  error?: string;
  /** `data`, if any, answers an earlier question. */
  pending: boolean;
}

/** A view's data, fetched again when a file changes. The old data stays until the new is there. */
export function useData<Name extends ViewName>(
  view: Name,
  parameters: Views[Name][0] | undefined,
  { last = false } = {},
): Loaded<Views[Name][1]> {
  const key = parameters && requestKey(view, parameters);
  const [state, setState] = useState<{ key?: string; data?: Views[Name][1]; error?: string }>({});
  useEffect(() => {
    if (!key) return;
    const left = new AbortController();
    let [busy, stale] = [false, false];
    // One request at a time, so that a stream of changes neither starves nor floods the view.
    const load = async (): Promise<void> => {
      stale = busy;
      if (busy) return;
      busy = true;
      const outcome = await (last ? askLast : askPatiently)(key, left.signal).then(
        (data) => ({ data: data as Views[Name][1] }),
        (error: Error) => ({ error: error.message }),
      );
      busy = false;
      if (left.signal.aborted) return;
      setState({ key, ...outcome });
      if (stale) load();
    };
    load();
    changes.addEventListener("change", load);
    return () => {
      left.abort();
      changes.removeEventListener("change", load);
    };
  }, [key]);
  return key ? { ...state, pending: state.key !== key } : { pending: false };
}

/** The server's status, or "offline". It is undefined in a report, and until the server greets us. */
export function useConnection(): Status | "offline" | undefined {
  const [status, setStatus] = useState<Status | "offline">();
  useEffect(() => {
    if (isReport) return;
    let events: EventSource | undefined;
    let missedSome = false;
    const connect = (): void => {
      events?.close();
      // A browser allows six connections to a server, so a hidden tab gives up its own.
      missedSome ||= document.hidden;
      if (document.hidden) return;
      events = new EventSource("api/events");
      for (const name of ["ready", "status", "change"]) {
        events.addEventListener(name, ({ data }) => {
          const next: Status = JSON.parse(data);
          setStatus(next);
          if (name === "change" || missedSome || next.generation > 0) refresh();
          missedSome = false;
        });
      }
      events.onerror = () => {
        missedSome = true;
        setStatus("offline");
      };
    };
    connect();
    document.addEventListener("visibilitychange", connect);
  }, []);
  return status;
}

/** A pause is at least this long, and twice the time between the last two keys. */
const TYPING_MS = 400;
/** A key after so long starts anew. */
const RESTED_MS = 1000;

/** What is typed, once the typing has paused. A report answers at once, as it has no server to spare. */
export function useSettled(typed: string): string {
  const [settled, setSettled] = useState(typed);
  const lastKey = useRef(-Infinity);
  useEffect(() => {
    const gap = performance.now() - lastKey.current;
    lastKey.current = performance.now();
    const timer = setTimeout(
      () => setSettled(typed),
      Math.max(TYPING_MS, gap < RESTED_MS ? 2 * gap : 0),
    );
    return () => clearTimeout(timer);
  }, [typed]);
  return isReport ? typed : settled;
}
