import { KINDS } from "@lorewalk/agents/internal/kinds";
import { formatCount, once, remembered } from "@lorewalk/core/internal";
import { CommittedTexts } from "./committed.ts";
import { type Dates, datesOf } from "./dating.ts";
import { fatesOf } from "./fates.ts";
import type { Log } from "./log.ts";
import { type KindOf, lostTools } from "./lost-tools.ts";
import { OldManifests } from "./old-manifests.ts";
import { MAX_OLD_FILES, oldHomesOf } from "./old-names.ts";
import { oldPathOf } from "./old-paths.ts";
import type { AnswerTo, Dated, LossQuestion, Question } from "./question.ts";
import { MAX_CHANGES, Timeline } from "./timeline.ts";

/** All that has been found out about one commit. It is plain data, and never goes out of date. */
export interface Known {
  /** By the question, as JSON. `null` is a no. */
  answers: Record<string, AnswerTo<Question> | null>;
  /** The limits that were reached on the way, as sentences. */
  limits: string[];
}

const keyOf = (question: Question): string => JSON.stringify(question);

/** What git knows up to one commit. Every answer is kept, so only a new question starts git. */
export class History {
  readonly log: Log;
  readonly known: Known;
  /** How many questions git has been asked. */
  asked = 0;
  readonly #kindOf: KindOf;
  readonly #open: () => Promise<{
    timeline: Timeline;
    manifests: OldManifests;
    committed: CommittedTexts;
  }>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(log: Log, kindOf: KindOf, known: Known = { answers: {}, limits: [] }) {
    const kinds = new Map<string, ReturnType<KindOf>>();
    this.log = log;
    this.known = known;
    this.#kindOf = (path) => remembered(kinds, path, kindOf);
    this.#open = once(async () => {
      const timeline = await Timeline.open(log);
      const committed = new CommittedTexts(timeline, this.#isDocument);
      return { timeline, manifests: new OldManifests(timeline), committed };
    });
  }

  readonly #isDocument = (path: string): boolean => {
    const kind = this.#kindOf(path);
    return kind !== undefined && !KINDS[kind].isData;
  };

  /** Lets git work while the rules run, unless an earlier run has left answers. */
  prepare(): void {
    if (Object.keys(this.known.answers).length === 0) void this.#open();
  }

  /** Finds out the answers that are not known yet, all in one go. */
  ask(questions: readonly Question[]): Promise<void> {
    const done = this.#queue.then(() => this.#ask(questions)).finally(() => this.log.rest());
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Half a history would prove the wrong things, so after a failure there are no answers. */
  answerTo<Q extends Question>(question: Q): AnswerTo<Q> | undefined {
    if (this.log.failure) return undefined;
    return (this.known.answers[keyOf(question)] ?? undefined) as AnswerTo<Q> | undefined;
  }

  #note<Q extends Question>(question: Q, answer: AnswerTo<Q> | undefined): void {
    this.known.answers[keyOf(question)] = answer ?? null;
  }

  #reach(limit: string): void {
    if (!this.known.limits.includes(limit)) this.known.limits.push(limit);
  }

  async #ask(all: readonly Question[]): Promise<void> {
    const byKey = new Map(all.map((question) => [keyOf(question), question]));
    const open = [...byKey].flatMap(([key, question]) =>
      key in this.known.answers ? [] : question,
    );
    if (open.length === 0) return;
    this.asked += open.length;
    const { timeline, manifests, committed } = await this.#open();
    for (const question of open) this.#note(question, undefined);
    const losses = open.filter((question): question is LossQuestion => !("words" in question));
    await timeline.reach(losses);
    const tools = losses.filter(({ kind }) => kind === "lost-tools");
    const dependencies = losses.filter(({ kind }) => kind === "lost-dependencies");
    for (const [i, lost] of lostTools(timeline, tools, this.#kindOf).entries())
      this.#note(tools[i] as Question, lost);
    for (const [i, lost] of (await manifests.lostDependencies(dependencies)).entries())
      this.#note(dependencies[i] as Question, lost);
    const homes = await committed.homesOf(open.filter((question) => "words" in question));
    await this.#prove([...homes.keys()], await datesOf(timeline, homes, this.#isDocument));
    if (timeline.isCutShort)
      this.#reach(
        `Only the latest ${formatCount(MAX_CHANGES)} changes to files were read, and older lines count as written then.`,
      );
  }

  async #prove(questions: readonly Dated[], dates: Dates): Promise<void> {
    const { timeline, manifests } = await this.#open();
    const ofKind = <K extends Dated["kind"]>(kind: K) =>
      questions
        .filter((question): question is Dated & { kind: K } => question.kind === kind)
        .map((question) => ({ question, age: dates.get(question)?.at(-1)?.age ?? 0 }));
    const [pins, targets] = [ofKind("pin"), ofKind("target")];
    const paths = ofKind("path").flatMap(({ question }) => {
      const answer = oldPathOf(timeline, question, dates.get(question) ?? []);
      return answer ? { question, answer } : [];
    });
    const [names, fates, pinned, defined] = await Promise.all([
      oldHomesOf(timeline, ofKind("name")),
      fatesOf(
        timeline,
        paths.map(({ answer }) => answer.path),
      ),
      manifests.pins(pins),
      manifests.targets(targets),
    ]);
    for (const { question, answer } of paths)
      this.#note(question, { ...answer, fate: fates.get(answer.path) });
    for (const [question, answer] of names.answers) this.#note(question, answer);
    for (const [i, { question }] of pins.entries()) this.#note(question, pinned[i]);
    for (const [i, { question }] of targets.entries()) this.#note(question, defined[i]);
    if (names.unread > 0)
      this.#reach(
        `Names were looked for in ${formatCount(MAX_OLD_FILES)} old versions of source files, and not in ${formatCount(names.unread)} others.`,
      );
  }
}
