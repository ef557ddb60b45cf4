/* `@lorewalk/checks/tester`: tries a rule on small trees of real files, in any test runner. */
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { allFilesOf, catalogOf } from "@lorewalk/agents/manifests";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { diskSource, restrictSource } from "@lorewalk/source";
import { openGitView } from "@lorewalk/walker";
import { type CustomRule, defineRule } from "./custom.ts";
import type { Finding } from "./finding.ts";
import { planFixes } from "./fixes.ts";
import type { CheckOptions } from "./options.ts";
import { RULES, type RuleId } from "./rules/index.ts";
import { runChecks } from "./run.ts";

/** By path from the root: a file's text or bytes, or a link. */
export type Tree = Readonly<Record<string, string | Uint8Array | { link: string }>>;

export interface ValidCase {
  name: string;
  files: Tree;
  options?: Partial<Omit<CheckOptions, "root" | "source" | "files">>;
}

/** Only the fields that are given are compared. `path` is from the root. */
export interface ExpectedFinding
  extends Partial<Pick<Finding, "path" | "line" | "column" | "severity" | "subject">> {
  /** Words that the message or the hint must hold. */
  says?: string;
}

export interface InvalidCase extends ValidCase {
  findings: readonly ExpectedFinding[];
  /** Each file that `--fix` writes, as it is afterwards. */
  output?: Tree;
}

export interface RuleCases {
  valid?: readonly ValidCase[];
  invalid?: readonly InvalidCase[];
}

export interface TesterOptions {
  /** Compares the errors and warnings of all rules, and not all findings of this one. */
  allProblems?: boolean;
}

function writeTree(root: string, files: Tree): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === "string" || content instanceof Uint8Array) writeFileSync(path, content);
    else symlinkSync(content.link, path);
  }
}

/** Runs `work` on a repository in which all that `.gitignore` allows counts as committed. */
function inRepository<T>({ files, options }: ValidCase, work: (options: CheckOptions) => T): T {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "lorewalk-")));
  try {
    writeTree(root, { ".git/HEAD": "ref: refs/heads/main\n", ".git/objects/.keep": "" });
    writeTree(root, { ".git/refs/.keep": "", ...files });
    const source = restrictSource(diskSource(), (at) => isInside(at, root) || isInside(root, at));
    const { isIgnored } = openGitView(root);
    const isTracked = (path: string): boolean => !!source.lstat(path) && !isIgnored(path, false);
    const catalog = catalogOf(options?.customAgents);
    const isFound = (name: string): boolean =>
      allFilesOf(catalog).matching(name).length > 0 ||
      !!catalog.nearMiss(name) ||
      !source.stat(join(root, name));
    const found = Object.keys(files)
      .filter(isFound)
      .map((name) => join(root, name));
    const git = { isIgnored, isTracked };
    return work({ git, ...options, root, source, files: found.filter(isTracked).sort() });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function assertFindings(
  found: readonly Finding[],
  expected: readonly object[],
  root: string,
): void {
  const actual = found.map((finding, i) => {
    const { says, ...fields } = (expected[i] ?? finding) as ExpectedFinding;
    const own: Record<string, unknown> = { ...finding, path: relativePosix(root, finding.path) };
    const words = `${finding.message} ${finding.hint ?? ""}`;
    return {
      ...Object.fromEntries(Object.keys(fields).map((key) => [key, own[key]])),
      ...(says !== undefined && { says: words.includes(says) ? says : words }),
    };
  });
  assert.deepEqual(actual, expected);
}

function assertOutput(options: CheckOptions, findings: readonly Finding[], output: Tree): void {
  const readable = (content: Tree[string] | null) =>
    content instanceof Uint8Array ? Buffer.from(content).toString() : content;
  const written = planFixes(options, findings).map(({ path, after }) => [
    relativePosix(options.root, path),
    readable(after ?? null),
  ]);
  const wanted = Object.entries(output).map(([name, content]) => [name, readable(content)]);
  assert.deepEqual(Object.fromEntries(written), Object.fromEntries(wanted));
}

/** Gives a function that declares one `test` for each case of a rule: your own, or a built-in one. */
export function ruleTester(
  test: (name: string, run: () => void) => unknown,
  { allProblems = false }: TesterOptions = {},
): (rule: CustomRule | RuleId, cases: RuleCases) => void {
  return (rule, { valid = [], invalid = [] }) => {
    const customRules = typeof rule === "string" ? [] : [defineRule(rule)];
    const id = typeof rule === "string" ? rule : rule.id;
    assert(customRules.length > 0 || id in RULES, `There is no rule "${id}".`);
    const isCompared = (found: Finding): boolean =>
      allProblems ? found.severity !== "info" : [id, "plugin-failed"].includes(found.rule);
    const attempt = (given: InvalidCase): void =>
      inRepository(given, (base) => {
        const options = { ...base, customRules: [...(base.customRules ?? []), ...customRules] };
        const found = runChecks(options).findings.filter(isCompared);
        const expected = given.findings.map((finding) => ({ rule: id, ...finding }));
        assertFindings(found, expected, options.root);
        if (given.output) assertOutput(options, found, given.output);
      });
    for (const given of valid)
      test(`${id} accepts ${given.name}`, () => attempt({ ...given, findings: [] }));
    for (const given of invalid) {
      assert(given.findings.length > 0, `The invalid case "${given.name}" expects no finding.`);
      test(`${id} reports ${given.name}`, () => attempt(given));
    }
  };
}
