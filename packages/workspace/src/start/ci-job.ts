/* The CI job that `init` writes, for the platform that the repository is on. */
import { join } from "node:path";
import { readGitConfig } from "@lorewalk/repo-root";
import { readText } from "@lorewalk/source";
import type { Session } from "../session.ts";

export interface CiJob {
  platform: string;
  path: string;
  text: string;
  /** What a person must do for it to run. */
  todo?: string;
}

const WORKFLOWS = ".github/workflows";
const GITLAB = ".gitlab-ci.yml";
const GITLAB_PART = ".gitlab/lorewalk.yml";

const installing = (from: string): string => `npm install --global --install-links ${from}`;

const gitHub = ({ root }: Session, from: string): CiJob => ({
  platform: "GitHub Actions",
  path: join(root, WORKFLOWS, "lorewalk.yml"),
  text: `name: Agent instructions

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  lorewalk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The history shows which paths and names are out of date.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: ${installing(from)}
      - run: lorewalk check --format github
`,
});

function gitLab({ root, source }: Session, from: string): CiJob {
  const isPart = source.lstat(join(root, GITLAB)) !== undefined;
  return {
    platform: "GitLab",
    path: join(root, isPart ? GITLAB_PART : GITLAB),
    ...(isPart && { todo: `Add "- local: ${GITLAB_PART}" to the include list of ${GITLAB}.` }),
    text: `lorewalk:
  image: node:22
  inherit:
    default: false
  variables:
    # The history shows which paths and names are out of date.
    GIT_DEPTH: "0"
  script:
    - ${installing(from)}
    - lorewalk check --format gitlab > lorewalk.json || true
    - lorewalk check
  artifacts:
    when: always
    reports:
      codequality: lorewalk.json
`,
  };
}

/** The CI file that runs lorewalk already. */
export function existingJob({ root, source }: Session): string | undefined {
  const workflows = (source.list(join(root, WORKFLOWS)) ?? []).map(({ name }) =>
    join(WORKFLOWS, name),
  );
  return [...workflows, GITLAB, GITLAB_PART]
    .map((name) => join(root, name))
    .find((path) => {
      const file = readText(source, path);
      return file.ok && /^[^#\n]*\blorewalk(?:@| +(?:check|review)\b)/m.test(file.text);
    });
}

/** Where the repository is hosted counts first, and then which platform's files it has. */
export function newJob(session: Session, from: string): CiJob | undefined {
  const { root, source, repository, home, env } = session;
  const url =
    repository.kind === "none"
      ? ""
      : readGitConfig(repository, { home, env }).get("remote.origin.url");
  const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]*)/.exec(url ?? "")?.[1] ?? "";
  const has = (name: string): boolean => source.lstat(join(root, name)) !== undefined;
  const signs = [
    [host.includes("github"), gitHub],
    [host.includes("gitlab"), gitLab],
    [has(WORKFLOWS), gitHub],
    [has(GITLAB), gitLab],
    [has(".github"), gitHub],
  ] as const;
  return signs.find(([holds]) => holds)?.[1](session, from);
}
