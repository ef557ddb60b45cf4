import { formatCount } from "@lorewalk/core";
import type { BenchResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { bar, table } from "../../output/layout.ts";
import { plural } from "../../output/numbers.ts";
import { withProgress } from "../../output/progress.ts";
import { scanOptions, WALK_FLAGS } from "./walk-flags.ts";

const BAR_WIDTH = 16;
const ms = (time: number): string => time.toFixed(time < 100 ? 1 : 0);

function render({ results, runs, directories, fastest }: BenchResult, io: Io): string {
  const best = Math.max(...results.map(({ foldersPerSecond }) => foldersPerSecond));
  const rows = results.map((result) => [
    result.strategy + (result.ranAs === result.strategy ? "" : io.style.dim(` (${result.ranAs})`)),
    String(result.workers),
    `${ms(result.medianMs)} ms`,
    `${ms(result.minMs)}–${ms(result.maxMs)}`,
    formatCount(result.foldersPerSecond),
    result.agrees
      ? io.style.cyan(bar(result.foldersPerSecond / best, BAR_WIDTH))
      : io.style.red("differs"),
  ]);
  const numbers = ["Workers", "Median", "Spread", "Folders/s"].map((title) => ({
    title,
    align: "right" as const,
  }));
  const agreed = results.every(({ agrees }) => agrees);
  const verdict = agreed
    ? `All found the same ${plural(results[0]?.files ?? 0, "file")}`
    : "They DISAGREE";
  const workers = fastest?.strategy === "parallel" ? ` --workers ${fastest.workers}` : "";
  return [
    table([{ title: "Strategy" }, ...numbers, { title: "" }], rows, io),
    "",
    `${verdict} in ${plural(directories, "folder")}; ${plural(runs, "interleaved run")} each, no snapshot.`,
    `Fastest: ${io.style.bold(`--strategy ${fastest?.strategy}${workers}`)}`,
  ].join("\n");
}

export const bench = defineCommand({
  args: ["[DIR]"],
  description: "It checks that all find the same files. Times leave out the start of Node itself.",
  flags: {
    runs: { value: "N", min: 1, help: "Timed runs of each (default: 5)" },
    ...WALK_FLAGS,
    strategy: { ...WALK_FLAGS.strategy, help: "Compare only this one with sync" },
    workers: { ...WALK_FLAGS.workers, help: "Try only this worker count" },
  },
  examples: [
    ["bench", "Find the fastest strategy for this repository"],
    ["bench --strategy parallel --runs 15", "Compare worker counts more closely"],
  ],
  async run({ args: [dir], flags, io }) {
    const workspace = await io.open(dir);
    const json = await withProgress(io, (show) => {
      const onRun = (done: number, total: number): void => show(`Run ${done} of ${total}`);
      return workspace.bench({ ...scanOptions(flags), runs: flags.runs, onRun });
    });
    return { json, text: () => render(json, io) };
  },
});
