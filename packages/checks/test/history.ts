import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Surveyor } from "@lorewalk/agents/internal";
import { startGit } from "@lorewalk/source/internal";
import { commitAll, git, repo, type TreeSpec, tempDir, testEnv } from "@lorewalk-dev/testkit";
import { checkWith, History, Log, withHistory } from "../src/internal.ts";
import { optionsAt } from "./check.ts";

export const CODE =
  "export const total = (items) => items.reduce((sum, item) => sum + item.price, 0);\n";
export const head = (root: string) => git(root, "rev-parse", "HEAD").trim();

/** A repository in which `gone` was removed after the rest was written. */
export function after(spec: TreeSpec, ...gone: string[]) {
  const root = repo({ ...spec, ...Object.fromEntries(gone.map((path) => [path, `${path}\n`])) });
  git(root, "rm", "-q", "--", ...gone);
  commitAll(root);
  return root;
}

/** One rule's findings, once git has been asked about them. */
export async function found(root: string, rule = "stale-path") {
  const options = optionsAt(root);
  const env = testEnv(tempDir());
  const log = await Log.open((args, input) => startGit(root, args, { env, input }), "HEAD");
  const tree = {
    files: () => git(root, "ls-files", "-z").split("\0").filter(Boolean),
    exists: (path: string) => existsSync(join(root, path)),
    read: (path: string) => readFileSync(join(root, path)),
  };
  const { suspects } = checkWith(new Surveyor(root, options), options);
  const findings = await withHistory(suspects, new History(log, tree, (file) => [file]));
  return findings.filter((finding) => finding.rule === rule);
}

export const subjects = async (root: string) => (await found(root)).map(({ subject }) => subject);
