import { isInside } from "@lorewalk/core/internal";
import { guardOf, screenGraph } from "../privacy/guard.ts";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Imports } from "./types.ts";

export async function showImports(audience: Audience): Promise<Imports> {
  const { short, isListed, findings } = presenter(audience);
  const result = screenGraph(await audience.workspace.overview.graph(), guardOf(audience));
  // That a file is brought in from outside is about this machine, and names a path of it.
  const told = result.diagnostics.filter(
    ({ rule }) => !(audience.isShared && rule.startsWith("outside-")),
  );
  const { root } = audience.workspace;
  const missing = result.missing
    .filter(({ from }) => isListed(from))
    .map(({ from, line, target, path }) => {
      const to = path && isInside(path, root) ? short(path) : target;
      return { from: short(from), to, line, missing: true };
    });
  const edges = result.edges
    .filter(({ from, to }) => isListed(from) && isListed(to))
    .map(({ from, to, line }) => ({ from: short(from), to: short(to), line }));
  const cycles = result.cycles
    .filter((cycle) => cycle.every(isListed))
    .map((cycle) => cycle.map(short));
  return { edges: [...edges, ...missing], cycles, findings: findings(told) };
}
