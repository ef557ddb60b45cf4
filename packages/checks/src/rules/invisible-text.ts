import { clip, plural } from "@lorewalk/core/internal";
import { documentKinds } from "../project.ts";
import { builtIn } from "../rule.ts";

const SUSPECT =
  /[\u180e\u200b-\u200d\u202a-\u202e\u2060-\u2064\u2066-\u2069\u3164\ufeff\u{e0000}-\u{e007f}]|\p{Variation_Selector}{2,}/gu;
/** Emoji and some scripts need joiners, and the flags of England, Scotland and Wales need tags. */
const INNOCENT =
  /(?<=[^\0-\x7f\u200b-\u200d])[\u200c\u200d](?![\u200b-\u200d])|\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}/gu;
const TAGS = 0xe0000;

const codeOf = (char: string): number => char.codePointAt(0) as number;

export const invisibleText = builtIn({
  id: "invisible-text",
  severity: "warning",
  summary: "Unicode that a reviewer cannot see and a model can.",
  inFixtures: "same",
  scope: "file",
  kinds: documentKinds(({ sent, isListed }) => sent === "whole" || isListed),
  *check({ path, text }) {
    for (const [i, line] of text.search(SUSPECT) < 0 ? [] : text.split("\n").entries()) {
      const hits = [
        ...line.replace(INNOCENT, (match) => " ".repeat(match.length)).matchAll(SUSPECT),
      ];
      const codes = hits.flatMap(([chars]) => [...chars].map(codeOf));
      if (codes.length === 0) continue;
      const names = [...new Set(codes)]
        .slice(0, 3)
        .map((code) => `U+${code.toString(16).toUpperCase().padStart(4, "0")}`);
      const tags = codes.filter((code) => code >= TAGS + 0x20 && code < TAGS + 0x7f).slice(0, 200);
      const spelled =
        tags.length > 0
          ? ` They spell "${clip(String.fromCharCode(...tags.map((code) => code - TAGS)))}".`
          : "";
      yield {
        path,
        line: i + 1,
        column: (hits[0]?.index ?? 0) + 1,
        subject: names.join(" "),
        message: `This line has ${plural(codes.length, "character")} that a reviewer cannot see and a model can: ${names.join(", ")}.${spelled}`,
        hint: "Delete them, or type the line again.",
      };
    }
  },
});
