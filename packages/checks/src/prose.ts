/* What the words around a token say of it. */
import { oncePer, remembered } from "@lorewalk/core/internal";
import { type Line, linesOf } from "@lorewalk/syntax/markdown";
import { columnHead, isCounterExample, leadIn, spiltLines } from "./stale/layout.ts";

const EXAMPLE =
  /\b(?:e\.?g\b|for (?:example|instance)|examples?\b|such as|like\b|imagine|suppose|would be|hypothetical|placeholder|pattern\b|convention|naming|named\b|becomes?\b)/i;
/** A layout that is aimed at, or that many things share. */
const WISHED =
  /\b(?:recommended|suggested|proposed|planned|target|future|ideal|typical)\b.{0,30}\b(?:layout|structure|architecture|state|organi[sz]ation)\b/i;
const TO_BE_MADE =
  /\b(?:creat(?:e|es|ed|ing)|generat\w+|scaffold\w*|new|name (?:it|them|your|the|files?)|(?:writ(?:e|es|ten)|sav(?:e|es|ed)|cop(?:y|ies|ied)|logs?|emit\w*|inject\w*|download\w*|mov(?:e|ing))\b.{0,60}\b(?:to|into|as|under|in)|outputs?|produc(?:es|ed)|add (?:an?|one|(?:this |these |the following )?to)|will be|would (?:go|live))\b/i;
