import type { CommandTable } from "../../command.ts";

export const findCommands: CommandTable = {
  scan: {
    summary: "List every agent's instruction, rule, settings and hooks files",
    load: async () => (await import("./scan.ts")).scan,
  },
  merge: {
    summary: "Join all instructions into one document, with imports expanded",
    load: async () => (await import("./merge.ts")).merge,
  },
  graph: {
    summary: "Show which files import which, and any cycles",
    load: async () => (await import("./graph.ts")).graph,
  },
  bench: {
    summary: "Time each search strategy on your own tree",
    load: async () => (await import("./bench.ts")).bench,
  },
  "cache clear": {
    summary: "Remove the cache that makes repeat scans fast",
    load: async () => (await import("./cache-clear.ts")).cacheClear,
  },
};
