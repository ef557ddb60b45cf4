import type { Readable, Writable } from "node:stream";
import type { CommonOptions, RunningServer, ServerOptions } from "./types.ts";

export type * from "./types.ts";

// Each of the three loads only its own code: the MCP SDK alone takes longer than most commands.

/** Serves the page and the HTTP API. Throws UsageError if the address cannot be used. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  return (await import("./http/server.ts")).startServer(options);
}

/** The page as one HTML file that needs no server. It holds the repository's own files only. */
export async function renderReport(options: Omit<CommonOptions, "withPrivate">): Promise<string> {
  return (await import("./report/report.ts")).renderReport(options);
}

/** Speaks MCP on the two streams, and resolves when `input` ends. */
export async function serveMcp(
  options: CommonOptions & { input: Readable; output: Writable; signal?: AbortSignal },
): Promise<void> {
  return (await import("./mcp/server.ts")).serveMcp(options);
}
export { isReport } from "./report/mark.ts";
