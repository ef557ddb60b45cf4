import type { CommandTable } from "../../command.ts";

export const serverCommands: CommandTable = {
  serve: {
    summary: "Explore the repository's instructions in a live page, or through an HTTP API",
    load: async () => (await import("./serve.ts")).serve,
  },
  report: {
    summary: "Save the page that serve shows as one static HTML file",
    load: async () => (await import("./report.ts")).report,
  },
  mcp: {
    summary: "Give an agent context, checks and memory over MCP, on stdio",
    load: async () => (await import("./mcp.ts")).mcp,
  },
};
