import { splitFrontMatter } from "@lorewalk/core";
import { oncePer } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import { globMatcher, type Matcher, splitGlobs } from "../engine/globs.ts";
import {
  frontMatterSpan,
  keyLines,
  keysByLine,
  parseKeys,
  scopedBy,
  unquote,
} from "../engine/rule.ts";
import type { Draft, TextFile } from "../engine/run.ts";
import { stringsOf, textOf, withoutBom } from "../engine/text.ts";
import type { Rule } from "../types.ts";

const partsOf = oncePerFile((bytes) => splitFrontMatter(withoutBom(textOf(bytes))));

export function bodyOf({ bytes }: TextFile): Pick<Draft, "text" | "stripped"> {
  const { body, yaml } = partsOf(bytes);
  return { text: body, stripped: frontMatterSpan(yaml) };
}

/** Real rules leave `globs: *.ts` unquoted, which is no YAML, so lines are read as a fallback. */
export const ruleOf = oncePerFile((bytes): Rule => {
  const { yaml = "" } = partsOf(bytes);
  const parsed = parseKeys(yaml);
  const values = "keys" in parsed ? parsed.keys : keysByLine(yaml);
  const keys = keyLines(yaml);
  if (String(values.alwaysApply) === "true")
    return { applies: "always", keys, line: keys.alwaysApply };
  const items = /^globs:\s*\n((?:[ \t]*-.*\n?)+)/m.exec(yaml)?.[1]?.replace(/^[ \t]*-/gm, ",");
  const written =
    "keys" in parsed
      ? stringsOf(values.globs)
      : [items ?? String(values.globs ?? "").replace(/^\[(.*)\]$/, "$1")];
  const globs = written
    .flatMap(splitGlobs)
    .map((glob) => unquote(glob).replace(/^["']|["']$/g, ""));
  if (globs.length > 0) return { applies: "on-match", keys, ...scopedBy(globs, keys.globs) };
  return {
    applies: "on-request",
    keys,
    ...(Boolean(values.description) && { line: keys.description }),
  };
});

/** A glob without `/` is tried on the name: see `unsureOfDepth`. */
export const matcher = oncePer((globs: readonly string[]): Matcher => {
  const tests = globs.map((glob) =>
    globMatcher(glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`, { basic: true }),
  );
  return (path) => tests.some((test) => test(path));
});
