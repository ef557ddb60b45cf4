import { join, resolve } from "node:path";
import { Surveyor } from "@lorewalk/agents/internal";
import type { CheckOptions as RunOptions } from "@lorewalk/checks";
import { checkWith, type Suspect } from "@lorewalk/checks/internal";
import { type Diagnostic, uniqueDiagnostics } from "@lorewalk/core";
import { comparePaths, relativePosix } from "@lorewalk/core/internal";
import type { Tree } from "@lorewalk/cost/internal";
import type { Source } from "@lorewalk/source";
import { openGitView } from "@lorewalk/walker";
import { viewThrough } from "../agents/view.ts";
import { configuredFiles } from "../audit/configured.ts";
import { loadConfig } from "../config/load.ts";
import { walkOptions } from "../find/walk-options.ts";
import { headOf } from "../git-state.ts";
import { realPlace } from "../real-place.ts";
import { listPathsAhead, walkTracked } from "../repo-files.ts";
import { checkoutOf, isInSubmodule, repositoryGit } from "../repo-view.ts";
import type { Session } from "../session.ts";
import { agentFileSearch, type OpenSurvey, openSurvey } from "../survey.ts";
import { styleOf } from "../sync/style.ts";
import { isExecutable, isExecutableAt } from "./executable.ts";
import { prepareHistory, settleAt, settleNow } from "./history.ts";
import { ownCosts } from "./own-costs.ts";
import type { CheckOptions } from "./types.ts";

export interface Commit extends Tree {
  commit: string;
}

/** One state of the repository, with its own configuration, and what the rules found in it. */
export type Judged = Awaited<ReturnType<typeof judge>>;

/** What is asked of git in another way for a commit than for the working tree. */
interface State extends Pick<RunOptions, "dir" | "git" | "isExecutable" | "parity"> {
  settle(suspects: readonly Suspect[]): ReturnType<typeof settleNow>;
}

/** Web frameworks name a folder after the address that it serves, such as `agents.md`. */
const isRoute = (source: Source, { rule, path }: Diagnostic): boolean =>
  rule === "not-a-file" && (source.list(path) ?? []).some(({ name }) => !/\.md$|^\./.test(name));

/** Runs the rules, with the flags joined to the configuration. */
async function judge(
  session: Session,
  options: CheckOptions,
  open: () => Promise<OpenSurvey>,
  { dir, git, isExecutable, parity, settle }: State,
) {
  const { root, config } = session;
  const maxTotalTokens = options.maxTotalTokens ?? config.check?.maxTotalTokens;
  const complete = maxTotalTokens ? await ownCosts(session, await open(), options) : undefined;
  const survey = await open();
  const only = options.files?.flatMap((path) => [
    resolve(session.dir, path),
    realPlace(session, path),
  ]);
  const inputs: RunOptions = {
    ...survey.view,
    root,
    dir,
    only,
    files: survey.files,
    configured: configuredFiles(session),
    agents: options.agents ?? config.agents,
    git,
    submodules: () => checkoutOf(session).submodules(),
    isExecutable,
    listFiles: survey.listFiles,
    maxTokens: options.maxTokens ?? config.check?.maxTokens,
    maxTotalTokens,
    complete,
    rules: { ...config.check?.rules, ...(options.skipSymbols && { "stale-symbol": "off" }) },
    overrides: config.check?.overrides,
    fixStyle: () => styleOf(session),
    parity,
    customRules: session.plugins.rules,
  };
  const walked = survey.diagnostics.filter(
    (found) => (only?.includes(found.path) ?? true) && !isRoute(inputs.source, found),
  );
  const { surveyor } = survey;
  const report = checkWith(surveyor, inputs);
  return { ...report, ...(await settle(report.suspects)), session, surveyor, inputs, walked };
}

export async function judgeWorkingTree(session: Session, options: CheckOptions): Promise<Judged> {
  const dir = session.folder(options.dir);
  void headOf(session);
  const listed = listPathsAhead(session);
  const parity = options.parity
    ? await (await import("../sync/parity.ts")).parityOf(session, { dir, agents: options.agents })
    : undefined;
  const open = () => openSurvey(session, { ...options, dir, asRepository: true });
  await open();
  await Promise.all([prepareHistory(session), listed]);
  return judge(session, options, open, {
    dir,
    parity,
    git: repositoryGit(session),
    isExecutable: (path) => isExecutable(session, path),
    settle: (suspects) => settleNow(session, suspects, options.overlay),
  });
}

/** A commit is judged by its own configuration and ignore rules. */
export async function judgeCommit(
  now: Session,
  { commit, source, paths }: Commit,
  options: CheckOptions,
): Promise<Judged> {
  const { root, home, env, catalog, plugins } = now;
  const ids = {
    agents: catalog.agents.map(({ id }) => id),
    rules: plugins.rules.map(({ id }) => id),
  };
  const { config, diagnostics: problems } = await loadConfig(root, ids, source);
  const session: Session = {
    ...now,
    config,
    report: (...lists) => uniqueDiagnostics([problems, ...lists].flat()),
  };
  const found = await walkTracked(
    session,
    source,
    walkOptions(session, {}, agentFileSearch(session)),
  );
  const dangling = found.diagnostics.filter(({ rule }) => rule === "broken-link");
  const leadsIntoSubmodule = (path: string): boolean =>
    isInSubmodule(now, resolve(path, "..", source.readLink(path) ?? ""));
  const files = [...found.files, ...dangling.filter(({ path }) => !leadsIntoSubmodule(path))];
  const routes = paths.map((path) => relativePosix(root, path));
  const view = viewThrough(session, source);
  const survey: OpenSurvey = {
    surveyor: new Surveyor(root, view),
    view,
    files: [...new Set(files.map(({ path }) => path))].sort(comparePaths),
    listFiles: () => routes,
    diagnostics: found.diagnostics.filter((one) => !dangling.includes(one)),
  };
  const rules = openGitView(root, { home, env, source });
  const isTracked = (path: string): boolean => source.lstat(path) !== undefined;
  const isIgnored = (path: string, isFolder: boolean): boolean =>
    isInSubmodule(now, join(path, ".git")) || (!isTracked(path) && rules.isIgnored(path, isFolder));
  const dir = now.folder(options.dir);
  const state: State = {
    dir: isTracked(dir) ? dir : root,
    git: { isIgnored, isTracked },
    isExecutable: (path) => isExecutableAt(session, commit, path),
    settle: (suspects) => settleAt(session, { commit, source, routes }, suspects),
  };
  // The file that is asked about may have had another name.
  return judge(session, { ...options, files: undefined }, async () => survey, state);
}
