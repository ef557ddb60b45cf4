import { isInside, relativePosix } from "@lorewalk/core/internal";
import { followImports } from "@lorewalk/import-graph";
import { mergeDocuments } from "@lorewalk/merger";
import { confineTo } from "../repo-view.ts";
import type { Session } from "../session.ts";
import { findMergeSources, type MergeSource } from "./merge-sources.ts";
import { OutsideGuard } from "./outside.ts";
import type { MergeOptions, MergeResult } from "./types.ts";

/** From the repository's root or the home, so the document reads the same on every machine. */
function labelFor({ root, home }: Session): (path: string) => string {
  return (path) => {
    if (isInside(path, root)) return relativePosix(root, path);
    return home && isInside(path, home) ? `~/${relativePosix(home, path)}` : path;
  };
}

export async function merge(session: Session, options: MergeOptions): Promise<MergeResult> {
  const { home, config } = session;
  const source = options.repoOnly
    ? confineTo(session.source, session, () => false)
    : session.source;
  const { sources, diagnostics } = await findMergeSources(session, options);
  const guard = new OutsideGuard(session, options.allowOutside);
  const roots = new Map<string, MergeSource>();
  for (const found of sources) {
    const real = source.realPath(found.path);
    if (real === undefined || roots.has(real)) continue;
    if (guard.admit(found.path, found.folder, diagnostics)) roots.set(real, found);
  }
  const read = followImports(
    [...roots.values()].map(({ path }) => path),
    { source, home, maxHops: config.limits?.importHops, screen: guard.screen },
  );
  const merged = mergeDocuments([...roots.keys()], read.files, {
    label: labelFor(session),
    maxBytes: config.limits?.outputBytes,
  });
  const imports = new Map<string, MergeResult["imports"][number]>();
  for (const { path, importedBy } of merged.pieces) {
    if (importedBy) imports.set(path, { path, importedBy: importedBy.path, line: importedBy.line });
  }
  return {
    files: merged.sections.map((real) => {
      const { path, scope } = roots.get(real) as MergeSource;
      return { path, scope };
    }),
    imports: [...imports.values()],
    text: merged.text,
    diagnostics: session.report(diagnostics, read.diagnostics, merged.diagnostics),
  };
}
