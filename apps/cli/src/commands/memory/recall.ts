import { printable } from "@lorewalk/core";
import { defineCommand } from "../../command.ts";
import { MODEL_FLAGS, openMemory, STORE_FLAGS } from "./common.ts";

export const recall = defineCommand({
  args: ["QUERY..."],
  description:
    "It gives at most 5 notes, each cut to 200 lines and 4,096 bytes, and prints nothing if none is relevant.",
  flags: {
    session: {
      help: "Skip notes that this session has had, and stop at 61,440 bytes",
      value: "ID",
    },
    file: { help: "Favour notes whose paths match this file", value: "FILE", repeat: true },
    global: { help: "Also search patterns shared from similar repositories" },
    ...MODEL_FLAGS,
    ...STORE_FLAGS,
  },
  examples: [
    ['memory recall "when can I deploy"', "Print the notes that match"],
    ["memory recall rounding --file src/billing/tax.ts", "Favour notes about that file"],
  ],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags, { mayAskModel: true });
    const json = await memory.recall({
      ...target,
      query: args.join(" "),
      session: flags.session,
      files: flags.file?.map(io.resolve),
      global: flags.global,
    });
    const show = ({ path, text }: (typeof json.notes)[number]): string =>
      `${io.style.bold(`===== ${io.short(path)} =====`)}\n${printable(text, { multiline: true })}`;
    if (json.notes.length === 0 && !flags.json && io.terminal.stdout) io.err("No note matches.\n");
    return { json, text: () => json.notes.map(show).join("\n\n") };
  },
});
