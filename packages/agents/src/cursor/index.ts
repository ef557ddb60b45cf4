import { dirname } from "node:path";
import { relativePosix } from "@lorewalk/core/internal";
import type { Agent, Read } from "../engine/agent.ts";
import { child, filesBelow, foldersDown, within } from "../engine/folders.ts";
import { placeOf } from "../engine/names.ts";
import { matchedRule, omitConditional, reportRule } from "../engine/rule.ts";
import type { Draft, Run, TextFile } from "../engine/run.ts";
import { withoutBom } from "../engine/text.ts";
import type { Rule, Scope } from "../types.ts";
import { hookFiles } from "./hooks.ts";
import { listAll } from "./listing.ts";
import { manifest } from "./manifest.ts";
import { bodyOf, matcher, ruleOf } from "./rules.ts";
import { sharing } from "./sharing.ts";

interface State {
  run: Run;
  sent: Set<string>;
  /** Rules with globs, each with the folder that holds its `.cursor`. */
  waiting: { file: TextFile; rule: Rule; scope: Scope; folder: string }[];
}

function send({ run, sent }: State, file: TextFile, draft: Draft): void {
  if (sent.has(file.path)) return;
  sent.add(file.path);
  if (draft.text.trim()) run.send(file, draft);
  else run.omitEmpty(file.path);
}

function sendPlain(state: State, folder: string, name: string): TextFile | undefined {
  if (state.run.lacks(folder, name)) return undefined;
  const file = state.run.open(child(folder, name));
  const reason = placeOf(state.run, folder);
  if (file) send(state, file, { scope: "project", reason, text: withoutBom(file.text) });
  return file;
}

function omitOnRequest(run: Run, path: string, { line }: Rule): void {
  run.omit({
    path,
    cause: "on-request",
    reason: line
      ? "is sent when the model asks for it, by its description"
      : "is sent only when the user mentions it with @",
    by: { path, line: line ?? 1 },
    remedy: 'Give it "globs", or "alwaysApply: true".',
  });
}

function sendRules(state: State, folder: string, scope: Scope): void {
  const { run } = state;
  if (run.lacks(folder, ".cursor")) return;
  for (const path of filesBelow(run.source, child(folder, ".cursor/rules"))) {
    if (path.endsWith(".md")) {
      const reason = "does not end in .mdc, so Cursor ignores it";
      run.omit({ path, cause: "not-read", reason, remedy: "Rename it to end in .mdc." });
    }
    const file = path.endsWith(".mdc") ? run.open(path) : undefined;
    if (!file) continue;
    const rule = ruleOf(file.bytes);
    reportRule(run, path, rule);
    if (rule.applies === "always") {
      const by = { path, line: rule.line };
      send(state, file, {
        scope,
        reason: "rule with alwaysApply",
        by,
        ...bodyOf(file),
      });
    } else if (rule.globs) {
      state.waiting.push({ file, rule, scope, folder: scope === "user" ? run.cwd : folder });
      omitConditional(run, path, rule);
    } else omitOnRequest(run, path, rule);
  }
}

function launch(state: State): void {
  const { run } = state;
  const { cwd, home } = run;
  if (home && home !== cwd) sendRules(state, home, "user");
  sendRules(state, cwd, "project");
  sendPlain(state, cwd, ".cursorrules");
  const agents = sendPlain(state, cwd, "AGENTS.md");
  const claude = child(cwd, "CLAUDE.md");
  if (agents && run.open(claude)?.text === agents.text)
    run.omitDuplicate(claude, agents.path, "has the same text as");
  else sendPlain(state, cwd, "CLAUDE.md");
  for (const folder of foldersDown(run.gitRoot ?? cwd, cwd).slice(0, -1)) {
    run.omitIfIn(folder, "AGENTS.md", () => ({
      cause: "not-read",
      reason: "is above the opened folder, where Cursor is not documented to look",
      remedy: `Open ${run.name(folder)} in Cursor.`,
    }));
  }
}

function onRead(state: State, visited: Set<string>, { path, kind }: Read): void {
  const { run } = state;
  if (!within(dirname(path), run.cwd)) {
    run.refuseRead(path, "is outside the opened folder");
    return;
  }
  for (const folder of foldersDown(run.cwd, dirname(path)).slice(1)) {
    if (visited.has(folder)) continue;
    visited.add(folder);
    sendRules(state, folder, "project");
    sendPlain(state, folder, "AGENTS.md");
  }
  state.waiting = state.waiting.filter(({ file, rule, scope, folder }) => {
    const matches = (base: string): boolean => matcher(rule.globs ?? [])(relativePosix(base, path));
    if (!within(path, folder) || !(kind === "any" || matches(folder) || matches(run.cwd)))
      return true;
    send(state, file, { ...matchedRule(file.path, scope, rule), ...bodyOf(file) });
    return false;
  });
}

export const cursor: Agent = {
  ...manifest,
  settings: hookFiles,
  sharing,
  rules: { read: ruleOf, matcher },
  start(run) {
    const state: State = { run, sent: new Set(), waiting: [] };
    const visited = new Set<string>();
    launch(state);
    const listOnRead = run.wantsLists ? listAll(run) : undefined;
    return (read) => {
      onRead(state, visited, read);
      listOnRead?.(read);
    };
  },
};
