import { printable } from "@lorewalk/core";
import { plural } from "@lorewalk/core/internal";
import type { AgentStatus, DoctorResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { wrap } from "../../output/layout.ts";

const MAX_WIDTH = 80;

function agentText({ agent, path, reason, guards }: AgentStatus, io: Io): string {
  const { bold, dim, green, red } = io.style;
  const indented = (text: string, margin: number): string[] =>
    wrap(printable(text), Math.min(io.columns, MAX_WIDTH) - margin).map(
      (line) => " ".repeat(margin) + line,
    );
  const live = guards.filter((guard) => guard.live).length;
  const count = guards.length > 0 ? `: ${live} of ${plural(guards.length, "hook")} live` : "";
  const head = `${bold(io.agent(agent).name)}${count}${path ? `  ${dim(io.short(path))}` : ""}`;
  if (reason) return [head, ...indented(reason, 2)].join("\n");
  const lines = guards.flatMap((guard) => [
    `  ${guard.live ? green("live") : red("off ")}  ${printable(guard.name)}`,
    ...(guard.reason ? indented(guard.reason, 8) : []),
  ]);
  return [head, ...(guards.length > 0 ? lines : ["  It is connected."])].join("\n");
}

function describe({ agents }: DoctorResult, io: Io): string {
  const none = agents.every(({ guards }) => guards.length === 0);
  const sections = agents.map((agent) => agentText(agent, io));
  return [...sections, ...(none ? ["There are no HOOKS.yaml hooks here to run."] : [])].join(
    "\n\n",
  );
}

export const doctor = defineCommand({
  args: ["[DIR]"],
  description: "DIR is the folder that the agent starts in. Nothing is run.",
  flags: {},
  examples: [["doctor", "See whether each agent would obey each hook of HOOKS.yaml"]],
  async run({ args: [dir], io }) {
    const json = await (await io.open(dir)).doctor();
    return { json, text: () => describe(json, io) };
  },
});
