import { printable } from "@lorewalk/core";
import { defineCommand } from "../../command.ts";
import { AGENT_FLAG } from "../agents/flags.ts";
import { reportText } from "./report.ts";

export const sync = defineCommand({
  args: ["[DIR]"],
  description:
    "It tries changes in memory, and writes those after which agents miss the fewest files. It never deletes, moves or rewrites text that a person wrote.",
  flags: {
    agent: { help: "Sync for this agent. Default: those in use", ...AGENT_FLAG, repeat: true },
    style: {
      help: "Write symlinks or @imports. Default: link, unless git has core.symlinks=false",
      choices: ["link", "import"],
    },
    "dry-run": { help: "Print a diff for git apply, and write nothing" },
    check: { help: "Write nothing, and exit 1 if there would be changes" },
    all: { help: "List every change and every missed file" },
  },
  examples: [
    ["sync --dry-run", "See what would change"],
    ["sync --agent claude --agent gemini", "Give these two agents all the instructions"],
    ["sync --check", "Fail in CI if sync would change anything"],
  ],
  async run({ args: [dir], flags, io }) {
    const json = await (await io.open(dir)).sync({
      agents: flags.agent,
      style: flags.style,
      dryRun: flags["dry-run"] || flags.check,
    });
    const isPlan = Boolean(flags["dry-run"] || flags.check);
    const text = (): string => {
      const report = reportText(json, { isPlan, all: flags.all === true }, io);
      if (!flags["dry-run"]) return report;
      io.err(`${report}\n`);
      const diff = json.changes.map((change) => change.diff).join("");
      // A pipe gets the exact bytes, which git apply needs.
      if (!io.terminal.stdout) return diff;
      return printable(diff, { multiline: true })
        .replace(/^\+.*/gm, io.style.green)
        .replace(/^-.*/gm, io.style.red);
    };
    const hasFailed = isPlan ? flags.check && json.changes.length > 0 : !json.applied;
    return { json, text, exitCode: hasFailed ? 1 : 0 };
  },
});
