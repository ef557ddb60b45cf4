import { printable, splitFrontMatter, UsageError } from "@lorewalk/core";
import { formatCount } from "@lorewalk/core/internal";
import { diskSource, readText } from "@lorewalk/source";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { table } from "../../output/layout.ts";
import { plural } from "../../output/numbers.ts";
import { writeOutput } from "../../output/write-file.ts";
import { openMemory, readInput, required, STORE_FLAGS, TEAM_FLAG } from "./common.ts";

const MAX_EXPORT = 256 * 1024 * 1024;

const counted = (verb: string, names: readonly string[]): string =>
  [`${verb} ${plural(names.length, "note")}.`, ...names.map((name) => `  ${printable(name)}`)].join(
    "\n",
  );

export const status = defineCommand({
  args: [],
  flags: STORE_FLAGS,
  examples: [["memory status", "See the store's folders, size and upkeep"]],
  async run({ flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.status(target);
    const { index, consolidation } = json;
    const notes = Object.entries(json.notes).filter(([, count]) => count > 0);
    const share = (used: number, cap: number) => `${formatCount(used)} of ${formatCount(cap)}`;
    const unit = (flags.store ?? "lorewalk") === "lorewalk" ? "bytes" : "characters";
    const upkeep = [
      consolidation.last ? `last on ${consolidation.last.slice(0, 10)}` : "never run",
      `${plural(consolidation.sessions, "session")} and ${plural(json.logs, "log")} waiting`,
      consolidation.due ? "due" : "not due",
    ];
    const rows = Object.entries({
      Store: io.short(json.directory) + (json.vanished ? io.style.red(" (vanished)") : ""),
      Backup: io.short(json.backup),
      Notes: notes.map(([scope, count]) => `${formatCount(count)} ${scope}`).join(", ") || "none",
      Index: `${share(index.lines, index.maxLines)} lines, ${share(index.bytes, index.maxBytes)} ${unit}`,
      "Open plans": printable(json.cycles.join(", ")) || "none",
      Consolidation: printable(upkeep.join(", ")),
    });
    const text = () =>
      rows.map(([label, value]) => io.style.dim(label.padEnd(15)) + value).join("\n");
    return { json, text };
  },
});

export const history = defineCommand({
  args: ["NAME"],
  flags: { ...TEAM_FLAG, ...STORE_FLAGS },
  examples: [["memory history deploys", "List the versions that restore can bring back"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.history({ ...target, name: required(args)[0], team: flags.team });
    const rows = json.versions.map(({ version, saved, text }) => {
      const [start = ""] = splitFrontMatter(text).body.trim().split("\n", 1);
      return [
        String(version),
        saved.slice(0, 16).replace("T", " "),
        printable(start.slice(0, 100)),
      ];
    });
    const columns = [
      { title: "Version", align: "right" },
      { title: "Saved (UTC)" },
      { title: "First line", fit: "wrap" },
    ] as const;
    return { json, text: () => (rows.length ? table(columns, rows, io) : "No earlier versions.") };
  },
});

export const restore = defineCommand({
  args: ["[NAME]"],
  description: "The backup is inside .git, so git clean does not remove it.",
  flags: {
    version: { help: "Which earlier version of NAME; 1 is the latest", value: "N", min: 1 },
    ...TEAM_FLAG,
    ...STORE_FLAGS,
  },
  examples: [
    ["memory restore", "Bring back all that is missing or damaged"],
    ["memory restore deploys", "Undo the last replacement or removal of a note"],
  ],
  async run({ args: [name], flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.restore({
      ...target,
      name,
      team: flags.team,
      version: flags.version,
    });
    return { json, text: () => counted("Restored", json.restored) };
  },
});

export const exportStore = defineCommand({
  args: ["[FILE]"],
  description:
    "It holds the notes, index, logs, work state and open plans. Without FILE it goes to stdout.",
  flags: STORE_FLAGS,
  examples: [["memory export ~/shop-memory.json", "Save the store, to import it elsewhere"]],
  async run({ args: [file = "-"], flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const { diagnostics, ...archive } = await memory.export(target);
    const text = `${JSON.stringify(archive, null, 2)}\n`;
    if (file === "-") {
      const json = { ...archive, diagnostics };
      return {
        json,
        text: () => (io.terminal.stdout ? printable(text, { multiline: true }) : text),
      };
    }
    const path = io.resolve(file);
    writeOutput(path, text);
    const json = { path, files: Object.keys(archive.files), diagnostics };
    return { json, text: () => `Wrote ${plural(json.files.length, "file")} to ${io.short(path)}` };
  },
});

async function readExport(io: Io, file: string): Promise<string> {
  if (file === "-") return readInput(io, "the export", MAX_EXPORT);
  const read = readText(diskSource({ maxBytes: MAX_EXPORT }), io.resolve(file));
  if (read.ok) return read.text;
  throw new UsageError(`${file} ${read.reason}.`);
}

export const importStore = defineCommand({
  args: ["[FILE]"],
  description:
    "If a note here has the same name and different text, both are kept. Without FILE it reads stdin.",
  flags: { overwrite: { help: "Replace a note that has the same name" }, ...STORE_FLAGS },
  examples: [["memory import ~/shop-memory.json", "Add what another machine exported"]],
  async run({ args: [file = "-"], flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const archive = await readExport(io, file);
    const json = await memory.import({ ...target, archive, overwrite: flags.overwrite });
    return { json, text: () => counted("Imported", json.imported) };
  },
});
