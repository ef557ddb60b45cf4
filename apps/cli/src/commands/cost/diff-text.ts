import { formatCount, relativePosix, signed } from "@lorewalk/core/internal";
import { codeSpan } from "@lorewalk/cost/internal";
import type { AgentId, ChangeGroup, DiffResult, OnReadChange } from "@lorewalk/workspace";
import type { Io } from "../../io.ts";
import { plural } from "../../output/numbers.ts";
import { TOKENIZER_NOTES } from "./flags.ts";

/** How the two formats differ. */
interface Look extends Pick<Io, "agent"> {
  path(path: string): string;
  title(text: string): string;
  heading(text: string, alarming: boolean): string;
  item(text: string): string;
}

const MAX_FOLDERS = 5;
const MAX_ITEMS = 10;
/** With these bounds a comment stays well under GitHub's 65,536 characters. */
const MAX_GROUPS = 30;

function firstOf(items: readonly string[], limit: number): string[] {
  if (items.length <= limit + 1) return [...items];
  return [...items.slice(0, limit), `and ${formatCount(items.length - limit)} more`];
}

function sentence(group: ChangeGroup, look: Look): string {
  const { agent, linesLost, directories } = group;
  const tokens = group.tokens + group.listedTokens;
  const amount = plural(Math.abs(tokens), tokens > 0 ? "more token" : "fewer token");
  const lines = plural(Math.abs(linesLost), "line");
  const effects = [
    tokens !== 0 && `gets ${amount}`,
    linesLost > 0 && `now loses ${lines}`,
    linesLost < 0 && `gets back ${lines}`,
  ].filter(Boolean);
  const effect = effects.join(" and ") || "gets other text of the same size";
  return `${look.agent(agent).name} ${effect} in ${plural(directories.length, "folder")}`;
}

function groupBlock(group: ChangeGroup, look: Look): string {
  const files = (["added", "removed", "changed"] as const).flatMap((change) =>
    group[change].flatMap((path) =>
      group.recut.includes(path) ? [] : `${change} ${look.path(path)}`,
    ),
  );
  const how = group.linesLost < 0 ? "cut less" : "cut";
  files.push(...group.recut.map((path) => `${how} ${look.path(path)}`));
  const folders = firstOf(group.directories.map(look.path), MAX_FOLDERS).join(", ");
  const items = [...firstOf(files, MAX_ITEMS), `in ${folders}`];
  return [look.heading(sentence(group, look), group.linesLost > 0), ...items.map(look.item)].join(
    "\n",
  );
}

function onReadBlock(changes: readonly OnReadChange[], look: Look): string {
  const agentsOf = new Map<string, AgentId[]>();
  for (const { agent, path, change, tokensBefore, tokensAfter } of changes) {
    const what = `${change} ${look.path(path)}, ${signed(tokensAfter - tokensBefore)} tokens`;
    agentsOf.set(what, [...(agentsOf.get(what) ?? []), agent]);
  }
  const items = [...agentsOf].map(
    ([what, agents]) => `${what} (${agents.map((id) => look.agent(id).name).join(", ")})`,
  );
  const heading = look.heading(
    "Loaded only when a matching file is read, or a skill is used",
    false,
  );
  return [heading, ...firstOf(items, 2 * MAX_ITEMS).map(look.item)].join("\n");
}

function render(result: DiffResult, look: Look): string {
  const { groups, onRead } = result;
  const range = `${result.base.slice(0, 7)} to ${result.head?.slice(0, 7) ?? "the working tree"}`;
  if (groups.length + onRead.length === 0)
    return `No change to what agents are told, from ${range}.`;
  const hidden = groups.length - MAX_GROUPS;
  return [
    look.title(`What agents are told, from ${range}`),
    ...groups.slice(0, MAX_GROUPS).map((group) => groupBlock(group, look)),
    ...(hidden > 0 ? [`And ${plural(hidden, "smaller effect")}; --json lists all.`] : []),
    ...(onRead.length > 0 ? [onReadBlock(onRead, look)] : []),
    TOKENIZER_NOTES[result.tokenizer],
  ].join("\n\n");
}

export const DIFF_FORMATS = {
  text: (result: DiffResult, { agent, short, style }: Io): string =>
    render(result, {
      agent,
      path: short,
      title: style.dim,
      heading: (text, alarming) => style.bold(alarming ? style.red(text) : text),
      item: (text) => `  ${text}`,
    }),
  markdown: (result: DiffResult, { agent }: Io): string =>
    render(result, {
      agent,
      path: (path) => codeSpan(relativePosix(result.root, path) || "."),
      title: (text) => `### ${text}`,
      heading: (text, alarming) => `**${alarming ? "Warning: " : ""}${text}**\n`,
      item: (text) => `- ${text}`,
    }),
};
