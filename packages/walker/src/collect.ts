import { compareCodePoints, comparePaths, type Diagnostic } from "@lorewalk/core";
import { readFailureDiagnostic } from "@lorewalk/source";
import type { Surroundings } from "./deferred.ts";
import type { Note } from "./findings.ts";
import { prefixOf } from "./paths.ts";
import { badName } from "./problems.ts";
import type { FoundFile } from "./types.ts";

/** Puts the notes in order and looks at each wanted entry. Sizes are never taken from a cache. */
export function collect(
  notes: readonly Note[],
  names: readonly string[],
  { source, reader, isTracked }: Surroundings,
): { files: FoundFile[]; diagnostics: Diagnostic[] } {
  const files: FoundFile[] = [];
  const diagnostics: Diagnostic[] = [];
  const telling = notes.filter(({ hits, problems }) => hits?.length || problems?.length);
  for (const note of telling.sort((a, b) => comparePaths(a.path, b.path))) {
    diagnostics.push(...(note.problems ?? []));
    for (const hit of note.hits?.toSorted((a, b) => compareCodePoints(a.entry, b.entry)) ?? []) {
      const path = prefixOf(note.path) + hit.entry;
      const bytes = reader.sizeOf(path);
      if (bytes !== undefined) {
        const ignored = hit.ignored && !isTracked(path);
        const name = names[hit.name] as string;
        files.push({ path, folder: hit.owner, name, bytes, ignored });
        continue;
      }
      const failure = source.read(path);
      if (!failure.ok) diagnostics.push(badName(path) ?? readFailureDiagnostic(path, failure));
    }
  }
  return { files, diagnostics };
}
