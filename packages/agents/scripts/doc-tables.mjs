// The docs' tables of agents, from the agents' folders. Run it to rewrite them; a test holds them current.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { BUILT_IN } from "../dist/built-in.js";

const code = (items) => items.map((item) => `\`${item}\``).join(", ");
const row = (cells) => `|${cells.map((cell) => (cell ? ` ${cell} ` : " ")).join("|")}|`;

/** One column for each agent. `cellsOf` gives its cells, by the heading of their row. */
function table(corner, agents, cellsOf) {
  const columns = agents.map(cellsOf);
  const headings = [...new Set(columns.flatMap(Object.keys))];
  return [
    row([corner, ...agents.map(({ name }) => name)]),
    `|${"---|".repeat(agents.length + 1)}`,
    ...headings.map((heading) => row([heading, ...columns.map((cells) => cells[heading])])),
  ].join("\n");
}

/** What is said of an agent in words, and can't be derived from its manifest. */
const factsOf = ({ id }) =>
  JSON.parse(readFileSync(new URL(`../src/${id}/facts.json`, import.meta.url), "utf8"));

const namesOf = ({ files }, wanted) =>
  code(files.flatMap(({ kind, name }) => (kind === wanted ? name.split("/*")[0] : [])));

/** An agent's own names, under the heading that each of their values has. */
const grouped = (names, headings) =>
  Object.fromEntries(
    Object.values(headings).map((heading) => [
      heading,
      code(Object.keys(names).filter((name) => headings[names[name]] === heading)),
    ]),
  );

const POINTS = {
  prompt: "`turn:pre`",
  stop: "`turn:post`",
  "tool:pre": "`turn:tool:pre`",
  "tool:post": "`turn:tool:post`",
  "subagent:pre": "`subagent:pre`",
  "subagent:post": "`subagent:post`",
};
const hooked = BUILT_IN.filter(({ connect }) => connect?.hooks);
const tools = [...new Set(hooked.flatMap(({ connect }) => Object.values(connect.hooks.tools)))];
const TOOLS = Object.fromEntries(
  tools.map((name) => [name, /^(?:patch|change)$/.test(name) ? "`write` or `edit`" : code([name])]),
);

const TABLES = {
  loading: table("", BUILT_IN, (agent) => ({ Version: agent.version, ...factsOf(agent).loading })),
  lists: table("", BUILT_IN, (agent) => ({
    Skills: namesOf(agent, "skill"),
    ...factsOf(agent).skills,
    "Sub-agents": namesOf(agent, "subagent"),
    Commands: namesOf(agent, "command"),
    "MCP servers": namesOf(agent, "mcp") || (agent.connect?.mcp && "In its settings"),
  })),
  events: table("HOOKS.yaml", hooked, ({ connect }) => grouped(connect.hooks.events, POINTS)),
  tools: table("HOOKS.yaml", hooked, ({ connect }) => grouped(connect.hooks.tools, TOOLS)),
};

export const PAGES = ["agent-comparison", "skills", "install"].map((name) =>
  fileURLToPath(new URL(`../../../docs/${name}.md`, import.meta.url)),
);

/** `page`, with the table below each `<!-- generated: NAME -->` written anew. */
export const withTables = (page) =>
  page.replace(
    /(<!-- generated: (\w+) -->\n)(?:\|.*\n)*/g,
    (_, mark, name) => `${mark}${TABLES[name]}\n`,
  );

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const path of PAGES) writeFileSync(path, withTables(readFileSync(path, "utf8")));
}
