import type { DirectedGraph } from "graphology";

/** Peels off, again and again, every node with no way in or no way out. Cycles are what stays. */
function nodesNearCycles(graph: DirectedGraph): Set<string> {
  const left = new Set(graph.nodes());
  const ways = new Map(
    [...left].map((node) => [node, [graph.inDegree(node), graph.outDegree(node)]]),
  );
  const loose = [...left].filter((node) => ways.get(node)?.includes(0));
  const loseWay = (node: string, side: 0 | 1): void => {
    const counts = ways.get(node) as [number, number];
    if (--counts[side] === 0) loose.push(node);
  };
  for (const node of loose) {
    if (!left.delete(node)) continue;
    graph.forEachOutNeighbor(node, (next) => loseWay(next, 0));
    graph.forEachInNeighbor(node, (previous) => loseWay(previous, 1));
  }
  return left;
}

function shortestRoute(
  graph: DirectedGraph,
  within: ReadonlySet<string>,
  from: string,
  to: string,
): string[] | undefined {
  const cameFrom = new Map<string, string | undefined>([[from, undefined]]);
  for (const node of cameFrom.keys()) {
    if (cameFrom.has(to)) break;
    for (const next of graph.outNeighbors(node)) {
      if (within.has(next) && !cameFrom.has(next)) cameFrom.set(next, node);
    }
  }
  if (!cameFrom.has(to)) return undefined;
  const route: string[] = [];
  for (let at: string | undefined = to; at !== undefined; at = cameFrom.get(at)) route.push(at);
  return route.reverse();
}

/**
 * Cycles as closed paths, `[a, b, a]`, such that every edge on a cycle is on one of them.
 * Listing every cycle there is would never end on 40 files that all import each other.
 */
export function* findCycles(graph: DirectedGraph): Generator<string[]> {
  const candidates = nodesNearCycles(graph);
  const covered = new Set<string | undefined>();
  for (const { edge, source, target } of graph.edgeEntries()) {
    if (covered.has(edge) || !candidates.has(source) || !candidates.has(target)) continue;
    const back = shortestRoute(graph, candidates, target, source);
    if (!back) continue;
    const cycle = [source, ...back];
    for (const [i, node] of back.entries()) covered.add(graph.edge(cycle[i], node));
    yield cycle;
  }
}
