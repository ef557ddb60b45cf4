import { defineCommand } from "../../command.ts";
import { GRAPH_FORMATS } from "./graph-formats.ts";
import { ALLOW_OUTSIDE, WALK_FLAGS, walking } from "./walk-flags.ts";

export const graph = defineCommand({
  args: ["[DIR]"],
  description: "It starts from every instruction and rule file that scan finds.",
  flags: {
    format: { choices: ["text", "dot", "mermaid"], help: "The output format (default: text)" },
    ...ALLOW_OUTSIDE,
    ...WALK_FLAGS,
  },
  examples: [
    ["graph", "List each file's imports, and any cycles"],
    ["graph --format dot | dot -Tsvg > imports.svg", "Draw them with Graphviz"],
  ],
  async run({ args: [dir], flags, io }) {
    const workspace = await io.open(dir);
    const allowOutside = flags["allow-outside"];
    const json = await walking(io, flags, (options) =>
      workspace.graph({ ...options, allowOutside }),
    );
    return { json, text: () => GRAPH_FORMATS[flags.format ?? "text"](json, io) };
  },
});
