import { traitsOf } from "@lorewalk/agents/internal/kinds";
import type { LeftOut, Offer, Piece } from "../../src/views/types.ts";
import { count, sum, visible } from "../format.ts";
import { Fold } from "../ui/fold.tsx";
import { Icon } from "../ui/icon.tsx";
import { FileLink, keyed, Path, ReachBadge } from "../ui/parts.tsx";
import { Text } from "../ui/text.tsx";

const HUES = 8;

export const colourOf = (index: number): string => `var(--hue-${index % HUES})`;

export const headingOf = (kind: string): string => traitsOf({ kind }).heading ?? kind;

export const tokensOf = (items: readonly { tokens?: number }[]): number =>
  sum(items, ({ tokens }) => tokens ?? 0);

export const byKind = (offers: readonly Offer[]): [string, Offer[]][] =>
  [...new Set(offers.map(({ kind }) => kind))].map((kind) => [
    kind,
    offers.filter((offer) => offer.kind === kind),
  ]);

const Scroll = ({ toEnd, ...text }: Parameters<typeof Text>[0] & { toEnd?: boolean }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
  <div class={toEnd ? "scroll to-end" : "scroll"} tabIndex={0}>
    <Text {...text} />
  </div>
);

/** The entries of one kind, as one card. */
export function OffersCard({ kind, offers }: { kind: string; offers: Offer[] }) {
  const unknown = offers.filter(({ tokens }) => tokens === undefined).length;
  const summary = (
    <>
      <span class="order offers">{"\u00a0"}</span>
      <strong>
        {headingOf(kind)} ({count(offers.length)})
      </strong>
      <span class="reason">
        {unknown > 0 && `${count(unknown)} of unknown size, which only running them would show`}
      </span>
      {offers.some(({ cut }) => cut) && <ReachBadge reach="cut" />}
      <span class="number">{unknown < offers.length && count(tokensOf(offers))}</span>
    </>
  );
  return (
    <Fold id={`piece-${kind}`} open={false} summary={summary}>
      <ul class="offer-list">
        {keyed(offers, ({ path }) => path).map(([key, offer]) => (
          <li key={key}>
            <div class="spread">
              <FileLink path={offer.path} line={offer.line} />
              {offer.onRead && <ReachBadge reach="on-read" />}
              <span class="number">{offer.tokens === undefined ? "?" : count(offer.tokens)}</span>
            </div>
            <code>{visible(offer.text.trim() || offer.name)}</code>
            {offer.cut && <p class="bad">{visible(offer.cut)}</p>}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function PieceCard({ piece, index, open }: { piece: Piece; index: number; open: boolean }) {
  const { path, reason, scope, tokens, text, cut, withheld, onRead } = piece;
  const summary = (
    <>
      <span class="order" style={{ background: colourOf(index) }}>
        {index + 1}
      </span>
      <Path path={path} />
      <span class="reason">{visible(reason)}</span>
      {scope !== "project" && <span class="tag">{scope}</span>}
      {onRead && <ReachBadge reach="on-read" />}
      {cut && <ReachBadge reach="cut" />}
      <span class="number">{count(tokens)}</span>
    </>
  );
  return (
    <Fold id={`piece-${index}`} open={open} summary={summary}>
      {withheld && (
        <p class="note">
          <Icon name="lock" />
          <span>
            Text from outside the repository is not shown. Start the server with{" "}
            <code>--with-private</code> to see it.
          </span>
        </p>
      )}
      {text && <Scroll toEnd={!!cut} text={text} numbers={piece.lines} />}
      {cut && (
        <>
          <p class="note cut">
            <Icon name="cut" />
            <span>
              <strong>Cut at line {count(cut.line)}.</strong>{" "}
              {visible(`${cut.reason}. ${cut.remedy}`)}
            </span>
          </p>
          {cut.text && <Scroll text={cut.text} from={cut.line} struck />}
        </>
      )}
    </Fold>
  );
}

export function LeftOutCard({ item, open }: { item: LeftOut; open: boolean }) {
  const { path, reason, remedy, by, text, waiting, lostTokens } = item;
  const Name = waiting || item.isPart ? "span" : "del";
  const summary = (
    <>
      <Name class="left-out">
        <Path path={path} />
      </Name>
      <span class="reason">{visible(reason)}</span>
      {lostTokens !== undefined && <span class="number bad">{count(lostTokens)}</span>}
    </>
  );
  return (
    <Fold open={open} summary={summary}>
      {(remedy || by) && (
        <p class="note">
          <Icon name="info" />
          <span>
            {visible(remedy ?? "")} {by && <FileLink {...by} />}
          </span>
        </p>
      )}
      {text && <Scroll text={text} struck={!waiting} />}
    </Fold>
  );
}
