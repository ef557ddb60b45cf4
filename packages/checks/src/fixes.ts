import { Surveyor } from "@lorewalk/agents/internal";
import { groupBy } from "@lorewalk/core/internal";
import {
  arrivalsOf,
  type Change as FileChange,
  planEdits,
  previewOf,
  sharesOf,
  textsLost,
} from "@lorewalk/edits";
import { fingerprintOf } from "./baseline.ts";
import type { Finding } from "./finding.ts";
import type { CheckOptions } from "./options.ts";
import { checkWith } from "./run.ts";
import { withoutHistory } from "./stale/settle.ts";

/** What to write to one path, and the fixes that it makes. */
export interface Change extends FileChange {
  descriptions: string[];
}

/** A fix may add a file, but never replaces one. */
function changesOf(options: CheckOptions, findings: readonly Finding[]): Change[] {
  const fixes = findings
    .flatMap(({ fix }) => fix ?? [])
    .filter(({ kind, path }) => kind === "edit" || !options.source.lstat(path));
  const byPath = groupBy(fixes, ({ path }) => path);
  return planEdits(options, fixes).map((change) => ({
    ...change,
    descriptions: [...new Set(byPath.get(change.path)?.map(({ description }) => description))],
  }));
}

/** A new file can hide another, or push it over a cap. Those that would are left out. */
function harmless(options: CheckOptions, agents: readonly string[], changes: Change[]): Change[] {
  const added = changes.filter(({ before }) => !before);
  const now = new Surveyor(options.root, options);
  const then = new Surveyor(options.root, { ...options, source: previewOf(options.source, added) });
  const harms = ({ path }: Change): boolean =>
    agents.some((agent) => {
      const sharesIn = (view: Surveyor) =>
        sharesOf(arrivalsOf(view.launch(agent, now.file(path).folder)), (file) => [file]);
      return textsLost(sharesIn(now), sharesIn(then)).length > 0;
    });
  return changes.filter((change) => change.before || !harms(change));
}

/**
 * The changes that fix `findings`. Each is tried on an overlay, with every agent resolved again,
 * and is kept only if its finding is then gone and no agent loses text. Nothing is written.
 */
export function planFixes(options: CheckOptions, findings: readonly Finding[]): Change[] {
  const tried = changesOf(options, findings);
  if (tried.length === 0) return [];
  const added = tried.filter(({ before }) => !before).map(({ path }) => path);
  const files = [...new Set([...options.files, ...added])];
  const preview = { ...options, source: previewOf(options.source, tried), files };
  const after = checkWith(new Surveyor(options.root, preview), preview);
  const keyOf = (finding: Finding): string => fingerprintOf(finding, options.root);
  const left = new Set(withoutHistory(after.suspects).map(keyOf));
  const fixed = findings.filter((finding) => !left.has(keyOf(finding)));
  return harmless(options, after.agents, changesOf(options, fixed));
}
