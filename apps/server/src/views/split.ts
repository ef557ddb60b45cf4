import { groupBy } from "@lorewalk/core/internal";
import type { Audience } from "../queries/query.ts";
import { split } from "../queries/split.ts";
import { presenter } from "./present.ts";
import type { Split } from "./types.ts";

/** The proposal of `split`, by the file that the text goes to. */
export async function showSplit(audience: Audience): Promise<Split> {
  const { short, prose, findings } = presenter(audience);
  const { moves, suggestions, agents, diagnostics } = await split.run({}, audience);
  const places = [...groupBy(moves, ({ to }) => to)].map(([to, own]) => ({
    path: short(to),
    // Twin files give up the same text, which a session gets from one of them.
    tokens: Math.max(
      ...[...groupBy(own, ({ path }) => path).values()].map((same) =>
        same.reduce((sum, { tokens }) => sum + tokens, 0),
      ),
    ),
    moves: own.map(({ path, line, heading, laterHeadings, tokens, evidence }) => ({
      ...{ path: short(path), line, heading: [heading, ...laterHeadings].join("; "), tokens },
      evidence: evidence.map(({ text }) => text),
    })),
  }));
  return {
    agents: agents.map(({ agent, before, after, pointedTo }) => ({
      agent,
      before: before.launchTokens,
      after: after.launchTokens,
      pointers: pointedTo.length,
    })),
    places: places.sort((a, b) => b.tokens - a.tokens),
    suggestions: suggestions.map(({ path, line, heading, tokens, reason }) => ({
      ...{ path: short(path), line, heading, tokens },
      reason: prose(reason),
    })),
    findings: findings(diagnostics),
  };
}
