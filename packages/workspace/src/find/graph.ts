import { isSentWhole } from "@lorewalk/agents/internal/kinds";
import type { Diagnostic } from "@lorewalk/core";
import { buildImportGraph } from "@lorewalk/import-graph";
import type { Session } from "../session.ts";
import { keptScan } from "./kept.ts";
import { OutsideGuard } from "./outside.ts";
import { scan } from "./scan.ts";
import type { GraphOptions, GraphResult, ScanResult } from "./types.ts";

export const graph = async (session: Session, options: GraphOptions): Promise<GraphResult> =>
  graphOf(session, await scan(session, options), options);

/** The default graph, from the scan that a long-running viewer keeps. */
export const keptGraph = async (session: Session): Promise<GraphResult> =>
  graphOf(session, await keptScan(session), {});

function graphOf(session: Session, found: ScanResult, options: GraphOptions): GraphResult {
  const { root, source, home, config } = session;
  const guard = new OutsideGuard(session, options.allowOutside);
  const refusals: Diagnostic[] = [];
  const isLink = (path: string): number => Number(source.realPath(path) !== path);
  const roots = found.files
    .filter((file) => isSentWhole(file) && file.modelled !== false)
    .map(({ path }) => path)
    // A file's node takes the first path to it, which should be its own rather than a link.
    .sort((a, b) => isLink(a) - isLink(b))
    .filter((path) => guard.admit(path, root, refusals));
  const maxHops = config.limits?.importHops;
  const built = buildImportGraph(roots, { source, home, maxHops, screen: guard.screen });
  return {
    root,
    nodes: built.graph.mapNodes((path) => ({ path })),
    edges: built.edges,
    missing: built.missing,
    cycles: built.cycles,
    diagnostics: session.report(found.diagnostics, refusals, built.diagnostics),
  };
}
