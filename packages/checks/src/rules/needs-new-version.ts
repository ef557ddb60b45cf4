import { olderBehaviours, piecesOf } from "@lorewalk/agents/internal";
import { builtIn } from "../rule.ts";

export const needsNewVersion = builtIn({
  id: "needs-new-version",
  severity: "info",
  summary: "Something that only the newest versions of an agent read as it is meant.",
  scope: "project",
  *check(project) {
    // The start at the root goes on to read in every folder.
    for (const start of project.starts.filter(
      ({ directory }) => directory === project.folders[0],
    )) {
      const { name, older = [] } = project.agent(start.agent);
      const recent = older.filter(({ remedy }) => remedy);
      for (const piece of recent.length > 0 ? piecesOf(start) : []) {
        const [known] = olderBehaviours(recent, project.source, start, piece);
        if (!known) continue;
        const { path, line = 1 } = piece.importedAt ?? piece.by ?? { path: piece.path };
        const file = project.name(piece.path);
        yield {
          path: project.real(path),
          line,
          subject: file,
          agents: [start.agent],
          message: `${name} ${known.seenIn} ${known.what}${path === piece.path ? "" : `: here, ${file}`}. That has changed by ${known.goneIn}.`,
          hint: known.remedy,
        };
      }
    }
  },
});
