import { resolve } from "node:path";
import { MANIFESTS } from "@lorewalk/agents/manifests";
import type { AgentId, ContextOptions, Verdict } from "@lorewalk/workspace";
import { HttpError } from "../errors.ts";
import {
  inlinesPrivate,
  type ShownContext,
  screenContext,
  screenVerdict,
} from "../privacy/context.ts";
import { guardOf, screenDiagnostics } from "../privacy/guard.ts";
import { screenSettings } from "../privacy/settings.ts";
import { type Audience, defineQuery, folderIn } from "./query.ts";

export const AGENT = {
  type: "string",
  description: `One of ${MANIFESTS.map(({ id }) => id).join(", ")}.`,
} as const;

export const DIR = {
  type: "string",
  description: "A folder of the repository. Relative paths start at the folder that is served.",
} as const;

export const WINDOW = {
  type: "integer",
  description: "The model's context window, in tokens.",
} as const;

const REPO_ONLY = {
  type: "boolean",
  description: "Leave out the home, the system, ignored files and all above the repository.",
} as const;

export async function shownContext(
  options: ContextOptions,
  audience: Audience,
): Promise<ShownContext> {
  const { workspace } = audience;
  const isPrivate = guardOf(audience);
  const start = { repoOnly: false, ...options, dir: folderIn(audience, options.dir) };
  if (audience.isShared) start.repoOnly = true;
  const isShared = audience.isShared && !options.read;
  const result = await (isShared
    ? workspace.overview.sharedLaunch(start)
    : workspace.context(start));
  const pastes = [...result.launch, ...result.onRead].some(
    (entry) => !isPrivate(entry.realPath) && inlinesPrivate(entry, isPrivate),
  );
  // An ignored folder is not in that view. The entry is then listed with no text.
  const shared = pastes
    ? await workspace.context({ ...start, repoOnly: true }).catch(() => undefined)
    : undefined;
  return screenContext(
    result,
    isPrivate,
    shared ? [...shared.launch, ...shared.onRead] : [],
    audience.withPrivate || !!start.repoOnly,
  );
}

export const context = defineQuery({
  summary: "What an agent gives its model when it starts in a folder, and then reads some files",
  parameters: {
    dir: DIR,
    agent: { ...AGENT, description: `${AGENT.description} Or all. Default: claude.` },
    read: { type: "strings", description: "A file that the agent reads after launch." },
    window: WINDOW,
    "repo-only": REPO_ONLY,
  },
  async run({ dir, agent, read, window, "repo-only": repoOnly }, audience) {
    const options = { dir, read, window, repoOnly };
    if (agent !== "all") return shownContext({ ...options, agent: agent as AgentId }, audience);
    const all = await audience.workspace.contexts({ ...options, dir: folderIn(audience, dir) });
    const agents = await Promise.all(
      all.agents.map(({ agent }) => shownContext({ ...options, agent }, audience)),
    );
    return { ...screenDiagnostics(all, guardOf(audience)), agents };
  },
});

function shownVerdicts(
  verdicts: readonly Verdict[],
  file: string,
  { from, repoOnly }: { from: string; repoOnly?: boolean },
  audience: Audience,
): Promise<Verdict[]> {
  const screen = async (verdict: Verdict): Promise<Verdict> => {
    const start = { dir: from, agent: verdict.agent, read: [file], repoOnly };
    const shown = verdict.instructions && (await shownContext(start, audience));
    return screenVerdict(
      verdict,
      file,
      shown ? [...shown.launch, ...shown.onRead] : [],
      guardOf(audience),
    );
  };
  return Promise.all(verdicts.map(screen));
}

export const why = defineQuery({
  summary: "Whether each agent loads a file, and why or why not",
  parameters: {
    file: { type: "string", description: "The file to explain. It need not exist yet." },
    line: { type: "integer", description: "Only this line of it." },
    text: { type: "string", description: "In place of file: words to find in any file." },
    read: { type: "strings", description: "A file that the agents read after launch." },
    window: WINDOW,
    from: { ...DIR, description: "The folder that the agents start in." },
    dir: { ...DIR, description: "The same as from." },
    agent: AGENT,
    "repo-only": REPO_ONLY,
  },
  slow: true,
  async run({ file, line, text, read, window, from, dir, agent, "repo-only": repoOnly }, audience) {
    const { workspace } = audience;
    const options = {
      from: folderIn(audience, from ?? dir),
      agent: agent as AgentId,
      read,
      window,
      repoOnly,
    };
    const isPrivate = guardOf(audience);
    if ((file === undefined) === (text === undefined))
      throw new HttpError(400, 'The parameter "file" is missing. Give either it or "text".');
    if (text === undefined) {
      // Outside the repository, even how many lines a file has is private.
      const asked = {
        ...options,
        file: file as string,
        line: isPrivate(resolve(workspace.dir, file as string)) ? undefined : line,
      };
      const result = screenDiagnostics(await workspace.why(asked), isPrivate);
      return {
        ...result,
        verdicts: await shownVerdicts(result.verdicts, result.file, options, audience),
      };
    }
    const result = screenDiagnostics(
      await workspace.whyText({ ...options, text, signal: audience.signal }),
      isPrivate,
    );
    // That a private file holds the words would give its text away, a guess at a time.
    const isShared = await workspace.overview.shared();
    const open = result.matches.filter(
      ({ path }) =>
        audience.withPrivate || (!isPrivate(path) && (isShared(path) || path.endsWith(".md"))),
    );
    const matches = open.map(async (match) => ({
      ...match,
      verdicts: await shownVerdicts(match.verdicts, match.path, options, audience),
    }));
    return { ...result, matches: await Promise.all(matches), total: open.length };
  },
});

export const settings = defineQuery({
  summary: "Claude Code's merged settings, with the origin of each value",
  parameters: { dir: DIR, "repo-only": REPO_ONLY },
  async run({ dir, "repo-only": repoOnly }, audience) {
    const options = { dir: folderIn(audience, dir), repoOnly: !!audience.isShared || repoOnly };
    return screenSettings(await audience.workspace.settings(options), guardOf(audience));
  },
});
