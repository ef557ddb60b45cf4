/* From computeAutomaticInstructions.ts, its neighbours and VS Code's documentation. It was not run. */
import { dirname, join, sep } from "node:path";
import type { Agent, Read } from "../engine/agent.ts";
import { child, filesBelow, foldersDown, within } from "../engine/folders.ts";
import { omitUnsupportedImports } from "../engine/mentions.ts";
import { placeOf } from "../engine/names.ts";
import { matchedRule, omitConditional, reportRule } from "../engine/rule.ts";
import type { Draft, Run, TextFile } from "../engine/run.ts";
import { withoutBom } from "../engine/text.ts";
import { foldersIn } from "../listing/find.ts";
import type { Rule, Scope } from "../types.ts";
import { sendLinked } from "./links.ts";
import { listAll } from "./listing.ts";
import { manifest } from "./manifest.ts";
import { borrowedRuleOf, matcher, ruleOf } from "./rules.ts";
import { LINKED, NESTED, PARENTS, Settings } from "./settings.ts";

const OWN = ".github/copilot-instructions.md";
const USE_AGENTS = "chat.useAgentsMdFile";
const USE_CLAUDE = "chat.useClaudeMdFile";
/** Each name, and the setting that switches it. */
const PLAIN = Object.entries({
  ".claude/CLAUDE.md": USE_CLAUDE,
  [OWN]: "github.copilot.chat.codeGeneration.useInstructionFiles",
  "AGENTS.md": USE_AGENTS,
  "CLAUDE.local.md": USE_CLAUDE,
  "CLAUDE.md": USE_CLAUDE,
});
const RULES = [
  ".github/instructions",
  ".claude/rules",
  "~/.copilot/instructions",
  "~/.claude/rules",
];

interface State {
  run: Run;
  settings: Settings;
  /** The name under which each real file was sent. */
  sent: Map<string, string>;
  waiting: { file: TextFile; rule: Rule; scope: Scope }[];
}

function send(
  state: State,
  file: TextFile,
  draft: Omit<Draft, "text">,
  followsLinks: boolean,
): void {
  const { run, settings, sent } = state;
  const first = sent.get(file.realPath);
  if (first) {
    if (first !== file.path) run.omitDuplicate(file.path, first);
    return;
  }
  sent.set(file.realPath, file.path);
  if (file.text.trim()) run.sendText(file, draft, withoutBom(file.text));
  else run.omitEmpty(file.path);
  omitUnsupportedImports(run, file);
  if (followsLinks && !settings.off(LINKED)) sendLinked(run, file, draft.scope, sent);
}

function offerRule(state: State, file: TextFile, scope: Scope, isBorrowed: boolean): void {
  const { run, settings } = state;
  const { path } = file;
  const rule = (isBorrowed ? borrowedRuleOf : ruleOf)(file.bytes);
  const off = settings.off("chat.includeApplyingInstructions");
  reportRule(run, path, rule);
  if (rule.applies === "on-request") {
    const reason =
      "has no applyTo, so it is sent only if the model opens it or the user attaches it";
    const remedy = 'Add applyTo: "**" if it is for every file.';
    run.omit({ path, cause: "on-request", reason, by: { path, line: 1 }, remedy });
  } else if (off) run.omit({ path, ...off });
  else if (rule.globs) {
    state.waiting.push({ file, rule, scope });
    omitConditional(run, path, rule);
  } else send(state, file, { scope, reason: "rule for all files" }, true);
}

function sendRules(state: State): void {
  const { run, settings } = state;
  const own = foldersIn(run, [settings.profile], ["prompts"], "user");
  const folders: ReturnType<Settings["folders"]> = [
    ...settings.folders("chat.instructionsFilesLocations", RULES),
    ...own,
  ];
  for (const { path: folder, scope, off } of folders) {
    const isBorrowed = folder.endsWith(join(".claude", "rules"));
    for (const path of filesBelow(run.source, folder)) {
      if (!path.endsWith(isBorrowed ? ".md" : ".instructions.md")) continue;
      const file = off ? undefined : run.open(path);
      if (off) run.omit({ path, ...off });
      if (file) offerRule(state, file, scope, isBorrowed);
    }
  }
}

function sendPlain(state: State): void {
  const { run, settings } = state;
  const found = [
    ...foldersIn(run, [run.home], [".claude/CLAUDE.md"], "user").map((file) => ({
      ...file,
      key: USE_CLAUDE,
      reason: "the user's own file",
    })),
    ...settings.roots.toReversed().flatMap((folder) =>
      PLAIN.flatMap(([name, key]) =>
        foldersIn(run, [folder], [name], "project").map((file) => ({
          ...file,
          key,
          reason: placeOf(run, folder),
        })),
      ),
    ),
  ];
  // A link counts only if its target is not sent under its own name.
  const isLink = ({ path }: { path: string }): number =>
    Number(run.source.readLink(path) !== undefined);
  for (const { path, scope, key, reason } of found.sort((a, b) => isLink(a) - isLink(b))) {
    const off = settings.off(key);
    const file = off ? undefined : run.open(path);
    if (off) run.omitIfPresent(path, () => off);
    const own = path.endsWith(".local.md") ? "local" : scope;
    if (file) send(state, file, { scope: own, reason }, path.endsWith(join(OWN)));
  }
  const off = settings.off(PARENTS);
  for (const folder of off ? foldersDown(run.gitRoot ?? run.cwd, run.cwd).slice(0, -1) : []) {
    for (const [name] of PLAIN)
      run.omitIfIn(folder, name, () => ({
        ...off,
        cause: "not-read",
        reason: `is above the opened folder, and ${off?.reason}`,
      }));
  }
}

function onRead(state: State, { path, kind }: Read): void {
  const { run, settings } = state;
  const off = settings.off(USE_AGENTS) ?? settings.off(NESTED);
  for (const folder of within(dirname(path), run.cwd)
    ? foldersDown(run.cwd, dirname(path)).slice(1)
    : []) {
    run.omitIfPresent(child(folder, "AGENTS.md"), () =>
      off
        ? { ...off, reason: `is below the opened folder, and ${off.reason}` }
        : {
            cause: "on-request",
            reason: "is only named to the model, which may open it",
            remedy: "Move what must always hold to a rule with applyTo.",
          },
    );
  }
  state.waiting = state.waiting.filter(({ file, rule, scope }) => {
    if (kind !== "any" && !matcher(rule.globs ?? [])(path.replaceAll(sep, "/"))) return true;
    send(state, file, matchedRule(file.path, scope, rule), true);
    return false;
  });
}

export const vscode: Agent = {
  ...manifest,
  // Not `ignoresImports`, from which `sync` concludes that a start below gets the same.
  sharing: { neverReads: "below", mentions: { prefix: "#file:", from: "file" } },
  rules: { read: ruleOf, matcher },
  borrowedHooksOffBy: (run) => new Settings(run).off("chat.useHooks")?.by?.path,
  start(run) {
    const state: State = { run, settings: new Settings(run), sent: new Map(), waiting: [] };
    sendRules(state);
    sendPlain(state);
    if (state.waiting.length > 0)
      run.assumptions.push(
        "A file that is read is taken to be attached to the request. For any other, VS Code only gives the model an index of the rules, which is not counted.",
      );
    if (run.wantsLists) listAll(run, state.settings);
    return (read) => onRead(state, read);
  },
};
