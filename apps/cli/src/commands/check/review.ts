import { AUDIT_KINDS } from "@lorewalk/agents/manifests";
import { defineCommand } from "../../command.ts";
import { GATE_FLAGS, gateOptions } from "./flags.ts";

export const review = defineCommand({
  args: ["BASE", "[HEAD]"],
  description:
    "Prints Markdown: the verdict, changes to what agents run or may do, new findings, lost text, and each changed file with the agents that get it. " +
    "It compares HEAD with its merge base with BASE. HEAD defaults to the working tree. Exits as check --since does.",
  flags: {
    ...GATE_FLAGS,
    "fail-on": {
      help: "Also exit 1 when the change adds or alters an audit item of this kind",
      choices: [...AUDIT_KINDS, "all"],
      repeat: true,
    },
  },
  examples: [
    ["review main", "Review this branch, with your uncommitted edits"],
    ["review HEAD^ HEAD", "Review the last commit"],
    ["review main --fail-on runs", "Fail if the branch changes what agents run"],
  ],
  async run({ args: [base = "", head], flags, io }) {
    const failOn = flags["fail-on"]?.flatMap((kind) => (kind === "all" ? AUDIT_KINDS : kind));
    const json = await (await io.open()).review({ ...gateOptions(flags, io), base, head, failOn });
    return {
      json,
      text: () => json.markdown,
      showsDiagnostics: true,
      exitCode: json.passed ? 0 : 1,
    };
  },
});
