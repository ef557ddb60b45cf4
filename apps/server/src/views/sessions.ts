import { HttpError } from "../errors.ts";
import { guardOf } from "../privacy/guard.ts";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Sessions } from "./types.ts";

export async function showSessions(
  { since }: { since?: string },
  audience: Audience,
): Promise<Sessions> {
  if (audience.isShared) throw new HttpError(404, "A report holds nothing from the agents' logs.");
  const { short, findings } = presenter(audience);
  const { workspace } = audience;
  const result = await workspace.sessions({ since });
  const isPrivate = guardOf(audience);
  const shown = <T extends { path: string }>(rows: readonly T[]): T[] =>
    rows.filter(({ path }) => !isPrivate(path)).map((row) => ({ ...row, path: short(row.path) }));
  const nameOf = (agent: string, version?: string | null): string =>
    [workspace.agents.find(({ id }) => id === agent)?.name, version].filter(Boolean).join(" ");
  const idle = new Set(result.neverUsed);
  const files = result.files.map((file) => ({ ...file, isIdle: idle.has(file.path) }));
  return {
    total: result.sessions.length,
    agents: result.agents.map((id) => ({
      name: nameOf(id),
      sessions: result.sessions.filter(({ agent }) => agent === id).length,
    })),
    starts: result.starts.map(({ directory, sessions }) => ({ path: short(directory), sessions })),
    files: shown(files),
    withheld: files.filter(({ path }) => isPrivate(path)).length,
    edits: { ...result.edits, missed: shown(result.edits.missed) },
    differences: shown(result.differences).map((one) => ({
      ...one,
      agent: nameOf(one.agent, one.version),
    })),
    skippedRows: result.skippedRows,
    findings: findings(result.diagnostics),
  };
}
