import { readdirSync } from "node:fs";
import { join } from "node:path";
import { relativePosix } from "@lorewalk/core";
import { diskSource } from "@lorewalk/source";
import { openGitView } from "@lorewalk/walker";
import { repo, type TreeSpec } from "@lorewalk-dev/testkit";
import { type CheckOptions, runChecks } from "../src/index.ts";

/** Options that offer every file of a new repository to the rules. */
export function optionsFor(spec: TreeSpec, more: Partial<CheckOptions> = {}): CheckOptions {
  const root = repo(spec);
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
