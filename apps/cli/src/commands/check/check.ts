import { UsageError } from "@lorewalk/core";
import { defineCommand } from "../../command.ts";
import { GATE_FLAGS, gateOptions } from "./flags.ts";
import { githubAnnotations, gitlabReport, sarifLog } from "./machine.ts";
import { diffText, prettyText } from "./pretty.ts";

export const check = defineCommand({
  args: ["[DIR]"],
  description:
    "Checks the repository's own files, for the agents that it uses. Exits 1 on an error.",
  flags: {
    format: { help: "Default: pretty", choices: ["pretty", "sarif", "github", "gitlab"] },
    info: { help: "Also show info findings, which may be intended" },
    since: { help: "Report only what is new since this revision", value: "BASE" },
    parity: { help: "Also fail if an agent misses a file that sync would give it" },
    ...GATE_FLAGS,
    "update-baseline": { help: "Accept the current findings by writing them to the baseline" },
    fix: { help: "Fix the findings that can be fixed safely" },
    "dry-run": { help: "With --fix, print a diff and write nothing" },
    "with-private": { help: "Also read ignored files and files outside the repository" },
  },
  examples: [
    ["check", "Check the repository"],
    ["check --format github --max-warnings 0", "Annotate a pull request, and fail on any warning"],
    ["check --since main", "Fail only on what this branch adds"],
    ["check --update-baseline", "Accept today's findings, and fail only on new ones"],
    ["check --fix --dry-run", "Show what --fix would change"],
  ],
  async run({ args: [dir], flags, io }) {
    if (flags["dry-run"] && !flags.fix) throw new UsageError("--dry-run needs --fix.");
    if (flags["update-baseline"] && (flags["dry-run"] || flags["no-baseline"])) {
      throw new UsageError(
        "--update-baseline writes the baseline, so it can't be used with --dry-run or --no-baseline.",
      );
    }
    const workspace = await io.open(dir);
    const json = await workspace.check({
      ...gateOptions(flags, io),
      since: flags.since,
      parity: flags.parity,
      withPrivate: flags["with-private"],
      updateBaseline: flags["update-baseline"],
      fix: flags["dry-run"] ? "dry-run" : flags.fix,
    });
    const text = (): string => {
      if (flags.format === "sarif") return sarifLog(json);
      if (flags.format === "gitlab") return gitlabReport(json);
      if (flags.format === "github") return githubAnnotations(json);
      return flags["dry-run"] ? diffText(json, io) : prettyText(json, io, flags.info === true);
    };
    return { json, text, showsDiagnostics: true, exitCode: json.passed ? 0 : 1 };
  },
});
