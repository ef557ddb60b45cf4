import { resolve } from "node:path";
import type { AgentContext, AgentId } from "@lorewalk/agents";
import { type Severity, UsageError } from "@lorewalk/core";
import type { Fix, Report } from "./finding.ts";
import type { Document, Project } from "./project.ts";
import type { Repository } from "./repository.ts";
import type { Rule } from "./rule.ts";

/** One file, decoded, with `\n` for every line end. */
export type CheckedFile = Pick<Document, "path" | "text" | "kind" | "folders">;

/** Read through these, so that a finding is kept exactly as long as what it was made from. */
export type CheckedRepository = Pick<Repository, "root" | "agents" | "source" | "name" | "read">;

export interface CheckedProject extends CheckedRepository {
  files: readonly CheckedFile[];
  /** What each agent gets in each folder that has instructions. */
  starts: readonly AgentContext[];
}

/** Without a `path`, it is about the file that was checked. A relative one starts at the root. */
export type CustomReport = Pick<Report, "message"> &
  Partial<Omit<Report, "fix">> & {
    /** Replacements in the finding's file that are safe to make unasked. */
    fix?: Pick<Extract<Fix, { kind: "edit" }>, "description" | "edits">;
  };

export type CustomRule = { id: string; severity: Severity; summary: string } & (
  | {
      scope: "file";
      /** Default: instructions, rules and imports. */
      kinds?: readonly CheckedFile["kind"][];
      check(file: CheckedFile, repository: CheckedRepository): Iterable<CustomReport>;
    }
  | { scope: "project"; check(project: CheckedProject): Iterable<CustomReport> }
);

const SEVERITIES: readonly unknown[] = ["error", "warning", "info"];

/** Checks a rule of your own. Throws UsageError if it cannot work. */
export function defineRule(rule: CustomRule): CustomRule {
  const { id, severity, scope, check } = rule;
  if (typeof id !== "string" || !/^[\w@][\w./-]*$/.test(id))
    throw new UsageError(`A rule needs an id such as "acme/no-todo"; not ${JSON.stringify(id)}.`);
  const lack =
    (!SEVERITIES.includes(severity) && "a severity: error, warning or info") ||
    (scope !== "file" && scope !== "project" && "a scope: file or project") ||
    (typeof check !== "function" && "a check function");
  if (lack) throw new UsageError(`The rule "${id}" needs ${lack}.`);
  return rule;
}

const position = (value: unknown): number | undefined =>
  Number.isInteger(value) && (value as number) > 0 ? (value as number) : undefined;

function* reportsFrom(
  id: string,
  { root }: Repository,
  path: string,
  run: () => Iterable<CustomReport>,
): Iterable<Report> {
  try {
    for (const report of run() ?? []) {
      const { message, hint, subject, severity, agents, fix } = report;
      if (typeof message !== "string") throw new Error("It gave a finding with no message.");
      const [line, column] = [position(report.line), position(report.column)];
      const file = resolve(root, report.path ?? path);
      yield {
        path: file,
        ...(line && { line }),
        ...(column && { column }),
        message,
        ...(hint && { hint: String(hint) }),
        ...(subject && { subject: String(subject) }),
        ...(SEVERITIES.includes(severity) && { severity }),
        ...(Array.isArray(agents) && { agents: agents as AgentId[] }),
        ...(Array.isArray(fix?.edits) && { fix: { ...fix, kind: "edit", path: file } }),
      };
    }
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const message = `The rule "${id}" threw, so its findings are incomplete: ${cause}`;
    yield { rule: "plugin-failed", severity: "warning", path, subject: id, message };
  }
}

function viewOf(repository: Repository): CheckedRepository {
  const { root, agents, source } = repository;
  const name = (path: string): string => repository.name(path);
  return { root, agents, source, name, read: (path) => repository.read(resolve(root, path)) };
}

/** `custom` as the built-in rules are: what it throws becomes a finding. */
export function guarded(custom: CustomRule): Rule {
  const { id } = custom;
  if (custom.scope === "file") {
    const check = (file: Document, repository: Repository): Iterable<Report> =>
      reportsFrom(id, repository, file.path, () => custom.check(file, viewOf(repository)));
    return { ...custom, check };
  }
  const check = (project: Project): Iterable<Report> =>
    reportsFrom(id, project, project.root, () =>
      custom.check({ ...viewOf(project), files: project.documents(), starts: project.starts }),
    );
  return { ...custom, check };
}
