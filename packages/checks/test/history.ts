import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Surveyor } from "@lorewalk/agents/internal";
import { allFilesOf, catalogOf } from "@lorewalk/agents/manifests";
import { startGit } from "@lorewalk/source/internal";
import {
  commitAll,
  git,
  repo,
  type TreeSpec,
  tempDir,
  testEnv,
  write,
} from "@lorewalk-dev/testkit";
import { checkWith, History, Log, SourceSearch, settle } from "../src/internal.ts";
import { optionsAt } from "./check.ts";

export const CODE =
  "export const total = (items) => items.reduce((sum, item) => sum + item.price, 0);\n";
export const head = (root: string) => git(root, "rev-parse", "HEAD").trim();

/** A repository with a commit for each step. A file that is `null` is removed. */
export function commits(first: TreeSpec, ...steps: Record<string, string | null>[]) {
  const root = repo(first);
  for (const step of steps) {
    for (const [path, text] of Object.entries(step))
      if (text === null) git(root, "rm", "-rq", "--", path);
      else write(root, { [path]: text });
    commitAll(root);
  }
  return root;
}

/** A repository in which `gone` was removed after the rest was written. */
export const after = (spec: TreeSpec, ...gone: string[]) =>
  commits(
    { ...spec, ...Object.fromEntries(gone.map((path) => [path, `${path}\n`])) },
    Object.fromEntries(gone.map((path) => [path, null])),
  );

/** The findings, once git has been asked about them. */
export async function settled(root: string) {
  const options = optionsAt(root);
  const env = testEnv(tempDir());
  const log = new Log((args, more) => startGit(root, args, { env, ...more }), head(root));
  const search = new SourceSearch({
    files: () => git(root, "ls-files", "-z").split("\0").filter(Boolean),
    read: (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path)) : undefined),
  });
  const kindOf = (path: string) => allFilesOf(catalogOf()).matching(path)[0]?.kind;
  const { suspects } = checkWith(new Surveyor(root, options), options);
  return settle(suspects, search, new History(log, kindOf));
}

export const found = async (root: string, rule = "stale-path") =>
  (await settled(root)).filter((finding) => finding.rule === rule);

export const subjects = async (root: string) => (await found(root)).map(({ subject }) => subject);

/** One rule's findings, as `line severity signal`. */
export const verdicts = async (root: string, rule = "stale-path") =>
  (await found(root, rule)).map(({ line, severity, signal }) => `${line} ${severity} ${signal}`);
