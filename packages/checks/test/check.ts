import { readdirSync } from "node:fs";
import { join } from "node:path";
import { relativePosix } from "@lorewalk/core/internal";
import { diskSource } from "@lorewalk/source";
import { openGitView } from "@lorewalk/walker";
import { repo, type TreeSpec } from "@lorewalk-dev/testkit";
import { test } from "vitest";
import { type CheckOptions, runChecks } from "../src/index.ts";
import { ruleTester } from "../src/tester.ts";

/** Each problem must get one finding, so a case fails on any other rule's warning too. */
export const testRule = ruleTester(test, { allProblems: true });

export const optionsFor = (spec: TreeSpec, more: Partial<CheckOptions> = {}): CheckOptions =>
  optionsAt(repo(spec), more);

/** Options that offer every file of a repository to the rules. */
export function optionsAt(root: string, more: Partial<CheckOptions> = {}): CheckOptions {
  const source = diskSource();
  const files = readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((name) => join(root, name))
    .filter(
      (path) =>
        !relativePosix(root, path).startsWith(".git/") && source.stat(path)?.type !== "directory",
    );
  return { source, root, files, git: openGitView(root), ...more };
}

/** The findings, with paths from the root. */
export function check(spec: TreeSpec, more: Partial<CheckOptions> = {}) {
  const options = optionsFor(spec, more);
  return runChecks(options).findings.map((finding) => ({
    ...finding,
    path: relativePosix(options.root, finding.path),
  }));
}

/** The errors and warnings, as `rule path:line`. */
export const problems = (spec: TreeSpec, more: Partial<CheckOptions> = {}): string[] =>
  check(spec, more)
    .filter(({ severity }) => severity !== "info")
    .map(({ rule, path, line }) => `${rule} ${path}:${line}`);
