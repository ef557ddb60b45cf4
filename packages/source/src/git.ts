import type * as ChildProcess from "node:child_process";
import { closeSync, fstatSync, openSync, readSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Readable } from "node:stream";
import type { Environment } from "@lorewalk/repo-root";

const require = createRequire(import.meta.url);

export type GitRun =
  | { ok: true; stdout: Buffer; stderr: string }
  | { ok: false; reason: string /** Git itself could not be run. */; notRun?: true };

/** These would make git look at another repository than the one that `cwd` is in. */
const LOCATION_VARIABLES = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX)$/;

interface GitOptions {
  env: Environment;
  input?: string;
  gitDir?: string;
}

export interface StartOptions {
  input?: Readable;
  /** What this takes is not kept, and git is ended once it returns `true`. */
  onOutput?: (chunk: Buffer) => unknown;
}

function invocation(cwd: string, args: readonly string[], options: Omit<GitOptions, "input">) {
  const inherited = Object.entries(options.env).filter(([key]) => !LOCATION_VARIABLES.test(key));
  const location = options.gitDir ? [`--git-dir=${options.gitDir}`, `--work-tree=${cwd}`] : [];
  const guards = ["--no-pager", "-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"];
  const env = {
    ...Object.fromEntries(inherited),
    GIT_OPTIONAL_LOCKS: "0",
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "none",
    GIT_TERMINAL_PROMPT: "0",
    // Windows would otherwise look for git.exe in the repository first.
    NoDefaultCurrentDirectoryInExePath: "1",
    LC_ALL: "C",
  };
  return {
    argv: [...location, ...guards, ...args],
    settings: { cwd, env, maxBuffer: 2 ** 30, timeout: 120_000 },
  };
}

function failure(stderr: Buffer | undefined, error: Error | undefined): GitRun {
  const complaint = stderr?.toString().trim().split("\n")[0];
  return {
    ok: false,
    reason: complaint || (error ? `git did not run: ${error.message}` : "git failed"),
    ...(!complaint && error && { notRun: true }),
  };
}

/** `status` runs a file's filter to compare it with the index. These settings blank each one in `git config --list -z`. */
export function withoutFilters(config: readonly string[]): string[] | undefined {
  const names = new Set(
    config.flatMap((entry) => /^filter\.([^\n]*)\.\w+(?:\n|$)/.exec(entry)?.[1] ?? []),
  );
  if ([...names].some((name) => !/^[\w.-]+$/.test(name))) return undefined;
  return [...names].flatMap((name) =>
    ["clean=", "process=", "required=false"].flatMap((blank) => ["-c", `filter.${name}.${blank}`]),
  );
}

/**
 * Runs a git command that only reads, such as `ls-files`, `ls-tree`, `cat-file` or `rev-parse`.
 * A repository's configuration can name programs for those to start: a file system monitor, a
 * hook, a pager, or a transport to fetch missing objects. Each is switched off. Commands that
 * compare file contents (`status`, `diff`) also start filters, which their caller must switch off.
 */
export function runGit(cwd: string, args: readonly string[], options: GitOptions): GitRun {
  const { spawnSync }: typeof ChildProcess = require("node:child_process");
  const { argv, settings } = invocation(cwd, args, options);
  const input = options.input ?? "";
  const { status, stdout, stderr, error } = spawnSync("git", argv, { ...settings, input });
  return status === 0 ? { ok: true, stdout, stderr: stderr.toString() } : failure(stderr, error);
}

/** `runGit`, while this process goes on with other work. */
export function startGit(
  cwd: string,
  args: readonly string[],
  options: Omit<GitOptions, "input"> & StartOptions,
): Promise<GitRun> {
  const { spawn }: typeof ChildProcess = require("node:child_process");
  const { argv, settings } = invocation(cwd, args, options);
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  const child = spawn("git", argv, { cwd, env: settings.env });
  const timer = setTimeout(() => child.kill(), settings.timeout);
  const { onOutput = (chunk: Buffer) => stdout.push(chunk) } = options;
  let isEnough = false;
  child.stdout?.on("data", (chunk) => {
    isEnough ||= onOutput(chunk) === true;
    if (isEnough) child.kill();
  });
  child.stderr?.on("data", (chunk) => stderr.push(chunk));
  // Git may end before it has read everything, and its exit status says why.
  child.stdin?.on("error", () => {});
  if (options.input) options.input.pipe(child.stdin);
  else child.stdin?.end();
  return new Promise<GitRun>((resolve) => {
    child.on("error", (error) => resolve(failure(undefined, error)));
    child.on("close", (status) =>
      resolve(
        status === 0 || isEnough
          ? { ok: true, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() }
          : failure(Buffer.concat(stderr), undefined),
      ),
    );
  }).finally(() => clearTimeout(timer));
}

/**
 * Lets git print into a file while this process is too busy to empty a pipe. The function that it
 * returns ends git, and gives what it has printed by then, which may be nothing.
 */
export function startGitAhead(
  cwd: string,
  args: readonly string[],
  options: GitOptions,
): () => Buffer {
  const { spawn }: typeof ChildProcess = require("node:child_process");
  const { argv, settings } = invocation(cwd, args, options);
  const path = join(
    process.getBuiltinModule("node:os").tmpdir(),
    `lorewalk-${crypto.randomUUID()}`,
  );
  let file: number;
  try {
    file = openSync(path, "wx+", 0o600);
    rmSync(path);
  } catch {
    return () => Buffer.alloc(0);
  }
  const child = spawn("git", argv, { cwd, env: settings.env, stdio: ["ignore", file, "ignore"] });
  child.on("error", () => {});
  return () => {
    child.kill();
    const bytes = Buffer.allocUnsafe(fstatSync(file).size);
    const length = readSync(file, bytes, 0, bytes.length, 0);
    closeSync(file);
    return bytes.subarray(0, length);
  };
}
