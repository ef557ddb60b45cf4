import { VIEWS } from "../views/index.ts";
import { context, settings, why } from "./agents.ts";
import { audit, budget, check, hooks, status } from "./checks.ts";
import { graph, merge, scan } from "./find.ts";
import { defineQuery, type Query } from "./query.ts";
import { split } from "./split.ts";

/** Each is a route below /api/ that returns the JSON of the command of its name. */
export const COMMANDS = {
  scan,
  merge,
  graph,
  context,
  why,
  settings,
  budget,
  split,
  check,
  audit,
  hooks,
  status,
};

const poll = defineQuery({
  summary: "What the server compares when it cannot watch",
  parameters: {},
  slow: true,
  run: async (_, audience) => (await scan.run({ dir: audience.workspace.root }, audience)).files,
});

const views = Object.entries(VIEWS).map(([name, view]) => [`page/${name}`, view]);

export const QUERIES: Record<string, Query> = { ...COMMANDS, ...Object.fromEntries(views), poll };
