import { defineCommand } from "../../command.ts";
import { DIFF_FORMATS } from "./diff-text.ts";
import { COST_FLAGS, costOptions } from "./flags.ts";

export const diff = defineCommand({
  args: ["BASE", "[HEAD]"],
  description:
    "Nothing is checked out. HEAD defaults to the working tree. " +
    "Folders on which the change has the same effect are grouped.",
  flags: {
    format: {
      choices: ["text", "markdown"],
      help: "Markdown suits a pull request (default: text)",
    },
    ...COST_FLAGS,
  },
  examples: [
    ["diff HEAD", "See what your uncommitted edits do"],
    ["diff main...HEAD --format markdown", "Describe this branch since it left main"],
  ],
  async run({ args: [base = "", head], flags, io }) {
    const json = await (await io.open()).diff({ ...costOptions(flags), base, head });
    return { json, text: () => DIFF_FORMATS[flags.format ?? "text"](json, io) };
  },
});
