import { dirname, resolve } from "node:path";
import { relativePosix } from "@lorewalk/core/internal";
import type { Agent, Read } from "../engine/agent.ts";
import { child, foldersDown, within, workTreeTop } from "../engine/folders.ts";
import { omitUnsupportedImports } from "../engine/mentions.ts";
import { placeOf } from "../engine/names.ts";
import { matchedRule, omitConditional, reportRule } from "../engine/rule.ts";
import type { Draft, Run, TextFile } from "../engine/run.ts";
import { withoutBom } from "../engine/text.ts";
import { escapeXml } from "../listing/list.ts";
import type { Scope } from "../types.ts";
import { findAnyCase, matcher, modularFiles, ruleOf, treeOf } from "./files.ts";
import { hookFiles } from "./hooks.ts";
import { expandImports } from "./imports.ts";
import { listAll } from "./listing.ts";
import { manifest } from "./manifest.ts";
import { sharing } from "./sharing.ts";

const OWN = ".github/copilot-instructions.md";
const NESTED_CLAUDE = ".claude/CLAUDE.md";
const PLAIN = [OWN, "AGENTS.md", "CLAUDE.md", NESTED_CLAUDE, "GEMINI.md"];

interface State {
  run: Run;
  root: string;
  /** The first path of each text among the plain files of the launch. */
  texts: Map<string, string>;
  /** The first path of each real file: among modular files at launch, then among all on read. */
  files: Map<string, string>;
  /** The conditional files met so far that have not matched yet. */
  waiting: Map<string, Scope>;
}

function send({ run, texts, files }: State, file: TextFile, draft: Draft, isPlain: boolean): void {
  const byText = isPlain && !run.trigger;
  const [firsts, key] = byText ? [texts, draft.text] : [files, file.realPath];
  const first = firsts.get(key);
  if (!draft.text) {
    run.omitEmpty(file.path);
    return;
  }
  if (first) {
    run.omitDuplicate(file.path, first, byText ? "has the same text as" : undefined);
    return;
  }
  firsts.set(key, file.path);
  const text = run.trigger ? escapeXml(draft.text) : draft.text;
  run.sendText(file, draft, text);
}

/** On a read, Copilot CLI goes by real paths, and keeps to the repository. */
function open({ run, root, waiting }: State, path: string): TextFile | undefined {
  const file = run.open(path);
  if (!file || !run.trigger || waiting.has(path)) return file;
  if (within(file.realPath, root)) return { ...file, path: file.realPath };
  const reason = "is a link out of the repository, which Copilot CLI follows only at launch";
  run.omit({ path, cause: "link-outside", reason, remedy: "Move its target into the repository." });
  return undefined;
}

function sendPlain(
  state: State,
  folder: string,
  names: readonly string[],
  scope: Scope = "project",
): void {
  const { run } = state;
  for (const name of names) {
    const path = findAnyCase(run, folder, name);
    const file = path && open(state, path);
    if (!file) continue;
    const boundary = scope === "user" ? (run.source.realPath(folder) ?? folder) : state.root;
    if (name === "GEMINI.md") omitUnsupportedImports(run, file, " in GEMINI.md");
    const body =
      name === "GEMINI.md" ? { text: withoutBom(file.text) } : expandImports(run, file, boundary);
    const reason = scope === "user" ? "the user's own file" : placeOf(run, folder);
    send(state, file, { scope, reason, ...body }, true);
  }
}

