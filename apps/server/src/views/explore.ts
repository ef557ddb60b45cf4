import { basename, dirname } from "node:path";
import { strippedLines } from "@lorewalk/agents/internal";
import { estimateTokens } from "@lorewalk/core";
import type { AgentId, Listed, Omission, Unlisted } from "@lorewalk/workspace";
import type { ShownEntry } from "../privacy/context.ts";
import { shownContext } from "../queries/agents.ts";
import { type Audience, folderIn } from "../queries/query.ts";
import { linesInFile } from "./line-numbers.ts";
import { presenter } from "./present.ts";
import type { Exploration, LeftOut, Offer, Piece, Views } from "./types.ts";

/** These have no text of their own to lose: it arrives by another route, or there is none. */
const NO_LOST_TEXT = ["duplicate", "import-cycle", "read-refused", "remote", "import-missing"];

/** What the agent does not get of a file that it cuts. */
export function restOf(whole: string, { text, cut }: ShownEntry): string {
  const kept = text.replaceAll("\r\n", "\n").replace(/^\ufeff|\ufffd+$/g, "");
  if (whole.startsWith(kept)) return whole.slice(kept.length);
  return whole
    .split("\n")
    .slice((cut?.line ?? 1) - 1)
    .join("\n");
}

export async function explore(
  { path, agent, from }: Views["explore"][0],
  audience: Audience,
): Promise<Exploration> {
  const show = presenter(audience);
  const { overview } = audience.workspace;
  const target = show.full(path);
  // A link that leads out may be picked. What lies outside may not even be tested for.
  if (!overview.isOwn(target)) folderIn(audience, dirname(target));
  const isFolder = overview.isOwn(dirname(target))
    ? !show.isFile(path)
    : overview.entries(target) !== undefined;
  const start = isFolder ? { dir: target } : { dir: show.full(from), read: [target] };
  const result = await shownContext({ agent: agent as AgentId, ...start }, audience);

  const isShared = audience.isShared ?? (await overview.shared());
  const isPersonal = ({ path }: { path: string }): true | undefined => !isShared(path) || undefined;

  const offerOf = (entry: Listed): Offer => ({
    ...show.place(entry),
    kind: entry.kind,
    name: entry.name,
    onRead: !!entry.trigger,
    tokens: entry.tokens ?? undefined,
    // Some agents write each skill's full path, which a report does not give away.
    text: audience.isShared ? show.unrooted(entry.text) : entry.text,
    personal: isPersonal(entry),
    cut: entry.cut && show.prose(entry.cut.reason),
  });

  async function pieceOf(entry: ShownEntry): Promise<Piece> {
    const { scope, tokens, withheld, cut, trigger } = entry;
    // An agent's note about a failed import has a full path, which a report does not give away.
    const text = audience.isShared ? show.prose(entry.text) : entry.text;
    const reason = entry.importedBy
      ? `imported by ${show.short(entry.importedBy)}`
      : show.prose(entry.reason);
    const whole = withheld ? "" : ((await show.text(entry.path)).text ?? "");
    const piece = {
      path: show.short(entry.path),
      scope,
      reason,
      onRead: !!trigger,
      tokens,
      text,
      lines: linesInFile(text, whole, entry.stripped),
      withheld,
      personal: isPersonal(entry),
    };
    if (!cut) return piece;
    const lost = withheld ? "" : restOf(whole, entry);
    const lostTokens = lost
      ? estimateTokens(lost)
      : Math.round((cut.totalBytes - cut.keptBytes) / 4);
    return {
      ...piece,
      cut: {
        line: cut.line,
        reason: cut.reason,
        remedy: cut.remedy,
        text: lost,
        tokens: lostTokens,
      },
    };
  }

  async function leftOutOf(lost: Omission | Unlisted): Promise<LeftOut> {
    const { path, cause, reason, remedy, by } = lost;
    const hasText = !("kind" in lost || NO_LOST_TEXT.includes(cause));
    const text = hasText ? (await show.text(path)).text : undefined;
    const waiting = cause === "conditional" || cause === "on-request";
    const name = cause === "remote" ? path : show.short(path);
    // A report names no path of the machine that made it.
    const shown =
      audience.isShared && cause !== "remote" && name === path ? `…/${basename(path)}` : name;
    return {
      path: shown,
      reason: show.prose(reason),
      remedy: remedy && show.prose(remedy),
      by: by && show.place(by),
      waiting,
      lostTokens:
        text && (cause === "cap" || cause === "too-large") ? estimateTokens(text) : undefined,
      text,
    };
  }

  const { refusal, totals } = result;
  const entries = [...result.launch, ...result.onRead];
  const stop = refusal && {
    ...refusal,
    rule: "agent-stops",
    severity: "error" as const,
    message: `${result.name} does not start: the file ${refusal.reason}`,
  };
  return {
    from: show.short(result.directory),
    read: isFolder ? undefined : path,
    pieces: await Promise.all(entries.map(pieceOf)),
    leftOut: [
      ...(await Promise.all(result.omitted.map(leftOutOf))),
      ...entries.flatMap(strippedLines).map(({ path, reason }) => ({
        path: show.short(path),
        reason,
        waiting: false,
        isPart: true,
      })),
    ],
    listed: [...result.listed, ...result.listedOnRead].map(offerOf),
    unlisted: await Promise.all(result.unlisted.map(leftOutOf)),
    settingsFiles: result.settingsFiles.map(show.short),
    totals: {
      launch: totals.launch.tokens,
      listed: totals.listed.tokens,
      onRead: totals.onRead.tokens + totals.listedOnRead.tokens,
    },
    limits: result.caps.map(show.limit),
    findings: show.findings(stop ? [stop, ...result.diagnostics] : result.diagnostics),
  };
}
