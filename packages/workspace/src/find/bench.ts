import { availableParallelism } from "node:os";
import { type Contender, compareStrategies } from "@lorewalk/walker";
import type { Session } from "../session.ts";
import { timePeers } from "./bench-peers.ts";
import type { BenchOptions, BenchResult } from "./types.ts";
import { walkOptions } from "./walk-options.ts";

/** 1, 2, 4 and so on, then one for each spare core and one more than fits. */
function workerCounts(): number[] {
  const cores = availableParallelism();
  const powers = Array.from({ length: Math.floor(Math.log2(cores)) + 1 }, (_, i) => 2 ** i);
  return [...new Set([...powers, Math.max(1, cores - 1), cores])].sort((a, b) => a - b);
}

export async function bench(session: Session, options: BenchOptions): Promise<BenchResult> {
  const counts = options.workers === undefined ? workerCounts() : [options.workers];
  const all: Contender[] = [
    { strategy: "sync" },
    { strategy: "async" },
    ...counts.map((workers): Contender => ({ strategy: "parallel", workers })),
    { strategy: "native" },
    { strategy: "git" },
    { strategy: "auto" },
  ];
  const { strategy, runs, onRun } = options;
  const contenders =
    typeof strategy === "object"
      ? [...all, { strategy }]
      : all.filter((contender, i) => !strategy || i === 0 || contender.strategy === strategy);
  if (options.own) contenders.push({ strategy: options.own });
  const { workers: _, ...shared } = walkOptions(session, options);
  const dir = session.folder(options.dir);
  const comparison = await compareStrategies(dir, contenders, { ...shared, runs, onRun });
  const [best] = comparison.results
    .filter(({ agrees }) => agrees)
    .sort((a, b) => a.medianMs - b.medianMs);
  const fastest = best && { strategy: best.strategy, workers: best.workers };
  const peers = options.peers && { peers: timePeers(dir, shared, comparison.runs) };
  return { ...comparison, ...peers, fastest, diagnostics: session.report(comparison.diagnostics) };
}
