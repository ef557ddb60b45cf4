import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { git, hasProgram, repo, tempDir, testEnv } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { command, lorewalk } from "./run.ts";

const FILES = {
  "CLAUDE.md": "Be brief.\n",
  "pay/AGENTS.md": "Use cents.\n",
  ".codex/config.toml": "",
  ".github/CODEOWNERS": "",
};
const JOB = ".github/workflows/lorewalk.yml";

/** Runs lorewalk on a terminal, and types each answer once its question is there. */
function onTerminal(cwd, args, answers = []) {
  const steps = answers.map(
    (answer) => `zpty -r z out '*y/N*'; print -r -- $out; zpty -w z ${answer}`,
  );
  const script = ["zmodload zsh/zpty", `zpty z "\${(q)@}"`, ...steps, "zpty -r z"].join("\n");
  const options = { cwd, env: testEnv(tempDir()), encoding: "utf8", timeout: 50_000 } as const;
  return spawnSync("zsh", ["-fc", script, "zsh", ...command(...args).flat()], options).stdout;
}

test("status, check --fix and init lead to a job that passes", () => {
  const cwd = repo(FILES);
  const run = (line) => lorewalk(line.split(" "), { cwd });
  expect(run("status").stdout).toMatch(
    /never-loaded {2}pay\/AGENTS.md:1[\s\S]*Next\n {2}lorewalk check --fix/,
  );
  expect(run("check --fix").stdout).toContain("Fixed");
  expect(run("init").stdout).toContain("Nothing was written. Pass --yes");
  expect(run("init --yes --json").json.changes).toHaveLength(3);
  git(cwd, "add", "-A");
  const [, step] = /run: lorewalk (.*)/.exec(readFileSync(join(cwd, JOB), "utf8"));
  expect(run(step).status).toBe(0);
  if (hasProgram("actionlint")) expect(spawnSync("actionlint", [JOB], { cwd }).status).toBe(0);
});

test.skipIf(!hasProgram("zsh"))(
  "on a terminal, init asks about sync and its own files apart",
  () => {
    const cwd = repo(FILES);
    const written = () => ["pay/CLAUDE.md", JOB].map((name) => existsSync(join(cwd, name)));
    expect(onTerminal(cwd, ["init"], ["y", "n"])).toContain("Nothing was written.");
    expect(written()).toEqual([true, false]);
    expect(onTerminal(cwd, ["init"], ["y"])).toContain("Commit these files.");
    expect(written()).toEqual([true, true]);
  },
);

test.skipIf(!hasProgram("zsh"))("bare lorewalk names status only on a terminal", () => {
  const cwd = repo(FILES);
  expect(onTerminal(cwd, [])).toContain("lorewalk status");
  expect(lorewalk([], { cwd }).stdout).not.toContain("status");
});
