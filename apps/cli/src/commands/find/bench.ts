import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { printable, UsageError } from "@lorewalk/core";
import { formatCount } from "@lorewalk/core/internal";
import type { Strategy } from "@lorewalk/walker";
import type { BenchResult, PeerResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { bar, type Column, table } from "../../output/layout.ts";
import { plural } from "../../output/numbers.ts";
import { withProgress } from "../../output/progress.ts";
import { GLOB, scanOptions, WALK_FLAGS } from "./walk-flags.ts";

const BAR_WIDTH = 16;
const ms = (time: number): string => time.toFixed(time < 100 ? 1 : 0);
const rightAligned = (...titles: string[]): Column[] =>
  titles.map((title) => ({ title, align: "right" }));

function peerTable(peers: readonly PeerResult[], io: Io): string[] {
  const rows = peers.map(({ peer, skipped, medianMs = 0, minMs = 0, maxMs = 0, files = 0 }) =>
    skipped === undefined
      ? [peer, `${ms(medianMs)} ms`, `${ms(minMs)}–${ms(maxMs)}`, formatCount(files), ""]
      : [peer, "", "", "", io.style.dim(`skipped: ${printable(skipped)}`)],
  );
  const columns = [{ title: "Peer" }, ...rightAligned("Median", "Spread", "Files"), { title: "" }];
  const note = "Peers run as whole processes, with their own rules for hidden folders and links.";
  return [table(columns, rows, io), io.style.dim(note), ""];
}

/** A module's default export, or its export `strategy`. */
async function loadStrategy(path: string): Promise<Strategy> {
  const loaded = await import(pathToFileURL(path).href).catch((error: Error) => {
    throw new UsageError(`${path} could not be loaded: ${error.message.split("\n")[0]}`);
  });
  const strategy = [loaded.default, loaded.strategy, loaded].find(
    (own) => typeof own?.run === "function",
  );
  if (!strategy) throw new UsageError(`${path} must export a strategy: { name, run(job) }.`);
  return { name: String(strategy.name ?? basename(path)), run: (job) => strategy.run(job) };
}

function render({ results, runs, directories, fastest, peers }: BenchResult, io: Io): string {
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
  const numbers = rightAligned("Workers", "Median", "Spread", "Folders/s");
  const agreed = results.every(({ agrees }) => agrees);
  const verdict = agreed
    ? `All found the same ${plural(results[0]?.files ?? 0, "file")}`
    : "They DISAGREE";
  const workers = fastest?.strategy === "parallel" ? ` --workers ${fastest.workers}` : "";
  const name = fastest?.strategy ?? "";
  const isBuiltIn = WALK_FLAGS.strategy.choices.some((choice) => choice === name);
  return [
    table([{ title: "Strategy" }, ...numbers, { title: "" }], rows, io),
    "",
    ...(peers ? peerTable(peers, io) : []),
    `${verdict} in ${plural(directories, "folder")}; ${plural(runs, "interleaved run")} each, no snapshot.`,
    `Fastest: ${io.style.bold(isBuiltIn ? `--strategy ${name}${workers}` : printable(name))}`,
  ].join("\n");
}

export const bench = defineCommand({
  args: ["[DIR]"],
  description: "It checks that all find the same files. Times leave out the start of Node itself.",
  flags: {
    runs: { value: "N", min: 1, help: "Timed runs of each (default: 5)" },
    "strategy-module": { value: "FILE", help: "Also time the strategy that this module exports" },
    peers: { help: "Time ripgrep and fd too, if they are on PATH" },
    ...GLOB,
    ...WALK_FLAGS,
    strategy: { ...WALK_FLAGS.strategy, help: "Compare only this one with sync" },
    workers: { ...WALK_FLAGS.workers, help: "Try only this worker count" },
  },
  examples: [
    ["bench", "Find the fastest strategy for this repository"],
    ["bench --strategy parallel --runs 15", "Compare worker counts more closely"],
    ["bench --peers", "See how ripgrep and fd do on the same tree"],
  ],
  async run({ args: [dir], flags, io }) {
    const workspace = await io.open(dir);
    const file = flags["strategy-module"];
    const own = file === undefined ? undefined : await loadStrategy(io.resolve(file));
    const json = await withProgress(io, (show) => {
      const onRun = (done: number, total: number): void => show(`Run ${done} of ${total}`);
      return workspace.bench({
        ...scanOptions(flags),
        globs: flags.glob,
        runs: flags.runs,
        peers: flags.peers,
        own,
        onRun,
      });
    });
    return { json, text: () => render(json, io) };
  },
});
