import { printable } from "@lorewalk/core";
import { plural } from "@lorewalk/core/internal";
import type { AgentStatus, DoctorResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { wrap } from "../../output/layout.ts";

const MAX_WIDTH = 80;

function agentText({ agent, path, reason, unshared, guards }: AgentStatus, io: Io): string {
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
    ...[guard.reason ?? guard.unshared ?? []].flat().flatMap((text) => indented(text, 8)),
  ]);
  const remark = unshared ? indented(unshared, 2) : [];
  return [head, ...(guards.length > 0 ? lines : ["  It is connected."]), ...remark].join("\n");
}

function describe({ agents }: DoctorResult, io: Io): string {
  const none = agents.every(({ guards }) => guards.length === 0);
  if (none && !agents.some(({ installed }) => installed)) {
    return "There are no HOOKS.yaml hooks here, and no agent is connected to run any.\nFor the state of your instruction files, run lorewalk status.";
  }
  const relevant = agents.filter(({ inUse, installed }) => inUse || installed);
  const shown = relevant.length > 0 ? relevant : agents;
  const others = agents
    .filter((agent) => !shown.includes(agent))
    .map(({ agent }) => io.agent(agent).name);
  return [
    ...shown.map((agent) => agentText(agent, io)),
    ...(others.length > 0 ? [io.style.dim(`Not in use here: ${others.join(", ")}.`)] : []),
    ...(none ? ["There are no HOOKS.yaml hooks here to run."] : []),
  ].join("\n\n");
}

export const doctor = defineCommand({
  args: ["[DIR]"],
  description: "DIR is the folder that the agent starts in. Nothing is run.",
  flags: {
    check: { help: "Exit 1 if a guard is not live in an agent that is in use or connected" },
  },
  examples: [["doctor", "See whether each agent would obey each hook of HOOKS.yaml"]],
  async run({ args: [dir], flags, io }) {
    const json = await (await io.open(dir)).doctor();
    return { json, text: () => describe(json, io), exitCode: flags.check && !json.allLive ? 1 : 0 };
  },
});
