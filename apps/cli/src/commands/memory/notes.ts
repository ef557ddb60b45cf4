import { printable } from "@lorewalk/core";
import { defineCommand } from "../../command.ts";
import { table } from "../../output/layout.ts";
import { openMemory, PATH_FLAG, readInput, required, STORE_FLAGS, TEAM_FLAG } from "./common.ts";

export const add = defineCommand({
  args: ["NAME"],
  description:
    "A note of the same name is replaced, and its old text is kept as an earlier version. Secrets are redacted.",
  flags: {
    type: { help: "user, feedback, project (the default) or reference", value: "TYPE" },
    description: { help: "One line for the index. Default: the first line", value: "TEXT" },
    ...PATH_FLAG,
    append: { help: "Add to the note instead of replacing it" },
    supersedes: { help: "Retire this older note; history keeps it", value: "OLD", repeat: true },
    team: { help: "Save it in the working tree, to be reviewed like code" },
    ...STORE_FLAGS,
  },
  examples: [
    ['memory add deploys <<< "Never deploy on a Friday."', "Save a note"],
    ['memory add money --team --path "src/billing/**" < money.md', "Save one for the whole team"],
  ],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const { type, description, path: paths, append, team, supersedes } = flags;
    const body = await readInput(io, "the note");
    const note = { name: required(args)[0], body, type, description, paths, append, team };
    const json = await memory.add({ ...target, ...note, supersedes });
    const text = (): string =>
      [
        `${json.replaced ? "Replaced" : "Saved"} ${io.short(json.path)}`,
        ...(json.superseded ?? []).map((name) => `It supersedes ${printable(name)}.`),
      ].join("\n");
    return { json, text };
  },
});

export const promote = defineCommand({
  args: ["NAME"],
  flags: STORE_FLAGS,
  examples: [["memory promote deploys", "Move the note to docs/lorewalk/team, to commit it"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.promote({ ...target, name: required(args)[0] });
    return { json, text: () => `Moved to ${io.short(json.path)}. Commit it to share it.` };
  },
});

export const list = defineCommand({
  args: [],
  flags: {
    all: { help: "Also list patterns, mistakes, decisions and shared patterns" },
    ...STORE_FLAGS,
  },
  examples: [
    ["memory list", "List your notes and the team's"],
    ["memory list --store claude", "List what Claude Code has remembered"],
  ],
  async run({ flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.list({ ...target, all: flags.all });
    const text = (): string => {
      if (json.notes.length === 0) return `No notes in ${io.short(json.directory)}.`;
      const columns = [
        { title: "Name", fit: "wrap" },
        { title: "Type" },
        { title: "Scope" },
        { title: "Description", fit: "wrap" },
      ] as const;
      const rows = json.notes.map(({ name, type, scope, description }) =>
        [name, type, scope, description].map((cell) => printable(cell)),
      );
      return table(columns, rows, io);
    };
    return { json, text };
  },
});

export const show = defineCommand({
  args: ["NAME"],
  flags: { ...TEAM_FLAG, ...STORE_FLAGS },
  examples: [["memory show deploys", "Print the note with its front matter"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.show({ ...target, name: required(args)[0], team: flags.team });
    return { json, text: () => printable(json.text, { multiline: true }) };
  },
});

export const remove = defineCommand({
  args: ["NAME"],
  flags: { ...TEAM_FLAG, ...STORE_FLAGS },
  examples: [["memory remove deploys", "Remove the note and its line in the index"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.remove({ ...target, name: required(args)[0], team: flags.team });
    const text = () => `Removed ${io.short(json.path)}. \`memory restore NAME\` brings it back.`;
    return { json, text };
  },
});

export const index = defineCommand({
  args: [],
  description:
    "By default that is the first 200 lines or 25,000 bytes. A warning says if it was cut.",
  flags: STORE_FLAGS,
  examples: [["memory index --store claude", "See whether Claude Code loads all of its index"]],
  async run({ flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.index(target);
    return { json, text: () => printable(json.text, { multiline: true }) };
  },
});

export const log = defineCommand({
  args: ["[TEXT...]"],
  description: "Without TEXT it reads stdin. consolidate later moves the entries into notes.",
  flags: STORE_FLAGS,
  examples: [['memory log "Deploys now need the VPN"', "Add an entry with the time"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const text = args.length > 0 ? args.join(" ") : await readInput(io, "the entry");
    const json = await memory.log({ ...target, text });
    return { json, text: () => `Logged in ${io.short(json.path)}` };
  },
});
