import { printable } from "@lorewalk/core";
import { defineCommand } from "../../command.ts";
import { formatBytes, plural } from "../../output/numbers.ts";
import { writeOutput } from "../../output/write-file.ts";
import { ALLOW_OUTSIDE, WALK_FLAGS, walking } from "./walk-flags.ts";

export const merge = defineCommand({
  args: ["[DIR]"],
  description:
    "The order is ~/.claude/CLAUDE.md, the folders down to DIR, then its subtree. Each file " +
    "appears once. This is the complete view; context shows what one agent really loads.",
  flags: {
    order: {
      choices: ["path", "breadth"],
      help: "The order of the folders below DIR (default: path)",
    },
    "no-global": { help: "Leave out ~/.claude/CLAUDE.md" },
    "no-subtree": { help: "Leave out the folders below DIR" },
    ...ALLOW_OUTSIDE,
    output: { value: "FILE", short: "o", help: "Write to this file instead of stdout" },
    ...WALK_FLAGS,
  },
  examples: [
    ["merge", "Print everything that applies to this folder and below"],
    ["merge apps/web --no-global --output context.md", "Save one package's instructions"],
  ],
  async run({ args: [dir], flags, io }) {
    const workspace = await io.open(dir);
    const output = flags.output === undefined ? undefined : io.resolve(flags.output);
    const json = await walking(io, flags, (options) =>
      workspace.merge({
        ...options,
        order: flags.order,
        global: !flags["no-global"],
        subtree: !flags["no-subtree"],
        allowOutside: flags["allow-outside"],
      }),
    );
    if (output) {
      writeOutput(output, json.text);
      const size = `${plural(json.files.length, "file")}, ${formatBytes(Buffer.byteLength(json.text))}`;
      io.err(`Wrote ${io.short(output)}: ${size}.\n`);
    } else if (json.files.length === 0 && !flags.json) {
      io.err("No instruction files found.\n");
    }
    // A pipe gets the document as it is. A terminal must not act on what is in it.
    const shown = () =>
      io.terminal.stdout ? printable(json.text, { multiline: true }) : json.text;
    return { json, text: () => (output ? "" : shown()) };
  },
});
