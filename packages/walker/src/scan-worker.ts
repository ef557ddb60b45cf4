// What the pool's threads run. The logic is in modules that the main thread uses too.
import { threadId } from "node:worker_threads";
import { type Findings, noFindings, type Task } from "./findings.ts";
import { diskReader } from "./reader.ts";
import { type CheckRound, checkSlice, unpackRound } from "./snapshot/check-round.ts";
import { type Round, Share, VISITED } from "./strategies/share.ts";
import { Visitor } from "./visit.ts";

/** A pool serves one walk, so the rules compiled in one round are good for the next. */
let visitor: Visitor | undefined;

export function walk(round: Round): {
  thread: number;
  findings: Findings;
  taken: number[];
  stack: Task[];
} {
  visitor ??= new Visitor(round.plan, diskReader);
  visitor.findings = noFindings();
  const share = new Share(round, visitor);
  for (let count = share.step(); count > 0; count = share.step()) {
    Atomics.add(round.counters, VISITED, count);
  }
  return { thread: threadId, findings: visitor.findings, taken: share.taken, stack: share.stack };
}

export function check(round: CheckRound): { thread: number; checked: number } {
  const folders = unpackRound(round);
  let checked = 0;
  if (round.reserved !== undefined) checked += checkSlice(round, folders, round.reserved);
  for (let count = 1; count > 0; checked += count) count = checkSlice(round, folders);
  return { thread: threadId, checked };
}
