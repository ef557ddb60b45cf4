import { clip, plural } from "@lorewalk/core/internal";
import { hiddenIn, mayHideText } from "../hidden-text.ts";
import { documentKinds } from "../project.ts";
import { builtIn } from "../rule.ts";

const TAGS = 0xe0000;

const codeOf = (char: string): number => char.codePointAt(0) as number;

export const invisibleText = builtIn({
  id: "invisible-text",
  severity: "warning",
  summary: "Unicode that a reviewer cannot see and a model can.",
  inFixtures: "same",
  scope: "file",
  kinds: documentKinds(() => true),
  *check({ path, text }) {
    for (const [i, line] of mayHideText(text) ? text.split("\n").entries() : []) {
      const hits = hiddenIn(line);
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
