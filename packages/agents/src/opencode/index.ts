import { basename, dirname, parse, resolve } from "node:path";
import type { Agent, Read } from "../engine/agent.ts";
import { child, foldersDown, workTreeTop } from "../engine/folders.ts";
import { omitUnsupportedImports } from "../engine/mentions.ts";
import { isOn, omitForeign, placeOf } from "../engine/names.ts";
import type { Draft, Run } from "../engine/run.ts";
import { withoutBom } from "../engine/text.ts";
import {
  type Listed,
  listedInstructions,
  loadLayers,
  parseFile,
  userConfigFolder,
} from "./config.ts";
import { filesNamed } from "./glob.ts";
import { listAll } from "./listing.ts";
import { manifest } from "./manifest.ts";
import { sharing } from "./sharing.ts";
import { unusedConfig } from "./unused.ts";

interface State {
  run: Run;
  names: readonly string[];
  /** Compared as written, so two links to one file send it twice. */
  sent: Set<string>;
}

function send({ run, sent }: State, path: string, draft: Omit<Draft, "text">): void {
  const file = sent.has(path) ? undefined : run.open(path);
  sent.add(path);
  if (!file) return;
  const text = withoutBom(file.text);
  if (text) run.sendText(file, draft, text);
  else run.omitEmpty(path);
  omitUnsupportedImports(run, file);
}

/** Keeps the paths that have the name of the first that exists, and lists the others as hidden. */
function firstName(run: Run, paths: readonly string[], rule: string): string[] {
  for (const path of paths) if (!run.source.stat(path)) run.open(path);
  const present = paths.filter((path) => run.source.stat(path));
  const [winner] = present;
  if (!winner) return [];
  const wins = (path: string): boolean => basename(path) === basename(winner);
  for (const path of present.filter((other) => !wins(other))) {
    run.omit({
      path,
      cause: "hidden",
      reason: `is hidden by ${run.name(winner)}, since opencode ${rule}`,
      by: { path: winner },
      remedy: `Put a link to it named ${basename(winner)} beside it, or list it under "instructions" in opencode.json.`,
    });
  }
  return present.filter(wins);
}

function sendProject(state: State, nearestFirst: readonly string[], isOff: boolean): void {
  const { run, names } = state;
  const candidates = names.flatMap((name) =>
    nearestFirst.flatMap((folder) => run.present(folder, [name])),
  );
  const paths = firstName(run, candidates, "reads only one name at launch");
  for (const path of paths) {
    if (!isOff) send(state, path, { scope: "project", reason: placeOf(run, dirname(path)) });
    else {
      const reason = "is switched off by OPENCODE_DISABLE_PROJECT_CONFIG";
      run.omit({ path, cause: "switched-off", reason, remedy: "Unset that variable." });
    }
  }
  for (const folder of paths.length > 0 ? [] : nearestFirst) {
    omitForeign(run, folder, names, () => "Put a link to it named AGENTS.md beside it.");
  }
}

function sendListed(
  state: State,
  { pattern, scope, by }: Listed,
  folders: readonly string[],
): void {
  const { run } = state;
  if (/^https?:\/\//.test(pattern)) {
    const reason = "is a URL, which opencode fetches at launch and lorewalk does not";
    run.omit({ path: pattern, cause: "remote", reason, by });
    return;
  }
  for (const path of filesNamed(run, pattern, folders)) {
    send(state, path, { scope, reason: `matches "${pattern}" in instructions`, by });
  }
}

function onRead(state: State, { path, kind }: Read): void {
  const { run, names } = state;
  if (kind === "missing" || kind === "directory") {
    run.refuseRead(path, "is not a file");
    return;
  }
  // A plain prefix test, as in opencode: from `app`, the folder `app-admin` counts as inside.
  if (!path.startsWith(run.cwd)) {
    run.refuseRead(path, "is outside the start folder");
    return;
  }
  for (let at = dirname(path); at.startsWith(run.cwd) && at !== run.cwd; at = dirname(at)) {
    const [choice] = firstName(run, run.present(at, names), "takes one file from each folder");
    if (choice && choice !== path)
      send(state, choice, { scope: "project", reason: placeOf(run, at) });
  }
}

export const opencode: Agent = {
  ...manifest,
  sharing,
  settings: { parse: parseFile, unused: unusedConfig, selectors: [[["instructions"], "glob"]] },
  start(run) {
    const { env, home, cwd } = run;
    const noClaude =
      isOn(env.OPENCODE_DISABLE_CLAUDE_CODE) || isOn(env.OPENCODE_DISABLE_CLAUDE_CODE_PROMPT);
    const noProject = isOn(env.OPENCODE_DISABLE_PROJECT_CONFIG);
    const names = noClaude ? ["AGENTS.md", "CONTEXT.md"] : ["AGENTS.md", "CLAUDE.md", "CONTEXT.md"];
    const state: State = { run, names, sent: new Set() };
    const folders = foldersDown(workTreeTop(run, cwd) ?? parse(cwd).root, cwd);
    const config = env.OPENCODE_CONFIG_DIR
      ? resolve(cwd, env.OPENCODE_CONFIG_DIR)
      : userConfigFolder(run);
    const globals = [
      config && child(config, "AGENTS.md"),
      !noClaude && home && child(home, ".claude/CLAUDE.md"),
    ];
    for (const path of firstName(
      run,
      globals.filter((path) => typeof path === "string"),
      "takes one global file",
    )) {
      send(state, path, { scope: "user", reason: "the user's own file" });
    }
    sendProject(state, folders.toReversed(), noProject);
    const bases = noProject ? (config ? [config] : []) : folders.toReversed();
    const layers = loadLayers(run, noProject ? [] : folders);
    for (const item of listedInstructions(layers)) sendListed(state, item, bases);
    if (run.wantsLists) listAll(run, folders.toReversed(), layers);
    return (read) => onRead(state, read);
  },
};
