import { createRequire } from "node:module";
import type { NameEnds } from "@lorewalk/source/internal";
import type picomatch from "picomatch";
import { isPlainText, refuse } from "./syntax.ts";

const require = createRequire(import.meta.url);

/** What one name on a path must look like. */
export interface Segment extends NameEnds {
  /** Without `dot`, a wildcard does not stand for the dot that starts a hidden name. */
  matches(name: string, dot: boolean): boolean;
}

/** With `*` the only wildcard, the pieces between can be looked for in turn, in linear time. */
function starSegment(text: string): Segment {
  const [head = "", ...pieces] = text.split("*");
  const tail = pieces.pop() as string;
  function matches(name: string, dot: boolean): boolean {
    if (!name.endsWith(tail) || !(head ? name.startsWith(head) : dot || !name.startsWith(".")))
      return false;
    let from = head.length;
    for (const piece of pieces) {
      const at = name.indexOf(piece, from);
      if (at < 0) return false;
      from = at + piece.length;
    }
    return name.length - tail.length >= from;
  }
  return { literal: undefined, head, tail, matches };
}

function picomatchSegment(text: string): Segment {
  const { makeRe }: typeof picomatch = require("picomatch");
  const compile = (dot: boolean): RegExp => {
    try {
      // The fast paths have rules of their own, which hold only for a whole pattern.
      const options = { dot, nonegate: true, posix: true, fastpaths: false, debug: true };
      return makeRe(text, options);
    } catch {
      return refuse(text, "is not a valid pattern");
    }
  };
  const [visible, any] = [compile(false), compile(true)];
  // A folder may really be called `[id]` or `(shop)`.
  const matches = (name: string, dot: boolean): boolean =>
    name === text || (dot ? any : visible).test(name);
  const tail = text.includes("|") ? "" : (/\w*$/.exec(text)?.[0] ?? "");
  return { literal: undefined, head: "", tail, matches };
}

export const literalSegment = (text: string): Segment => ({
  literal: text,
  head: text,
  tail: text,
  matches: (name) => name === text,
});

export function compileSegment(text: string): Segment {
  if (isPlainText(text)) return literalSegment(text);
  return isPlainText(text.replaceAll("*", "")) ? starSegment(text) : picomatchSegment(text);
}
