/* What must stay where every session gets it, whatever it names. */
import { codeSpansIn, type Line } from "@lorewalk/syntax/markdown";
import { linesIn, type Outline, type Passage } from "./outline.ts";
import { isShell } from "./shapes.ts";
import type { Span } from "./types.ts";

const FORBIDS =
  /\b(?:never|do not|don['’]t|must not|mustn['’]t|should not|forbidden|nie(?:mals)?|jamais|nunca|mai)\b|никогда|禁止|不要|切勿|严禁|しないで|てはいけ|금지|마세요/i;
const ACTS =
  /^[\s*_,]*(?:(?:\w+ly|ever|be|try to|attempt to)\s+)?(?:run|execute|invoke|launch|start|push|force[- ]push|deploy|publish|delete|remove|drop|reset|kill|read|open|commit|apply|install)\b|\b(?:when|while) running\b/i;
/** A program with arguments, or a script. */
const COMMAND = /^(?:\.\/\S+|[a-z][\w.-]* +-{0,2}[a-z][\w:.-]*(?: [^=(){};]*)?$)/;

/** In a long sentence, a command that is further than this from a "never" is not what it forbids. */
const NEAR = 60;

const commandsIn = (text: string) => codeSpansIn(text).filter((span) => COMMAND.test(span.text));

/** Whether a line forbids an act that needs no file to be read first. */
export function forbidsAct({ text, kind }: Line): boolean {
  if (kind === "other") return false;
  return text.split(/(?<=[.!?;])\s|。/).some((sentence) => {
    const match = FORBIDS.exec(sentence);
    if (!match) return false;
    // In a block of commands, the warning is a comment.
    if (kind === "code") return /^[^#]*#.*\b(?:run|use)\b/i.test(sentence);
    const [before, after] = [
      sentence.slice(0, match.index),
      sentence.slice(match.index + match[0].length),
    ];
    const isOrder = !/\w(?:s|ed|is|are|and|but|it|they) +$/.test(before);
    const isNear = (span: { text: string; column: number }): boolean =>
      span.column < match.index + NEAR && span.column + span.text.length > match.index - NEAR;
    return commandsIn(sentence).some(isNear) || (isOrder && ACTS.test(after));
  });
}

/** In a language that is not known, any sentence with a command may forbid it. */
export const mayForbid = (line: Line): boolean =>
  line.kind === "prose"
    ? commandsIn(line.text).length > 0
    : isShell(line) && /(?:^|\s)# /.test(line.text);

/** Its items mean something else without the sentence that introduces them. */
export function dependsOnLead(outline: Outline, { line, items: [first] }: Passage): boolean {
  const lead = linesIn(outline, { line, endLine: (first?.line ?? line) - 1 }).findLast(({ text }) =>
    text.trim(),
  );
  const condition = /\b(?:avoid|if|when|unless|only|before|after|except|instead)\b/i;
  return lead !== undefined && (FORBIDS.test(lead.text) || condition.test(lead.text));
}

const BEGINS = /^\s*<!--.*(?:\b|_)(?:begin|start)(?:\b|_).*-->\s*$/i;
const ENDS = /^\s*<!--.*(?:\b|_)end(?:\b|_).*-->\s*$/i;

/** The blocks that a tool keeps up to date between two comments. */
export function managedIn({ lines }: Outline): Span[] {
  const spans: Span[] = [];
  let line: number | undefined;
  for (const { text, number, kind } of lines) {
    if (kind === "code" || text.length > 300) continue;
    if (BEGINS.test(text)) line ??= number;
    else if (line && ENDS.test(text)) {
      spans.push({ line, endLine: number });
      line = undefined;
    }
  }
  return spans;
}

/** From a tag such as `<details>` to its end. Such lines move together, or not at all. */
export function elementsIn({ lines }: Outline): Span[] {
  const open = new Map<string, number[]>();
  const spans: Span[] = [];
  for (const { text, number, kind } of lines) {
    const tags =
      kind === "prose" ? text.replace(/`[^`]*`/g, "").matchAll(/<(\/?)([\w-]+)[^<>]*>/g) : [];
    for (const [, closes, name = ""] of tags) {
      const line = closes ? open.get(name)?.pop() : undefined;
      if (line) spans.push({ line, endLine: number });
      else if (!closes && !open.get(name)?.push(number)) open.set(name, [number]);
    }
  }
  return spans;
}
