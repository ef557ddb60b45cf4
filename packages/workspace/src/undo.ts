import { createHash } from "node:crypto";
import { join } from "node:path";
import { type Diagnostic, UsageError } from "@lorewalk/core";
import { comparePaths } from "@lorewalk/core/internal";
import { undoLastRun } from "@lorewalk/edits";
import type { Session } from "./session.ts";
import type { UndoResult } from "./sync/types.ts";
import { userFolder } from "./user-folders.ts";

/** Where the last run of `command` is kept: with git's own files, or else in the user's data folder. */
function recordOf(session: Session, command: string): string | undefined {
  const { repository, root } = session;
  if (repository.kind !== "none") return join(repository.gitDir, "lorewalk", `${command}.json`);
  const data = userFolder("DATA", session);
  const name = createHash("sha256").update(root).digest("hex").slice(0, 16);
  return data && join(data, "undo", name, `${command}.json`);
}

/** A sandbox may let a command write the working tree, and not git's folder. It then says what is lacking. */
export function undoably(
  session: Session,
  command: string,
  write: (record: string | undefined) => Diagnostic[],
): Diagnostic[] {
  const record = recordOf(session, command);
  try {
    return write(record);
  } catch (error) {
    if (!(error instanceof UsageError) || !record) throw error;
    const message = `${error.message} So ${command} --undo cannot take this run back.`;
    const rule = `${command}-no-undo`;
    return [{ rule, severity: "warning", path: record, message }, ...write(undefined)];
  }
}

export function undo(session: Session, command: string, { dryRun = false } = {}): UndoResult {
  const { root } = session;
  const record = recordOf(session, command);
  const undone = record ? undoLastRun({ root, record }, { dryRun }) : undefined;
  const { changes = [], edited = [], failures = [] } = undone ?? {};
  if (!dryRun && changes.length > 0) session.invalidate();
  return {
    root,
    found: undone !== undefined,
    changes: changes
      .toSorted((a, b) => comparePaths(a.path, b.path))
      .map(({ path, after, diff }) => ({ path, action: after ? "restore" : "remove", diff })),
    edited: edited.toSorted(comparePaths),
    applied: !dryRun && failures.length === 0,
    diagnostics: session.report(
      failures.map(({ path, reason }) => {
        const message = `It could not be put back: ${reason}.`;
        return { rule: "undo-failed", severity: "error", path, message };
      }),
    ),
  };
}
