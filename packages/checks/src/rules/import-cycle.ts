import { failedImports } from "../imports.ts";
import { builtIn } from "../rule.ts";

/** A cycle is reported once, wherever each agent happens to enter it. */
export const importCycle = builtIn({
  id: "import-cycle",
  severity: "warning",
  summary: "Files that import each other.",
  scope: "project",
  *check(project) {
    const reported = new Set<string>();
    for (const { at, written, losses } of failedImports(project, "import-cycle")) {
      const { chain = [], remedy } = losses[0];
      const members = [...new Set(chain.map((path) => project.real(path)))].sort().join("\0");
      if (reported.has(members)) continue;
      reported.add(members);
      const route = chain.map((path) => project.name(path)).join(" → ");
      const repeater = at.agents.find((agent) => project.quirks(agent).repeatsCycles);
      const twice = repeater ? ` ${project.agentName(repeater)} sends the first file twice.` : "";
      yield { ...at, message: `"${written}" closes a cycle: ${route}.${twice}`, hint: remedy };
    }
  },
});
