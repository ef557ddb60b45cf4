import { type Finding, fingerprintOf } from "@lorewalk/checks";
import type { Diagnostic } from "@lorewalk/core";
import type { PlanSyncOptions, SyncPlan } from "@lorewalk/sync";
import { type Draft, VETO_STEPS, type Veto, vetoesFor } from "@lorewalk/sync/internal";
import { newProblems } from "../new-problems.ts";
import type { Session } from "../session.ts";

/** A veto can bring another problem to light, so this is more than one problem's steps. */
const MAX_DRAFTS = 3 * VETO_STEPS;

function problemsOf(session: Session, options: PlanSyncOptions, draft: Draft) {
  const { agents, style, files, listFiles = () => undefined } = options;
  const { served, all } = draft.audience;
  return newProblems(session, {
    ...{ before: draft.before, after: draft.after, files, listFiles },
    paths: draft.plan.changes.map(({ path }) => path),
    audiences: agents ? [served, ...(all.length > served.length ? [all] : [])] : [undefined],
    // Without links, a repeat is the only way to some texts. The plan lists it.
    rules: style === "import" ? { "duplicate-load": "off" } : {},
  });
}

/** For a problem that no veto took away. */
const warningOf = ({ rule, path, line, message }: Finding): Diagnostic => ({
  rule: "sync-adds-finding",
  severity: "warning",
  path,
  line,
  message: `After these changes, check reports ${rule} here. ${message}`,
});

/** A plan that gives `check` nothing new to report. What does is vetoed, and the plan is made again. */
export async function checkedPlan(
  session: Session,
  open: () => Promise<PlanSyncOptions>,
  draftWith: (options: PlanSyncOptions & { vetoes: Veto[] }) => Draft,
): Promise<SyncPlan> {
  const steps = new Map<string, number>();
  let vetoes: Veto[] = [];
  for (let count = 1; ; count++) {
    // The repository may have changed while git was asked.
    const options = await open();
    const draft = draftWith({ ...options, vetoes });
    const { plan } = draft;
    const problems = await problemsOf(session, options, draft);
    const more = problems.flatMap((problem) => {
      const key = fingerprintOf(problem, session.root);
      const step = steps.get(key) ?? 0;
      steps.set(key, step + 1);
      return step < VETO_STEPS ? vetoesFor(draft, plan.changes, problem, step) : [];
    });
    if (more.length === 0 || count === MAX_DRAFTS)
      return { ...plan, diagnostics: [...plan.diagnostics, ...problems.map(warningOf)] };
    vetoes = [...vetoes, ...more];
  }
}
