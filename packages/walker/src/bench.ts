import type { Diagnostic } from "@lorewalk/core";
import type { WalkOptions, WalkResult } from "./types.ts";
import { walk } from "./walk.ts";

/** One way to walk. `strategy` may be your own. */
export type Contender = Required<Pick<WalkOptions, "strategy">> & Pick<WalkOptions, "workers">;

export interface ContenderResult {
  strategy: string;
  /** Pool threads asked for. */
  workers: number;
  /** The strategy that did the work: `auto` picks one, and others may hand over. */
  ranAs: string;
  medianMs: number;
  minMs: number;
  maxMs: number;
  foldersPerSecond: number;
  /** How many files it found. */
  files: number;
  /** It found exactly what the first contender found, in every run. */
  agrees: boolean;
}

export interface Comparison {
  results: ContenderResult[];
  runs: number;
  directories: number;
  diagnostics: Diagnostic[];
}

function median(sorted: readonly number[]): number {
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

const nameOf = ({ strategy }: Contender): string =>
  typeof strategy === "string" ? strategy : strategy.name;

function firstDifference(expected: WalkResult, actual: WalkResult): string | undefined {
  const describe = ({ files }: WalkResult): string[] => files.map((file) => JSON.stringify(file));
  const [wanted, got] = [describe(expected), describe(actual)];
  const at =
    wanted.length < got.length
      ? got.findIndex((line, i) => line !== wanted[i])
      : wanted.findIndex((line, i) => line !== got[i]);
  return at < 0 ? undefined : (expected.files[at] ?? actual.files[at])?.path;
}

/**
 * Times each contender on `dir`, with no snapshot. An untimed round warms the disk cache first.
 * Rounds are interleaved, each starting one contender later, so that drift hits all alike.
 */
export async function compareStrategies(
  dir: string,
  contenders: readonly Contender[],
  options: Omit<WalkOptions, "strategy" | "workers" | "cacheDir" | "onProgress"> & {
    runs?: number;
    onRun?: (done: number, total: number) => void;
  },
): Promise<Comparison> {
  const { runs = 5, onRun, ...walkOptions } = options;
  const records = contenders.map((contender) => ({
    contender,
    times: [] as number[],
    last: undefined as WalkResult | undefined,
    differsAt: undefined as string | undefined,
  }));
  let reference: WalkResult | undefined;
  for (let round = 0, done = 0; round <= runs; round++) {
    const first = round % records.length;
    for (const record of [...records.slice(first), ...records.slice(0, first)]) {
      const began = performance.now();
      record.last = await walk(dir, { ...walkOptions, ...record.contender, cacheDir: undefined });
      if (round > 0) record.times.push(performance.now() - began);
      reference ??= record.last;
      record.differsAt ??= firstDifference(reference, record.last);
      onRun?.(++done, (runs + 1) * records.length);
    }
  }
  const directories = reference?.stats.directories ?? 0;
  const results = records.map(({ contender, times, last, differsAt }): ContenderResult => {
    const medianMs = median(times.sort((a, b) => a - b));
    return {
      strategy: nameOf(contender),
      workers: contender.workers ?? last?.stats.workers ?? 0,
      ranAs: last?.stats.strategy ?? "",
      medianMs,
      minMs: times[0] ?? 0,
      maxMs: times.at(-1) ?? 0,
      foldersPerSecond: Math.round((directories * 1000) / medianMs),
      files: last?.files.length ?? 0,
      agrees: differsAt === undefined,
    };
  });
  const disagreements = records.flatMap(({ contender, differsAt: path }): Diagnostic[] => {
    const message = `"${nameOf(contender)}" first differs from "${results[0]?.strategy}" here.`;
    return path ? [{ rule: "strategies-disagree", severity: "error", path, message }] : [];
  });
  const diagnostics = [...disagreements, ...(reference?.diagnostics ?? [])];
  return { results, runs, directories, diagnostics };
}
