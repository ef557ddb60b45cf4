import type { AgentContext, Listed } from "@lorewalk/agents";
import { estimateTokens } from "@lorewalk/core";
import type { Session } from "../session.ts";

export const runsLorewalk = ({ listed }: AgentContext): boolean =>
  listed.some((entry) => entry.lorewalk);

/** `context`, with the text of the hooks and servers that are lorewalk's own, since that is known. */
export async function withOwnCost(
  session: Session,
  context: AgentContext,
  withPrivate: boolean,
): Promise<AgentContext> {
  if (!runsLorewalk(context)) return context;
  // The memory store reads the disk for itself, and its notes age.
  session.inputs.areUnknown = true;
  const { ownText } = await import("../install/install.ts");
  const listed: Listed[] = [];
  for (const entry of context.listed) {
    const text = entry.lorewalk && (await ownText(session, context, entry, withPrivate));
    listed.push(text === undefined ? entry : { ...entry, text, tokens: estimateTokens(text) });
  }
  return { ...context, listed };
}
