import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { tempDir, testEnv } from "@lorewalk-dev/testkit";

export const BIN = join(import.meta.dirname, "../dist/bin.js");

/** With this set, the tests are of the executable. executable.slow.test.ts runs them so. */
export const EXECUTABLE = process.env.LOREWALK_EXECUTABLE;

/** The program and the arguments that run lorewalk with `args`. */
export const command = (...args: string[]): [string, string[]] =>
  EXECUTABLE ? [EXECUTABLE, args] : [process.execPath, [BIN, ...args]];

interface RunOptions {
  cwd: string;
  home?: string;
  env?: Record<string, string>;
  input?: string | Uint8Array;
}

/** Runs the built CLI as a real process, with an empty home unless one is given. */
export function lorewalk(args: string[], { cwd, home = tempDir(), env, input }: RunOptions) {
  const { status, stdout, stderr } = spawnSync(...command(...args), {
    cwd,
    env: { ...testEnv(home), ...env },
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 50_000,
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}
