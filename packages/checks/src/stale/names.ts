/* The names of code that a document gives, and the files that it says they are in. */
import { codeSpansIn, type Line, linesOf, linksIn, type Span } from "@lorewalk/syntax/markdown";
import { hasExtension, hasPathShape } from "./mention.ts";
import { importIn } from "./packages.ts";
import { isSource } from "./source-text.ts";

export interface NameUse {
  name: string;
  line: number;
  column: number;
  /** It heads an item of a list or a row of a table. */
  isLabel?: boolean;
  /** The module that a code sample imports it from. */
  from?: string;
  /** The source file that stands next to it, with only a word or two between them. */
  file?: string;
}

/** One name, perhaps called, set, used as a tag or reached through others. */
const NAME = /^([@$<]?)(\w+(?:(?:\.|::|#|->)\w+)*)(?:<[^<>]*>)?(?:!?\(.*\)|!|=\S*| ?\/?>)?$/;
/** A single word is too likely to be used for something else. */
const COMPOUND = /^(?=\D.{4}).*(?:[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z])/;
const NAME_THEN_FILE =
  /^[`*]* ?(?:(?:\w+ )?\(?(?:is |are )?(?:(?:defined|declared|implemented|lives?) )?(?:in|from)|\(|→|->|—|-|\|) [[`*]*$|^`\*{0,2} \([[`]*$/;
const FILE_THEN_NAME = /^[`*)]*(?:'s|:| \(| [→—-]| (?:defines|exports|contains|has)) ?[`*]*$/;

const endOf = ({ text, column }: Span): number => column + text.length;

/** The source files that a line names. A link starts where its text does. */
function filesIn(text: string): (Span & { start: number })[] {
  const links = linksIn(text).map((span) => ({
    ...span,
    start: text.lastIndexOf("[", span.column - 1) + 2,
  }));
  const code = codeSpansIn(text).map((span) => ({ ...span, start: span.column }));
  return [...links, ...code].filter((span) => hasPathShape(span.text) && isSource(span.text));
}

function inProse({ text, number: line }: Line): NameUse[] {
  const files = /\.\w+[`)]/.test(text) ? filesIn(text) : [];
  const between = (from: number, to: number): string =>
    from < to ? text.slice(from - 1, to - 1) : "";
  return codeSpansIn(text).flatMap((span) => {
    const [, sigil = "", path = ""] = NAME.exec(span.text) ?? [];
    const isFile = hasExtension(span.text) && !span.text.includes("(");
    if (!path || isFile) return [];
    const file =
      files.find(({ start }) => NAME_THEN_FILE.test(between(endOf(span), start))) ??
      files.find((one) => FILE_THEN_NAME.test(between(endOf(one), span.column)));
    const isLabel = /^\s*(?:[-*+|]|\d+\.) *\**`$/.test(text.slice(0, span.column - 1));
    return [...path.matchAll(/\w+/g)].flatMap(({ 0: name, index }) => {
      const column = span.column + sigil.length + index;
      const isLast = index + name.length === path.length;
      return COMPOUND.test(name)
        ? {
            name,
            line,
            column,
            isLabel,
            file: isLast && !file?.text.includes(name) ? file?.text : undefined,
          }
        : [];
    });
  });
}

function inSample({ text, number: line }: Line): NameUse[] {
  const { from, names } = importIn(text);
  return names.flatMap((use) => (COMPOUND.test(use.name) ? { ...use, line, from } : []));
}

export const namesIn = (document: { text: string }): NameUse[] =>
  linesOf(document).flatMap((line) => {
    if (line.kind === "code") return line.text.includes("import ") ? inSample(line) : [];
    return line.kind === "prose" && line.text.includes("`") ? inProse(line) : [];
  });
