import type { AgentId } from "@lorewalk/agents";
import type { Diagnostic } from "@lorewalk/core";
import { groupBy, inWords, remembered } from "@lorewalk/core/internal";
import type { Edit } from "@lorewalk/edits";
import { readText } from "@lorewalk/source";
import { type Candidate, chosen } from "./choices.ts";
import { Clues, symbolsIn, termsIn } from "./clues.ts";
import { Destinations } from "./destinations.ts";
import { atFault, overflowOf } from "./fault.ts";
import { Layout } from "./layout.ts";
import { laterHeadingsIn, numbersIn, textOf } from "./outline.ts";
import { keyOf } from "./place.ts";
import { propose } from "./propose.ts";
import type { Finding } from "./reading.ts";
import { type Addition, referrersOf, rewrite } from "./rewrite.ts";
import { type SourceFile, sourcesOf } from "./sources.ts";
import { passageOf, suggestionsFor } from "./suggest.ts";
import { findSymbols } from "./symbols.ts";
import { runsOf, type Target, type Targets, tidy } from "./targets.ts";
import { ownTargets, reconcile } from "./twins.ts";
import type {
  SplitChoices,
  SplitEvidence,
  SplitFailure,
  SplitInput,
  SplitMove,
  SplitSuggestion,
} from "./types.ts";

interface Job extends Candidate {
  targets: Targets;
  doubts: Finding[];
}

/** The moves, as edits to the files that have the text and to those that get it. */
export interface SplitDraft {
  edits: Edit[];
  additions: Addition[];
}

const MIN_DOUBT = 100;
/** Each round takes a whole proof. After so many, a file that fails gets nothing. */
const SPARING_ROUNDS = 3;

const largestFirst = <T extends { tokens: number }>(items: T[]): T[] =>
  items.sort((a, b) => b.tokens - a.tokens);

/** A piece of a section shows first what it names itself. A name in two spellings is shown once. */
function evidenceIn(text: string, evidence: readonly SplitEvidence[]): SplitEvidence[] {
  const names = [...groupBy(evidence, (one) => one.text.toLowerCase()).values()].map(
    ([one]) => one,
  );
  return names.toSorted((a, b) => Number(text.includes(b.text)) - Number(text.includes(a.text)));
}

function appended({ surveyor }: SplitInput, own: [Addition, ...Addition[]], newline: string): Edit {
  const [
    {
      to: { path, head },
    },
  ] = own;
  const text = own.flatMap((addition) => addition.text || []).join("\n");
  const file = readText(surveyor.source, path);
  if (!file.ok)
    return {
      path,
      kind: "create",
      text: `${head ? `${head}\n` : ""}${text}`.replaceAll("\n", newline),
    };
  const lines = file.text.split("\n");
  const ends = /\n{0,2}$/.exec(file.text.slice(-2))?.[0].length ?? 0;
  const insert = "\n".repeat(file.text.trim() ? 2 - ends : 0) + text;
  const column = (lines.at(-1) as string).length + 1;
  return { path, kind: "edit", edits: [{ line: lines.length, column, remove: "", insert }] };
}

/** Proposes moves, and drops those that fail their proof. It only reads. */
export class Splitter {
  readonly diagnostics: Diagnostic[];
  /** The folder of the files that are split. */
  readonly from: string;
  readonly #input: SplitInput;
  readonly #jobs: Job[];
  readonly #dropped: SplitSuggestion[] = [];
  #rounds = 0;
  readonly #referrers = new Map<SourceFile, string[]>();

  /** Throws UsageError for a file or a choice that cannot be used. */
  constructor(input: SplitInput, choices: SplitChoices = {}) {
    const { sources, diagnostics } = sourcesOf(input);
    this.#input = input;
    this.diagnostics = diagnostics;
    this.from = sources[0]?.folder ?? input.surveyor.root;
    this.#jobs = sources.length > 0 ? this.#propose(sources, choices) : [];
    if (sources.length === 0 || (!choices.only?.length && !choices.move?.length)) return;
    const picked = chosen(input, this.#jobs, choices);
    for (const job of this.#jobs) [job.targets, job.doubts] = [picked.get(job) as Targets, []];
  }

  #propose(sources: readonly SourceFile[], choices: SplitChoices): Job[] {
    const input = this.#input;
    const layout = new Layout(input, this.from);
    const isWanted = Boolean(choices.only?.length) || !choices.move?.length;
    const names = isWanted
      ? sources.flatMap(({ outline }) =>
          outline.lines.flatMap((line) => [
            ...symbolsIn(line),
            ...termsIn(line).map((word) => word.toLowerCase()),
          ]),
        )
      : [];
    const clues = new Clues(layout, findSymbols(input, layout.product(), new Set(names)));
    // New files are named after the first, unless another has most of the text.
    const sizeOf = ({ document }: SourceFile): number => document.text.length;
    const main = sources.reduce((best, one) => (sizeOf(one) > 2 * sizeOf(best) ? one : best));
    const destinations = new Destinations(input, layout, main);
    const around = { surveyor: input.surveyor, layout, clues, destinations };
    const jobs = sources.map((source) => {
      const { targets = new Map(), doubts = [] } = isWanted ? propose(source.outline, around) : {};
      return { source, destinations, proposed: targets, targets, doubts };
    });
    reconcile(jobs);
    return jobs;
  }

  /** Those that get the text that moves. */
  get agents(): AgentId[] {
    const moving = this.#jobs.filter(({ targets }) => targets.size > 0);
    return this.#input.agents.filter((id) =>
      moving.some(({ source }) => source.agents.includes(id)),
    );
  }

