import type { Hook } from "@lorewalk/workspace";
import { guardOf } from "../privacy/guard.ts";
import { screenHooks } from "../privacy/settings.ts";
import { settings } from "../queries/agents.ts";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Hooks, Settings } from "./types.ts";

const valueAt = (root: unknown, pointer: string): unknown =>
  pointer
    .split("/")
    .slice(1)
    .reduce(
      (at, key) => (at as Record<string, unknown>)[key.replaceAll("~1", "/").replaceAll("~0", "~")],
      root,
    );

export async function showSettings(path: string, audience: Audience): Promise<Settings> {
  const show = presenter(audience);
  const result = await settings.run({ dir: show.full(path) }, audience);
  const values = Object.entries(result.origins).map(([pointer, origin]) => {
    return {
      pointer,
      value: JSON.stringify(valueAt(result.settings, pointer)),
      source: show.short(origin),
    };
  });
  const withheld = (result.withheld ?? []).map((source) => ({ pointer: "/…", source }));
  const ignored = result.ignored.map(({ path, line, reason }) => {
    return {
      rule: "settings-ignored",
      severity: "info" as const,
      path,
      line,
      message: `It ${reason}.`,
    };
  });
  return {
    values: [...values, ...withheld],
    findings: show.findings([...result.diagnostics, ...ignored]),
  };
}

const word = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value);

export async function showHooks(audience: Audience): Promise<Hooks> {
  const show = presenter(audience);
  const { workspace } = audience;
  const isPrivate = guardOf(audience);
  const found = await workspace.hooks.list({ dir: workspace.dir });
  const result = screenHooks(found, (path) => isPrivate(path) || (!!path && !show.isListed(path)));
  // What one user has allowed is no fact about the repository, so a report leaves it out.
  const waiting = audience.isShared ? [] : result.trust.filter(({ state }) => state !== "allowed");
  const needsAllow = new Set(
    waiting.flatMap(({ path, grants }) => grants.map(({ line }) => `${path}:${line}`)),
  );
  const stateOf = ({ enabled, _source, _line }: Hook): string | undefined =>
    enabled === false ? "off" : needsAllow.has(`${_source}:${_line}`) ? "not allowed" : undefined;
  return {
    hooks: result.hooks.map((hook) => ({
      ...show.place({ path: hook._source, line: hook._line }),
      name: hook.name === undefined ? undefined : word(hook.name),
      points: [hook.point].flat(),
      action: hook.action,
      filters: Object.entries({ ...hook.match, scope: hook.scope }).flatMap(([key, value]) =>
        value === undefined ? [] : `${key}: ${word(value)}`,
      ),
      state: stateOf(hook),
    })),
    findings: show.findings(result.diagnostics),
  };
}
