import { audit } from "../queries/checks.ts";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Audit } from "./types.ts";

export async function showAudit(audience: Audience): Promise<Audit> {
  const { short, place, findings } = presenter(audience);
  const { items, unknown, agentNames, diagnostics } = await audit.run(
    { dir: audience.workspace.root },
    audience,
  );
  return {
    items: items.map(
      ({ kind, label, note, value, agents, scripts = [], risks = [], plugin, ...at }) => ({
        ...{ ...place(at), kind, label, note, value },
        agents: agents.map((id) => agentNames[id] ?? id),
        scripts: scripts.map(short),
        risks: risks.map(
          ({ message, path }) => `It ${message}${path ? `, in ${short(path)}` : ""}.`,
        ),
        plugin: plugin && short(plugin),
      }),
    ),
    findings: findings(diagnostics),
    unknown: unknown.map((file) => ({ ...file, path: short(file.path) })),
  };
}
