/*
 * What became of a path. Git's own detection of renames gives up on a large commit, and pairs any
 * two files with the same bytes, so the files in question are compared here.
 */
import { posix } from "node:path";
import { groupBy, oncePer } from "@lorewalk/core/internal";
import { lastSegment, stemOf } from "../file-index.ts";
import { isCommonName } from "../paths.ts";
import type { Change } from "./commits.ts";
import type { Fate } from "./question.ts";
import type { Timeline } from "./timeline.ts";

/** A removed file is compared with those added beside it, and with this many that have the likest paths. */
const CANDIDATES = 12;
/** This many of a folder's files show where it went. */
const SAMPLES = 7;
/** A shorter text is boilerplate, which unrelated files share. */
const MIN_BYTES = 64;
const MIN_LIKENESS = 0.5;
const SHELVED =
  /(?:^|[/._-])(?:archived?|attic|backup|bak|completed|done|deprecated|legacy|old|versioned)(?:[/._-]|$)/i;

interface Move {
  to: string;
  isCertain: boolean;
}

const partsOf = oncePer(({ path }: Change) => ({
  stem: stemOf(lastSegment(path)),
  folder: posix.dirname(path),
  words: path.toLowerCase().split(/[/._-]/),
}));

function candidatesOf(removed: Change, added: readonly Change[]): Change[] {
  const { path } = removed;
  const { stem, folder } = partsOf(removed);
  const words = new Set(partsOf(removed).words);
  const rank = (other: Change): number => {
    const parts = partsOf(other);
    return (
      (parts.stem === stem ? 20 : 0) +
      (parts.folder === folder ? 5 : 0) +
      parts.words.reduce((sum, word) => sum + (words.has(word) ? 1 : -0.5), 0)
    );
  };
  const same = added.filter(({ after }) => after === removed.before);
  const ranked = (same.length > 0 ? same : added).map((other) => ({ other, rank: rank(other) }));
  const isBeside = (other: Change): boolean =>
    partsOf(other).folder === folder && posix.extname(other.path) === posix.extname(path);
  return ranked
    .sort((a, b) => b.rank - a.rank)
    .map(({ other }) => other)
    .filter((other, i) => i < CANDIDATES || isBeside(other));
}

const linesIn = (bytes: Buffer): Set<string> =>
  new Set(bytes.toString("latin1", 0, 2 ** 16).split(/\s*\n\s*/, 2000));

/** The share of the longer text, by its lines' lengths, that both have. */
function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const size = (lines: Iterable<string>): number =>
    [...lines].reduce((sum, line) => sum + line.length + 1, 0);
  return size([...a].filter((line) => b.has(line))) / Math.max(size(a), size(b));
}

