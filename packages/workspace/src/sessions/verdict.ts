/* Whether a file, or some words of it, arrived in one session. The log decides; the model supplies the reason. */
import { explainFile, type Span, type Verdict } from "@lorewalk/agents";
import type { Moment, Thread } from "@lorewalk/agents/internal/logs";
import { inWords, relativePosix } from "@lorewalk/core/internal";
import { readText } from "@lorewalk/source";
import type { Analysis } from "./analyst.ts";
import { expectedOnRead, wasNotImported } from "./differences.ts";
import { moved } from "./logs.ts";
import type { Model } from "./model.ts";
import { isUnchanged } from "./past.ts";
import { droppedAt, filesOf, listedOf, type Received, usesOf } from "./received.ts";

export interface Question extends Analysis {
  thread: Thread;
  /** In the checkout that stands for the session's. */
  file: string;
  /** Only these words, which stand at `span` if they are still in the file. */
  words?: string;
  span?: Span;
}

type Finding = Pick<Verdict, "loaded"> & Partial<Verdict>;

const timeOf = ({ at }: Moment): string =>
  at ? ` at ${new Date(at).toISOString().slice(0, 19).replace("T", " ")} UTC` : "";

/** Markup and line breaks aside. */
const plain = (text: string): string =>
  ` ${(
    text
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(" ")} `;

const has = (text: string, { words }: Question): boolean =>
  !words || plain(words) === "  " || plain(text).includes(plain(words));

const ownIn = <T extends { real: string }>(all: readonly T[], { file, model }: Question): T[] =>
  all.filter(({ real }) => real === model.real(file));

function modelled({ file, thread, log }: Question, model: Model, span?: Span): Verdict {
  const own = model.launch().listed.flatMap(({ kind, name }) => (kind === "subagent" ? name : []));
  const subagent = [...Object.keys(log.agent.subagents ?? {}), ...own].find(
    (name) => name === thread.subagent,
  );
  return explainFile(model.agent, {
    ...model.options,
    file,
    span,
    folders: model.folders,
    subagent,
  });
}

/** The model's reason, as what is inferred. */
function because({ reason, loaded, subagentsWithout: _, ...rest }: Verdict): Finding {
  return { ...rest, loaded, inferred: reason };
}

const writtenLater = (inferred: string): Finding => ({
  loaded: "never",
  cause: "written-later",
  inferred,
});

/** Whether the words are younger than the session, by the commit of its time. */
function isYounger(question: Question): string | undefined {
  const { model, commit } = question.past();
  const then = readText(model.source, question.file);
  if (!commit || (then.ok && has(then.text, question))) return undefined;
  return `It was written later: commit ${commit.slice(0, 7)}, the last before the session, does not have it.`;
}

function disagreement({ differences, file, model }: Question): Finding {
  const known = differences.find(({ path }) => model.real(path) === model.real(file));
  const inferred =
    known?.explanation ??
    "By lorewalk's model it should have. A flag, or a setting that has changed since, may be the cause.";
  return { loaded: "never", cause: known?.explanation ? "version" : "unexplained", inferred };
}

/** The file or its entry in a list arrived, and the words are not in it. */
function withoutWords(question: Question, observed: string): Finding {
  const { log, today, file, span } = question;
  const younger = isYounger(question);
  if (younger) return { ...writtenLater(younger), observed };
  const now = modelled(question, today, span);
  if (now.loaded === "never" && span) return { ...because(now), observed };
  if (isUnchanged(log, today.real(file))) return { ...disagreement(question), observed };
  return {
    ...writtenLater("It was written later: the file has changed since the session began."),
    observed,
  };
}

function asFile(question: Question, sends: readonly Received[]): Finding {
  const { log, thread, model } = question;
  const [first] = sends as [Received];
  if (first.logged === undefined) {
    const younger = isYounger(question);
    const verdict = younger
      ? writtenLater(younger)
      : because(modelled(question, question.today, question.span));
    return { ...verdict, observed: "The log cannot show whether it arrived." };
  }
  const withWords = sends.filter(({ logged = "" }) => has(logged, question));
  const [sent = first] = withWords;
  const arrival =
    `arrived ${sent.when === "launch" ? "at launch" : "on a read"},${timeOf(sent)}`.replace(
      /,$/,
      "",
    );
  if (withWords.length === 0)
    return withoutWords(question, `The file ${arrival}, without these words.`);
  const dropped = droppedAt(thread, withWords);
  const gaps = thread.compactions.flatMap((moment) => {
    const back =
      sent.when === "on-read" &&
      moment.step > sent.step &&
      withWords.find(({ step }) => step > moment.step);
    return back ? ` After the compaction${timeOf(moment)}, it came again${timeOf(back)}.` : [];
  });
  const without = log.threads.flatMap((other) =>
    other.subagent && !thread.subagent && ownIn(filesOf(log, other, model), question).length === 0
      ? other.subagent
      : [],
  );
  const { cut } = (!question.words && modelled(question, model)) || {};
  return {
    loaded: sent.when,
    at: sent.at,
    observed: `It ${arrival}.${gaps.at(-1) ?? ""}${dropped ? ` The conversation was compacted${timeOf(dropped)}, and it was not sent again.` : ""}`,
    ...(cut && {
      cut,
      inferred: `It was cut at line ${cut.line}: ${cut.reason}.`,
      remedy: cut.remedy,
    }),
    ...(dropped && {
      cause: "compaction",
      inferred: "From then on, the model had at most a summary of it.",
      remedy: "Move what must always hold to a file that loads at launch.",
    }),
    ...(without.length > 0 && { subagentsWithout: [...new Set(without)] }),
  };
}

