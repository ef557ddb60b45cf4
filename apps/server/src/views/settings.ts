import { dirname } from "node:path";
import { type SettingValue, settingRows } from "@lorewalk/agents/internal";
import { isInside } from "@lorewalk/core/internal";
import type { ClaudeHook, Hook } from "@lorewalk/workspace";
import { guardOf } from "../privacy/guard.ts";
import { screenHooks } from "../privacy/settings.ts";
import { settings } from "../queries/agents.ts";
import { type Audience, folderIn } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Hooks, Place, Setting, Settings, Views } from "./types.ts";

export async function showSettings(path: string, audience: Audience): Promise<Settings> {
  const show = presenter(audience);
  const result = await settings.run({ dir: show.folder(path) }, audience);
  const shown = async (setting: SettingValue): Promise<Setting> => ({
    name: setting.keys.join("."),
    value: JSON.stringify(setting.value),
    source: show.short(setting.origin),
    line: await audience.workspace.overview.settingLine(setting),
  });
  const values = settingRows(result).map(async (row) => ({
    ...(await shown(row)),
    pointer: row.pointer,
    overrides: await Promise.all(row.overrides.map(shown)),
  }));
  const withheld = (result.withheld ?? []).map((source) => {
    return { name: "…", pointer: "/…", source, overrides: [] };
  });
  const hookOf = (hook: ClaudeHook & { by?: Place; reason?: string }): Hooks["hooks"][number] => ({
    ...show.place(hook),
    name: hook.type === "command" ? undefined : hook.type,
    points: [hook.event],
    action: hook.command,
    filters: hook.matcher ? [hook.matcher] : [],
    state: hook.by && "off",
    ...(hook.type
      ? { reason: hook.reason && `It is never run: ${show.prose(hook.reason)}.` }
      : { withheld: true }),
    offBy: hook.by && !hook.reason ? show.place(hook.by) : undefined,
  });
  const isPrivate = guardOf(audience);
  const unused = (result.unused ?? []).filter(
    ({ kind, path }) => kind !== "hook" && !isPrivate(path),
  );
  const ignored = [
    ...result.ignored,
    ...unused.map(({ subject, reason, ...at }) => ({
      ...at,
      reason: `has "${subject}", which ${reason}`,
    })),
  ];
  return {
    layers: result.layers.map(({ scope, path }) => ({ scope, path: show.short(path) })),
    values: [...(await Promise.all(values)), ...withheld],
    hooks: [...result.hooks, ...result.disabledHooks].map(hookOf),
    ignored: ignored
      .filter(({ path }) => show.isListed(path))
      .map((one) => ({ ...show.place(one), reason: show.prose(one.reason) })),
    findings: show.findings(result.diagnostics),
  };
}

const word = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value);

export async function showHooks(
  { path, agent }: Views["hooks"][0],
  audience: Audience,
): Promise<Hooks> {
  const show = presenter(audience);
  const { workspace } = audience;
  const isPrivate = guardOf(audience);
  const dir = folderIn(audience, show.folder(path));
  const found = await workspace.hooks.list({ dir });
  const result = screenHooks(found, (path) => isPrivate(path) || (!!path && !show.isListed(path)));
  // What one user has installed or allowed is no fact about the repository, so a report leaves it out.
  const doctor =
    agent && !audience.isShared && result.hooks.length > 0
      ? await workspace.doctor({ dir })
      : undefined;
  const status = doctor?.agents.find((one) => one.agent === agent);
  const stateOf = ({
    enabled,
    scope,
    _source,
    _line,
  }: Hook): Pick<Hooks["hooks"][number], "state" | "reason"> => {
    const guard = status?.guards.find((one) => one._source === _source && one._line === _line);
    if (!guard) return { state: enabled === false ? "off" : undefined };
    // It may quote the settings that connect the agent.
    const reason = isPrivate(status?.path)
      ? "lorewalk doctor says why."
      : show.prose(guard.reason ?? "");
    if (!guard.live) return { state: "not run", reason };
    const folder = dirname(_source);
    if (scope !== "folder" || isInside(dir, folder)) return { state: "live" };
    return { state: "not here", reason: `It runs only for what touches ${show.short(folder)}.` };
  };
  return {
    hooks: result.hooks.map((hook) => ({
      ...show.place({ path: hook._source, line: hook._line }),
      name: hook.name === undefined ? undefined : word(hook.name),
      points: [hook.point].flat(),
      action: hook.action,
      filters: Object.entries({ ...hook.match, scope: hook.scope }).flatMap(([key, value]) =>
        value === undefined ? [] : `${key}: ${word(value)}`,
      ),
      ...stateOf(hook),
    })),
    findings: show.findings(result.diagnostics),
  };
}
