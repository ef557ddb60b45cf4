/** Lessons and decisions, filed in the working tree. None ever replaces an earlier one. */
import { UsageError } from "@lorewalk/core";
import type { TrackedScope } from "../location.ts";
import { describeBody, formatNote, type NoteFields } from "../notes/format.ts";
import { freeFile } from "../notes/names.ts";
import { loadNotes, matchNote, shelf } from "../notes/shelves.ts";
import { cleanText, putNote, type Saved } from "../notes/write.ts";
import { TEMPORARY } from "../store/layout.ts";
import { writeRecord } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { lookOver, transact } from "../store/transaction.ts";
import { dayOf, excerpt, oneLine, section } from "../text.ts";
import { type Cycle, cleanList, cycleFile, cycleName, type Result, readCycle } from "./cycle.ts";

function fileNew(store: Store, scope: TrackedScope, note: NoteFields, stem = note.name): Saved {
  const notes = loadNotes(store, [scope]);
  let name = note.name;
  for (let n = 2; matchNote(notes, name); n++) name = `${note.name}-${n}`;
  const text = formatNote({ ...note, name }, { extra: { date: dayOf(store.now()) } });
  const file = freeFile(shelf(store, scope), stem);
  const path = putNote(store, scope, file, store.redact(text, "the note"));
  return { name, path, redactions: store.redactions };
}

export interface ActOptions {
  name: string;
  /** By default, the one that `check` was given. */
  result?: Result;
  /** What to take away, in a sentence or two. */
  lesson?: string;
  /** The checklist of a failure. By default it is made from the errors, solutions and risks. */
  prevention?: readonly string[];
  paths?: readonly string[];
}

function checklist({ errors, solutions, risks, criteria, hypothesis }: Cycle): string[] {
  const items = [
    ...errors.map((error) => `Rule out: ${error}`),
    ...solutions.map((solution) => `Apply: ${solution}`),
    ...risks.map((risk) => `Guard against: ${risk}`),
    ...criteria.map((criterion) => `Verify early: ${criterion}`),
  ];
  return items.length > 0 ? items : [`Test this before relying on it: ${hypothesis}`];
}

function writeUp(cycle: Cycle, lesson: string[], prevention: string[]): string {
  return `# ${cycle.name}\n\n${[
    section("Lesson", lesson, ""),
    section("Prevention checklist", prevention, "- [ ] "),
    section("Hypothesis", [cycle.hypothesis], ""),
    section("Success criteria", cycle.criteria),
    section("Risks", cycle.risks),
    section("Trials", cycle.trials),
    section("Errors", cycle.errors),
    section("Solutions", cycle.solutions),
    section("Outcomes", cycle.outcomes),
  ].join("")}`;
}

/** Closes a cycle: a success becomes a pattern, and a failure a mistake to avoid. */
export async function act(store: Store, options: ActOptions): Promise<Saved & { result: Result }> {
  const name = cycleName(store, options.name);
  const lesson = cleanList(store, [options.lesson ?? ""], "the lesson");
  const given = cleanList(store, options.prevention, "the checklist");
  const paths = cleanList(store, options.paths, "a path");
  await lookOver(store);
  readCycle(store, name);
  return transact(store, () => {
    const cycle = readCycle(store, name);
    const result = options.result ?? cycle.result;
    if (!result) throw new UsageError(`Say whether "${name}" was a success or a failure.`);
    const failed = result === "failure";
    const body = writeUp(cycle, lesson, failed && given.length === 0 ? checklist(cycle) : given);
    const description = excerpt(lesson[0] ?? `${failed ? "Failed: " : ""}${cycle.hypothesis}`, 200);
    const note = { name, description, type: failed ? "mistake" : "pattern", paths, body };
    const saved = fileNew(store, failed ? "mistakes" : "patterns", note);
    writeRecord(store, `${TEMPORARY}/${cycleFile(name)}`, { ...cycle, result });
    store.remove(store.records, cycleFile(name));
    return { ...saved, result };
  });
}

export async function decide(
  store: Store,
  options: { title: string; body: string; paths?: readonly string[] },
): Promise<Saved> {
  const title = excerpt(oneLine(cleanText(store, options.title, "the title")), 200);
  const text = cleanText(store, options.body, "the body").trim();
  if (title === "" || text === "") throw new UsageError("A decision needs a title and a body.");
  const note = {
    name: title,
    description: describeBody(text),
    type: "decision",
    paths: cleanList(store, options.paths, "a path"),
    body: `# ${title}\n\n${text}`,
  };
  const stem = `${dayOf(store.now())}-${title.toLowerCase()}`;
  return transact(store, () => fileNew(store, "decisions", note, stem));
}
