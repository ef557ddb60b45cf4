import { existsSync } from "node:fs";
import { UsageError } from "@lorewalk/core";
import type { TextResult, Verdict } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { AGENT_FLAG, AGENT_IDS, START_FLAGS, startOptions } from "./flags.ts";
import { indented, placeText } from "./prose.ts";
import { agentText, timeText } from "./sessions-text.ts";

function verdictText(
  {
    agent,
    loaded,
    reason,
    remedy,
    cause,
    instructions = [],
    subagentsWithout,
    observed,
    inferred,
  }: Verdict,
  io: Io,
): string {
  const { style } = io;
  const labels = {
    launch: style.green("at launch"),
    "on-read": style.cyan("on read"),
    never: style.yellow("never"),
  };
  const known = io.agent(agent);
  const name =
    style.bold(known.name) + (known.evidence === "documented" ? " (by its documentation)" : "");
  return [
    cause === "not-instructions" ? name : `${name}: ${labels[loaded]}`,
    ...(observed
      ? [`Observed: ${observed}`, ...(inferred ? [`Inferred: ${inferred}`] : [])]
      : [reason]
    ).map((text) => indented(text, 2, io)),
    ...(remedy ? [indented(remedy, 2, io, style.dim)] : []),
    ...(subagentsWithout
      ? [
          indented(
            `Sub-agents that ${observed ? "ran" : "start"} without it: ${subagentsWithout.join(", ")}.`,
            2,
            io,
            style.dim,
          ),
        ]
      : []),
    ...(instructions.length > 0 && cause !== "not-instructions"
      ? ["  These files apply to it:"]
      : []),
    ...instructions.map(
      (file) =>
        `    ${io.short(file.path)}  ${indented(file.reason, 0, { ...io, columns: Infinity }, style.dim)}`,
    ),
  ].join("\n");
}

const verdictsText = (heading: string, verdicts: readonly Verdict[], io: Io): string =>
  [heading, ...verdicts.map((verdict) => verdictText(verdict, io))].join("\n\n");

function whereText(
  { directory, session }: Pick<TextResult, "directory" | "session">,
  io: Io,
): string {
  if (!session) return `for agents started in ${io.short(directory)}`;
  return `in the session of ${agentText(session, io)} that started in ${io.short(directory)} at ${timeText(session.started)}`;
}

function matchesText(result: TextResult, io: Io): string {
  const { matches, total } = result;
  if (matches.length === 0) return "No file has those words. Try fewer of them.";
  const blocks = matches.map(({ verdicts, ...place }) => {
    const heading = `${io.style.bold(placeText(place, io))}, ${whereText(result, io)}`;
    return verdictsText(heading, verdicts, io);
  });
  const more =
    total > matches.length ? [`${total - matches.length} more places have those words.`] : [];
  return [...blocks, ...more].join("\n\n\n");
}

export const why = defineCommand({
  args: ["[FILE[:LINE]]"],
  description:
    "For a source file, it lists the instructions that apply to it. FILE need not exist yet.",
  flags: {
    text: {
      help: "Instead of FILE, find these words in any file and explain them",
      value: "WORDS",
    },
    from: { help: "Where the agents start. Default: the current folder", value: "DIR" },
    read: { help: "A file that the agents read after launch", value: "FILE", repeat: true },
    session: {
      help: "What really happened in this session: its id, its log, or last",
      value: "ID",
    },
    agent: { help: "Only this agent", ...AGENT_FLAG, choices: [...AGENT_IDS, "all"] },
    ...START_FLAGS,
  },
  examples: [
    ["why packages/db/AGENTS.md", "Which agents get this file"],
    ['why --text "never touch migrations"', "Why an agent ignored that sentence"],
    ["why CLAUDE.md:12 --session last", "Whether that line really arrived"],
    ["why docs/style.md --from apps/web", "Whether an import loads in a package"],
    ["why src/index.ts --agent claude", "The instructions that apply to a source file"],
  ],
  async run({ args: [named], flags, io }) {
    if (named !== undefined && flags.text !== undefined)
      throw new UsageError("Give FILE or --text, not both.");
    if (named === undefined && flags.text === undefined)
      throw new UsageError(
        "FILE is missing. Usage: lorewalk why FILE[:LINE], or lorewalk why --text WORDS",
      );
    const workspace = await io.open(flags.from);
    const agent = flags.agent === "all" ? undefined : flags.agent;
    const isLog = flags.session && existsSync(io.resolve(flags.session));
    const options = {
      ...startOptions(flags, io),
      agent,
      read: flags.read?.map(io.resolve),
      session: isLog ? io.resolve(flags.session as string) : flags.session,
      from: flags.from && workspace.dir,
    };
    if (named === undefined) {
      const json = await workspace.whyText({ ...options, text: flags.text ?? "" });
      return { json, text: () => matchesText(json, io) };
    }
    const [, file = named, line] =
      (!existsSync(io.resolve(named)) && /^(.+?):(\d+)(?::\d+)?$/.exec(named)) || [];
    const json = await workspace.why({
      ...options,
      file: io.resolve(file),
      line: line ? Number(line) : undefined,
    });
    const place = io.style.bold(placeText({ path: json.file, line: json.line }, io));
    const heading = `${place}${json.exists || json.session ? "" : " (if it existed)"}, ${whereText(json, io)}`;
    return { json, text: () => verdictsText(heading, json.verdicts, io) };
  },
});
