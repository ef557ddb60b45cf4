import { dirname } from "node:path";
import { splitFrontMatter } from "@lorewalk/core";
import { oncePer, relativePosix } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import type { Agent, Read } from "../engine/agent.ts";
import { child, filesBelow, foldersDown, within } from "../engine/folders.ts";
import { globMatcher, type Matcher, splitGlobs } from "../engine/globs.ts";
import { placeOf } from "../engine/names.ts";
import {
  frontMatterSpan,
  keyLines,
  keysByLine,
  matchedRule,
  omitConditional,
  parseKeys,
  reportRule,
  scopedBy,
  unquote,
} from "../engine/rule.ts";
import type { Draft, Run, TextFile } from "../engine/run.ts";
import { stringsOf, textOf, withoutBom } from "../engine/text.ts";
import type { Rule, Scope } from "../types.ts";
import { hookFiles } from "./hooks.ts";
import { listAll } from "./listing.ts";
import { manifest } from "./manifest.ts";
import { sharing } from "./sharing.ts";

const partsOf = oncePerFile((bytes) => splitFrontMatter(withoutBom(textOf(bytes))));

function bodyOf({ bytes }: TextFile): Pick<Draft, "text" | "stripped"> {
  const { body, yaml } = partsOf(bytes);
  return { text: body, stripped: frontMatterSpan(yaml) };
}

/** Real rules leave `globs: *.ts` unquoted, which is no YAML, so lines are read as a fallback. */
const ruleOf = oncePerFile((bytes): Rule => {
  const { yaml = "" } = partsOf(bytes);
  const parsed = parseKeys(yaml);
  const values = "keys" in parsed ? parsed.keys : keysByLine(yaml);
  const keys = keyLines(yaml);
  if (String(values.alwaysApply) === "true")
    return { applies: "always", keys, line: keys.alwaysApply };
  const items = /^globs:\s*\n((?:[ \t]*-.*\n?)+)/m.exec(yaml)?.[1]?.replace(/^[ \t]*-/gm, ",");
  const written =
    "keys" in parsed
      ? stringsOf(values.globs)
      : [items ?? String(values.globs ?? "").replace(/^\[(.*)\]$/, "$1")];
  const globs = written
    .flatMap(splitGlobs)
    .map((glob) => unquote(glob).replace(/^["']|["']$/g, ""));
  if (globs.length > 0) return { applies: "on-match", keys, ...scopedBy(globs, keys.globs) };
  return {
    applies: "on-request",
    keys,
    ...(Boolean(values.description) && { line: keys.description }),
  };
});

/** Cursor does not document these. A glob without `/` is tried on the name, as its users expect. */
const matcher = oncePer((globs: readonly string[]): Matcher => {
  const tests = globs.map((glob) =>
    globMatcher(glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`, { basic: true }),
  );
  return (path) => tests.some((test) => test(path));
});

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
    if (run.wantsLists) listAll(run);
    return (read) => onRead(state, visited, read);
  },
};
