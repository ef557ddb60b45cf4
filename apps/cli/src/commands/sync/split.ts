import { resolve } from "node:path";
import { UsageError } from "@lorewalk/core";
import { defineCommand } from "../../command.ts";
import { AGENT_FLAG } from "../agents/flags.ts";
import { undoOutcome, withDiff } from "./shared.ts";
import { splitText } from "./split-report.ts";

export const split = defineCommand({
  args: ["[FILE]"],
  description:
    "It finds the passages that are about one part of the repository, and proves that each agent still gets them there. Nothing is written without --write.",
  flags: {
    write: { help: "Make the moves" },
    "dry-run": { help: "Print them as a diff for git apply" },
    only: {
      help: "Take only the proposed moves at this heading, line or range of lines",
      value: "WHAT",
      repeat: true,
    },
    move: {
      help: "Move only this, to a folder, file or globs from the root",
      value: "WHAT=PLACE",
      repeat: true,
    },
    agent: { help: "Prove it for this agent. Default: those in use", ...AGENT_FLAG, repeat: true },
    undo: { help: "Take the last run back, except what has been edited since" },
    all: { help: "List every move and suggestion" },
  },
  examples: [
    ["split", "See what could move, and what each agent would save"],
    ["split --only Storybook --only 120 --write", "Make two of the moves"],
    ["split --move Migrations=db --move 'Styles=**/*.css'", "Prove places of your own choice"],
  ],
  async run({ args: [file], flags, io }) {
    if (flags.write && flags["dry-run"])
      throw new UsageError("--write does not go with --dry-run.");
    const workspace = await io.open();
    if (flags.undo) {
      if (file || flags.only || flags.move || flags.agent)
        throw new UsageError("--undo takes back the whole run, and goes with no file or choice.");
      return undoOutcome(
        "split",
        await workspace.undoSplit({ dryRun: flags["dry-run"] }),
        flags,
        io,
      );
    }
    const json = await workspace.split({
      file: file && resolve(workspace.dir, file),
      only: flags.only,
      move: flags.move,
      agents: flags.agent,
      write: flags.write,
    });
    const text = (): string => {
      const report = splitText(json, { isPlan: !flags.write, all: flags.all === true }, io);
      return flags["dry-run"] ? withDiff(report, json.changes, io) : report;
    };
    return { json, text, exitCode: (flags.write ? json.applied : json.proof.passed) ? 0 : 1 };
  },
});
