import { resolve } from "node:path";
import { ancestorsOf } from "@lorewalk/core";
import { strongest } from "../engine/config-file.ts";
import { child, within } from "../engine/folders.ts";
import { isOn, placeOf } from "../engine/names.ts";
import { agentsFiles, hiddenBy, noteTexts, omitAgentsFiles } from "./agents-md.ts";
import { type Loaded, load, type Round } from "./loader.ts";
import { sendMemory } from "./memory.ts";
import { type RuleFolder, unscopedRules } from "./rule-folders.ts";
import { type Off, type Session, takesSource, variable } from "./session.ts";

export const SHARED_NAMES = ["CLAUDE.md", ".claude/CLAUDE.md"];
export const LOCAL_NAME = "CLAUDE.local.md";

export const rulesIn = (folder: string): RuleFolder => ({
  path: child(folder, ".claude/rules"),
  scope: "project",
  base: folder,
});

/** The files `names` of `folder`, with their imports. */
export function namedFiles(round: Round, folder: string, names: readonly string[]): Loaded[] {
  const { run } = round;
  return names.flatMap((name) => {
    const scope = name === LOCAL_NAME ? "local" : "project";
    const path = child(folder, name);
    if (takesSource(run, scope)) return load(round, path, { scope, reason: placeOf(run, folder) });
    run.omitIfPresent(path, () => ({
      cause: "switched-off",
      reason: "is left out by --setting-sources",
      remedy: `Add "${scope}" to that flag.`,
    }));
    return [];
  });
}

function send({ run, known }: Session, files: readonly Loaded[]): void {
  for (const { file, document, why } of files) {
    run.send(file, { ...why, text: document.text.trim() });
    known.add(file.path);
  }
}

function sendManaged(session: Session, round: Round): void {
  const { run, setup } = session;
  const why = { scope: "managed", reason: "set by the organisation" } as const;
  send(session, load(round, child(setup.managed, "CLAUDE.md"), why));
  const inline = strongest(
    setup.layers.filter(({ scope }) => scope === "managed"),
    ["claudeMd"],
  );
  const text = String(inline?.value ?? "").trim();
  if (inline && text) {
    const file = { ...inline.file, realPath: inline.file.path };
    run.send(file, {
      ...why,
      reason: "the claudeMd setting",
      by: inline.place(),
      inline: true,
      text,
    });
  }
  send(session, unscopedRules(round, session.outerRules[0] as RuleFolder));
}

/** Around a worktree nested in its main checkout, that checkout gives only its private files. */
function isInOuterCheckout(
  { run: { gitRoot }, setup: { projectKey } }: Session,
  folder: string,
): boolean {
  if (!gitRoot || gitRoot === projectKey || !within(gitRoot, projectKey)) return false;
  return within(folder, projectKey) && !within(folder, gitRoot);
}

interface Stop {
  folder: string;
  /** Whether it gives more than its private file. */
  shared: boolean;
  files: Loaded[];
  /** The first CLAUDE.md of any kind that it gave. */
  own: Loaded | undefined;
}

function visit(session: Session, round: Round, folder: string): Stop {
  const { run } = session;
  const shared = !isInOuterCheckout(session, folder);
  const hasRules = shared && takesSource(run, "project");
  const before = shared ? namedFiles(round, folder, SHARED_NAMES) : [];
  const rules = hasRules ? unscopedRules(round, rulesIn(folder)) : [];
  const after = namedFiles(round, folder, [LOCAL_NAME]);
  for (const name of shared ? [] : [...SHARED_NAMES, "AGENTS.md"]) {
    const reason = "belongs to the main checkout around this worktree";
    run.omitIfPresent(child(folder, name), () => ({
      cause: "not-read",
      reason,
      remedy: "Edit the worktree's own copy.",
    }));
  }
  return {
    folder,
    shared: hasRules,
    files: [...before, ...rules, ...after],
    own: before[0] ?? after[0],
  };
}

function sendWalk(session: Session, round: Round): void {
  const { run, setup } = session;
  const stops = ancestorsOf(run.cwd).map((folder) => visit(session, round, folder));
  const addsDirs = isOn(variable(run, setup, "CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD").value);
  const added = (addsDirs ? (run.options.addDirs ?? []) : []).flatMap(
    (folder) => visit(session, round, resolve(run.cwd, folder)).files,
  );
  const hider = stops.find(({ own }) => own)?.own;
  if (hider && session.mode === "claude-md-or-agents-md")
    session.agentsOff = hiddenBy(run, hider.file.path);
  noteTexts(
    session,
    stops.flatMap(({ files }) => files),
  );
  const fallbacks = stops.flatMap(({ folder, shared, files }) => {
    if (shared && session.agentsOff) omitAgentsFiles(run, folder, session.agentsOff);
    const found = shared && !session.agentsOff ? agentsFiles(session, round, folder) : [];
    send(session, [...files, ...found]);
    return found;
  });
  noteTexts(session, fallbacks);
  send(session, added);
}

/** Lists the files that would have loaded at launch. */
export function omitLaunch({ run, setup }: Session, off: Off): void {
  const paths = [
    child(setup.managed, "CLAUDE.md"),
    ...(setup.config ? [child(setup.config, "CLAUDE.md")] : []),
    ...ancestorsOf(run.cwd).flatMap((folder) =>
      [...SHARED_NAMES, LOCAL_NAME, "AGENTS.md"].map((name) => child(folder, name)),
    ),
  ];
  for (const path of paths) run.omitIfPresent(path, () => off);
}

/** Managed files, the user's, each folder from the top of the file system down, then memory. */
export function launch(session: Session): void {
  const { run, setup, approved, outerRules } = session;
  const round: Round = { run, setup, seen: new Map(), external: approved };
  sendManaged(session, round);
  if (session.mode === "managed-only" && session.agentsOff) omitLaunch(session, session.agentsOff);
  else {
    if (setup.config && outerRules[1]) {
      send(
        session,
        load(round, child(setup.config, "CLAUDE.md"), {
          scope: "user",
          reason: "the user's own file",
        }),
      );
      send(session, unscopedRules(round, outerRules[1]));
    }
    sendWalk(session, round);
  }
  sendMemory(run, setup);
}

/** The folders of the launch walk whose scoped rules a read can match. */
export function walkRules(session: Session): RuleFolder[] {
  const folders = takesSource(session.run, "project") ? ancestorsOf(session.run.cwd) : [];
  return folders.filter((folder) => !isInOuterCheckout(session, folder)).map(rulesIn);
}
