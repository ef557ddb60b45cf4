import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

const BIN = join(import.meta.dirname, "../../../apps/cli/dist/bin.js");
const EXECUTABLE = join(BIN, "../../executable/lorewalk");

/** A command with `mayBeSlow` is dropped from a comparison if its first run takes longer. */
const PATIENCE_MS = 20_000;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** What a suite is given. Commands are argument lists, run as whole processes. */
export function createContext(scratch, runs) {
  const home = join(scratch, "home");
  mkdirSync(home);
  // A clean environment: NODE_EXTRA_CA_CERTS alone adds about 50 ms to each start of Node.
  const env = { PATH: process.env.PATH, HOME: home, DO_NOT_TRACK: "1" };

  /** Runs `{argv, cwd?, input?, env?, exits?}` once. An unexpected exit status ends the benchmark. */
  function run({ argv: [program, ...args], cwd, input, env: more, exits = [0] }, timeout) {
    const options = { cwd, input, env: { ...env, ...more }, encoding: "utf8", maxBuffer: 2 ** 30 };
    const began = performance.now();
    const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, timeout });
    const ms = performance.now() - began;
    if (error?.code === "ETIMEDOUT") return undefined;
    if (!exits.includes(status)) throw new Error(`${program} ${args.join(" ")}: ${stderr}`);
    return { ms, stdout };
  }

  /** Each round's time for each name, in the last comparison. */
  let times = {};

  /**
   * Times `{name: command}` in interleaved rounds after one untimed round, prints the table, and
   * returns each name's median. A command's `before()` runs untimed ahead of each of its runs.
   */
  function compare(title, commands) {
    const tooSlow = [];
    const names = Object.keys(commands).filter((name) => {
      const { before, mayBeSlow } = commands[name];
      before?.();
      return run(commands[name], mayBeSlow ? PATIENCE_MS : undefined) ?? !tooSlow.push(name);
    });
    times = Object.fromEntries(names.map((name) => [name, []]));
    for (let round = 0; round < runs; round++) {
      for (let i = 0; i < names.length; i++) {
        const name = names[(i + round) % names.length];
        commands[name].before?.();
        times[name].push(run(commands[name]).ms);
      }
    }
    console.log(`\n${title} (median of ${runs}, with the range)`);
    const width = Math.max(...names.map((name) => name.length));
    for (const name of names) {
      const [middle, least, most] = [
        median,
        (all) => Math.min(...all),
        (all) => Math.max(...all),
      ].map((pick) => pick(times[name]).toFixed(0));
      console.log(`  ${name.padEnd(width)}  ${middle.padStart(6)} ms  ${least}–${most}`);
    }
    for (const name of tooSlow)
      console.log(`  ${name} is left out: it took over ${PATIENCE_MS} ms.`);
    return Object.fromEntries(names.map((name) => [name, median(times[name])]));
  }

  /** The median of the rounds' ratios. It holds when the machine's speed drifts between rounds. */
  const ratio = (ours, theirs) =>
    times[ours] && times[theirs]
      ? median(times[ours].map((ms, round) => ms / times[theirs][round]))
      : Number.NaN;

  /** Prints a measured figure beside its target. A figure from a skipped peer is left out. */
  function target(label, value, { atMost = Infinity, atLeast = 0, unit = "×" } = {}) {
    if (Number.isNaN(value)) return;
    const bound = atLeast > 0 ? `≥ ${atLeast}` : `≤ ${atMost}`;
    const verdict = value <= atMost && value >= atLeast ? "met" : "MISSED";
    const goal = atLeast > 0 || atMost < Infinity ? ` (target ${bound}${unit}: ${verdict})` : "";
    console.log(`  → ${label}: ${value.toFixed(value < 100 ? 2 : 0)}${unit}${goal}`);
  }

  /** The peak resident size of a command, in MB, by GNU time. */
  function peakMb(command) {
    const [time, report] = [findPeer("gtime", "time"), join(scratch, "peak")];
    if (!time) return Number.NaN;
    run({ ...command, argv: [time, "-q", "-f", "%M", "-o", report, ...command.argv] });
    return Number(readFileSync(report, "utf8")) / 1000;
  }

  /** The first of these programs that is on PATH. If none is, it says so. */
  function findPeer(...programs) {
    const folders = process.env.PATH.split(delimiter);
    const found = programs
      .flatMap((name) => folders.map((dir) => join(dir, name)))
      .find(existsSync);
    if (!found) console.log(`Skipping ${programs[0]}: it is not on PATH.`);
    return found;
  }

  const lorewalk = (...args) => [process.execPath, BIN, ...args];
  const executable = existsSync(EXECUTABLE) ? (...args) => [EXECUTABLE, ...args] : undefined;
  const bareNode = { argv: [process.execPath, "-e", ""] };
  /** How lorewalk is started on each runtime that has been built. */
  const runtimes = { Node: lorewalk, ...(executable && { executable }) };
  return {
    scratch,
    home,
    env,
    runs,
    lorewalk,
    executable,
    runtimes,
    bareNode,
    run,
    compare,
    ratio,
    target,
    peakMb,
    findPeer,
  };
}
