import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LeftOut, Piece } from "../../src/views/types.ts";
import { count, visible } from "../format.ts";
import { Icon } from "../ui/icon.tsx";
import { FileLink, Path, ReachBadge } from "../ui/parts.tsx";
import { Text } from "../ui/text.tsx";

const HUES = 8;

export const colourOf = (index: number): string => `var(--hue-${index % HUES})`;

interface FoldProps {
  id?: string;
  open: boolean;
  summary: ComponentChildren;
  children: ComponentChildren;
}

/** Its body is drawn only while it is open. */
function Fold({ id, open: startsOpen, summary, children }: FoldProps) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details
      class="card fold"
      id={id}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <Icon name="chevron" />
        {summary}
      </summary>
      {open && children}
    </details>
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
      {text && (
        <div class={cut ? "scroll to-end" : "scroll"}>
          <Text text={text} />
        </div>
      )}
      {cut && (
        <>
          <p class="note cut">
            <Icon name="cut" />
            <span>
              <strong>Cut at line {count(cut.line)}.</strong>{" "}
              {visible(`${cut.reason}. ${cut.remedy}`)}
            </span>
          </p>
          {cut.text && (
            <div class="scroll">
              <Text text={cut.text} from={cut.line} struck />
            </div>
          )}
        </>
      )}
    </Fold>
  );
}

export function LeftOutCard({ item, open }: { item: LeftOut; open: boolean }) {
  const { path, reason, remedy, by, text, waiting } = item;
  const Name = waiting ? "span" : "del";
  const summary = (
    <>
      <Name class="left-out">
        <Path path={path} />
      </Name>
      <span class="reason">{visible(reason)}</span>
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
      {text && (
        <div class="scroll">
          <Text text={text} struck={!waiting} />
        </div>
      )}
    </Fold>
  );
}
