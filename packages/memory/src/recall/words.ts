import { stemmer } from "stemmer";

/** Runs of characters that may hold words. Only those beyond ASCII need a closer look. */
export const CHUNK = /[0-9A-Za-z\u0080-\uffff]+/g;

/** Scripts that put no spaces between words (Thai to Khmer, Japanese, Chinese), and Hangul. */
const UNSPACED =
  /([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+)/;

const STOP_WORDS = new Set(
  `a about after again all also am an and any anything are as at be because been before being both
  but by can could d did didn do does doesn doing don for from get gets getting got had has have
  having he her here him his how i if in into is isn it its just ll m may me might more most much
  must my need needs no not now of on or other our ours out over please re s shall she should so
  some something such t than that the their them then there these they this those to too up us ve
  very want was we were what when where whether which while who whom whose why will with won would
  you your`.split(/\s+/),
);

/** Words of almost any request. They help to order notes, but alone make none relevant. */
const EVERYDAY = new Set(
  `add ahead always ask back bad best better between big call change continue day different down
  each every explain few find first fix give go good great help hello keep know last let like long
  look lot make many never new next night off ok okay old one only open put right same say see set show
  start still sure take tell thank thing think three time today try two use way well work write
  yes`
    .split(/\s+/)
    .map((word) => stemmer(word)),
);

export const isEveryday = (stem: string): boolean => EVERYDAY.has(stem);

export const isStopWord = (word: string): boolean => STOP_WORDS.has(word);

export const isUnspaced = (word: string): boolean =>
  word.charCodeAt(0) > 0xdff && UNSPACED.test(word);

/** A word, and the parts of one such as `useEffect`. */
function withParts(word: string): string[] {
  const whole = word.toLowerCase();
  if (!/[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}/.test(word)) return [whole];
  const parts = word.split(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/);
  return [whole, ...parts.map((part) => part.toLowerCase())];
}

/** Overlapping pairs of characters stand in for words, as no dictionary is at hand. */
function pairsOf(run: string): string[] {
  if (run.length === 1) return [run];
  return Array.from({ length: run.length - 1 }, (_, i) => run.slice(i, i + 2));
}

/** The words of one chunk, in lower case and without accents. */
export function wordsOfChunk(chunk: string): string[] {
  if (!/[^0-9A-Za-z]/.test(chunk)) return withParts(chunk);
  const bare = chunk.normalize("NFKD").replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/g, "");
  const runs =
    bare
      .normalize("NFC")
      .replaceAll("ß", "ss")
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return runs
    .flatMap((run) => run.split(UNSPACED).filter(Boolean))
    .flatMap((part) => (isUnspaced(part) ? pairsOf(part) : withParts(part)));
}

export const wordsOf = (text: string): string[] => (text.match(CHUNK) ?? []).flatMap(wordsOfChunk);

/** English words lose their endings. Others are matched by their common start instead. */
export const stemOfWord = (word: string): string =>
  word.length <= 40 && /^[a-z]+$/.test(word) ? stemmer(word) : word.replace(/(?<=\d\d)s$/, "");
