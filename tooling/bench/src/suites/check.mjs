// `check` and `budget` against a first scan, and `check` against claude-code-lint on real trees.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const COMMANDS = ["check", "budget"];

/** A cache folder that cannot be made, for a command that would otherwise give its last answer again. */
export const UNCACHED = { XDG_CACHE_HOME: "/dev/null" };

/** With no snapshot, as in CI. A check that finds errors exits 1. */
export function firstRun({ lorewalk, scratch }, command, cwd) {
  const cache = join(scratch, "check-cache");
  const before = () => rmSync(cache, { recursive: true, force: true });
  return {
    argv: lorewalk(...[command].flat()),
    cwd,
    env: { XDG_CACHE_HOME: cache },
    exits: [0, 1],
    before,
  };
}

export default function (context) {
  const { compare, target, ratio, peakMb, lorewalk, findPeer, generated, sizes, repos } = context;
  const [base, tenfold] = sizes.map((packages) => {
    const cwd = generated(packages);
    const time = compare(`${packages} packages`, {
      "first scan": { argv: lorewalk("scan", "--no-cache"), cwd },
      ...Object.fromEntries(COMMANDS.map((name) => [name, firstRun(context, name, cwd)])),
    });
    for (const name of COMMANDS)
      target(`${name} / first scan`, time[name] / time["first scan"], { atMost: 5 });
    return time;
  });
  for (const name of tenfold ? COMMANDS : []) {
    const atMost = (1.2 * sizes[1]) / sizes[0];
    target(`${name}, ${sizes[1]} packages / ${sizes[0]}`, tenfold[name] / base[name], { atMost });
  }

  if (!repos) console.log("\nSkipping real repositories: name a folder of them with --repos.");
  // The bin.js of the last release.
  const release = repos && process.env.LOREWALK_RELEASE;
  for (const name of release
    ? readdirSync(repos).filter((one) => existsSync(join(repos, one, ".git")))
    : []) {
    const run = firstRun(context, "check", join(repos, name));
    const argv = lorewalk("check", "--json");
    compare(`${name}, with history`, {
      release: { ...run, argv: [process.execPath, release, "check", "--json"] },
      first: { ...run, argv },
      repeat: { argv, cwd: run.cwd, exits: run.exits },
    });
    target("first run / release", ratio("first", "release"), { atMost: 1.5 });
    target("repeat run / release", ratio("repeat", "release"), { atMost: 0.6 });
    target("memory", peakMb({ ...run, argv, env: UNCACHED }), { atMost: 400, unit: " MB" });
  }
  const peer = repos && findPeer("claudelint");
  for (const name of peer ? readdirSync(repos) : []) {
    const cwd = join(repos, name);
    const time = compare(name, {
      "claude-code-lint": {
        argv: [peer, "check-all", "--no-cache"],
        cwd,
        env: { NO_UPDATE_NOTIFIER: "1" },
        exits: [0, 1],
      },
      check: firstRun(context, "check", cwd),
    });
    target("check / claude-code-lint", time.check / time["claude-code-lint"], { atMost: 0.5 });
  }
}
