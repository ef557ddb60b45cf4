import { comparePaths } from "@lorewalk/core/internal";
import { openWorkspace } from "@lorewalk/workspace";
import { pageHtml } from "../http/page.ts";
import { budget } from "../queries/checks.ts";
import type { Audience } from "../queries/query.ts";
import type { CommonOptions } from "../types.ts";
import { showBudget, showCostly } from "../views/budget.ts";
import { coverageRows, showVerdicts } from "../views/coverage.ts";
import { VIEWS } from "../views/index.ts";
import { presenter } from "../views/present.ts";
import { foldersTo, MAX_FILES_TO_SYNC, requestKey } from "../views/shared.ts";
import type { Place, ViewName, Views } from "../views/types.ts";
import { createPacker } from "./packer.ts";

/** In the order of a live search, with one name for each file: its real one, if that is among them. */
function distinctFiles(paths: Iterable<string>, audience: Audience): string[] {
  const { full } = presenter(audience);
  const byReal = new Map<string, string>();
  for (const path of paths) {
    const real = audience.workspace.overview.realPath(full(path));
    if (real === full(path) || !byReal.has(real)) byReal.set(real, path);
  }
  return [...byReal].sort(([a], [b]) => comparePaths(a, b)).map(([, path]) => path);
}

/** Asks every question that the page can ask, and keeps the answers in it. */
export async function renderReport({ dir, home, env, plugins }: CommonOptions): Promise<string> {
  const workspace = await openWorkspace(dir, { home, env, plugins });
  const audience: Audience = {
    workspace,
    withPrivate: false,
    isShared: await workspace.overview.shared(),
  };
  const { nodes, add } = createPacker();
  const answers: Record<string, number> = {};
  /** The files that some link opens. */
  const linked = new Set<string>();
  const link = (places: readonly (Place | undefined)[]): void => {
    for (const place of places) if (place) linked.add(place.path);
  };
  const keep = <Name extends ViewName>(view: Name, args: Views[Name][0], data: Views[Name][1]) => {
    answers[requestKey(view, args)] = add(data);
    link((data as { findings?: Place[] }).findings ?? []);
    return data;
  };
  const ask = async <Name extends ViewName>(view: Name, args: Views[Name][0]) =>
    keep(view, args, await VIEWS[view].run(args, audience));

  const { files, agents, start } = await ask("overview", {});
  link(files);
  link((await ask("hooks", {})).hooks);
  link((await ask("imports", {})).edges.flatMap(({ from, to }) => [{ path: from }, { path: to }]));
  await ask("problems", {});
  link((await ask("status", {})).problems);
  await ask("audit", {});
  const proposal = await ask("split", {});
  link([...proposal.places.flatMap(({ moves }) => moves), ...proposal.suggestions]);

  const folders = new Set([start, ...files.map(({ folder }) => folder)]);
  for (const mode of ["own", "root"] as const) {
    const { rows, grid } = await coverageRows({ start: mode }, audience, true);
    keep("coverage", { start: mode }, grid);
    for (const [i, { path, from }] of grid.rows.entries()) {
      const why = keep("why", { path, from }, showVerdicts(rows[i]?.verdicts ?? [], audience));
      link(why.verdicts.flatMap(({ places }) => places));
      folders.add(from);
    }
  }
  for (const { id: agent } of agents) {
    const costs = await budget.run({ agent, by: "section" }, audience);
    const { rows } = keep("budget", { agent }, showBudget(costs, audience));
    for (const { directory } of rows) folders.add(directory);
    if (files.length <= MAX_FILES_TO_SYNC) {
      const { gaps, remarks } = await ask("sync", { agent });
      link([...gaps.flatMap(({ places }) => places), ...remarks]);
    }
    for (const by of ["file", "section"] as const)
      link(keep("costly", { agent, by }, showCostly(costs, by, audience)).rows);
  }
  for (const path of folders) {
    for (const { id: agent } of agents) {
      const { leftOut, listed, unlisted, settingsFiles } = await ask("explore", {
        path,
        agent,
        from: start,
      });
      link(settingsFiles.map((path) => ({ path })));
      link([...listed, ...[...leftOut, ...unlisted].map(({ by }) => by)]);
    }
  }
  // Folders below the same settings files, with none of their own, have the same settings.
  const owners = new Set(files.flatMap(({ kind, folder }) => (kind === "settings" ? folder : [])));
  const alike = new Map<string, number>();
  for (const path of folders) {
    const above = foldersTo(path).filter((folder) => owners.has(folder));
    const [key, group] = [requestKey("settings", { path }), `${owners.has(path)} ${above}`];
    if (!alike.has(group)) {
      const settings = await ask("settings", { path });
      link([...settings.layers, ...settings.hooks, ...settings.ignored]);
      alike.set(group, add(settings));
    }
    answers[key] = alike.get(group) as number;
  }
  for (const path of linked) await ask("file", { path });
  return pageHtml({ version: 1, nodes, answers, texts: add(distinctFiles(linked, audience)) });
}
