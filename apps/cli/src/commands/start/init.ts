import { plural } from "@lorewalk/core/internal";
import type { InitResult, Workspace } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { ask } from "../../output/ask.ts";
import { table } from "../../output/layout.ts";
import { indented } from "../agents/prose.ts";
import { reportText } from "../sync/report.ts";
import { ownSource } from "./own-source.ts";

function sourceText(from: string): string {
  const advice = from.includes("file:/")
    ? "Only this machine has that"
    : "If your CI cannot get that";
  return `The job installs ${from}. ${advice}, ${from.includes("file:/") ? "so " : ""}name a git URL or a committed tarball there, or with --from.`;
}

function describe({ changes, kept, from, todo }: InitResult, title: string, io: Io): string {
  const rows = changes.map(({ path, reason }) => [io.short(path), reason]);
  return [
    rows.length > 0
      ? table([{ title }, { title: "", fit: "wrap" }], rows, io)
      : "There is nothing to add.",
    [
      ...kept.map((path) => `${io.short(path)} is there already.`),
      ...(from ? [sourceText(from)] : []),
      ...todo,
    ]
      .map((line) => indented(line, 0, io))
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** `sync` may replace files, so it runs only after a yes to its own plan. Gives what is left to say. */
async function offerSync(workspace: Workspace, asks: boolean, io: Io): Promise<string> {
  const plan = await workspace.sync({ dryRun: true });
  if (plan.changes.length === 0) return "";
  const files = plural(plan.changes.length, "file");
  if (asks) io.err(`${reportText(plan, { isPlan: true, all: false }, io)}\n\n`);
  if (!asks || !(await ask(`Run sync, which changes ${files}?`))) {
    return `lorewalk sync would change ${files}, so that each agent gets the same instructions. --dry-run shows how.`;
  }
  const { applied } = await workspace.sync();
  return applied
    ? `sync changed ${files}. lorewalk sync --undo takes that back.`
    : "sync failed in part. Run lorewalk sync to see why.";
}

export const init = defineCommand({
  args: ["[DIR]"],
  description:
    "It only adds what is missing, so it can be run again. It asks first, and off a terminal writes only with --yes. It offers sync too, which --yes does not run.",
  flags: {
    yes: { help: "Do not ask", short: "y" },
    from: {
      help: "What the job gives to npm install. Default: where this copy came from",
      value: "SOURCE",
    },
  },
  examples: [["init", "Make CI fail on new problems, and accept today's"]],
  async run({ args: [dir], flags, io }) {
    const workspace = await io.open((await io.open(dir)).root);
    const asks = io.terminal.stdin && io.terminal.stderr && !flags.yes;
    const options = { from: flags.from, fallback: ownSource(io) };
    // First, so that the baseline accepts nothing that sync would have fixed.
    const offer = await offerSync(workspace, asks, io);
    let json = await workspace.init({ ...options, dryRun: !flags.yes });
    const isShown = asks && json.changes.length > 0;
    if (isShown) {
      io.err(`${describe(json, "To write", io)}\n\n`);
      if (await ask(`Write ${plural(json.changes.length, "file")}?`))
        json = await workspace.init(options);
    }
    const closing = json.applied
      ? "Commit these files."
      : `Nothing was written.${asks ? "" : " Pass --yes to write them."}`;
    const hasFailed = json.diagnostics.some(({ rule }) => rule === "init-failed");
    const text = (): string =>
      [
        isShown ? "" : describe(json, flags.yes ? "Wrote" : "Would write", io),
        [offer, json.changes.length > 0 && !hasFailed && closing].filter(Boolean).join("\n"),
      ]
        .filter(Boolean)
        .join("\n\n");
    return { json, text, exitCode: hasFailed ? 1 : 0 };
  },
});
