/* What Bash makes of a word, as far as that is known without running anything. */
import type * as Unbash from "unbash";
import { active, matchesOf, plain, WILDCARDS, withoutBraces } from "./expand.ts";
import type { Frame, Reading, Stream } from "./reading.ts";

export interface Expansion {
  reading: Reading;
  frame: Frame;
  /** Reads what stands in a node, and gives the output of a substitution. */
  visit(node: Unbash.SyntaxNode): Stream;
}

const BREAK = "\0 ";

/** The common operations on a variable's value. Any other leaves it as it is. */
function operated(
  part: Unbash.ParameterExpansionPart,
  values: readonly string[] | undefined,
  at: Expansion,
) {
  const { operation } = part;
  if (operation?.type !== "Default") {
    at.visit(part);
    const cut = operation?.type === "Remove" ? operation.operand.value : undefined;
    if (cut === undefined || operation?.type !== "Remove") return values;
    return values?.map((value) => {
      if (operation.operator[0] === "#") {
        if (cut === "*/") return value.slice(value.lastIndexOf("/") + 1);
        return value.startsWith(cut) ? value.slice(cut.length) : value;
      }
      const end = /^[./]\*$/.test(cut)
        ? value.lastIndexOf(cut[0] as string)
        : value.endsWith(cut)
          ? value.length - cut.length
          : -1;
      return end < 0 ? value : value.slice(0, end);
    });
  }
  const operand = textsOf(operation.operand, at);
  if (operation.operator.endsWith("?")) return values;
  return operation.operator.endsWith("+") || !values?.some(Boolean) ? operand : values;
}

/** Each thing that a part may become, with its characters marked as in expand.ts. */
function markedPart(part: Unbash.WordPart, isQuoted: boolean, at: Expansion): readonly string[] {
  const split = (values: readonly string[] | undefined): readonly string[] =>
    values?.map((value) =>
      isQuoted ? value : active(value, WILDCARDS).replace(/\s+/g, BREAK),
    ) ?? [part.text];
  const variable = (name: string): readonly string[] | undefined => {
    if (name !== "@" && name !== "*") return at.reading.valuesOf(name, at.frame);
    return at.frame.parameters && [at.frame.parameters.slice(1).join(name === "@" ? BREAK : " ")];
  };
  switch (part.type) {
    case "DoubleQuoted":
    case "LocaleString":
      return markedParts(part.parts, true, at);
    case "SimpleExpansion":
      return split(variable(part.text.slice(1)));
    case "ParameterExpansion":
      return split(operated(part, part.prefix ? undefined : variable(part.parameter), at));
    case "CommandExpansion":
      return split(at.visit(part).texts?.map((text) => text.trimEnd()));
    case "Glob":
      return [active(part.value, WILDCARDS)];
    case "BraceExpansion": {
      if (!part.parts) return [active(part.text, /[{,}*?[]/g)];
      const parts = part.parts.map((one) =>
        one.type === "Literal" ? { ...one, value: active(one.value, /[{,}*?[]/g) } : one,
      );
      return markedParts(parts, false, at).map((list) => `\0{${list}\0}`);
    }
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return [part.value];
    default:
      at.visit(part);
      return [part.text];
  }
}

function markedParts(
  parts: readonly Unbash.WordPart[],
  isQuoted: boolean,
  at: Expansion,
): string[] {
  let all = [""];
  for (const part of parts) {
    const choices = markedPart(part, isQuoted, at);
    if (choices.length > 1) at.reading.spend("words", all.length * choices.length);
    all = all.flatMap((start) =>
      choices.map((choice) => {
        at.reading.spend("characters", choice.length + (choices.length > 1 ? start.length : 0));
        return start + choice;
      }),
    );
  }
  return all;
}

function marked(word: Unbash.Word, isQuoted: boolean, at: Expansion): string[] {
  const all = word.parts ? markedParts(word.parts, isQuoted, at) : [word.value];
  const [home] = (/^~(?:\/|$)/.test(word.text) && at.reading.valuesOf("HOME", at.frame)) || [];
  return home ? all.map((text) => home + text.slice(1)) : all;
}

/** Each text that a word may be where it is not split, as in an assignment. */
export const textsOf = (word: Unbash.Word, at: Expansion): string[] =>
  marked(word, true, at).map((text) => plain(text));

export const hereDocumentOf = ({ parts, text }: Unbash.HereDocBody, at: Expansion): string[] =>
  parts ? markedParts(parts, true, at).map(plain) : [text];

/** Each list of arguments that a word may become. */
export function fieldsOf(word: Unbash.Word, at: Expansion): string[][] {
  const { reading, frame } = at;
  return marked(word, false, at).map((text) =>
    withoutBraces(text, reading)
      .flatMap((each) => each.split(BREAK))
      .filter((field) => field !== "" || /^["']/.test(word.text))
      .flatMap((field) => matchesOf(field, frame.position.folders, reading)),
  );
}
