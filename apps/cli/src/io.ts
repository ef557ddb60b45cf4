import { fstatSync, statSync, writeSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { printable, UsageError } from "@lorewalk/core";
import { isInside } from "@lorewalk/core/internal";
import { type AgentInfo, openWorkspace, type Workspace } from "@lorewalk/workspace";
import { createStyle, type Style } from "./output/style.ts";
import { THIS_COPY } from "./runtime.ts";

/** All that a command knows of the process. */
export interface Io {
  cwd: string;
  home: string | undefined;
  env: NodeJS.ProcessEnv;
  /** Whether each stream is a terminal. */
  terminal: { stdin: boolean; stdout: boolean; stderr: boolean };
  /** The terminal's width, or Infinity when stdout is piped. */
  columns: number;
  /** Colours for stdout, and for stderr. They do nothing off a terminal. */
  style: Style;
  errorStyle: Style;
  out(text: string): void;
  err(text: string): void;
  /** All of stdin. More than `maxBytes` is a UsageError. */
  readStdin(maxBytes: number): Promise<Buffer>;
  /** A path from the command line, made absolute. */
  resolve(path: string): string;
  /** A path for people: from the current folder or the home, and safe to print. */
  short(path: string): string;
  /** The files given with `--plugin`. */
  plugins: string[];
  open(dir?: string): Promise<Workspace>;
  /** An agent of the workspace that was opened. */
  agent(id: string): AgentInfo;
}

const STREAMS = ["stdin", "stdout", "stderr"] as const;

/** Asks before building a stream: `process.stdout` alone costs milliseconds of start-up. */
function isTerminal(descriptor: 0 | 1 | 2): boolean {
  try {
    if (process.platform !== "win32") {
      const stats = fstatSync(descriptor);
      if (!stats.isCharacterDevice() || stats.rdev === statSync("/dev/null").rdev) return false;
    }
    return process[STREAMS[descriptor]].isTTY === true;
  } catch {
    return false;
  }
}

/** Writes all of `text` before it returns. Once the reader has gone, the rest is dropped. */
function write(descriptor: 1 | 2, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "ECONNRESET" || (descriptor === 2 && code !== "EAGAIN"))
        return;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

async function readStdin(maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) throw new UsageError(`The input is over the limit of ${maxBytes} bytes.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function shorten(path: string, cwd: string, home: string | undefined): string {
  if (!isAbsolute(path)) return path;
  const route = relative(cwd, path) || ".";
  if (isInside(path, cwd)) return route;
  const fromHome = home && home !== sep && isInside(path, home);
  const direct = fromHome ? join("~", relative(home, path)) : path;
  return route.length < direct.length ? route : direct;
}

/** Every install and every build writes this file anew. */
function build(): string {
  const { ino, size, ctimeMs } = statSync(THIS_COPY.at(-1) as string);
  return `${process.version} ${ino} ${size} ${ctimeMs}`;
}

export function processIo(): Io {
  const { env } = process;
  const named = process.platform === "win32" ? env.USERPROFILE || env.HOME : env.HOME;
  const home = named ? resolve(named) : undefined;
  const terminal = { stdin: isTerminal(0), stdout: isTerminal(1), stderr: isTerminal(2) };
  const colour = !env.NO_COLOR && env.TERM !== "dumb";
  const plugins: string[] = [];
  let agents: readonly AgentInfo[] = [];
  return {
    // Asked for only when needed: the folder may have been deleted, which throws.
    get cwd() {
      return process.cwd();
    },
    home,
    env,
    terminal,
    columns: terminal.stdout ? process.stdout.columns || 80 : Infinity,
    style: createStyle(colour && terminal.stdout),
    errorStyle: createStyle(colour && terminal.stderr),
    // A Windows console needs the stream, which converts from UTF-8.
    out: (text) => (terminal.stdout ? void process.stdout.write(text) : write(1, text)),
    err: (text) => (terminal.stderr ? void process.stderr.write(text) : write(2, text)),
    readStdin,
    resolve: (path) => resolve(path),
    short: (path) => printable(shorten(path, process.cwd(), home)),
    plugins,
    async open(dir = ".") {
      const workspace = await openWorkspace(resolve(dir), { home, env, plugins, build });
      agents = workspace.agents;
      return workspace;
    },
    agent: (id) => agents.find((agent) => agent.id === id) as AgentInfo,
  };
}
