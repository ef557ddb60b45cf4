import type { NoteFields } from "../notes/format.ts";
import { Query } from "./query.ts";
import { CHUNK } from "./words.ts";

type Searchable = Pick<NoteFields, "name" | "description" | "body">;

export interface Ranked<T> {
  note: T;
  score: number;
  /** How many of the query's terms the note has, and how many in its name or description. */
  matched: number;
  inHeading: number;
}

/** BM25F: the fields' counts are weighed and added before they saturate. */
const WEIGHTS = { name: 3, description: 2, body: 1 };
const K1 = 1.2;
const B = 0.75;
const PATH_LIFT = 2;

interface Counts {
  /** By term: how often it occurs, and how well its best occurrence matches. */
  frequency: Map<number, number>;
  best: Map<number, number>;
  inHeading: number;
}

function count(query: Query, note: Searchable, meanLength: number): Counts {
  const counts: Counts = { frequency: new Map(), best: new Map(), inHeading: 0 };
  const scan = (text: string, worth: number): void => {
    const chunks = text.match(CHUNK) ?? [];
    for (let i = 0; i < chunks.length; i++) {
      const hits = query.hitsOf(chunks[i] as string);
      for (let j = 0; j < hits.length; j++) {
        const { term, weight } = hits[j] as (typeof hits)[number];
        counts.frequency.set(term, (counts.frequency.get(term) ?? 0) + weight * worth);
        counts.best.set(term, Math.max(counts.best.get(term) ?? 0, weight));
      }
    }
  };
  scan(note.name, WEIGHTS.name);
  scan(note.description, WEIGHTS.description);
  counts.inHeading = [...counts.best.values()].filter((weight) => weight === 1).length;
  scan(note.body, WEIGHTS.body / (1 - B + (B * note.body.length) / meanLength));
  return counts;
}

/** The notes that bear on `text`, the best first. `isLifted` tells those about the files at hand. */
export function rank<T extends Searchable>(
  notes: readonly T[],
  text: string,
  isLifted: (note: T) => boolean = () => false,
): Ranked<T>[] {
  const query = new Query(text);
  if (query.terms.length === 0) {
    return notes.filter(isLifted).map((note) => ({ note, score: 1, matched: 0, inHeading: 0 }));
  }
  const meanLength = notes.reduce((sum, note) => sum + note.body.length, 1) / notes.length;
  const all = notes.map((note) => count(query, note, meanLength));
  const spread = query.terms.map(() => 0);
  for (const { best } of all) {
    for (const [term, weight] of best) spread[term] = (spread[term] as number) + weight;
  }
  const rarity = spread.map((n) => Math.log(1 + (notes.length - n + 0.5) / (n + 0.5)));
  const ranked: Ranked<T>[] = [];
  all.forEach(({ frequency, best, inHeading }, i) => {
    if (frequency.size === 0) return;
    const note = notes[i] as T;
    let score = 0;
    let matched = 0;
    for (const [term, times] of frequency) {
      score += ((rarity[term] as number) * times * (K1 + 1)) / (times + K1);
      matched += best.get(term) as number;
    }
    ranked.push({ note, score: isLifted(note) ? score * PATH_LIFT : score, matched, inHeading });
  });
  return ranked.sort((a, b) => b.score - a.score);
}
