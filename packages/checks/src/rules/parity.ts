import { groupBy, plural } from "@lorewalk/core/internal";
import { builtIn } from "../rule.ts";

const hint = "Run lorewalk sync.";

/** It has findings only when it is given a plan, so it can be an error without failing anyone. */
export const parity = builtIn({
  id: "parity",
  severity: "error",
  summary: "With --parity: a file that an agent misses, and that sync would give it.",
  scope: "project",
  inFixtures: "same",
  *check(project) {
    const { closed = [], stale = [] } = project.options.parity ?? {};
    for (const gaps of groupBy(closed, ({ path, agent }) => `${path}\0${agent}`).values()) {
      const [{ path, agent, directory, reason }] = gaps;
      const others = gaps.length > 1 ? ` and ${plural(gaps.length - 1, "other folder")}` : "";
      const where = `${project.name(directory)}${others}`;
      const message = `${project.agentName(agent)} misses ${project.name(path)} when it starts in ${where}: it ${reason}.`;
      yield { path, line: 1, subject: agent, agents: [agent], message, hint };
    }
    for (const { path, reason } of stale)
      yield {
        path,
        line: 1,
        subject: "stale",
        message: `This generated file is out of date. ${reason}`,
        hint,
      };
  },
});
