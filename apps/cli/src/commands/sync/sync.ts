import { UsageError } from "@lorewalk/core";
import { defineCommand } from "../../command.ts";
import { AGENT_FLAG } from "../agents/flags.ts";
import { reportText } from "./report.ts";
import { undoOutcome, withDiff } from "./shared.ts";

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
    only: {
      help: "Write only this sort of file",
      choices: ["links", "rules", "skills", "settings"],
      repeat: true,
    },
    exclude: {
      help: "Neither pass on nor write the files that match",
      value: "GLOB",
      repeat: true,
    },
    undo: { help: "Take the last run back, except what has been edited since" },
    "dry-run": { help: "Print a diff for git apply, and write nothing" },
    check: { help: "Write nothing, and exit 1 if there would be changes" },
    all: { help: "List every change and every missed file" },
  },
  examples: [
    ["sync --dry-run", "See what would change"],
    ["sync --agent claude --agent gemini", "Give these two agents all the instructions"],
    ["sync --only links --exclude legacy/", "Add only links, and none for that folder"],
    ["sync --check", "Fail in CI if sync would change anything"],
  ],
  async run({ args: [dir], flags, io }) {
    if (flags.undo) {
      const other = (["agent", "style", "only", "exclude", "check"] as const).find(
        (name) => flags[name],
      );
      if (other)
        throw new UsageError(`--undo takes back the whole run, and does not go with --${other}.`);
      const json = await (await io.open(dir)).undoSync({ dryRun: flags["dry-run"] });
      return undoOutcome("sync", json, flags, io);
    }
    const json = await (await io.open(dir)).sync({
      only: flags.only,
      exclude: flags.exclude,
      agents: flags.agent,
      style: flags.style,
      dryRun: flags["dry-run"] || flags.check,
    });
    const isPlan = Boolean(flags["dry-run"] || flags.check);
    const text = (): string => {
      const report = reportText(json, { isPlan, all: flags.all === true }, io);
      return flags["dry-run"] ? withDiff(report, json.changes, io) : report;
    };
    const hasFailed = isPlan ? flags.check && json.changes.length > 0 : !json.applied;
    return { json, text, exitCode: hasFailed ? 1 : 0 };
  },
});
