import type { AuditApi, AuditOptions } from "./audit/index.ts";
import type { CheckApi, CheckOptions } from "./check/index.ts";
import type { BudgetOptions, CostApi } from "./cost/index.ts";
import type { Session } from "./session.ts";
import type { SplitApi, SplitOptions } from "./split/index.ts";
import type { StartApi } from "./start/index.ts";
import type { SyncApi, SyncOptions } from "./sync/index.ts";

type Methods = Pick<
  AuditApi & CheckApi & CostApi & SplitApi & StartApi & SyncApi,
  "status" | "check" | "audit" | "budget" | "sync" | "split"
>;

/** The methods whose answer may be the last run's: with these options, each only reads the repository. */
export function repeatable(session: Session, methods: Methods, build: () => string): Methods {
  let isFirst = true;
  const kept =
    <Options extends object, Answer>(
      name: keyof Methods,
      method: (options: Options) => Promise<Answer>,
      doesMore: (options: Options) => unknown,
    ) =>
    async (options = {} as Options): Promise<Answer> => {
      const isKept = isFirst && !doesMore(options);
      isFirst = false;
      if (!isKept) return method(options);
      const { lastAnswer } = await import("./last-answer.ts");
      return lastAnswer(session, build(), [name, options], () => method(options));
    };
  return {
    status: kept("status", methods.status, () => false),
    check: kept(
      "check",
      methods.check,
      ({ withPrivate, since, baseline, overlay, fix, updateBaseline }: CheckOptions) =>
        withPrivate || since !== undefined || baseline || overlay || fix || updateBaseline,
    ),
    audit: kept("audit", methods.audit, ({ withPrivate }: AuditOptions) => withPrivate),
    budget: kept("budget", methods.budget, ({ withPrivate }: BudgetOptions) => withPrivate),
    sync: kept("sync", methods.sync, ({ dryRun }: SyncOptions) => !dryRun),
    split: kept("split", methods.split, ({ write }: SplitOptions) => write),
  };
}
