import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { exec, setUp } from "./setup.ts";

const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

/** Each takes the text of a simple command, and gives another. */
const PREFIXES = [
  (c) => `env A=1 ${c}`,
  (c) => `nice -n 1 ${c}`,
  (c) => `timeout 20 ${c}`,
  (c) => `bash -c ${quoted(c)}`,
  (c) => `find /dev/null -exec ${c.includes("\\;") ? `sh -c ${quoted(c)}` : c} \\;`,
  (c) => `xargs -a /dev/null ${c}`,
];

/** Each takes any script. `n` keeps names apart. */
const CONSTRUCTS = [
  (c) => `cd bin && { ${c}\n}`,
  (c) => `false || (\n${c}\n)`,
  (c) => `true; ${c}\ntrue`,
  (c) => `echo a | { ${c}\n} | cat`,
  (c) => `{ ${c}\n} & wait`,
  (c) => `! { ${c}\n} 2>&1`,
  (c) => `if { ${c}\n}; then :; fi`,
  (c) => `if false; then :; elif true; then ${c}\nfi`,
  (c) => `for i in 1; do ${c}\ndone`,
  (c) => `while true; do ${c}\nbreak; done`,
  (c) => `case a in b) ;; *) ${c}\n;; esac`,
  (c) => `echo "$( ${c}\n)"`,
  (c) => `X=$( ${c}\n)`,
  (c) => `cat <( ${c}\n)`,
  (c) => `: \${UNSET:-$( ${c}\n)}`,
  (c, n) => `f${n}() { ${c}\n}; f${n}`,
  (c) => `sh -ec ${quoted(`bash -c ${quoted(c)}`)}`,
  (c) => `eval ${quoted(c)}`,
  (c, n) => `S${n}=${quoted(c)}; bash -c "$S${n}"`,
  (c, n) => `bash <<'END${n}'\n${c}\nEND${n}`,
  (c) => `printf '%s\\n' ${quoted(c)} | bash`,
  (c) => `(trap ${quoted(c)} EXIT)`,
];

const MENTIONS = [
  (c) => `echo ${quoted(c)}`,
  (c, n) => `cat <<'END${n}'\n${c}\nEND${n}`,
  (c) => `true\n${c.replace(/^/gm, "# ")}`,
];

test.for([1, 2, 3])("a guard denies just when Bash runs the command (seed %i)", async (seed) => {
  const random = seeded(seed);
  const files = { "bin/stub": '#!/bin/sh\n: > "$RAN"\n' };
  const guard = { action: "block", match: { commandPattern: "^stub\\s" } };
  const { root, run } = await setUp([guard], { files });
  chmodSync(join(root, "bin/stub"), 0o755);
  const env = { PATH: `${join(root, "bin")}:${process.env.PATH}`, RAN: join(root, "ran") };
  let runs = 0;
  for (let round = 0; round < 60; round++) {
    let line = random.pick(["stub a", `${root}/bin/stub a`, "\\stub a", '"stub" a', "st''ub a"]);
    for (let i = random.below(3); i > 0; i--) line = random.pick(PREFIXES)(line);
    const isMention = random.chance(0.2);
    if (isMention) line = random.pick(MENTIONS)(line, 9);
    for (let n = random.below(4); n > 0; n--) line = random.pick(CONSTRUCTS)(line, n);
    rmSync(env.RAN, { force: true });
    spawnSync("bash", ["-c", line], { cwd: root, env, input: "" });
    const { blocked } = await run(exec(line));
    if (existsSync(env.RAN)) runs++;
    if (existsSync(env.RAN) || isMention) expect(blocked, line).toBe(existsSync(env.RAN));
  }
  expect(runs).toBeGreaterThan(30);
});
