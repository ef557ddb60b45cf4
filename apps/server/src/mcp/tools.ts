import type { MCP_TOOLS } from "@lorewalk/install/internal";
import type { AgentId } from "@lorewalk/workspace";
import * as z from "zod";
import { why } from "../queries/agents.ts";
import { audit, check } from "../queries/checks.ts";
import { scan } from "../queries/find.ts";
import type { Audience } from "../queries/query.ts";
import { split } from "../queries/split.ts";
import { contextFor } from "./context.ts";

const SEVERITIES = ["error", "warning", "info"];

const optional = (description: string) => z.string().optional().describe(description);
const dir = optional("A folder of the repository. Default: the one that lorewalk serves.");

/** What the client allows one call. */
interface Call {
  maxBytes: number;
  signal: AbortSignal;
}

interface Tool<Shape extends z.ZodRawShape> {
  input: Shape;
  /** What to do about a result that is cut. */
  advice: string;
  writes?: true;
  run(args: z.infer<z.ZodObject<Shape>>, audience: Audience, call: Call): Promise<object>;
}

export type Register = <Shape extends z.ZodRawShape>(
  name: keyof typeof MCP_TOOLS,
  tool: Tool<Shape>,
) => void;

export function addReadingTools(
  register: Register,
  ids: AgentId[],
  ownAgent: () => AgentId | undefined,
): void {
  const agent = z.enum(ids).optional();
  register("context", {
    input: {
      path: optional("A folder or file, which need not exist yet. Default: the served folder."),
      agent: agent.describe("Whose loading rules apply. Default: this client's, else claude."),
      onlyMissed: z.boolean().optional().describe("Leave out the text that you had at launch."),
    },
    advice: "Call again with onlyMissed, or read the files that are marked as cut.",
    run: (args, audience) => contextFor({ ...args, agent: args.agent ?? ownAgent() }, audience),
  });
  register("why", {
    input: {
      file: optional("The file to explain. It need not exist yet."),
      line: z.number().int().min(1).optional().describe("Only this line of it."),
      text: optional("In place of file: words to find in any file."),
      from: dir,
      agent: agent.describe("Default: all."),
    },
    advice: "Name one agent.",
    run: why.run,
  });
  register("scan", {
    input: { dir },
    advice: "Name a deeper dir.",
    run: scan.run,
  });
  register("check", {
    input: { dir },
    advice: "Name a deeper dir.",
    async run(args, audience) {
      const result = await check.run(args, audience);
      const rank = ({ severity }: { severity: string }): number => SEVERITIES.indexOf(severity);
      return { ...result, diagnostics: result.diagnostics.toSorted((a, b) => rank(a) - rank(b)) };
    },
  });
  register("audit", { input: { dir }, advice: "Name a deeper dir.", run: audit.run });
  register("split", {
    input: {
      file: optional("The instruction file. Default: those of the root."),
      only: z.array(z.string()).optional().describe("Headings or lines of proposed moves."),
      move: z
        .array(z.string())
        .optional()
        .describe("Each WHAT=PLACE: a heading or lines, and a folder, file or globs."),
    },
    advice: "Name some moves under only.",
    async run(args, audience) {
      const { changes, ...result } = await split.run(args, audience);
      return { ...result, changes: changes.map(({ path, action }) => ({ path, action })) };
    },
  });
}

export function addMemoryTools(register: Register): void {
  register("memory_recall", {
    input: {
      query: z.string().describe("Words about the task at hand."),
      session: optional("An id. One session is given no note twice."),
      files: z.array(z.string()).optional().describe("The files at hand."),
    },
    advice: "Read the notes at their paths.",
    // A note that does not fit stays unseen, so a later call still gets it.
    run: (args, { workspace }, { maxBytes, signal }) =>
      workspace.memory.recall({ ...args, maxBytes: maxBytes * 0.8, signal }),
  });
  register("memory_add", {
    input: {
      name: z.string().describe("A short name, such as deploy-steps."),
      body: z.string().describe("The note, in Markdown."),
      type: optional("user, feedback, project or reference."),
      description: optional("One line, which recall searches."),
      append: z.boolean().optional(),
      paths: z
        .array(z.string())
        .optional()
        .describe(
          "Globs from the repository's root. The note arrives when such a file is touched.",
        ),
      team: z.boolean().optional().describe("Save it in the working tree, to be committed."),
      supersedes: z
        .union([z.string(), z.array(z.string())])
        .optional()
        .describe("The name of an outdated note that this one retires."),
    },
    advice: "The note was saved whole.",
    writes: true,
    run: (args, { workspace }) => workspace.memory.add(args),
  });
  register("memory_state", {
    input: { key: optional("The key."), value: optional("The new value.") },
    advice: "Name one key.",
    writes: true,
    run({ key, value }, { workspace: { memory } }) {
      if (value === undefined) return memory.getState({ key });
      return memory.updateState({ set: { [key ?? ""]: value } });
    },
  });
}