function asListed(
  question: Question,
  entry: Received | undefined,
  uses: ReturnType<typeof usesOf>,
): Finding {
  const [use] = uses;
  const times = uses.reduce((sum, one) => sum + one.times, 0);
  const { as } = modelled(question, question.model);
  const listing = !entry
    ? ""
    : entry.logged === undefined
      ? "The log does not have the list. "
      : `It was listed ${entry.when === "launch" ? "at launch" : "on a read"}. `;
  const observed = `${listing}${use ? `It was used ${times === 1 ? "once," : `${times} times, first`}${timeOf(use)}.` : "It was never used."}`;
  // A line of front matter is listed without its key.
  const words = question.words?.replace(/^[\w-]+: /, "");
  if (entry && has(entry.text, { ...question, words })) {
    const inferred = entry.logged === undefined ? "It was listed at launch." : undefined;
    return { loaded: entry.when, as, at: entry.at, observed, inferred };
  }
  if (!use) return withoutWords(question, observed);
  const younger = isYounger(question);
  if (younger) return { ...writtenLater(younger), observed };
  return { loaded: "on-read", as, at: use.at, observed, inferred: "Its body was sent then." };
}

/** For a source file: which of the files that govern it arrived. */
function asSource(question: Question, verdict: Verdict, files: readonly Received[]): Finding {
  const { log, model, file } = question;
  const missed = model.governing(file).filter((path) => !files.some(({ real }) => real === path));
  const names = inWords(missed.map((path) => relativePosix(log.checkout, path)));
  return {
    ...because(verdict),
    inferred: "It is not an instruction file.",
    observed:
      missed.length > 0
        ? `Of the files that govern it, ${names} did not arrive.`
        : "Every file that governs it arrived.",
    instructions: verdict.instructions?.filter(({ path }) =>
      files.some(({ real }) => real === model.real(path)),
    ),
  };
}

function notArrived(question: Question, files: readonly Received[]): Finding {
  const { log, thread, file, today } = question;
  const observed = "It did not arrive.";
  const { model: then, commit } = question.past();
  const younger = isYounger(question);
  const model = then.source.stat(file) ? then : today;
  if (!model.source.stat(file))
    return { loaded: "never", cause: "not-read", observed, inferred: "There is no such file." };
  const verdict = modelled(question, model);
  if (verdict.cause === "not-instructions" && modelled(question, today).cause === verdict.cause)
    return asSource(question, verdict, files);
  if (younger) return { ...writtenLater(younger), observed };
  const piece = today.pieces().find(({ realPath }) => realPath === today.real(file));
  if (verdict.cause === "not-instructions" || (piece && wasNotImported(piece, files, today)))
    return { ...writtenLater("The import that brings it in was written later."), observed };
  if (verdict.loaded === "never") return { ...because(verdict), observed };
  if (verdict.as === "settings")
    return { ...because(verdict), observed: "The log does not show settings." };
  const isDue = expectedOnRead(log, model, thread).some(
    ({ realPath }) => realPath === model.real(file),
  );
  if (verdict.loaded === "on-read" && !isDue) {
    const reads = thread.reads.size > 0 ? "No file that it read is one." : "It read no file.";
    const remedy = verdict.globs
      ? "Widen its globs, if it should have applied."
      : `Start ${log.agent.name} in its folder, or move it up.`;
    return {
      ...because(verdict),
      loaded: "never",
      cause: "conditional",
      observed,
      inferred: `${verdict.reason} ${reads}`,
      remedy,
    };
  }
  const differing = disagreement(question);
  if (differing.cause === "version" || commit || isUnchanged(log, model.real(file)))
    return { ...differing, observed };
  return {
    ...writtenLater(
      "It may have been written later: it has changed since, and no commit is older than the session.",
    ),
    observed,
  };
}

function findingOf(question: Question): Finding {
  const { log, thread, model, file } = question;
  const files = filesOf(log, thread, model);
  const sends = ownIn(files, question);
  if (sends.length > 0) return asFile(question, sends);
  const [entry] = ownIn(listedOf(log, thread, model), question);
  const uses = ownIn(usesOf(log, thread, model), question);
  if (entry || uses.length > 0) return asListed(question, entry, uses);
  const finding = notArrived(question, files);
  if (finding.cause === "not-instructions") return finding;
  const [, opened] =
    [...thread.reads].find(
      ([path]) => model.real(moved(path, log.from, log.checkout)) === model.real(file),
    ) ?? [];
  if (opened && finding.cause !== "written-later")
    return {
      loaded: "on-read",
      at: opened.at,
      observed: `It was not sent, but the model opened it${timeOf(opened)}.`,
    };
  const others = log.threads.filter(
    (other) => other !== thread && ownIn(filesOf(log, other, model), question).length > 0,
  );
  if (thread.subagent || others.length === 0) return finding;
  const names = inWords([...new Set(others.map(({ subagent }) => subagent ?? ""))]);
  return {
    ...finding,
    cause: "subagent",
    observed: `It arrived only in a sub-agent: ${names}.`,
    inferred: `What a sub-agent loads does not reach the main conversation. ${finding.inferred}`,
  };
}

export function sessionVerdict(question: Question): Verdict {
  const finding = findingOf(question);
  const reason = [finding.observed, finding.inferred].filter(Boolean).join(" ");
  return { chain: [], ...finding, agent: question.log.agent.id, reason };
}
