/* Which source file had a name when it was written. Only a file that has changed since can have lost it. */
import { groupBy } from "@lorewalk/core/internal";
import { isSample } from "../paths.ts";
import { isDefinition, isSource, TextFinder } from "../stale/source-text.ts";
import type { Change } from "./commits.ts";
import { LONG_BATCH, PROCESSES } from "./log.ts";
import type { Answers, NameQuestion } from "./question.ts";
import type { Timeline } from "./timeline.ts";

export const MAX_OLD_FILES = 20_000;

export interface DatedName {
  question: NameQuestion;
  age: number;
}

/** A text that a file had, from the commit of the age `oldest` to that of the age `newest`. */
interface Version {
  path: string;
  blob: string;
  newest: number;
  oldest: number;
}

const isAt = (version: Version, age: number): boolean =>
  version.newest <= age && age <= version.oldest;

const GENERATED = /generated|\.(?:gen|pb|g|Designer)\.|_pb2|(?:^|\/)migrations\//i;
const TEST = /(?:^|[/._-])(?:[Tt]ests?|specs?|e2e|__tests__|stories)[/._-]|[a-z]Tests?[/.]/;

/** What a test declares is no part of the product, so it counts only for a text about tests. */
const isAboutTests = ({ question }: DatedName): boolean =>
  /test|spec|e2e|mock|fake|fixture/i.test(`${question.file} ${question.words}`);

function versionsFor(timeline: Timeline, names: readonly DatedName[]): Version[] {
  const byFile = groupBy(names, ({ question }) => question.in);
  const agesOf = (file?: string) => [...new Set(byFile.get(file)?.map(({ age }) => age))];
  const everywhere = agesOf();
  const forTests = [...new Set(names.filter(isAboutTests).map(({ age }) => age))];
  const oldest = names.reduce((most, { age }) => Math.max(most, age), 0);
  const versions: Version[] = [];
  for (const [path, changes] of oldest > 0 ? timeline.byPath : []) {
    if ((changes[0] as Change).age >= oldest || !isSource(path)) continue;
    const isWritten = !isSample(path) && !GENERATED.test(path);
    const shared = isWritten ? (TEST.test(path) ? forTests : everywhere) : [];
    const ages = byFile.has(path) ? [...shared, ...agesOf(path)] : shared;
    for (let i = 0; ages.length > 0 && i < changes.length; i++) {
      const { age, before: blob } = changes[i] as Change;
      if (age >= oldest) break;
      if (!blob) continue;
      const version = { path, blob, newest: age + 1, oldest: changes[i + 1]?.age ?? Infinity };
      if (ages.some((one) => isAt(version, one))) versions.push(version);
    }
  }
  return versions;
}

/** The answers, and how many old files were left unread. */
export async function oldHomesOf(timeline: Timeline, names: readonly DatedName[]) {
  const all = versionsFor(timeline, names);
  const kept = new Set(all.toSorted((a, b) => b.newest - a.newest).slice(0, MAX_OLD_FILES));
  // Git finds a file's versions fastest one after another.
  const versions = all.filter((version) => kept.has(version));
  const byBlob = groupBy(versions, ({ blob }) => blob);
  const byName = groupBy(names, ({ question }) => question.name);
  const finder = new TextFinder(byName.keys());
  const answers = new Map<NameQuestion, Answers["name"]>();
  const aboutTests = new Set(names.filter(isAboutTests));
  const visit = (blob: string, bytes: Buffer): void => {
    const defined = new Map<string, boolean>();
    const isSought = (text: string): boolean => !defined.get(text);
    finder.eachHit(bytes, true, isSought, (hit) => defined.set(hit.text, isDefinition(hit)));
    for (const [text, isDefined] of defined) {
      for (const version of byBlob.get(blob) ?? []) {
        for (const name of byName.get(text) ?? []) {
          const [{ path }, { question, age }] = [version, name];
          if (!isAt(version, age) || (question.in ?? path) !== path) continue;
          if (!question.in && !aboutTests.has(name) && TEST.test(path)) continue;
          const best = answers.get(question);
          // The order in which the processes answer must not matter.
          if (!best || (isDefined === best.isDefined ? path < best.path : isDefined))
            answers.set(question, { path, isDefined, written: timeline.commits[age] as string });
        }
      }
    }
  };
  const blobs = [...byBlob.keys()];
  const share = Math.max(LONG_BATCH, Math.ceil(blobs.length / PROCESSES));
  const parts = Array.from({ length: PROCESSES }, (_, i) =>
    blobs.slice(i * share, (i + 1) * share),
  );
  await Promise.all(parts.map((part) => timeline.log.eachBlob(part, visit)));
  return { answers, unread: all.length - versions.length };
}
