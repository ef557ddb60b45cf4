/* `git blame` for a few words in each of many files. It follows text from one document to another. */
import { decodeText } from "@lorewalk/core";
import { groupBy, once } from "@lorewalk/core/internal";
import type { Change } from "./commits.ts";
import type { Passage } from "./question.ts";
import type { Timeline } from "./timeline.ts";

/** A commit that brought a passage into a file. */
export interface Arrival {
  file: string;
  age: number;
  /** The age of the commit that added the file. */
  birth: number;
}

/** Each passage's arrivals, the one that wrote it last. One that is not committed has none. */
export type Dates = ReadonlyMap<Passage, readonly Arrival[]>;

interface Trail {
  passage: Passage;
  /** A file and an age at which it is known to stand. */
  file: string;
  age: number;
}

const withoutLayout = (text: string): string => text.replace(/[\s*`>|]+/g, "");

/** Where words stood in the last version that was searched. In the next they are seldom far off. */
type Places = Map<string, number>;
const LOOK_BACK = 1000;

function holdsNear(bytes: Buffer, words: string, places: Places): boolean {
  const from = Math.max(0, (places.get(words) ?? 0) - LOOK_BACK);
  const ahead = bytes.indexOf(words, from);
  const at = ahead < 0 && from > 0 ? bytes.lastIndexOf(words, from) : ahead;
  if (at >= 0) places.set(words, at);
  return at >= 0;
}

/** Wrapping a paragraph anew or aligning a table writes nothing. */
export function wordsTest(bytes: Buffer, places: Places = new Map()): (words: string) => boolean {
  const plain = once(() => withoutLayout(decodeText(bytes).text));
  return (words) => holdsNear(bytes, words, places) || plain().includes(withoutLayout(words));
}

/** For each trail, the oldest commit since which its file has held the words without a break. */
async function arrivalsOf(timeline: Timeline, trails: Trail[]): Promise<Map<Trail, Arrival>> {
  await timeline.reach(trails);
  const arrivals = new Map<Trail, Arrival>();
  const steps: { change: Change; birth: number; open: Set<Trail> }[] = [];
  for (const group of groupBy(trails, ({ file, age }) => `${age} ${file}`).values()) {
    const [{ file, age }] = group;
    const life = timeline.lifeOf(file, age);
    const [birth, open] = [life.at(-1)?.age ?? timeline.commits.length - 1, new Set(group)];
    for (const trail of group) arrivals.set(trail, { file, age: birth, birth });
    for (const change of life) if (change.before) steps.push({ change, birth, open });
  }
  let at = 0;
  const places: Places = new Map();
  const blobs = steps.map(({ change }) => change.before as string);
  await timeline.log.eachBlob(blobs, (blob, bytes) => {
    at = blobs.indexOf(blob, at) + 1;
    const { change, birth, open } = steps[at - 1] as (typeof steps)[number];
    if (open.size === 0) return;
    const holds = wordsTest(bytes, places);
    for (const trail of open) {
      if (holds(trail.passage.words)) continue;
      arrivals.set(trail, { file: trail.file, age: change.age, birth });
      open.delete(trail);
    }
  });
  return arrivals;
}

/** The trails that go on in another document, which the same commit changed or removed. */
async function earlierHomes(
  timeline: Timeline,
  arrivals: ReadonlyMap<Trail, Arrival>,
  isDocument: (path: string) => boolean,
): Promise<Trail[]> {
  const byAge = groupBy([...arrivals], ([, { age }]) => age);
  const donors = [...byAge].flatMap(([age, arrived]) =>
    (timeline.changes[age] ?? []).filter(
      ({ path, before }) =>
        before && isDocument(path) && arrived.some(([trail]) => trail.file !== path),
    ),
  );
  const byBlob = groupBy(donors, ({ before }) => before as string);
  const homes = new Map<Trail, Trail>();
  await timeline.log.eachBlob([...byBlob.keys()], (blob, bytes) => {
    for (const { age, path } of byBlob.get(blob) ?? []) {
      for (const [trail] of byAge.get(age) ?? []) {
        const { passage, file } = trail;
        if (file !== path && !homes.has(trail) && bytes.includes(passage.words))
          homes.set(trail, { passage, file: path, age: age + 1 });
      }
    }
  });
  return [...homes.values()];
}

/** The dates of passages, given the file in which the head has each. */
export async function datesOf(
  timeline: Timeline,
  homes: ReadonlyMap<Passage, string>,
  isDocument: (path: string) => boolean,
): Promise<Dates> {
  const dates = new Map<Passage, Arrival[]>([...homes].map(([passage]) => [passage, []]));
  let trails = [...homes].map(([passage, file]): Trail => ({ passage, file, age: 0 }));
  while (trails.length > 0) {
    const arrivals = await arrivalsOf(timeline, trails);
    for (const [{ passage }, arrival] of arrivals) dates.get(passage)?.push(arrival);
    trails = await earlierHomes(timeline, arrivals, isDocument);
  }
  return dates;
}
