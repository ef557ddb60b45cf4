import { groupBy } from "@lorewalk/core/internal";
import type { Entry } from "./types.ts";

/** What an agent takes out of a file that it loads. A rule's front matter is meant for the agent, not the model, so it is no loss. */
export function strippedLines({
  path,
  stripped = [],
}: Entry): { path: string; cause: "stripped"; reason: string }[] {
  const isRule = /[\\/]rules[\\/]/.test(path);
  return [...groupBy(stripped, ({ what }) => what)].flatMap(([what, parts]) => {
    const ranges = parts.map(({ line, endLine }) =>
      line === endLine ? `${line}` : `${line}-${endLine}`,
    );
    const lines = `${/^\d+$/.test(ranges.join()) ? "line" : "lines"} ${ranges.slice(0, 10).join(", ")}${ranges.length > 10 ? " and more" : ""}`;
    const reason = `loses its ${what === "comment" ? "HTML comments" : "front matter"}, on ${lines}`;
    return what === "comment" || !isRule ? { path, cause: "stripped" as const, reason } : [];
  });
}
