/* The versions that a document gives for things. */
import { type Line, linesOf } from "@lorewalk/syntax/markdown";
import { keyOf } from "../manifests/names.ts";
import { numbersIn, type Stated } from "../manifests/versions.ts";

export interface StatedVersion extends Stated {
  /** What it may be the version of, the longest name first. */
  names: { name: string; key: string; column: number }[];
  line: number;
  /** As it is written, and where. */
  version: string;
  column: number;
}

const VERSION =
  /(?<=[\s@:(^~=>≥*`]|\bv|\bv\.)\d{1,4}(?:\.(?:\d+|[x*](?!\w)))*(?![\w%/]|[.,-]\d| ?(?:-|–|to) ?\d| [KMG]i?B\b)/g;
/** What may stand between a name and its version. */
const GAP = /(?:[`*]* ?[:|]?[`*]* {0,40}[(`*]*(?:version:? |[\^~]|[>=]=? ?|≥ ?)?v?|@[\^~]?)$/;
const NAME = /(?:[\w.@][\w.#@/-]* ){0,2}[\w.#@/-]*[\w#]$/;
/** "Since Go 1.22" stays true for good. */
const DATES_A_FEATURE =
  /\b(?:since|as of|before|until|prior to|from|(?:added|introduced|new|fixed|changed|deprecated|removed|available) in|starting (?:in|with)) [`*]*\S+$/i;
const OR_LATER = /^[`*]*(?:\+|\)? ?(?:or|and) (?:later|newer|higher|above|up))/i;

export function* versionsIn(document: { text: string }): Iterable<StatedVersion> {
  for (const { text, number: line, kind } of linesOf(document)) {
    if (kind !== "prose" || !/\d/.test(text)) continue;
    for (const { 0: version, index } of text.matchAll(VERSION)) {
      const start = Math.max(0, index - 80);
      const before = text.slice(start, index);
      const [gap = ""] = GAP.exec(before) ?? [];
      const end = start + before.length - gap.length;
      const words = gap ? (NAME.exec(text.slice(start, end))?.[0].split(" ") ?? []) : [];
      const after = text.slice(index + version.length);
      const isEdition = /^ edition/i.test(after) && /^rust$/i.test(words.at(-1) ?? "");
      const names = (isEdition ? words.slice(-1) : words).map((_, i, all) => {
        const name = all.slice(i).join(" ");
        return { name, key: isEdition ? "edition" : keyOf(name), column: end - name.length + 1 };
      });
      if (names.length === 0 || DATES_A_FEATURE.test(text.slice(start, end))) continue;
      const isMinimum = /[>≥]/.test(gap) || OR_LATER.test(after);
      yield {
        names,
        line,
        version,
        column: index + 1,
        numbers: numbersIn(version),
        isMinimum,
      };
    }
  }
}

/** Only a list's mark, a label or other entries stand before an entry. */
const BEFORE_ENTRY =
  /^\s*(?:[-*+|] +|(?=[^:|]{1,30}:))(?:([^:|]{1,30})[:|])?(?:[^,+|]{1,40}[,+|])*[\s*`]*$/;
const ITEM_START = /^[-*+] +(?:(?:requires|uses?) )?[`*]*$/i;
const STACK =
  /\b(?:stack|technolog\w+|requirements|prerequisites|languages?|frameworks?|runtime|dependencies|versions)\b/i;
const ABOUT_RELEASE =
  /^[+`*]* (?:\w+ )?(?:features?|release|syntax|idioms?|structure|style|changes|migration)\b/i;
/** A text that gives a version this often is telling what came with it. */
const OFTEN = 4;

/** Whether a version is an entry in a list of what the project is made of, or says when a feature came. */
export function roleOf(
  document: { text: string },
  stated: StatedVersion,
  { column }: StatedVersion["names"][number],
  /** How often the document gives a version for this name. */
  count: number,
): "stack" | "feature" | undefined {
  const { text, heading, isHeading } = linesOf(document)[stated.line - 1] as Line;
  const before = text.slice(0, column - 1);
  const after = text.slice(stated.column - 1 + stated.version.length);
  if (ABOUT_RELEASE.test(after)) return "feature";
  const [entry, label = ""] = (text.length < 200 && BEFORE_ENTRY.exec(before)) || [];
  const isWholeItem = ITEM_START.test(before) && /^[+`*]*(?:\.?$|; )/.test(after);
  if (isWholeItem) return "stack";
  if (entry) return STACK.test(`${heading} ${label}`) ? "stack" : undefined;
  const isAside = /(?:\S+ ){4}\($/.test(before.slice(-200)) && /^\+?\)/.test(after);
  const isSince = stated.isMinimum && (isHeading || /\b(?:in|on|with) $|\($/.test(before));
  return isAside || isSince || (count >= OFTEN && (isHeading || /(?:\(|\bin |\[)$/.test(before)))
    ? "feature"
    : undefined;
}
