/* The versions that a document gives for things. */
import { linesOf } from "@lorewalk/syntax/markdown";
import { keyOf } from "../manifests/names.ts";
import { numbersIn, type Stated } from "../manifests/versions.ts";

export interface StatedVersion extends Stated {
  /** What it may be the version of, the longest name first. */
  names: { name: string; key: string; column: number }[];
  line: number;
  /** As it is written, and where. */
  version: string;
  /** It is an entry in a list of what the project is made of. */
  isInStack: boolean;
  column: number;
}

const VERSION =
  /(?<=[\s@:(^~=>≥*`]|\bv|\bv\.)\d{1,4}(?:\.(?:\d+|[x*](?!\w)))*(?![\w%/]|[.,-]\d| ?(?:-|–|to) ?\d)/g;
/** What may stand between a name and its version. */
const GAP = /(?:[`*]* ?[:|]?[`*]* {0,40}[(`*]*(?:version:? |[\^~]|[>=]=? ?|≥ ?)?v?|@[\^~]?)$/;
const NAME = /(?:[\w.@][\w.#@/-]* ){0,2}[\w.#@/-]*[\w#]$/;
/** "Since Go 1.22" stays true for good. */
const DATES_A_FEATURE =
  /\b(?:since|as of|before|until|prior to|from|(?:added|introduced|new|fixed|changed|deprecated|removed|available) in|starting (?:in|with)) [`*]*\S+$/i;
const ITEM = /^\s*[-*+|] +(?:([^:|]{1,30})[:|])?/;
const STACK =
  /\b(?:stack|technolog\w+|requirements|prerequisites|languages?|frameworks?|runtime|dependencies|versions)\b/i;
const OR_LATER = /^[`*]*(?:\+|\)? ?(?:or|and) (?:later|newer|higher|above|up))/i;

export function* versionsIn(document: { text: string }): Iterable<StatedVersion> {
  for (const { text, number: line, kind, heading } of linesOf(document)) {
    if (kind !== "prose" || !/\d/.test(text)) continue;
    for (const { 0: version, index } of text.matchAll(VERSION)) {
      const start = Math.max(0, index - 100);
      const before = text.slice(start, index);
      const [gap = ""] = GAP.exec(before) ?? [];
      const end = start + before.length - gap.length;
      const words = gap ? (NAME.exec(text.slice(start, end))?.[0].split(" ") ?? []) : [];
      const after = text.slice(index + version.length);
      const isEdition = /^ edition/i.test(after) && /^rust$/i.test(words.at(-1) ?? "");
      const names = words.map((_, i) => {
        const name = words.slice(i).join(" ");
        return { name, key: isEdition ? "edition" : keyOf(name), column: end - name.length + 1 };
      });
      if (names.length === 0 || DATES_A_FEATURE.test(text.slice(start, end))) continue;
      const [item, label = ""] = ITEM.exec(text) ?? [];
      const isInStack =
        item !== undefined && text.length < 200 && STACK.test(`${heading} ${label}`);
      const isMinimum = /[>≥]/.test(gap) || OR_LATER.test(after);
      yield {
        names,
        line,
        version,
        column: index + 1,
        numbers: numbersIn(version),
        isMinimum,
        isInStack,
      };
    }
  }
}
