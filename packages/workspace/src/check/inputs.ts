import { dirname, join } from "node:path";
import { agentInfo } from "@lorewalk/agents";
import { NEAR_NAMES, type CheckOptions as RunOptions } from "@lorewalk/checks";
import { ancestorsOf, type Diagnostic } from "@lorewalk/core";
import { runGit } from "@lorewalk/source";
import { walk } from "@lorewalk/walker";
import { agentView } from "../agents/view.ts";
import { AGENT_FOLDERS, CATALOG } from "../find/catalog.ts";
import { walkOptions } from "../find/scan.ts";
import { gitViewOf } from "../repo-view.ts";
import type { Session } from "../session.ts";
import type { CheckOptions } from "./index.ts";

const NAMES = [
  ...Object.keys(CATALOG).filter((name) => CATALOG[name]?.kind !== "hooks"),
  ...NEAR_NAMES,
];

/** Tracked files, and those that `git add` would take. Git lists them faster than a walk. */
function filesByGit({ root, repository, env }: Session): string[] | undefined {
  const listing = repository.root
    ? runGit(root, ["ls-files", "-coz", "--exclude-standard"], { env })
    : undefined;
  return listing?.ok ? listing.stdout.toString().split("\0").filter(Boolean) : undefined;
}

/** Finds the files, and joins the flags with the configuration. */
export async function inputsOf(
  session: Session,
  options: CheckOptions,
): Promise<{ inputs: RunOptions; diagnostics: Diagnostic[] }> {
  const { root, config, repository } = session;
  const dir = session.folder(options.dir);
  const view = await agentView(session, !options.withPrivate);
  // Which agents are served, and what exists, is a matter of the whole repository.
  const how = walkOptions(session, {}, { names: NAMES, hidden: AGENT_FOLDERS });
  const walks = await Promise.all([...new Set([root, dir])].map((top) => walk(top, how)));
  // A submodule or a nested worktree is its own repository's to check.
  const isNested = (path: string): boolean =>
    ancestorsOf(dirname(path)).some(
      (folder) => folder.length > root.length && session.source.lstat(join(folder, ".git")),
    );
  const isVisible = ({ path }: { path: string }): boolean =>
    view.source.lstat(path) !== undefined && !(repository.root && isNested(path));
  const problems = walks.flatMap(({ diagnostics }) => diagnostics).filter(isVisible);
  const links = problems.filter(({ rule }) => rule === "broken-link");
  const git = gitViewOf(session);
  const found = walks.flatMap(({ files }) => files).filter(isVisible);
  const inputs: RunOptions = {
    ...view,
    root,
    dir,
    files: [...new Set([...found, ...links].map(({ path }) => path))],
    agents: options.agents?.map((id) => agentInfo(id).id) ?? config.agents,
    git,
    listFiles: () => session.keep("files-by-git", () => filesByGit(session)),
    maxTokens: options.maxTokens ?? config.check?.maxTokens,
    rules: config.check?.rules,
    overrides: config.check?.overrides,
  };
  return { inputs, diagnostics: problems.filter((problem) => !links.includes(problem)) };
}
