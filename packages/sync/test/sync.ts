import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { resolveContext } from "@lorewalk/agents";
import { ancestorsOf, isInside } from "@lorewalk/core/internal";
import { diskSource, restrictSource } from "@lorewalk/source";
import { openGitView } from "@lorewalk/walker";
import { snapshot, testEnv } from "@lorewalk-dev/testkit";
import { applySync, planSync } from "../src/index.ts";

export const ALL = ["claude", "gemini", "codex", "opencode", "copilot", "cursor", "pi"];

export const guide = (word) => `# Notes\n\nRemember WORD_${word} at all times.\n`;
export const skill = (name) => `---\nname: ${name}\ndescription: Does WORD_${name}.\n---\nBody\n`;
export const rule = (keys, word) => `---\n${keys}\n---\n${guide(word)}`;
export const text = (root, path) => readFileSync(join(root, path), "utf8");

/** What `planSync` takes for the files at `root` that git does not ignore. */
export function inputsAt(root) {
  const git = openGitView(root, { env: testEnv(join(root, "no-home")) });
  const isShared = (path, type) =>
    ancestorsOf(root).includes(path) ||
    (isInside(path, root) && !git.isIgnored(path, type === "directory"));
  const source = restrictSource(diskSource(), isShared);
  const names = Object.keys(snapshot(root)).filter((name) => source.lstat(join(root, name)));
  // A scan enters no hidden folder but the agents' own.
  const found = names.filter(
    (name) => !/(?:^|\/)\.(?!claude|github|cursor|agents|codex|gemini)\w+\//.test(name),
  );
  return {
    ...{ source, root, files: found.map((name) => join(root, name)) },
    listFiles: () => names,
    obstacle: (path) =>
      git.isIgnored(path, false) || git.isIgnored(path, true) ? "is ignored by git" : undefined,
  };
}

/** Runs sync, and names each change and gap in a line. */
export function sync(root, { dryRun = false, ...options } = {}) {
  const inputs = { ...inputsAt(root), agents: ALL, ...options };
  const plan = planSync(inputs);
  const name = (path) => relative(root, path) || ".";
  return {
    ...plan,
    applied: !dryRun && applySync(inputs, plan.changes).length === 0,
    did: plan.changes.map(({ action, path }) => `${action} ${name(path)}`),
    left: plan.gaps.map(
      (gap) => `${gap.agent} in ${name(gap.directory)}: ${gap.cause} ${name(gap.path)}`,
    ),
  };
}

/** The words of the form `WORD_x` and the skills that `agent` is sent from the disk, with repeats. */
export function wordsOf(root, agent, cwd = ".", read = [], source = diskSource()) {
  const context = resolveContext(agent, {
    source,
    cwd: join(root, cwd),
    read: read.map((path) => join(root, path)),
    env: { LOREWALK_SYSTEM_DIR: join(root, "no-etc") },
  });
  const { launch, onRead, listed } = context;
  return [...launch, ...onRead, ...listed.map(({ name }) => ({ text: `WORD_${name}` }))]
    .flatMap(({ text }) => text.match(/(?<=WORD_)\w+/g) ?? [])
    .sort();
}
