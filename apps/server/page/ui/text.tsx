import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { visible } from "../format.ts";
import { keyed, Some } from "./parts.tsx";

const LINES_AT_ONCE = 500;
const MAX_LINE_LENGTH = 20_000;

interface TextProps {
  text: string;
  /** The number of the first line. */
  from?: number;
  /** Each line's own number, in place of that. A line with 0 has none. */
  numbers?: readonly number[];
  struck?: boolean;
  /** The line to mark and bring into view. */
  mark?: number;
}

function linesOf(text: string, from: number, numbers: TextProps["numbers"]) {
  let [fenced, above] = [false, ""];
  const lines = text
    .replace(/\r?\n$/, "")
    .split(/\r?\n/)
    .map((line, i) => {
      const isFence = /^ {0,3}(```|~~~)/.test(line);
      if (isFence) fenced = !fenced;
      const kind = fenced || isFence ? "code" : /^#{1,6} /.test(line) ? "title" : "";
      above = line.trim() ? line : above;
      return { number: numbers?.[i] ?? from + i, line, kind, above };
    });
  // A line keeps its element when others come above it, so the browser holds it where it is.
  return keyed(lines, ({ above }) => above.slice(0, 200));
}

/** Markdown is only tinted, never rendered: a file can make no link, image or element. */
function Tinted({ line, kind }: { line: string; kind: string }) {
  const text = visible(line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line);
  const parts = kind ? [text] : text.split(/(`[^`]{1,200}`|(?<!\S)@[\w.~/-]+)/);
  return (
    <span class={kind}>
      {parts.map((part, i) =>
        i % 2 ? <span class={part[0] === "@" ? "import" : "code"}>{part}</span> : part,
      )}
    </span>
  );
}

export function Text({ text, from = 1, numbers, struck, mark }: TextProps) {
  const lines = useMemo(() => linesOf(text, from, numbers), [text, from, numbers]);
  const marked = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => marked.current?.scrollIntoView({ block: "center" }), [mark]);
  // A line far down opens with its surroundings, not with all that comes before it.
  const skipped = mark && mark > 10 * LINES_AT_ONCE ? mark - LINES_AT_ONCE : 0;
  const Wrapper = struck ? "del" : "div";
  return (
    <Some of={lines.slice(skipped)} step={(mark ?? 0) - skipped + LINES_AT_ONCE}>
      {(shown) => (
        <Wrapper class="text">
          {shown.map(([key, { number, line, kind }]) => (
            <div
              key={key}
              class={number === mark ? "line marked" : "line"}
              data-line={number || ""}
              ref={number === mark ? marked : null}
            >
              <Tinted line={line} kind={kind} />
            </div>
          ))}
        </Wrapper>
      )}
    </Some>
  );
}
