/* What must stay where every session gets it, whatever it names. */
import { codeSpansIn, type Line } from "@lorewalk/syntax/markdown";
import { linesIn, type Outline, type Passage } from "./outline.ts";
import { isShell } from "./shapes.ts";
import type { Span } from "./types.ts";

const NEVER = /\b(?:never|do not|don['’]t|must not|mustn['’]t|should not|forbidden)\b|[❌🚫⛔🛑]/iu;
const NEVER_ELSEWHERE =
  /\b(?:nie(?:mals)?|verboten|jamais|interdit|nunca|proh?ibido|mai|vietato|nooit|nigdy|aldrig|asla)\b|никогда|нельзя|запрещ|禁止|不要|不得|切勿|严禁|しない|てはいけ|금지|마세요|말 것/iu;
const FORBIDS = new RegExp(`${NEVER.source}|${NEVER_ELSEWHERE.source}`, "giu");
/** In other languages, such a word may stand anywhere in its sentence. */
const ACTS_ELSEWHERE =
  /\b(?:push|deploy|commit|ausführ|exécut|déploy|ejecut|despl[ie]eg|execut)|запуска|пуш|коммит|执行|推送|部署|提交|実行|プッシュ|デプロイ|コミット|실행|푸시|배포|커밋/i;
/** With a subject before it, or such a verb after it, a "never" says what the code does. */
const AFTER_SUBJECT =
  /(?:\w(?:s|ed|is|are|and|but|it|they)|\b(?!you|we|agent)\w+ (?:must|can|will)) +$/i;
const DESCRIBES = /^ (?!used|called|invoked|executed)(?:an? |[a-z]+(?:[^su]s|[^e]ed)\b)/;
const ACTS =
  /^[\s*_,]*(?:(?:\w+ly|ever|be|try to|attempt to)\s+)?(?:run|execute|invoke|launch|start|push|force[- ]push|deploy|publish|delete|remove|drop|reset|kill|read(?! (?:it|this|them) as)|open|commit|apply|install)\b|\b(?:when|while) running\b/i;
/** A program with arguments, or a script. */
const COMMAND = /^(?:\.\/\S+|[a-z][\w.-]* +-{0,2}[a-z][\w:.-]*(?: [^=(){};]*)?$)/;

/** In a long sentence, a command that is further than this from a "never" is not what it forbids. */
const NEAR = 60;
/** It bounds the time that one sentence takes. */
const MAX_IN_SENTENCE = 8;

/** A formula or a phrase: several plain words, joined by a small one. */
const PHRASE = /^[a-z-]+ \w+(?: \w+)* (?:x|a|the|of|per|is|as|or)(?: \w+)+$|^\w+ as \w+$/;

const commandsIn = (text: string) =>
  codeSpansIn(text).filter((span) => COMMAND.test(span.text) && !PHRASE.test(span.text));

/** Whether the word or sign at `match` forbids a command near it, or an act that follows. */
function forbidsAt(sentence: string, { 0: word, index }: RegExpExecArray): boolean {
  const [before, after] = [
    sentence.slice(Math.max(0, index - NEAR), index),
    sentence.slice(index + word.length),
  ];
  const isInCode = sentence.slice(0, index).split("`").length % 2 === 0;
  if (isInCode || (/^never$/i.test(word) && DESCRIBES.test(after))) return false;
  const isNear = ({ text, column }: { text: string; column: number }): boolean =>
    column < index + NEAR && column + text.length > index - NEAR;
  return commandsIn(sentence).some(isNear) || (!AFTER_SUBJECT.test(before) && ACTS.test(after));
}

/** Whether a line forbids an act that needs no file to be read first. */
export function forbidsAct(line: Line): boolean {
  if (line.kind === "other") return false;
  return line.text.split(/(?<=[.!?;])\s|[。；]/).some((sentence) => {
    const matches = [...sentence.matchAll(FORBIDS)].slice(0, MAX_IN_SENTENCE);
    if (matches.length === 0) return false;
    // In a block of commands, the warning is a comment.
    if (line.kind === "code")
      return isShell(line) ? sentence.includes("#") : /^[^#]*#.*\brun\b/i.test(sentence);
    return (
      (NEVER_ELSEWHERE.test(sentence) && ACTS_ELSEWHERE.test(sentence)) ||
      matches.some((match) => forbidsAt(sentence, match))
    );
  });
}

/** In a language that is not known, any sentence with a command may forbid it. */
export const mayForbid = (line: Line): boolean =>
  line.kind === "prose"
    ? commandsIn(line.text).length > 0
    : isShell(line) && /(?:^|\s)# /.test(line.text);

/** Whether a line sends its reader to the instructions of `folder`. There, it would say nothing. */
export function isSignpost({ text }: Line, folder: string, guides: readonly string[]): boolean {
  const below = text.split(`${folder}/`).slice(1);
  return below.some(
    (rest) =>
      guides.some((name) => rest.startsWith(name)) || /^\.\w+\/(?:rules|skills)\b/.test(rest),
  );
}

/** Its items mean something else without the sentence that introduces them. */
export function dependsOnLead(outline: Outline, { line, items: [first] }: Passage): boolean {
  const lead = linesIn(outline, { line, endLine: (first?.line ?? line) - 1 }).findLast(({ text }) =>
    text.trim(),
  );
  const condition = /\b(?:avoid|if|when|unless|only|before|after|except|instead)\b/i;
  return lead !== undefined && (lead.text.search(FORBIDS) >= 0 || condition.test(lead.text));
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
