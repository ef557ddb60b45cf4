import {
  CHUNK,
  isEveryday,
  isStopWord,
  isUnspaced,
  stemOfWord,
  wordsOf,
  wordsOfChunk,
} from "./words.ts";

/** A word of a note that counts for the query's term number `term`. */
interface Hit {
  term: number;
  weight: number;
}

interface Term {
  word: string;
  stem: string;
  everyday: boolean;
}

/** A prompt can hold a whole pasted file, and its start says most. */
const MAX_TERMS = 256;
const MAX_QUERY = 20_000;
/** What a word counts that only starts like the term: `config` and `configuration`. */
const NEAR = 0.4;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function likeness(word: string, term: Term): number {
  if (word === term.word) return 1;
  if (isUnspaced(word)) return term.word.length === 1 && word.includes(term.word) ? 1 : 0;
  const shared = sharedStart(word, term.word);
  if (shared < 2) return 0;
  if (stemOfWord(word) === term.stem) return 1;
  if (/\d/.test(word + term.word) || term.everyday || isStopWord(word)) return 0;
  const [short, long] = [word.length, term.word.length].sort((a, b) => a - b) as [number, number];
  // Beyond Latin script there is no stemmer, and a changed ending is most likely the same word.
  if (word.charCodeAt(0) > 0x24f) return shared >= Math.max(3, short - 2, long - 4) ? 1 : 0;
  return (shared === short && shared >= 4) || shared >= Math.max(6, short - 2) ? NEAR : 0;
}

/** What every ASCII word that counts for the term contains. Stemming may change a last letter. */
const clueOf = ({ word, stem }: Term): string =>
  stem.slice(0, Math.min(4, Math.max(2, stem.length - 1), sharedStart(word, stem)));

const isInChunk = (code: number): boolean =>
  code > 0x7f || (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);

/** The terms of a query, and which words count for them. */
export class Query {
  readonly terms: Term[];
  /** How many of them are not everyday words. */
  readonly telling: number;
  readonly #clue: RegExp;
  readonly #chunk = new RegExp(CHUNK.source, "y");
  readonly #known = new Map<string, readonly Hit[]>();

  constructor(text: string) {
    const words = wordsOf(text.slice(0, MAX_QUERY)).filter((word) => !isStopWord(word));
    const byStem = new Map(words.map((word) => [stemOfWord(word), word]));
    this.terms = [...byStem]
      .slice(0, MAX_TERMS)
      .map(([stem, word]) => ({ word, stem, everyday: isEveryday(stem) }));
    this.telling = this.terms.filter(({ everyday }) => !everyday).length;
    const clues = this.terms.map(clueOf).filter((clue) => /^[a-z\d]+$/.test(clue));
    this.#clue = new RegExp([...clues, "[^\\0-\\x7f]"].join("|"), "gi");
  }

  /**
   * The hits in `text`. Only a chunk that has a clue, or is not ASCII, is looked at, and each
   * distinct one only once. That is fast enough to need no index, which could go stale.
   */
  hitsIn(text: string): Hit[] {
    const found: Hit[] = [];
    this.#clue.lastIndex = 0;
    while (this.#clue.test(text)) {
      let start = this.#clue.lastIndex - 1;
      while (isInChunk(text.charCodeAt(start - 1))) start--;
      this.#chunk.lastIndex = start;
      const chunk = this.#chunk.exec(text)?.[0] ?? text.charAt(start);
      const hits = this.#known.get(chunk) ?? this.#judge(chunk);
      this.#known.set(chunk, hits);
      for (const hit of hits) found.push(hit);
      this.#clue.lastIndex = start + chunk.length;
    }
    return found;
  }

  #judge(chunk: string): readonly Hit[] {
    const hits: Hit[] = [];
    for (const word of wordsOfChunk(chunk)) {
      for (let term = 0; term < this.terms.length; term++) {
        const known = this.terms[term] as Term;
        if (word[0] !== known.word[0] && known.word.length > 1) continue;
        const weight = likeness(word, known);
        if (weight > 0) hits.push({ term, weight });
      }
    }
    return hits;
  }
}
