import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { relativePosix } from "@lorewalk/core/internal";
import { diskSource } from "@lorewalk/source";
import { git, link, tempDir, testEnv, write } from "@lorewalk-dev/testkit";
import { type AgentContext, type AgentId, type Entry, resolveContext } from "../src/index.ts";

export interface Case {
  id: string;
  agent: AgentId;
  files?: Record<string, string>;
  filesBase64?: Record<string, string>;
  symlinks?: Record<string, string>;
  git?: string[];
  setup?: string[][];
  env?: Record<string, string>;
  cwd: string;
  read?: string[];
  kind?: "listing";
  expected: {
    launch?: string[];
    listed?: string[];
    listedOnRead?: string[];
    onRead?: string[];
    contains?: string[];
    lacks?: string[];
  };
}

/** Every case below `folder`. */
export function casesIn(folder: string): Case[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
}

/** Replaces `{{root}}` and `{{slug:DIR}}` in every string of a case. */
function filledIn(recorded: Case, root: string): Case {
  const text = JSON.stringify(recorded)
    .replaceAll("{{root}}", JSON.stringify(root).slice(1, -1))
    .replace(/\{\{slug:([^}]*)\}\}/g, (_, dir) => join(root, dir).replace(/[^A-Za-z0-9]/g, "-"));
  return JSON.parse(text);
}

function build(root: string, c: Case): void {
  const each = <T>(from: Record<string, string> = {}, make: (value: string) => T) =>
    Object.fromEntries(Object.entries(from).map(([path, value]) => [path, make(value)]));
  write(root, {
    ...c.files,
    ...each(c.filesBase64, (data) => Buffer.from(data, "base64")),
    ...each(c.symlinks, link),
  });
  for (const folder of c.git ?? []) git(root, "init", "-q", "--template=", folder);
  for (const [command, ...args] of c.setup ?? []) {
    if (command === "git") git(root, ...args);
    else execFileSync(command as string, args, { cwd: root, env: testEnv(join(root, "home")) });
  }
  mkdirSync(join(root, c.cwd), { recursive: true });
}

const marksIn = (text: string): string[] =>
  [...text.matchAll(/MARK\(([^()\n]+)\)/g)].map(([, path]) => path);

/** The entries of a list follow each other, so a probe may span several. */
function listingOf({ listed, listedOnRead }: AgentContext, { expected }: Case): Case["expected"] {
  const [first, later] = [listed, listedOnRead].map((all) => all.map(({ text }) => text).join(""));
  const atLaunch = [...new Set(marksIn(first))].sort();
  const isSent = (probe: string) => (first + later).includes(probe);
  return {
    listed: atLaunch,
    listedOnRead: [...new Set(marksIn(later))].filter((mark) => !atLaunch.includes(mark)).sort(),
    contains: expected.contains?.filter(isSent),
    lacks: expected.lacks?.filter((probe) => !isSent(probe)),
  };
}

/** What the model gives, or with LOREWALK_EXECUTABLE set, what that program prints. */
export function contextOf(c: Case, root: string, subagent?: string): AgentContext {
  const [cwd, home] = [join(root, c.cwd), join(root, "home")];
  const env = { LOREWALK_SYSTEM_DIR: join(root, "etc"), ...c.env };
  const read = c.read?.map((path) => join(root, path));
  const executable = process.env.LOREWALK_EXECUTABLE;
  if (!executable || subagent)
    return resolveContext(c.agent, { source: diskSource(), cwd, home, env, read, subagent });
  const reads = read?.flatMap((path) => ["--read", path]) ?? [];
  const args = ["context", "--agent", c.agent, "--json", ...reads];
  const options = { cwd, env: { HOME: home, ...env }, maxBuffer: 1 << 28 };
  return JSON.parse(execFileSync(executable, args, options).toString());
}

export function built(recorded: Case): { c: Case; root: string } {
  const root = tempDir();
  const c = filledIn(recorded, root);
  build(root, c);
  return { c, root };
}

/** Builds a case's tree, and returns what the real agent sent beside what lorewalk resolves. */
export function replay(recorded: Case): { expected: object; actual: object } {
  const { c, root } = built(recorded);
  const context = contextOf(c, root);
  if (c.kind === "listing") return { expected: c.expected, actual: listingOf(context, c) };
  const { launch, onRead } = context;
  // Claude Code labels each file. The others' files are known by the markers in their text.
  const names = (entries: Entry[]) =>
    c.agent === "claude"
      ? entries.filter(({ inline }) => !inline).map(({ path }) => relativePosix(root, path))
      : entries.flatMap(({ text }) => marksIn(text));
  const isSent = (probe: string) => [...launch, ...onRead].some(({ text }) => text.includes(probe));
  const expected = { onRead: [], contains: [], lacks: [], ...c.expected };
  return {
    expected,
    actual: {
      launch: names(launch),
      onRead: names(onRead),
      contains: expected.contains.filter(isSent),
      lacks: expected.lacks.filter((probe) => !isSent(probe)),
    },
  };
}
