import type { AgentId } from "@lorewalk/workspace";
import { guardOf, screenDiagnostics } from "../privacy/guard.ts";
import { defineQuery, folderIn } from "./query.ts";

export const split = defineQuery({
  summary: "What could move out of an instruction file, with the proof. It writes nothing",
  parameters: {
    file: { type: "string", description: "The file to split. Default: those of the root." },
    agent: { type: "strings", description: "Prove it for these. Default: those in use." },
    only: { type: "strings", description: "Take only the proposed moves at this heading or line." },
    move: {
      type: "strings",
      description: "WHAT=PLACE: a heading or lines, and a folder, file or globs.",
    },
  },
  slow: true,
  // It reads the source for the names that a text has.
  unwatched: () => true,
  async run({ file, agent, only, move }, audience) {
    const options = {
      file: file && folderIn(audience, file),
      agents: agent as AgentId[] | undefined,
      only,
      move,
    };
    return screenDiagnostics(await audience.workspace.split(options), guardOf(audience));
  },
});