const DOUBTED =
  /\b(?:deleted|removed|renamed|retired|replaced|deprecated|no longer|formerly|previously|used to|(?:was|were|been) (?:moved|split|merged)|moved from|(?:does|do|did)(?: not|n't) exist|if (?:it |they |one )?(?:exists?|present|available|missing)|optional(?:ly)?|(?:git-?)?ignored|untracked|outside (?:of )?git|not (?:committed|checked in|tracked))\b/i;
const OTHER_PROJECT =
  /\b(?:(?:other|another|that|sibling|separate|private|upstream|downstream|external|user'?s?|their|consumer|customer|target|companion) (?:\w+ )?(?:repo\w*|projects?)|in (?:its|their) own|upstream(?:'s)?|(?:template|starter)'s|third-party|enterprise-only|closed-source|on (?:the|an?|its) \S+ branch|(?:in|from|see) the (?!same|current|whole|entire|git|main|local)\S+ repo(?:sitory)?(?! root))\b/i;
/** These two stand right beside a token, so that they can only be about it. */
const GONE_BEFORE =
  /(?:(?<!\b(?:is|are|be|being|gets?) )\b(?:deleted|removed|retired|dropped|renamed|replace[sd]|supersede[sd])(?! (?:by|in|on|with|to|when)\b)|\b(?:formerly|previously|used to|no longer|(?:moved|migrated|renamed|extracted|split|ported)(?: \w+)? (?:from|off|out of))\b)(?:[^\w;]+\w+){0,3}(?:[^\w;]+(?:_+|and|or))*[^\w;]*$|\b(?:old|legacy|former|obsolete|no|was|were|drops?|deletes|removes|deprecates)(?:[\s,`*(/]+(?:_{2,}|and|or))*[\s,`*(/]*_?$/i;
const GONE_AFTER =
  /^[^;]{0,100}?(?:\b(?:was|were|been|got|is now|are now) (?:\w+ )?(?:deleted|removed|retired|dropped|renamed|replaced|superseded|moved|merged|folded|split)\b|\b(?:is|are) (?:\w+ )?(?:gone|retired|obsolete)\b|(?:\b(?:is|are) |[(|—:#-] ?\**|^__ )(?:deleted|removed|retired)\b(?! (?:when|on|after|by|at|before|automatically|from)\b)|\bno longer (?:exists?|here|present|in|used|available)\b|\b(?:does|do|did)(?: not|n't) exist|\bif (?:it |they |one )?(?:exists?|present)\b)/i;
const TOLD_IN_PAST = /^__,? (?:then )?(?:was|were|had|did|used to|\w{3,}ed (?:__|an?\b|the\b))/;
const AGAINST =
  /\b(?:no(?!-)|not|never|don't|avoid|instead of|rather than|away from|over)\b[^;:.]{0,60}$|❌/i;
const FORBIDDEN =
  /\b(?:no(?!-)|not|never|don't|avoid|instead|rather than|old|legacy|former|if|unless)\b[^,;:]{0,40}$|❌|\b(?:wrong|incorrect|bad|mistakes?)\W{0,2}:/i;
const POINTS =
  /\b(?:in|at|by|from|under|to|of|into|with|via|through|is|are|and|or|the|see|read|use[sd]?|edit|update|run|check|follow|file|folder|directory) +$/i;
const ABOUT_ANY =
  /^[\W\d]*(?:(?:so|for|given|say|when) )?(?:an?|each|any)\b|\ban? \w+'s\b|\b(?:must|should) (?:live|go|be (?:placed|put)) |\bgo(?:es)? in\b/i;
const ONCE = /\b(?:(?:prior to|before|until) (?:PR )?(?:#\d|v\d)|originally|historical|back when)/i;
const PAST_HEADING =
  /^\W*(?:change ?log|(?:version |change )?history|recent changes)\W*$|\b(?:removed|retired|deleted)\b/i;

/** How far from a token a word can still be about it. */
const REACH = 300;
const blanked = new WeakMap<Line, string>();

/** A line of prose, or the comment in a line of code, with its code and paths blanked. */
function wordsOf(line: Line | undefined): string {
  if (!line || line.kind === "other") return "";
  const blank = (piece: string): string => (/[`/]/.test(piece) ? "_".repeat(piece.length) : piece);
  return remembered(blanked, line, ({ text, kind }) => {
    const comment = kind === "code" ? text.search(/\s(?:#|\/\/|←) |$/) : 0;
    return "_".repeat(comment) + text.slice(comment).replace(/`[^`]*`|[\w@./-]+/g, blank);
  });
}

function sentenceAround(
  lines: readonly Line[],
  number: number,
  column: number,
): { before: string; after: string } {
  const own = wordsOf(lines[number - 1]);
  const isProse = (at: number): boolean => lines[at - 1]?.kind === "prose";
  const next = isProse(number) && isProse(number + 1) ? wordsOf(lines[number]) : "";
  const startsItem = (text: string): boolean => /^\s*(?:[-*+|#>]|\d+[.)]|$)/.test(text);
  const continues = (at: number): boolean =>
    isProse(at) &&
    isProse(at - 1) &&
    !lines[at - 2]?.isHeading &&
    !startsItem(wordsOf(lines[at - 1]));
  let above = "";
  for (let at = number; continues(at) && above.length < REACH; at--)
    above = `${wordsOf(lines[at - 2])} ${above}`;
  const below = startsItem(next) ? "" : ` ${next}`;
  const stop = /(?<!e\.g|i\.e|etc|vs)[.!?]\s/;
  return {
    before: (above + own.slice(0, column - 1)).slice(-REACH).split(stop).at(-1) as string,
    after: (own.slice(column - 1) + below).slice(0, REACH).split(stop)[0] as string,
  };
}

/**
 * Whether the words around a token show it to be an example. A link is made to be followed, so it
 * is one only right after that word.
 */
export function isExample(
  document: { text: string },
  number: number,
  column: number,
  isLink = false,
): boolean {
  const lines = linesOf(document);
  const { before } = sentenceAround(lines, number, column);
  const { heading = "", kind } = lines[number - 1] ?? {};
  if (spiltLines(document).has(number)) return true;
  if (isLink) return /^\W*(?:example|e\.g\.)\W*:\W*\[[^\]]*\]\([\w:]*$/i.test(before);
  return (
    EXAMPLE.test(before) ||
    /\b(?:examples?|naming|templates?|anti-?patterns?)\b/i.test(heading) ||
    /\b(?:e\.g|examples?|such as)\b/i.test(leadIn(lines, number)) ||
    /\bexamples?\b/i.test(columnHead(lines, number, column)) ||
    (kind === "code" && WISHED.test(`${heading}\n${leadIn(lines, number)}`))
  );
}

/** Whether the words at a token say that it has gone. Nothing else in a text overrules proof. */
export function saysGone(document: { text: string }, number: number, column: number): boolean {
  const lines = linesOf(document);
  const { before, after } = sentenceAround(lines, number, column);
  // How long a path is says nothing of how far the words about it are.
  const short = (text: string): string => text.replace(/_{2,}/g, "__");
  return (
    GONE_BEFORE.test(short(before).slice(-120)) ||
    GONE_AFTER.test(short(after)) ||
    TOLD_IN_PAST.test(short(after)) ||
    PAST_HEADING.test(lines[number - 1]?.heading ?? "")
  );
}

/** Whether a token is given only to show a form of name, and the reader is not sent to it. */
export function isSampleName(document: { text: string }, number: number, column: number): boolean {
  const { before } = sentenceAround(linesOf(document), number, column);
  return /\b(?:e\.g|like|such as|for example|naming)\b[\s.,:(`*_]*(?:(?:or|and) [\s,`_]*)?$/i.test(
    before,
  );
}

/** Whether a token's sentence is about any thing of a kind, and so may give it a made-up name. */
export function speaksOfAny(document: { text: string }, number: number, column: number): boolean {
  const { before, after } = sentenceAround(linesOf(document), number, column);
  return ABOUT_ANY.test(before) || /^_+ (?:→|->|maps to|becomes) _/.test(after);
}

/** Whether a token stands in running text, with no backticks and no word or mark that sends the reader to it. */
export function isInPassing(document: { text: string }, number: number, column: number): boolean {
  const lines = linesOf(document);
  const { before } = sentenceAround(lines, number, column);
  return (
    !/^\s*(?:[-*+|#]|\d+[.)])/.test(lines[number - 1]?.text ?? "") &&
    /^\W*(?:\w+\W+){2,}\w+ +$/.test(before) &&
    !POINTS.test(before)
  );
}

/** Whether a token's sentence, line or heading records how things were on some day. */
export function isDatedRecord(document: { text: string }, number: number, column: number): boolean {
  const lines = linesOf(document);
  const line = lines[number - 1];
  return (
    ONCE.test(sentenceAround(lines, number, column).before) ||
    /^\W*20\d\d-\d\d-\d\d/.test(line?.heading ?? "") ||
    /^\W*20\d\d-\d\d-\d\d|\b(?:fixed|merged|landed|shipped)(?: on| in)?\W+20\d\d-\d\d/i.test(
      wordsOf(line),
    )
  );
}

/** Whether the words before a token tell the reader not to use it. */
export const isAdvisedAgainst = (document: { text: string }, number: number, column: number) =>
  AGAINST.test(sentenceAround(linesOf(document), number, column).before);

/** Whether the sentence of a token places it in another project. */
export function isInOtherProject(document: { text: string }, number: number, column: number) {
  const { before, after } = sentenceAround(linesOf(document), number, column);
  return OTHER_PROJECT.test(`${before} ${after}`);
}

/** The wording of a text in another language can excuse nothing, since it is not understood. */
export const isEnglish = oncePer((document: { text: string }): boolean => {
  const sample = linesOf(document).slice(0, 200).map(wordsOf).join(" ");
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const foreign =
    count(/[^\p{Script=Latin}\P{L}]/gu) / 4 +
    count(
      /\b(?:der|die|das|und|nicht|ist|les|des|est|une|pour|el|los|las|que|para|uma|não|het|een|che|di|nie|jest|och|bir)\b/g,
    );
  return foreign <= count(/\b(?:the|and|to|of|for|is|are|with|use|in|not|when)\b/gi);
});

/** Whether the words around a token say that it is gone, may be absent, or is not to be used. */
export function isDisowned(document: { text: string }, number: number, column: number): boolean {
  const lines = linesOf(document);
  const { before, after } = sentenceAround(lines, number, column);
  return (
    FORBIDDEN.test(before) ||
    DOUBTED.test(`${before} ${after}`) ||
    isCounterExample(lines, number) ||
    PAST_HEADING.test(lines[number - 1]?.heading ?? "")
  );
}

/** Whether the words around a token say that the reader or a tool is to make it. */
export function isToBeMade(document: { text: string }, number: number, column: number): boolean {
  const { before, after } = sentenceAround(linesOf(document), number, column);
  return (
    TO_BE_MADE.test(before) ||
    /\b(?:generated|created|written|auto-\w+)\b/i.test(after.slice(0, 120))
  );
}

/** Whether a block of code is brought in as what the reader or a tool is to make. */
export const isLedInAsNew = (document: { text: string }, number: number): boolean =>
  TO_BE_MADE.test(leadIn(linesOf(document), number));

/** Whether the words around a token show that it is not claimed to exist here and now. */
export const isUnclaimed = (document: { text: string }, number: number, column: number): boolean =>
  [isExample, isDisowned, isInOtherProject, isToBeMade].some((test) =>
    test(document, number, column),
  );

const PLACEHOLDER =
  /(?:^|[/_.:-])(?:foo|bar|baz|qux|xx+|xyz|abc|my|your|some|example|sample|name|yyyy|nnn*|123\d*|whatever)(?:$|[/_.:-])|path\/to|(?:^|\/)(?:feature|component|module|domain|entity|resource|thing|something|file|filename|folder|dir|script|my(?!sql|py|st)[a-z]+|[xyz])(?:$|[/.])/i;

export const isPlaceholder = (token: string): boolean =>
  PLACEHOLDER.test(token) ||
  /(?:^|\/)(?:[Mm]y|[Yy]our|[Nn]ew|Foo|Some)[A-Z]|[a-z]Name\b|[_-][XYN][_.-]/.test(token) ||
  /\b(?:snake|kebab|camel|pascal|lower|upper)[_-]?case\b/i.test(token);
