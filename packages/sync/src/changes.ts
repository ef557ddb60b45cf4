import type { Diagnostic } from "@lorewalk/core";
import { comparePaths } from "@lorewalk/core/internal";
import {
  applyChanges,
  applyUndoably,
  planEdits,
  type Repository,
  type WholeEdit,
} from "@lorewalk/edits";
import type { Tree } from "./tree.ts";
import type { SyncChange, SyncEdit } from "./types.ts";

const USE_IMPORTS =
  'Run sync with --style import, or set "sync": {"style": "import"} in lorewalk.config.json.';

function changeOf({ source, job: { root } }: Tree, edit: SyncEdit): SyncChange | undefined {
  const [change] = planEdits({ source, root }, [edit]);
  const { kind: _, ...told } = edit;
  return change && { ...told, replaces: change.before !== undefined, diff: change.diff };
}

/** The edits of `planned` that differ from `start`, which is the repository as it is. */
export function changesOf(start: Tree, planned: Tree): SyncChange[] {
  const changes = start.kept<SyncChange | undefined>("changes");
  return [...planned.edits.values()]
    .sort((a, b) => comparePaths(a.path, b.path))
    .flatMap((edit) => changes.get(edit.path, () => changeOf(start, edit), [edit]) ?? []);
}

export function editOf({ path, target, text }: SyncChange): WholeEdit {
  if (target !== undefined) return { path, kind: "link", target };
  return text === undefined ? { path, kind: "remove" } : { path, kind: "create", text };
}

const turnOf = ({ action, replaces }: SyncChange): number =>
  action === "set" ? 0 : Number(action === "remove") + Number(replaces) + 1;

/**
 * Makes the changes of a plan that was made from `source`, and says which it could not make. Each
 * is atomic. Settings come first and removals last, so that a run that is stopped takes least away.
 * With `record`, the run is kept in that file for `undoLastRun` of `@lorewalk/edits`.
 */
export function applySync(
  repository: Repository & { record?: string },
  changes: readonly SyncChange[],
): Diagnostic[] {
  const edits = changes.toSorted((a, b) => turnOf(a) - turnOf(b)).map(editOf);
  const planned = planEdits(repository, edits);
  const removed = new Set(planned.flatMap(({ path, after }) => (after ? [] : path)));
  const { root, record } = repository;
  const failures = record ? applyUndoably({ root, record }, planned) : applyChanges(root, planned);
  return failures.map(({ path, cause, reason }) => ({
    rule: "sync-failed",
    severity: "error",
    path,
    message: `It could not be ${removed.has(path) ? "removed" : "written"}: ${reason}.`,
    ...(cause === "no-links" && { hint: USE_IMPORTS }),
  }));
}
