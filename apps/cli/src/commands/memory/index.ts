import type { Command, CommandTable } from "../../command.ts";

function entry<Name extends string>(
  summary: string,
  load: () => Promise<Record<Name, Command>>,
  name: Name,
): CommandTable[string] {
  return { summary, load: async () => (await load())[name] };
}

const notes = () => import("./notes.ts");
const recall = () => import("./recall.ts");
const state = () => import("./state.ts");
const store = () => import("./store.ts");
const upkeep = () => import("./upkeep.ts");
const lessons = () => import("./lessons.ts");

export const memoryCommands: CommandTable = {
  "memory add": entry("Save a note, with its body on stdin", notes, "add"),
  "memory list": entry("List the notes", notes, "list"),
  "memory show": entry("Print a note", notes, "show"),
  "memory remove": entry("Remove a note; restore brings it back", notes, "remove"),
  "memory promote": entry("Move a note to the team's folder", notes, "promote"),
  "memory index": entry("Print the part of MEMORY.md that an agent loads", notes, "index"),
  "memory recall": entry("Find the notes that are relevant to a question", recall, "recall"),
  "memory log": entry("Append to today's log", notes, "log"),
  "memory state get": entry(
    "Print this worktree's work state, such as the current task",
    state,
    "get",
  ),
  "memory state set": entry("Save one key of the work state", state, "set"),
  "memory state clear": entry("Drop one key of the work state, or all", state, "clear"),
  "memory status": entry(
    "Show where the notes are stored, and how full the index is",
    store,
    "status",
  ),
  "memory history": entry("List a note's earlier versions", store, "history"),
  "memory restore": entry("Restore all lost notes from the backup, or one note", store, "restore"),
  "memory export": entry("Write this repository's memory as one JSON file", store, "exportStore"),
  "memory import": entry("Add the notes of an export", store, "importStore"),
  "memory extract": entry("Save lasting facts from a transcript", upkeep, "extract"),
  "memory session": entry("Write or print the summary of an agent's session", upkeep, "session"),
  "memory consolidate": entry(
    "Move log entries into notes, merge duplicates and tidy the index",
    upkeep,
    "consolidate",
  ),
  "memory clean": entry("Remove memory's old temporary files", upkeep, "clean"),
  "memory plan": entry("Start a piece of work with a hypothesis", lessons, "plan"),
  "memory do": entry("Add trials, errors and solutions to a plan", lessons, "work"),
  "memory check": entry("Record how a plan turned out", lessons, "check"),
  "memory act": entry(
    "Close a plan, and save its lesson as a pattern or a mistake",
    lessons,
    "act",
  ),
  "memory decide": entry("Write a decision record, with its body on stdin", lessons, "decide"),
  "memory share": entry("Make a pattern available to your other repositories", lessons, "share"),
};
