import { resolve } from "node:path";
import { type Entry, type Listed, resolveContext } from "@lorewalk/agents";
import { plural } from "@lorewalk/core/internal";
import type { Session } from "../session.ts";
import { withOwnCost } from "./own-cost.ts";
import type { ContextOptions, ContextResult, ContextsResult } from "./types.ts";
import { agentsAsked, startIn } from "./view.ts";

function totalOf(entries: readonly (Entry | Listed)[]): ContextResult["totals"]["launch"] {
  const total = { files: entries.length, bytes: 0, tokens: 0 };
  for (const entry of entries) {
    total.bytes += "bytes" in entry ? entry.bytes : Buffer.byteLength(entry.text);
    total.tokens += entry.tokens ?? 0;
  }
  return total;
}

function notCounted(name: string, listed: readonly Listed[], hasPlugins: boolean): string[] {
  const unknown = (["mcp", "hook"] as const).flatMap((kind) => {
    const { length } = listed.filter((entry) => entry.kind === kind && entry.tokens === null);
    return length > 0 ? plural(length, kind === "mcp" ? "MCP server" : "hook") : [];
  });
  return [
    `${name}'s own prompt, tools${hasPlugins ? " and built-in skills" : ", built-in skills and plug-ins"}`,
    ...(unknown.length > 0
      ? [`what ${unknown.join(" and ")} will add, which only running them would show`]
      : []),
  ];
}

/** `resolver` may answer from sessions that are kept. */
export async function context(
  session: Session,
  options: ContextOptions,
  resolver = resolveContext,
): Promise<ContextResult> {
  const { id, name, version, evidence } = session.catalog.agent(options.agent);
  const read = options.read?.map((path) => resolve(session.dir, path));
  const resolved = resolver(id, { read, ...(await startIn(session, options.dir, options)) });
  const { agent, ...result } = await withOwnCost(session, resolved, !options.repoOnly);
  if (options.exact) {
    const { exactTokens } = await import("./exact-tokens.ts");
    for (const entry of [result.launch, result.onRead, result.listed, result.listedOnRead].flat())
      if (entry.tokens !== null) entry.tokens = exactTokens(entry.text);
  }
  return {
    agent,
    ...{ name, version, evidence },
    ...(options.subagent && { subagent: options.subagent }),
    tokenizer: options.exact ? "o200k" : "estimate",
    totals: {
      launch: totalOf(result.launch),
      onRead: totalOf(result.onRead),
      listed: totalOf(result.listed),
      listedOnRead: totalOf(result.listedOnRead),
    },
    notCounted: notCounted(name, result.listed, session.catalog.agent(id).listsPlugins ?? false),
    ...result,
    diagnostics: session.report(result.diagnostics),
  };
}

export async function contexts(session: Session, options: ContextOptions): Promise<ContextsResult> {
  const agents = await Promise.all(
    agentsAsked(session, { subagent: options.subagent }).map(({ id }) =>
      context(session, { ...options, agent: id }),
    ),
  );
  const diagnostics = session.report(...agents.map((result) => result.diagnostics));
  return { agent: "all", directory: session.folder(options.dir), agents, diagnostics };
}
