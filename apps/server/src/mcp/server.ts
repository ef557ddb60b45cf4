import type { Readable, Writable } from "node:stream";
import { MANIFESTS } from "@lorewalk/agents/manifests";
import { MCP_INSTRUCTIONS, MCP_TOOLS } from "@lorewalk/install/internal";
import { openWorkspace } from "@lorewalk/workspace";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import type { CommonOptions } from "../types.ts";
import { boundedJson } from "./bound.ts";
import { addMemoryTools, addReadingTools, type Register } from "./tools.ts";

/** Most clients cut a result at 40,000 characters, or at about as many bytes. */
const RESULT_BYTES = 38_000;

export async function serveMcp(
  options: CommonOptions & { input: Readable; output: Writable; signal?: AbortSignal },
): Promise<void> {
  const { home, env, input, output, withPrivate = false, version = "0.0.0" } = options;
  // Each call opens the folder afresh. That costs little, and nothing has to be watched.
  const open = () => openWorkspace(options.dir, { home, env, plugins: options.plugins });
  const ids = (await (await open()).overview.agents()).map(({ id }) => id);
  const server = new McpServer({ name: "lorewalk", version }, { instructions: MCP_INSTRUCTIONS });
  const client = (): string => server.server.getClientVersion()?.name.toLowerCase() ?? "";
  // The longest id first, as one may hold another.
  const byLength = ids.toSorted((a, b) => b.length - a.length);
  const ownAgent = () => byLength.find((id) => client().includes(id));
  const register: Register = (name, { input: shape, advice, writes, run }) => {
    const annotations = { readOnlyHint: !writes, destructiveHint: false, openWorldHint: false };
    const inputSchema: z.ZodType = z.strictObject(shape);
    server.registerTool(
      name,
      { description: MCP_TOOLS[name], inputSchema, annotations },
      async (args, request): Promise<CallToolResult> => {
        const { connect } = MANIFESTS.find(({ id }) => id === ownAgent()) ?? {};
        const maxBytes = connect?.mcp?.resultBytes ?? RESULT_BYTES;
        const signal = AbortSignal.any([request.signal, options.signal ?? request.signal]);
        const result = await run(
          args as Parameters<typeof run>[0],
          {
            workspace: await open(),
            withPrivate,
          },
          { maxBytes, signal },
        );
        return { content: [{ type: "text", text: boundedJson(result, advice, maxBytes) }] };
      },
    );
  };
  addReadingTools(register, ids, ownAgent);
  addMemoryTools(register);
  const ended = new Promise((resolve) => {
    input.once("end", resolve).once("close", resolve);
    // The client has gone.
    output.on("error", () => input.destroy());
  });
  await server.connect(new StdioServerTransport(input, output));
  // The server is not closed, so that calls which are under way still get their answers.
  await ended;
}
