/* Most lists have one line of text to an item, and marked spends most of its time on those. */
import type { Token } from "marked";

/** After its bullet, a line that can start no block. */
const TEXT = String.raw`(?:[A-Za-z["]|(?:\*{1,2}\`?|\`)[\w./@])[^\n]*(?<!\s)`;
const LIST = new RegExp(
  String.raw`^(?:(?:- ${TEXT}\n)+|(?:\* ${TEXT}\n)+|(?:\d{1,9}\. ${TEXT}\n)+)(?=$|\n(?:$|[A-Za-z#|>\`]|\*\*\w))`,
);

/** The token for such a list at the start of `text`, with no more than `blocksOf` reads. */
export function plainList(text: string): Token | undefined {
  const raw = LIST.exec(text)?.[0].slice(0, -1);
  const items = raw?.split(/(?<=\n)/).map((line) => ({
    type: "list_item",
    raw: line,
    tokens: [{ type: "text", raw: line.slice(line.indexOf(" ") + 1) }],
  }));
  return raw ? { type: "list", raw, items } : undefined;
}
