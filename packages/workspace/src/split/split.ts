import { Surveyor } from "@lorewalk/agents/internal";
import type { Finding } from "@lorewalk/checks";
import { MAX_FILE_CHARACTERS } from "@lorewalk/checks/internal";
import type { Diagnostic } from "@lorewalk/core";
import { isInside } from "@lorewalk/core/internal";
import { applyChanges, applyUndoably, type Change, planEdits, previewOf } from "@lorewalk/edits";
import { readText } from "@lorewalk/source";
import {
  costsOf,
  prove,
  type SplitFailure,
  type SplitInput,
  Splitter,
  type Trial,
  tokensIn,
  whyFixed,
} from "@lorewalk/split";
import { newProblems } from "../new-problems.ts";
import type { Session } from "../session.ts";
import { undoably } from "../undo.ts";
import { openSplit } from "./input.ts";
import { sharingEdits } from "./sharing.ts";
import type { SplitChange, SplitOptions, SplitResult, SplitSaving } from "./types.ts";

type Opened = Awaited<ReturnType<typeof openSplit>>;

/** The destinations that a problem is nearest to. If it is near none, it counts against all. */
function blame(
  input: SplitInput,
  { before, after, additions }: Trial,
  { rule, path, line = 1, message, size, agents: [agent] = [] }: Finding,
): SplitFailure[] {
  const all = additions.map(({ to }) => to);
  const near = [
    all.filter((to) => to.path === path),
    all.filter(({ folder, globs }) => !globs && isInside(path, folder)),
    all.filter(({ globs }) => globs && before.file(path).known[0]?.kind === "rule"),
  ].find((some) => some.length > 0);
  const cause = rule === "context-truncated" ? "cap" : "check";
  const [said] = cause === "cap" ? message.split(/(?<=\.) /) : [message];
  const fixed = cause === "cap" && agent ? whyFixed(input, before.catalog.agent(agent)) : "";
  const reason = `check would report ${rule} in ${before.name(path)}: ${said}${fixed}`;
  const file = readText(after.source, path);
  // A finding on a whole file stands at its first line.
  const text =
    cause === "check" && line > 1 && file.ok ? file.text.split("\n")[line - 1] : undefined;
  const excess = rule === "file-too-large" && size ? size.amount - MAX_FILE_CHARACTERS : undefined;
  return (near ?? all).map((to) => ({ to: to.path, cause, reason, text, excess }));
}

/** Makes the moves on an overlay, and says what is wrong with the result. */
async function tryOut(
  session: Session,
  { input, sync }: Opened,
  splitter: Splitter,
  raisesCaps: boolean,
) {
  const { root } = session;
  const { surveyor: before, files, listFiles } = input;
  const { source } = sync;
  const { edits, additions } = splitter.draft();
  const own = planEdits({ source, root }, edits);
  const destinations = additions.map(({ to }) => to);
  const planner = { ...sync, source: previewOf(source, own), agents: splitter.agents, listFiles };
  const shared = planEdits(
    { source, root },
    own.length > 0 ? sharingEdits(planner, before, destinations, raisesCaps) : [],
  );
  const changes = [...own, ...shared];
  const after =
    changes.length > 0
      ? new Surveyor(root, { ...before.view, source: previewOf(source, changes) })
      : before;
  const trial = { before, after, from: splitter.from, additions };
  const failures = prove(input, trial);
  const paths = changes.map(({ path }) => path);
  const problems =
    failures.length > 0
      ? []
      : await newProblems(session, {
          ...{ before, after, files, listFiles, paths },
          movesAmong: [...splitter.paths, ...destinations.map(({ path }) => path)],
          audiences: [input.agents],
        });
  return {
    trial,
    own,
    shared,
    failures: [...failures, ...problems.flatMap((one) => blame(input, trial, one))],
  };
}

/** Drops the moves that fail their proof, unless the user chose them. */
async function proved(session: Session, opened: Opened, splitter: Splitter, isChosen = false) {
  // Sync's planner makes no link that a cap would cut off, so a loss can have that cause too.
  const cuts = ({ failures }: { failures: readonly SplitFailure[] }): number =>
    failures.filter(({ cause }) => cause === "cap" || cause === "lost").length;
  let raisesCaps = false;
  const best = async () => {
    const first = await tryOut(session, opened, splitter, raisesCaps);
    if (raisesCaps || cuts(first) === 0) return first;
    const roomy = await tryOut(session, opened, splitter, true);
    raisesCaps = cuts(roomy) < cuts(first);
    return raisesCaps ? roomy : first;
  };
  let tried = await best();
  while (tried.failures.length > 0 && !isChosen) {
    if (!splitter.reroute(tried.failures)) splitter.drop(tried.failures);
    tried = await best();
  }
  return tried;
}

/** Text leaves a file only once it stands in the other, so a run that fails or is killed loses none. */
function write(
  session: Session,
  changes: readonly Change[],
  sources: readonly string[],
): Diagnostic[] {
  const { root } = session;
  const ordered = [
    ...changes.filter(({ path }) => !sources.includes(path)),
    ...changes.flatMap((change) =>
      sources.includes(change.path) ? { ...change, needsEarlier: true } : [],
    ),
  ];
  return undoably(session, "split", (record) =>
    (record ? applyUndoably({ root, record }, ordered) : applyChanges(root, ordered)).map(
      ({ path, reason }) => ({
        rule: "split-failed",
        severity: "error",
        path,
        message: `It could not be written: ${reason}.`,
      }),
    ),
  );
}

export async function split(session: Session, options: SplitOptions): Promise<SplitResult> {
  // What is written must be planned from the disk as it is now.
  if (options.write) session.invalidate();
  const opened = await openSplit(session, options);
  const splitter = new Splitter(opened.input, options);
  const isChosen = Boolean(options.only?.length || options.move?.length);
  const { trial, own, shared, failures } = await proved(session, opened, splitter, isChosen);
  const sortOf = ({ path }: Change) =>
    trial.before.file(path).known[0]?.kind === "settings" ? "set" : "share";
  const told = (change: Change): SplitChange => ({
    path: change.path,
    action: shared.includes(change) ? sortOf(change) : change.before ? "edit" : "create",
    diff: change.diff,
  });
  const changes = [...own, ...shared];
  const result = {
    root: session.root,
    moves: splitter.moves(),
    suggestions: splitter.suggestions(),
    agents: costsOf(opened.input, trial),
    changes: changes.map(told),
    proof: { passed: failures.length === 0, failures },
  };
  const writes = options.write === true && failures.length === 0;
  const problems = writes ? write(session, changes, splitter.paths) : [];
  if (writes && changes.length > 0) session.invalidate();
  return {
    ...result,
    applied: writes && problems.every(({ severity }) => severity !== "error"),
    diagnostics: session.report(opened.diagnostics, splitter.diagnostics, problems),
  };
}

/** Made from the proved moves, so that `split` shows the same figure. */
export async function splitSaving(
  session: Session,
  options: Pick<SplitOptions, "agents"> = {},
): Promise<SplitSaving> {
  const opened = await openSplit(session, options);
  const splitter = new Splitter(opened.input);
  if (splitter.moves().length === 0) return { tokens: 0, moves: 0 };
  const { before, after } = (await proved(session, opened, splitter)).trial;
  const savings = splitter.agents.map(
    (agent) => tokensIn(before, agent, session.root) - tokensIn(after, agent, session.root),
  );
  return { tokens: Math.max(0, ...savings), moves: splitter.moves().length };
}
