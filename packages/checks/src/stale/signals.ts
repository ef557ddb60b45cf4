/*
 * The one table that decides every claim. The first signal that holds is the verdict:
 *
 * - `excuse`: no finding.
 * - `doubt`: an info finding, if a proof or a guess below it holds.
 * - `proof`: a warning.
 * - `guess`: an info finding.
 */
import type { Severity } from "@lorewalk/core";
import type { Report } from "../finding.ts";

const TABLE = [
  // These leave nothing for history to prove.
  ["installed", "excuse"],
  ["said-gone", "excuse"],
  ["ignored", "excuse"],
  ["still-found", "excuse"],
  ["sample-name", "doubt"],
  ["advised-against", "doubt"],
  ["dated-record", "doubt"],
  ["from-outside", "doubt"],
  ["still-in-source", "doubt"],
  ["dates-a-feature", "doubt"],
  ["patch-release", "doubt"],
  // It was true when it was written, and is not now. No wording below can overrule that.
  ["wrong-case", "proof"],
  ["moved", "proof"],
  ["removed", "proof"],
  ["left-file", "proof"],
  ["upgraded", "proof"],
  ["switched", "proof"],
  // Without history, a text gets the benefit of its words.
  ["example", "excuse"],
  ["placeholder", "excuse"],
  ["disowned", "excuse"],
  ["other-project", "excuse"],
  ["made-later", "excuse"],
  ["shortened", "doubt"],
  ["generic-text", "doubt"],
  ["runs-anyway", "doubt"],
  ["dead-link", "proof"],
  ["not-english", "doubt"],
  ["may-be-made-up", "doubt"],
  // The tree itself shows that it is false.
  ["removed-earlier", "proof"],
  ["not-in-folder", "proof"],
  ["not-in-tree", "proof"],
  ["not-defined", "proof"],
  ["defined-elsewhere", "proof"],
  ["other-manager", "proof"],
  ["other-version", "proof"],
  ["no-longer-used", "guess"],
  ["among-real-names", "guess"],
  ["looks-like-path", "guess"],
  ["not-in-file", "guess"],
  ["older-version", "guess"],
] as const;

export type Signal = (typeof TABLE)[number][0];

/** A test for each signal that can apply. One that holds may say more about the finding. */
export type Signs = Partial<Record<Signal, () => boolean | Partial<Report> | undefined>>;

export type Verdict = Partial<Report> & { signal: Signal; severity: Severity };

export function decide(signs: Signs): Verdict | undefined {
  // Perf: few claims have any evidence, and the excuses cost the most.
  for (const [at, [evidence, kind]] of TABLE.entries()) {
    const details = (kind === "proof" || kind === "guess") && signs[evidence]?.();
    if (!details) continue;
    const holding = (wanted: string): Signal | undefined =>
      TABLE.slice(0, at).find(([name, other]) => other === wanted && signs[name]?.())?.[0];
    if (holding("excuse")) return undefined;
    const doubt = kind === "proof" ? holding("doubt") : undefined;
    const severity = kind === "proof" && !doubt ? "warning" : "info";
    return { ...(details !== true && details), signal: doubt ?? evidence, severity };
  }
  return undefined;
}
