import { type AgentId, resolveContext } from "@lorewalk/agents";
import { comparePaths, type Diagnostic, UsageError, usableWindow } from "@lorewalk/core";
import { walk } from "@lorewalk/walker";
import { agentView } from "../agents/view.ts";
import { walkOptions } from "../find/scan.ts";
import type { Session } from "../session.ts";
import type { BudgetOptions, BudgetResult, BudgetRow, CostlyFile } from "./index.ts";
import { agentsToAsk, startFolders, sum, tokenCounter } from "./survey.ts";

interface Use {
  tokens: number;
  folders: Set<string>;
  agents: Set<AgentId>;
}

function windowOf(tokens: number | undefined): BudgetResult["window"] {
  if (tokens === undefined) return undefined;
  const usable = usableWindow(tokens);
  if (usable > 0) return { tokens, usable };
  throw new UsageError(
    `A window must be over ${tokens - usable} tokens, which compaction keeps free.`,
  );
}

function costliest(uses: ReadonlyMap<string, Use>): CostlyFile[] {
  return [...uses]
    .map(([path, use]) => ({
      path,
      tokens: use.tokens,
      folders: use.folders.size,
      agents: [...use.agents],
    }))
    .sort((a, b) => b.tokens * b.folders - a.tokens * a.folders || comparePaths(a.path, b.path));
}

export async function budget(session: Session, options: BudgetOptions): Promise<BudgetResult> {
  const window = windowOf(options.window);
  const dir = session.folder(options.dir);
  const view = await agentView(session, !options.withPrivate);
  const visibleIn = async (folder: string) => {
    const { files, diagnostics } = await walk(folder, walkOptions(session, {}));
    return { files: files.filter(({ path }) => view.source.stat(path)), diagnostics };
  };
  const found = await visibleIn(dir);
  // Which agents are served is a matter of the whole repository.
  const all = dir === session.root || options.agent ? found : await visibleIn(session.root);
  const agents = agentsToAsk(session, options.agent, all.files, view.source);
  const tokensOf = await tokenCounter(options.exact);

  const rows: BudgetRow[] = [];
  const uses = new Map<string, Use>();
  const diagnostics: Diagnostic[][] = [found.diagnostics];
  for (const directory of startFolders(dir, found.files)) {
    for (const agent of agents) {
      const { launch, omitted, caps, ...context } = resolveContext(agent, {
        ...view,
        cwd: directory,
      });
      const tokens = sum(launch, tokensOf);
      const truncated =
        launch.some((entry) => entry.truncated) ||
        omitted.some(({ cause }) => cause === "cap" || cause === "too-large");
      const bytes = sum(launch, (entry) => entry.bytes);
      const share = window && { share: tokens / window.usable };
      rows.push({
        directory,
        agent,
        files: launch.length,
        bytes,
        tokens,
        truncated,
        caps,
        ...share,
      });
      diagnostics.push(context.diagnostics);
      for (const entry of launch) {
        const use = uses.get(entry.realPath) ?? {
          tokens: 0,
          folders: new Set(),
          agents: new Set(),
        };
        use.tokens = Math.max(use.tokens, tokensOf(entry));
        use.folders.add(directory);
        use.agents.add(agent);
        uses.set(entry.realPath, use);
      }
    }
  }
  return {
    rows: rows.sort((a, b) => b.tokens - a.tokens),
    files: costliest(uses),
    tokenizer: options.exact ? "o200k" : "estimate",
    ...(window && { window }),
    diagnostics: session.report(diagnostics.flat()),
  };
}
