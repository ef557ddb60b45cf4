// The commands that build on a whole check, against it, in real repositories. No run has a cache.
import { basename } from "node:path";
import { UNCACHED } from "./check.mjs";

const GOALS = { status: 2, audit: 1, "sync --dry-run": 4, split: 3 };

export default function ({ compare, target, ratio, lorewalk, repositories }) {
  if (repositories.length === 0)
    console.log("\nSkipping status: name real repositories with --repos.");
  const env = UNCACHED;
  for (const cwd of repositories) {
    const lines = ["check", ...Object.keys(GOALS)];
    compare(
      basename(cwd),
      Object.fromEntries(
        lines.map((line) => [
          line,
          { argv: lorewalk(...line.split(" ")), cwd, env, exits: [0, 1] },
        ]),
      ),
    );
    for (const [line, atMost] of Object.entries(GOALS))
      target(`${line} / check`, ratio(line, "check"), { atMost });
  }
}