  /** The files that are split, with their copies. */
  get paths(): string[] {
    return this.#jobs.flatMap(({ source }) => [source.path, ...source.copies]);
  }

  /** The largest first. */
  moves(): SplitMove[] {
    const moves = this.#jobs.flatMap(({ source, targets }) =>
      runsOf(source.outline, targets).flatMap(({ target: { to, evidence }, ...span }) =>
        [source.path, ...source.copies].map((path) => ({
          ...passageOf(source, span),
          ...{ path, to: to.path, ...(to.globs && { globs: to.globs }) },
          laterHeadings: laterHeadingsIn(source.outline, span),
          evidence: evidenceIn(textOf(source.outline, span), evidence),
        })),
      ),
    );
    return largestFirst(moves);
  }

  draft(): SplitDraft {
    const input = this.#input;
    const jobs = this.#jobs.filter(({ targets }) => targets.size > 0);
    const rewrites = jobs.map((job, i) => {
      const { source, targets } = job;
      const referrers = remembered(this.#referrers, source, () => referrersOf(input, source));
      return rewrite(input, source, targets, {
        referrers,
        written: ownTargets(job, jobs.slice(0, i)),
      });
    });
    const additions = rewrites.flatMap((one) => one.additions);
    const newline = jobs[0]?.source.document.newline ?? "\n";
    const edits: Edit[] = [
      ...[...groupBy(additions, ({ to }) => to.path).values()].map((own) =>
        appended(input, own, newline),
      ),
      ...rewrites.flatMap(({ replacements }) =>
        [...replacements].flatMap(([path, own]): Edit[] =>
          own.length > 0 ? [{ path, kind: "edit", edits: own }] : [],
        ),
      ),
    ];
    return { edits, additions };
  }

  /** Sends text that does not fit its file to a rule for the same files. Says whether any went. */
  reroute(failures: readonly SplitFailure[]): boolean {
    const byFile = groupBy(failures, ({ to }) => to);
    // Twins must move alike, and each has its own share of an excess.
    const isAlone = this.#jobs.filter(({ targets }) => targets.size > 0).length === 1;
    let isChanged = false;
    for (const { source, targets, destinations } of this.#jobs) {
      const { outline } = source;
      for (const runs of groupBy(
        runsOf(outline, targets),
        ({ target }) => target.to.path,
      ).values()) {
        const old = runs[0].target.to;
        const own = byFile.get(old.path) ?? [];
        const excess = isAlone && own.find((one) => one.excess)?.excess;
        const spilled = excess ? overflowOf(outline, runs, excess, false) : [];
        // A rule counts against no cap on a folder's files.
        const isCapped = !old.globs && own.some(({ cause }) => cause === "cap");
        // What does not fit into an empty rule fits into none.
        const helps = spilled.length > 0 && (!old.globs || spilled[0]?.line !== runs[0].line);
        const to = isCapped
          ? destinations.ruleFor([this.#input.surveyor.name(old.folder)])
          : helps && destinations.another(old);
        if (!to) continue;
        const fresh = new Map<Target, Target>();
        for (const run of isCapped ? runs : spilled) {
          const target = remembered(fresh, run.target, () => ({ ...run.target, to }));
          for (const line of numbersIn(run)) targets.set(line, target);
        }
        isChanged = true;
      }
      tidy(outline, targets, ({ to }) => to.path);
    }
    return isChanged;
  }

  /** Turns moves into suggestions: for each of these files, those that are at fault, or else all. */
  drop(failures: readonly SplitFailure[]): void {
    const isSparing = this.#rounds++ < SPARING_ROUNDS;
    for (const { source, targets, destinations } of this.#jobs) {
      const { outline } = source;
      const imports = rewrite(this.#input, source, targets).additions.flatMap((one) => one.imports);
      const runs = groupBy(runsOf(outline, targets), ({ target }) => target.to.path);
      for (const [to, own] of groupBy(failures, (one) => one.to)) {
        const all = runs.get(to) ?? [];
        const name = this.#input.surveyor.name(to);
        const found = isSparing ? atFault(outline, all, own, imports) : [];
        const spans = found.length > 0 ? found : all.map((run) => [run, own[0]] as const);
        for (const [span, failure] of spans) {
          const why = failure.excess
            ? `check would then report file-too-large there.${destinations.whyNoRule}`
            : `the proof failed. ${failure.reason}`;
          const reason = `It belongs in ${name}, but ${why}`;
          this.#dropped.push({ ...passageOf(source, span), kind: "move", reason });
          for (const line of numbersIn(span)) targets.delete(line);
        }
      }
      tidy(outline, targets, ({ to }) => to.path);
    }
  }

  /** The largest first. */
  suggestions(): SplitSuggestion[] {
    const own = this.#jobs.flatMap(({ source, targets, doubts }) => [
      ...suggestionsFor(this.#input, source, targets),
      ...doubts
        .filter((span) => !numbersIn(span).some((line) => targets.has(line)))
        .map(({ place, evidence, obstacle, ...span }): SplitSuggestion => {
          const names = evidence.slice(0, 3).map(({ text }) => `"${text}"`);
          const reason = obstacle
            ? `It belongs in ${keyOf(place)}, but ${obstacle}.`
            : `It may be only about ${keyOf(place)}${names.length > 0 ? `, as it names ${inWords(names)}` : ""}.`;
          return { ...passageOf(source, span), kind: "move", reason };
        })
        .filter(({ tokens }) => tokens >= MIN_DOUBT),
    ]);
    return largestFirst([...this.#dropped, ...own]);
  }
}
