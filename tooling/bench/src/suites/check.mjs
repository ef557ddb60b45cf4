// `check` against a first scan on generated trees, and against claude-code-lint on real ones.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

/** With no snapshot, as in CI. A check that finds errors exits 1. */
function firstCheck({ lorewalk, scratch }, cwd) {
  const cache = join(scratch, "check-cache");
  const before = () => rmSync(cache, { recursive: true, force: true });
  return { argv: lorewalk("check"), cwd, env: { XDG_CACHE_HOME: cache }, exits: [0, 1], before };
}

export default function (context) {
  const { compare, target, lorewalk, findPeer, generated, sizes, repos } = context;
  const [base, tenfold] = sizes.map((packages) => {
    const cwd = generated(packages);
    const time = compare(`${packages} packages`, {
      "first scan": { argv: lorewalk("scan", "--no-cache"), cwd },
      check: firstCheck(context, cwd),
    });
    target("check / first scan", time.check / time["first scan"], { atMost: 5 });
    return time.check;
  });
  target(`${sizes[1]} packages / ${sizes[0]}`, tenfold / base, {
    atMost: (1.2 * sizes[1]) / sizes[0],
  });
  if (!repos) console.log("\nSkipping real repositories: name a folder of them with --repos.");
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
      check: firstCheck(context, cwd),
    });
    target("check / claude-code-lint", time.check / time["claude-code-lint"], { atMost: 0.5 });
  }
}
