import { defineCommand } from "../../command.ts";
import { GATE_FLAGS, gateOptions } from "./flags.ts";

export const review = defineCommand({
  args: ["BASE", "[HEAD]"],
  description:
    "Prints Markdown: the verdict, the changed lines and which agents get them, lost text, wider permissions and new findings. " +
    "It compares HEAD with its merge base with BASE. HEAD defaults to the working tree. Exits as check --since does.",
  flags: GATE_FLAGS,
  examples: [
    ["review main", "Review this branch, with your uncommitted edits"],
    ["review HEAD^ HEAD", "Review the last commit"],
  ],
  async run({ args: [base = "", head], flags, io }) {
    const json = await (await io.open()).review({ ...gateOptions(flags, io), base, head });
    return {
      json,
      text: () => json.markdown,
      showsDiagnostics: true,
      exitCode: json.passed ? 0 : 1,
    };
  },
});