/** Sends a modular file if it is unconditional or matches `read`. */
function offerModular(state: State, path: string, scope: Scope, read?: Read): void {
  const { run, root } = state;
  const file = open(state, path);
  if (!file) return;
  const rule = ruleOf(file.bytes);
  reportRule(run, path, rule);
  if (rule.applies === "never") {
    const reason = "is ruled out by its excludeAgent key";
    run.omit({
      path,
      cause: "excluded",
      reason,
      by: { path, line: rule.line },
      remedy: "Remove that key.",
    });
    return;
  }
  if (
    rule.globs &&
    !(read && (read.kind === "any" || matcher(rule.globs)(relativePosix(root, read.path))))
  ) {
    omitConditional(run, path, rule);
    // On a read, a rule claims its file even while it waits.
    if (read && !state.waiting.has(path) && !state.files.has(file.realPath))
      state.files.set(file.realPath, path);
    state.waiting.set(path, scope);
    return;
  }
  if (state.waiting.has(path) && state.files.get(file.realPath) === path)
    state.files.delete(file.realPath);
  const why = rule.globs ? matchedRule(path, scope, rule) : { scope, reason: "rule for all files" };
  send(state, file, { ...why, text: withoutBom(file.text) }, false);
  omitUnsupportedImports(run, file, " in rules");
  state.waiting.delete(path);
}

function omitUnread(run: Run, ends: readonly string[], middle: readonly string[]): void {
  for (const folder of ends) {
    run.omitIfIn(folder, NESTED_CLAUDE, () => ({
      cause: "not-read",
      reason: "is not read by Copilot CLI in the root or the start folder",
      remedy: "Move it out of .claude.",
    }));
  }
  for (const folder of middle) {
    for (const path of modularFiles(run, folder)) {
      const reason =
        "is a rule between the root and the start folder, where Copilot CLI reads none";
      run.omit({
        path,
        cause: "not-read",
        reason,
        remedy: `Start Copilot CLI in ${run.name(folder)}, or at the root.`,
      });
    }
  }
}

function launch(state: State): void {
  const { run, root } = state;
  const { source, cwd } = run;
  const user = run.userFolder("COPILOT_HOME", ".copilot");
  const ends = [...new Set([root, cwd])];
  const middle = foldersDown(root, cwd).slice(1, -1).reverse();
  const extra = (run.env.COPILOT_CUSTOM_INSTRUCTIONS_DIRS ?? "")
    .split(",")
    .flatMap((folder) => (folder.trim() ? resolve(cwd, folder.trim()) : []));
  if (user) sendPlain(state, user, ["copilot-instructions.md"], "user");
  for (const folder of ends) sendPlain(state, folder, [OWN]);
  for (const folder of ends) sendPlain(state, folder, ["AGENTS.md", "CLAUDE.md", "GEMINI.md"]);
  for (const folder of middle) sendPlain(state, folder, PLAIN);
  const modular: [Scope, string[]][] = [
    ["user", treeOf(source, user && child(user, "instructions"))],
    ["project", ends.flatMap((folder) => modularFiles(run, folder))],
    ["user", extra.flatMap((folder) => modularFiles(run, folder))],
    ["user", extra.flatMap((folder) => treeOf(source, folder))],
  ];
  for (const [scope, paths] of modular) {
    for (const path of paths) offerModular(state, path, scope);
  }
  omitUnread(run, ends, middle);
  state.files.clear();
}

function onRead(state: State, { path, kind }: Read): void {
  const { run, root } = state;
  if (kind === "missing" || kind === "directory") {
    run.refuseRead(path, "is not a file");
    return;
  }
  const read = { path: (kind === "file" && run.source.realPath(path)) || path, kind };
  if (!within(read.path, root)) {
    run.refuseRead(path, "is outside the repository");
    return;
  }
  for (const [known, scope] of [...state.waiting]) offerModular(state, known, scope, read);
  for (let folder = dirname(read.path); !within(run.cwd, folder); folder = dirname(folder)) {
    sendPlain(state, folder, PLAIN);
    for (const rule of modularFiles(run, folder)) offerModular(state, rule, "project", read);
  }
}

export const copilot: Agent = {
  ...manifest,
  settings: hookFiles,
  sharing,
  rules: { read: ruleOf, matcher },
  start(run) {
    const top = workTreeTop(run, run.cwd);
    const root = top ?? run.cwd;
    const state: State = { run, root, texts: new Map(), files: new Map(), waiting: new Map() };
    launch(state);
    if (run.wantsLists) listAll(run, top);
    return (read) => onRead(state, read);
  },
};
