import type { GraphResult } from "@lorewalk/workspace";
import type { Io } from "../../io.ts";
import { plural } from "../../output/numbers.ts";

type Edge = GraphResult["edges"][number];

/** The files that import or are imported, numbered, and a test for edges on a cycle. */
function drawing({ edges, cycles }: GraphResult) {
  const paths = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  const ids = new Map(paths.map((path, i) => [path, `n${i}`]));
  const cyclic = new Set(
    cycles.flatMap((cycle) => cycle.map((path, i) => `${path}\0${cycle[i + 1]}`)),
  );
  return { ids, onCycle: ({ from, to }: Edge): boolean => cyclic.has(`${from}\0${to}`) };
}

function text(graph: GraphResult, io: Io): string {
  const { bold, dim, red } = io.style;
  const { onCycle } = drawing(graph);
  const lines: string[] = [];
  graph.edges.forEach((edge, i) => {
    if (edge.from !== graph.edges[i - 1]?.from) lines.push(bold(io.short(edge.from)));
    const branch = edge.from === graph.edges[i + 1]?.from ? "├─" : "└─";
    const mark = onCycle(edge) ? red(" cycle") : "";
    lines.push(`${dim(branch)} ${io.short(edge.to)} ${dim(`(line ${edge.line})`)}${mark}`);
  });
  const cycles = graph.cycles.map((cycle) => `${red("Cycle:")} ${cycle.map(io.short).join(" → ")}`);
  const counts = [
    plural(graph.nodes.length, "file"),
    plural(graph.edges.length, "import"),
    plural(graph.cycles.length, "cycle"),
  ];
  return [lines.join("\n"), cycles.join("\n"), `${counts.join(", ")}.`]
    .filter(Boolean)
    .join("\n\n");
}

function dot(graph: GraphResult, io: Io): string {
  const { ids, onCycle } = drawing(graph);
  const label = (path: string): string =>
    io.short(path).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
  return [
    "digraph imports {",
    "  rankdir=LR;",
    "  node [shape=box];",
    ...[...ids].map(([path, id]) => `  ${id} [label="${label(path)}"];`),
    ...graph.edges.map((edge) => {
      const look = `label="${edge.line}"${onCycle(edge) ? ", color=red" : ""}`;
      return `  ${ids.get(edge.from)} -> ${ids.get(edge.to)} [${look}];`;
    }),
    "}",
  ].join("\n");
}

function mermaid(graph: GraphResult, io: Io): string {
  const { ids, onCycle } = drawing(graph);
  // Mermaid reads HTML and Markdown in labels, so all but plain characters become entities.
  const label = (path: string): string =>
    io.short(path).replace(/[^\p{L}\p{N} ./-]/gu, (char) => `#${char.codePointAt(0)};`);
  const cyclic = graph.edges.flatMap((edge, i) => (onCycle(edge) ? i : []));
  return [
    "flowchart LR",
    ...[...ids].map(([path, id]) => `  ${id}["${label(path)}"]`),
    ...graph.edges.map(({ from, to, line }) => `  ${ids.get(from)} -->|${line}| ${ids.get(to)}`),
    ...(cyclic.length > 0 ? [`  linkStyle ${cyclic.join(",")} stroke:red`] : []),
  ].join("\n");
}

export const GRAPH_FORMATS = { text, dot, mermaid };
