import { resolve } from "node:path";
import { strongest } from "../engine/config-file.ts";
import { child, foldersDown, within } from "../engine/folders.ts";
import { isOn } from "../engine/names.ts";
import { withAgentsFiles } from "./agents-md.ts";
import { takesSource } from "./layers.ts";
import { LOCAL_NAME, type Loaded, load, namedFiles, type Round, SHARED_NAMES } from "./loader.ts";
import { sendMemory } from "./memory.ts";
import { type RuleFolder, unscopedRules } from "./rule-folders.ts";
import { type Off, type Session, variable } from "./session.ts";

const TOP_NAMES = [...SHARED_NAMES, LOCAL_NAME].filter((name) => !name.includes("/"));

export const rulesIn = (folder: string): RuleFolder => ({
  path: child(folder, ".claude/rules"),
  scope: "project",
  base: folder,
});

function send({ run, known, agentsSent }: Session, files: readonly Loaded[]): void {
  for (const { file, document, why } of files) {
    run.sendText(file, why, document.trimmed);
    known.add(file.path);
    agentsSent.paths.add(file.path);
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

function visit(round: Round, folder: string, shared = true): Loaded[] {
  const { run } = round;
  for (const name of shared ? [] : [...SHARED_NAMES, "AGENTS.md"]) {
    run.omitIfIn(folder, name, () => ({
      cause: "not-read",
      reason: "belongs to the main checkout around this worktree",
      remedy: "Edit the worktree's own copy.",
    }));
  }
  // Most folders have no .claude, which saves looking for what it would hold.
  if (shared && run.present(folder, [".claude"]).length === 0)
    return namedFiles(round, folder, TOP_NAMES);
  return [
    ...(shared ? namedFiles(round, folder, SHARED_NAMES) : []),
    ...(shared && takesSource(run, "project") ? unscopedRules(round, rulesIn(folder)) : []),
    ...namedFiles(round, folder, [LOCAL_NAME]),
  ];
}

/** The user's files, then each folder from the top of the file system down, then added ones. */
function ownFiles(session: Session, round: Round): Loaded[] {
  const { run, setup, outerRules } = session;
  const [, userRules] = outerRules;
  const why = { scope: "user", reason: "the user's own file" } as const;
  const user =
    setup.config && userRules
      ? [...load(round, child(setup.config, "CLAUDE.md"), why), ...unscopedRules(round, userRules)]
      : [];
  const walk = foldersDown(undefined, run.cwd).map((folder) => ({
    folder,
    shared: !isInOuterCheckout(session, folder),
  }));
  const project = walk.flatMap(({ folder, shared }) => visit(round, folder, shared));
  const addsDirs = isOn(variable(run, setup, "CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD").value);
  const added = (addsDirs ? (run.options.addDirs ?? []) : []).flatMap((folder) =>
    visit(round, resolve(run.cwd, folder)),
  );
  return [...withAgentsFiles(session, [...user, ...project], walk), ...added];
}

/** Lists the files that would have loaded at launch. */
export function omitLaunch({ run, setup }: Session, off: Off): void {
  const paths = [
    child(setup.managed, "CLAUDE.md"),
    ...(setup.config ? [child(setup.config, "CLAUDE.md")] : []),
    ...foldersDown(undefined, run.cwd).flatMap((folder) =>
      [...SHARED_NAMES, LOCAL_NAME, "AGENTS.md"].map((name) => child(folder, name)),
    ),
  ];
  for (const path of paths) run.omitIfPresent(path, () => off);
}

/** Managed files come first, and memory last. */
export function launch(session: Session): void {
  const { run, setup, approved } = session;
  const round: Round = { run, setup, seen: new Map(), external: approved };
  sendManaged(session, round);
  if (session.mode === "managed-only" && session.agentsOff) omitLaunch(session, session.agentsOff);
  else send(session, ownFiles(session, round));
  sendMemory(run, setup);
}

/** The folders of the launch walk whose scoped rules a read can match. */
export function walkRules(session: Session): RuleFolder[] {
  const folders = takesSource(session.run, "project")
    ? foldersDown(undefined, session.run.cwd)
    : [];
  return folders
    .filter(
      (folder) => !session.run.lacks(folder, ".claude") && !isInOuterCheckout(session, folder),
    )
    .map(rulesIn);
}
