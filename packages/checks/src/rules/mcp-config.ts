import { groupBy } from "@lorewalk/core/internal";
import { unlistedIn } from "../listed.ts";
import { builtIn } from "../rule.ts";
import { unfilledVariables } from "../settings/variables.ts";

export const mcpConfig = builtIn({
  id: "mcp-config",
  severity: "warning",
  summary: "An MCP server or hooks file that is invalid, or is where its agent does not look.",
  scope: "project",
  *check(project) {
    yield* unfilledVariables(project);
    const faults = unlistedIn(project).filter(
      ({ kind, cause }) =>
        (kind === "mcp" || kind === "hook") && (cause === "invalid" || cause === "misplaced"),
    );
    for (const group of groupBy(
      faults,
      ({ path, line }) => `${project.real(path)}\0${line}`,
    ).values()) {
      const [{ path, line, cause, reason, remedy }] = group;
      yield {
        path: project.real(path),
        line,
        subject:
          `${cause} ${/"([^"]*)"/.exec(project.read(path)?.text.split("\n")[(line ?? 1) - 1] ?? "")?.[1] ?? ""}`.trim(),
        agents: [...new Set(group.map(({ agent }) => agent))],
        message: `${project.name(path)} ${reason}.`,
        hint: remedy,
      };
    }
  },
});