/** Where files and folders went, in the commits that removed them. */
class Moves {
  readonly #timeline: Timeline;
  readonly #candidates = new Map<Change, Change[]>();
  #texts = new Map<string, { lines: Set<string>; size: number }>();

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  #samples(path: string, age: number): Change[] {
    const { byPath } = this.#timeline;
    const removed = this.#timeline
      .filesAt(path)
      .flatMap((file) => byPath.get(file)?.find((one) => one.age === age && !one.after) ?? []);
    const step = Math.ceil(removed.length / SAMPLES);
    return removed.filter((_, i) => i % step === 0);
  }

  /** Reads what `of` will need. */
  async prepare(removals: readonly { paths: string[]; age: number }[]): Promise<void> {
    for (const { paths, age } of removals) {
      const added = (this.#timeline.changes[age] ?? []).filter(({ before }) => !before);
      for (const removed of paths.flatMap((path) => this.#samples(path, age)))
        if (!this.#candidates.has(removed))
          this.#candidates.set(removed, candidatesOf(removed, added));
    }
    const blobs = [...this.#candidates].flatMap(([{ before }, added]) =>
      added.length > 0 ? [before, ...added.map(({ after }) => after)] : [],
    );
    this.#texts = await this.#timeline.log.readBlobs(blobs as string[], (bytes) => ({
      lines: linesIn(bytes),
      size: bytes.length,
    }));
  }

  /** The added files that are much like a removed one, the likest first. */
  #likeFiles(removed: Change): string[] {
    const old = this.#texts.get(removed.before as string);
    const scored = (this.#candidates.get(removed) ?? []).map(({ path, after }) => {
      const text = this.#texts.get(after as string);
      const score = after === removed.before ? 1 : old && text && likeness(old.lines, text.lines);
      return { path, score: score ?? 0 };
    });
    return scored
      .filter(({ score }) => score >= MIN_LIKENESS)
      .sort((a, b) => b.score - a.score)
      .map(({ path }) => path);
  }

  #isSubstantial = ({ before }: Change): boolean =>
    (this.#texts.get(before as string)?.size ?? 0) >= MIN_BYTES;

  /** Where most of a folder's files went, under their own names. */
  #ofFolder(folder: string, age: number): Move | undefined {
    const samples = this.#samples(folder, age);
    const moves = samples.flatMap((removed) => {
      const rest = removed.path.slice(folder.length);
      return this.#likeFiles(removed)
        .filter((to) => to.endsWith(rest))
        .map((to) => ({ removed, to: to.slice(0, -rest.length) }));
    });
    const [group, rival] = [...groupBy(moves, ({ to }) => to).values()]
      .filter(({ length }) => length > samples.length / 2)
      .sort((a, b) => b.length - a.length);
    if (!group) return undefined;
    const [{ to, removed }] = group;
    if (group.length > 1) return { to, isCertain: rival?.length !== group.length };
    const isTelling = !isCommonName(removed.path) || lastSegment(to) === lastSegment(folder);
    return this.#isSubstantial(removed) ? { to, isCertain: isTelling && !rival } : undefined;
  }

  of(path: string, age: number): Move | undefined {
    const [removed] = this.#samples(path, age);
    if (removed?.path !== path) {
      const move = this.#ofFolder(path, age);
      // A folder that was merged into another is not the same as that one.
      return (
        move && { ...move, isCertain: move.isCertain && !this.#timeline.has(move.to, age + 1) }
      );
    }
    const [name, folder] = [lastSegment(path), posix.dirname(path)];
    const isFolderGone = folder !== "." && !this.#timeline.has(folder, age);
    const together = isFolderGone ? this.#ofFolder(folder, age) : undefined;
    if (together && this.#timeline.blobAt(`${together.to}/${name}`, age))
      return { ...together, to: `${together.to}/${name}` };
    const [to, rival] = this.#isSubstantial(removed) ? this.#likeFiles(removed) : [];
    if (!to) return undefined;
    const keepsName = stemOf(lastSegment(to)) === stemOf(name);
    const keepsFolder = posix.dirname(to) === folder && posix.extname(to) === posix.extname(name);
    const isTelling = !isCommonName(path) || posix.dirname(to) === folder;
    return { to, isCertain: !rival && (keepsFolder || (keepsName && isTelling)) };
  }
}

function topOf(timeline: Timeline, path: string): string {
  const above = posix.dirname(path);
  return above !== "." && !timeline.has(above, 0) ? topOf(timeline, above) : path;
}

/** What became of each path that the head lacks, through any number of moves. */
export async function fatesOf(
  timeline: Timeline,
  paths: readonly string[],
  olderThan: ReadonlyMap<string, number> = new Map(),
): Promise<Map<string, Fate>> {
  const removals = [...new Set(paths)].flatMap((path) => {
    const age = timeline.has(path, 0) ? undefined : timeline.removalOf(path);
    if (age === undefined || age >= (olderThan.get(path) ?? Infinity)) return [];
    const top = topOf(timeline, path);
    const folder = top === path ? [] : [posix.dirname(path), top];
    return { path, age, top, paths: [path, ...folder] };
  });
  if (removals.length === 0) return new Map();
  const moves = new Moves(timeline);
  await moves.prepare(removals);
  const moved = removals.map((removal) => ({
    ...removal,
    move: moves.of(removal.path, removal.age),
  }));
  const onward = new Map(moved.flatMap(({ move, age }) => (move ? [[move.to, age] as const] : [])));
  const later = await fatesOf(timeline, [...onward.keys()], onward);
  return new Map(
    moved.map(({ path, age, top, move }) => {
      const last = move && timeline.has(move.to, 0) ? { now: move.to, isCertain: true } : undefined;
      const { now, isCertain } = last ?? later.get(move?.to ?? "") ?? {};
      const topNow = top === path ? now : moves.of(top, age)?.to;
      const fate: Fate = {
        commit: timeline.commits[age] as string,
        now,
        isCertain: isCertain && move?.isCertain && (SHELVED.test(path) || !SHELVED.test(now ?? "")),
        top: { path: top, now: topNow && timeline.has(topNow, 0) ? topNow : undefined },
      };
      return [path, fate];
    }),
  );
}
