import { groupBy } from "@lorewalk/core/internal";
import { isMeantFor, listedIn } from "../listed.ts";
import { builtIn } from "../rule.ts";
import { listed } from "../wording.ts";

export const skillMisread = builtIn({
  id: "skill-misread",
  severity: "warning",
  summary: "A skill or sub-agent whose description or settings an agent misreads.",
  scope: "project",
  *check(project) {
    const entries = listedIn(project).filter(({ realPath }) => project.wants(realPath));
    for (const [path, all] of groupBy(entries, ({ realPath }) => realPath)) {
      const faults = all.flatMap((entry) => {
        const { cut, line = 1 } = entry;
        const long = cut?.by === "length" && {
          code: "too-long",
          line,
          reason: `cuts its description: ${cut.reason}`,
          remedy: cut.remedy,
        };
        return [...(entry.misread ?? []), ...(long ? [long] : [])].map((fault) => ({
          ...fault,
          entry,
        }));
      });
      for (const [code, group] of groupBy(faults, (fault) => fault.code)) {
        const meant = group.find(({ entry }) => isMeantFor(project, entry));
        const { entry, line, reason, remedy } = meant ?? group[0];
        const agents = [...new Set(group.map((fault) => fault.entry.agent))];
        const others = agents
          .filter((agent) => agent !== entry.agent)
          .map((id) => project.agentName(id));
        // In a shared folder, a fault that every agent has is no agent's quirk.
        const isEveryones =
          code !== "switch-ignored" && all.every(({ agent }) => agents.includes(agent));
        const isPlain = (meant || isEveryones) && code !== "too-long";
        yield {
          path,
          line,
          ...(!isPlain && { severity: "info" }),
          subject: code,
          agents,
          message: `${project.agentName(entry.agent)} ${reason}.${others.length > 0 ? ` The same goes for ${listed(others)}.` : ""}`,
          hint: remedy,
        };
      }
    }
  },
});
