import type { Exploration, Limit } from "../../src/views/types.ts";
import { count, percent, plural, sum } from "../format.ts";
import { Path } from "../ui/parts.tsx";
import { byKind, colourOf, headingOf, tokensOf } from "./pieces.tsx";

interface Segment {
  /** The card that it opens. */
  card: string | number;
  name: string;
  tokens: number;
  tone?: "lost" | "offers";
}

function show(id: Segment["card"]): void {
  const card = document.getElementById(`piece-${id}`) as HTMLDetailsElement | null;
  if (!card) return;
  card.open = true;
  card.querySelector("summary")?.focus();
  card.scrollIntoView({ block: "start" });
}

function segmentsOf({ pieces, leftOut, listed }: Exploration): Segment[] {
  const lost = (card: Segment["card"], name: string, tokens: number | undefined): Segment[] =>
    tokens ? [{ card, name, tokens, tone: "lost" }] : [];
  return [
    ...pieces.flatMap(({ path, tokens, cut }, card) => [
      { card, name: path, tokens },
      ...lost(card, path, cut?.tokens),
    ]),
    ...leftOut.flatMap(({ path, lostTokens }) => lost("", path, lostTokens)),
    ...byKind(listed)
      .map(([card, offers]): Segment => {
        return { card, name: headingOf(card), tokens: tokensOf(offers), tone: "offers" };
      })
      .filter(({ tokens }) => tokens > 0),
  ];
}

function TokenBar({ segments }: { segments: Segment[] }) {
  const total = tokensOf(segments);
  return (
    <div class={segments.length > 60 ? "token-bar dense" : "token-bar"}>
      {segments.map(({ card, name, tokens, tone }) => {
        const label = `${name}: ${plural(tokens, "token")}${tone === "lost" ? " cut" : ""}`;
        return (
          <button
            type="button"
            class={tone}
            tabIndex={-1}
            title={label}
            aria-label={label}
            style={{ flexGrow: tokens, backgroundColor: tone ? undefined : colourOf(Number(card)) }}
            onClick={() => show(card)}
          >
            {tokens / total > 0.12 ? (
              <Path path={tone === "lost" ? "cut" : name} />
            ) : (
              tokens / total > 0.03 && !tone && Number(card) + 1
            )}
          </button>
        );
      })}
    </div>
  );
}

const Gauge = ({ limit: { name, description, used, limit, unit } }: { limit: Limit }) => (
  <div class={used > limit ? "gauge over" : "gauge"} title={description}>
    <code>{name}</code>
    <span class="track">
      <span style={{ width: percent(used / limit) }} />
    </span>
    <span>
      {count(used)} of {count(limit)} {unit}
    </span>
  </div>
);

export function Totals(data: Exploration) {
  const { pieces, leftOut, listed, unlisted, limits, totals } = data;
  const segments = segmentsOf(data);
  const atLaunch = <T extends { onRead: boolean }>(items: T[]): T[] =>
    items.filter(({ onRead }) => !onRead);
  const all = [...pieces, ...listed];
  const personal = tokensOf(atLaunch(all).filter((item) => item.personal));
  const hasUnknown = atLaunch(listed).some(({ tokens }) => tokens === undefined);
  const figures = [
    [totals.launch + totals.listed, "tokens at launch", ""],
    [totals.listed, "of them for skills and the like", ""],
    [totals.onRead, "more on reading", ""],
    [pieces.length, pieces.length === 1 ? "file" : "files", ""],
    [sum(segments, ({ tone, tokens }) => (tone === "lost" ? tokens : 0)), "tokens cut", "bad"],
    [[...leftOut, ...unlisted].filter(({ waiting }) => !waiting).length, "left out", ""],
  ] as const;
  return (
    <section class="card totals" aria-label="Totals">
      <div class="figures">
        {figures
          .filter(([value], i) => value > 0 || i === 0)
          .map(([value, label, tone]) => (
            <p key={label} class={tone}>
              <strong>{count(value)}</strong> {label}
            </p>
          ))}
      </div>
      <TokenBar segments={segments} />
      {hasUnknown && (
        <p class="muted">MCP servers or hooks add more, which only running them would show.</p>
      )}
      {personal > 0 && (
        <p class="muted personal">
          Files that only you have add {plural(personal, "token")} at launch. Budget and Problems
          leave those files out, as CI does.
        </p>
      )}
      {limits
        .filter(({ used, limit }) => used * 20 > limit)
        .map((limit) => (
          <Gauge key={limit.name} limit={limit} />
        ))}
    </section>
  );
}
