import { basename } from "node:path";
import { uniqueDiagnostics } from "@lorewalk/core";
import { guardOf } from "../privacy/guard.ts";
import { screenHooks } from "../privacy/settings.ts";
import { why } from "../queries/agents.ts";
import { budget, check } from "../queries/checks.ts";
import type { Audience, Parameter } from "../queries/query.ts";
import { showAudit } from "./audit.ts";
import { showBudget, showCostly } from "./budget.ts";
import { complete } from "./complete.ts";
import { coverageRows, showVerdicts } from "./coverage.ts";
import { explore } from "./explore.ts";
import { showImports } from "./imports.ts";
import { presenter } from "./present.ts";
import { showSessions } from "./sessions.ts";
import { showHooks, showSettings } from "./settings.ts";
import { excerptOf } from "./shared.ts";
import { showSplit } from "./split.ts";
import { showStatus } from "./status.ts";
import { showSync } from "./sync.ts";
import type { ViewName, Views } from "./types.ts";

const OPTIONAL: Parameter = { type: "string", description: "" };
const TEXT: Parameter = { ...OPTIONAL, required: true };

interface View<Name extends ViewName> {
  parameters: Record<keyof Views[Name][0], Parameter>;
  slow?: true;
  unwatched?(): boolean;
  run(args: Views[Name][0], audience: Audience): Promise<Views[Name][1]>;
}

/** The page's own routes, below /api/page/. They shape the commands' answers and add no logic. */
export const VIEWS: { [Name in ViewName]: View<Name> } = {
  overview: {
    parameters: {},
    slow: true,
    async run(_, audience) {
      const { short, isListed } = presenter(audience);
      const { root, dir, overview } = audience.workspace;
      const files = await overview.files();
      const [agents, used] = [await overview.agents(), await overview.usedAgents()];
      return {
        firstAgent: agents.find(({ id }) => used.includes(id))?.id,
        name: basename(root) || root,
        start: short(dir),
        agents: [...agents],
        files: files
          .filter(({ path }) => isListed(path))
          .map(({ path, kind }) => ({
            path: short(path),
            kind,
            folder: short(overview.folderOf(path)),
          })),
      };
    },
  },
  status: {
    parameters: {},
    slow: true,
    unwatched: () => true,
    run: (_, audience) => showStatus(audience),
  },
  place: {
    parameters: { path: TEXT },
    run: async ({ path }, audience) => ({ isFile: presenter(audience).isFile(path) }),
  },
  explore: { parameters: { path: TEXT, agent: TEXT, from: TEXT }, run: explore },
  coverage: {
    parameters: { start: { ...TEXT, choices: ["root", "own"] }, from: OPTIONAL },
    slow: true,
    run: async (args, audience) => (await coverageRows(args, audience)).grid,
  },
  why: {
    parameters: { path: TEXT, from: TEXT },
    slow: true,
    async run({ path, from }, audience) {
      const { full, findings } = presenter(audience);
      const result = await why.run({ file: full(path), from: full(from) }, audience);
      const { verdicts } = showVerdicts("verdicts" in result ? result.verdicts : [], audience);
      return { verdicts, findings: findings(result.diagnostics) };
    },
  },
  search: {
    parameters: { text: TEXT, from: TEXT },
    slow: true,
    async run({ text, from }, audience) {
      const { folder, place, findings, text: textOf } = presenter(audience);
      const result = await why.run({ text, from: folder(from) }, audience);
      const { matches = [], total = 0 } = "matches" in result ? result : {};
      return {
        matches: await Promise.all(
          matches.map(async (one) => ({
            ...place(one),
            excerpt: excerptOf((await textOf(one.path)).text, one.line),
            ...showVerdicts(one.verdicts, audience),
          })),
        ),
        total,
        findings: findings(result.diagnostics),
      };
    },
  },
  budget: {
    parameters: { agent: TEXT, path: OPTIONAL },
    slow: true,
    async run({ agent, path }, audience) {
      const dir = presenter(audience).folder(path);
      return showBudget(await budget.run({ agent, dir }, audience), audience);
    },
  },
  costly: {
    parameters: { agent: TEXT, by: { ...TEXT, choices: ["file", "section"] }, path: OPTIONAL },
    slow: true,
    async run({ agent, by, path }, audience) {
      const dir = presenter(audience).folder(path);
      return showCostly(
        await budget.run({ agent, dir, by: by === "section" ? by : undefined }, audience),
        by,
        audience,
      );
    },
  },
  sync: { parameters: { agent: TEXT }, slow: true, run: showSync },
  split: {
    parameters: {},
    slow: true,
    unwatched: () => true,
    run: (_, audience) => showSplit(audience),
  },
  imports: { parameters: {}, slow: true, run: (_, audience) => showImports(audience) },
  problems: {
    parameters: {},
    slow: true,
    async run(_, audience) {
      const { workspace } = audience;
      const { diagnostics, unmodelled = [], withoutHistory } = await check.run({}, audience);
      const hasHooks = (await workspace.overview.files()).some(({ kind }) => kind === "hooks");
      const hooks = hasHooks
        ? screenHooks(await workspace.hooks.check(), guardOf(audience))
        : undefined;
      const all = uniqueDiagnostics([...diagnostics, ...(hooks?.diagnostics ?? [])]);
      const unchecked = [
        ...unmodelled.map(
          ({ name }) =>
            `What ${name} loads is not modelled, so only the text of its files was checked.`,
        ),
        ...(withoutHistory ? [`Git's history was not read: ${withoutHistory.reason}.`] : []),
      ];
      return { findings: presenter(audience).findings(all), unchecked };
    },
  },
  audit: {
    parameters: {},
    slow: true,
    unwatched: () => true,
    run: (_, audience) => showAudit(audience),
  },
  sessions: {
    parameters: { since: OPTIONAL },
    slow: true,
    unwatched: () => true,
    run: showSessions,
  },
  settings: {
    parameters: { path: TEXT },
    run: ({ path }, audience) => showSettings(path, audience),
  },
  hooks: {
    parameters: { path: OPTIONAL, agent: OPTIONAL },
    slow: true,
    unwatched: () => true,
    run: showHooks,
  },
  file: {
    parameters: { path: TEXT },
    run({ path }, audience) {
      const { text, full } = presenter(audience);
      return text(full(path));
    },
  },
  complete: { parameters: { path: TEXT }, run: complete },
};
