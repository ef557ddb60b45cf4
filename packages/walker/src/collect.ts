import { sep } from "node:path";
import type { Diagnostic } from "@lorewalk/core";
import { compareCodePoints, comparePaths } from "@lorewalk/core/internal";
import { readFailureDiagnostic, type Source } from "@lorewalk/source";
import type { Hit, Note } from "./findings.ts";
import { prefixOf } from "./paths.ts";
import { badName } from "./problems.ts";
import type { FoundFile } from "./types.ts";
import type { Visitor } from "./visit.ts";

export interface Collected {
  files: FoundFile[];
  diagnostics: Diagnostic[];
}

interface Surroundings {
  source: Source;
  isTracked(path: string): boolean;
  /** Whether `.lorewalkignore` matches the entry, which counts even if git tracks it. */
  isOwnIgnored(path: string, isFolder: boolean): boolean;
}

/** As by `comparePaths`, whose loop is slow on a long shared start until V8 has compiled it. */
function inPathOrder(notes: Note[]): Note[] {
  const keyed = notes.map((note) => ({ note, key: note.path.replaceAll(sep, "\0") }));
  // V8 compares units, which differ from code points only in how surrogates rank.
  if (keyed.some(({ key }) => /[\ud800-\udfff]/.test(key)))
    return notes.sort((a, b) => comparePaths(a.path, b.path));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ note }) => note);
}

/** Turns notes into results. Sizes are never taken from a cache. */
export class Collector {
  readonly #visitor: Visitor;
  readonly #around: Surroundings;
  readonly #patterns: readonly string[];
  /** A wanted link is also tried as a folder. If it is broken, that is said once. */
  readonly #reported = new Set<string>();

  constructor(visitor: Visitor, around: Surroundings) {
    this.#visitor = visitor;
    this.#around = around;
    this.#patterns = [...visitor.plan.names, ...visitor.plan.globs];
  }

  /** Puts the notes in order, and looks at each wanted entry. */
  collect(notes: readonly Note[]): Collected {
    const into: Collected = { files: [], diagnostics: [] };
    const filled = notes.filter(({ hits, problems }) => hits?.length || problems?.length);
    for (const { path, hits, problems } of inPathOrder(filled)) {
      if (problems && !this.#reported.has(path)) into.diagnostics.push(...problems);
      if (!hits) continue;
      if (hits.length > 1) hits.sort((a, b) => compareCodePoints(a.entry, b.entry));
      const prefix = prefixOf(path);
      for (let i = 0; i < hits.length; i++) this.#add(prefix, hits[i] as Hit, into);
    }
    return into;
  }

  #add(prefix: string, hit: Hit, { files, diagnostics }: Collected): void {
    const { reader, plan } = this.#visitor;
    const { source, isTracked, isOwnIgnored } = this.#around;
    const path = prefix + hit.entry;
    const size = hit.size ?? reader.sizeOf(path);
    const isFolder = size === "directory";
    const ignored = hit.ignored && !isTracked(path);
    const byGlob = hit.pattern >= plan.names.length;
    if (byGlob && hit.matched && (ignored || isOwnIgnored(path, isFolder))) return;
    const { owner: folder } = hit;
    const name = this.#patterns[hit.pattern] as string;
    if (typeof size === "number") {
      if (plan.type !== "directory") files.push({ path, folder, name, bytes: size, ignored });
    } else if (isFolder && !hit.exact) {
      if (plan.type !== "file")
        files.push({ path, folder, name, bytes: 0, ignored, isDirectory: true });
    } else {
      const failure = source.read(path);
      if (failure.ok) return;
      diagnostics.push(badName(path) ?? readFailureDiagnostic(path, failure));
      if (!isFolder) this.#reported.add(path);
    }
  }
}
