import { join } from "node:path";
import { formatBaseline } from "@lorewalk/checks";
import { type Diagnostic, UsageError } from "@lorewalk/core";
import { plural } from "@lorewalk/core/internal";
import { valueAt } from "@lorewalk/core/internal/json-edit";
import { applyChanges, isWritable, planEdits } from "@lorewalk/edits";
import { readText } from "@lorewalk/source";
import { judgeWorkingTree } from "../check/judge.ts";
import { baselinePath } from "../check/write.ts";
import { CONFIG_NAME } from "../config/load.ts";
import type { Session } from "../session.ts";
import { existingJob, newJob } from "./ci-job.ts";
import type { InitChange, InitOptions, InitResult } from "./types.ts";

const CONFIG = `${JSON.stringify({ version: 1, check: { maxWarnings: 0 } }, null, 2)}\n`;

/** It goes into a shell line in YAML, so it holds nothing that either would act on. */
const isPlain = (from: string): boolean => /^[\w./@][\w@:/#.+~^=%-]*$/.test(from);

/** The lorewalk that the repository's package.json asks for. */
function dependency({ root, source }: Session): string | undefined {
  const file = readText(source, join(root, "package.json"));
  const [range] = ["devDependencies", "dependencies"].flatMap(
    (key) => (file.ok && valueAt(file.text, [key, "lorewalk"])) || [],
  );
  const isNpms = typeof range === "string" && !/^(?:catalog|workspace|link):/.test(range);
  return isNpms && isPlain(`lorewalk@${range}`) ? `lorewalk@${range}` : undefined;
}

type NewFile = InitChange & { text: string };

async function baselineFile(session: Session, path: string, todo: string[]): Promise<NewFile> {
  const { findings, withoutHistory } = await judgeWorkingTree(session, {});
  const count = findings.filter(({ severity }) => severity !== "info").length;
  if (withoutHistory) {
    todo.push(
      `Git's history was not read here (${withoutHistory.reason}), so CI may find more. Fetch it all, and run lorewalk check --update-baseline.`,
    );
  }
  const reason =
    count > 0
      ? `Accepts today's ${plural(count, "problem")}, so that only new ones fail.`
      : "Accepts nothing, as there is no problem today.";
  return { path, reason, text: formatBaseline(findings, session.root) };
}

export async function init(session: Session, options: InitOptions): Promise<InitResult> {
  const { root, source } = session;
  const from = options.from ?? dependency(session) ?? options.fallback;
  if (!isPlain(from))
    throw new UsageError(`"${from}" is no npm version, git URL or tarball's path.`);
  const [files, kept, todo]: [NewFile[], string[], string[]] = [[], [], []];
  const isMissing = (path: string): boolean => !(source.lstat(path) && kept.push(path));

  const config = join(root, CONFIG_NAME);
  if (isMissing(config))
    files.push({ path: config, reason: "Makes a warning fail check.", text: CONFIG });
  const baseline = baselinePath(session, undefined);
  if (isMissing(baseline)) files.push(await baselineFile(session, baseline, todo));
  const existing = existingJob(session);
  const job = existing ? undefined : newJob(session, from);
  const isNew = job && isMissing(job.path);
  if (existing) kept.push(existing);
  else if (!job)
    todo.push(
      "There is no sign of GitHub or GitLab. Have your CI run lorewalk check, in a clone with its history.",
    );
  else if (isNew) {
    files.push({ path: job.path, reason: `Runs check on ${job.platform}.`, text: job.text });
    if (job.todo) todo.push(job.todo);
  }

  const edits = files.map(({ path, text }) => ({ kind: "create" as const, path, text }));
  const failures = [
    ...files
      .filter(({ path }) => !isWritable(session, path))
      .map(({ path }) => ({ path, reason: "a link or a file is in the way" })),
    ...(options.dryRun ? [] : applyChanges(root, planEdits(session, edits))),
  ];
  if (!options.dryRun) session.invalidate();
  const problems = failures.map(
    ({ path, reason }): Diagnostic => ({
      rule: "init-failed",
      severity: "error",
      path,
      message: `It cannot be written: ${reason}.`,
    }),
  );
  return {
    root,
    changes: files
      .filter((file) => !failures.some(({ path }) => path === file.path))
      .map(({ path, reason }) => ({ path, reason })),
    kept,
    applied: !options.dryRun && failures.length === 0,
    ...(isNew && { from }),
    todo,
    diagnostics: session.report(problems),
  };
}
