import { join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import {
  mask,
  planSurvey,
  pluginFolderOf,
  runSurvey,
  type Surveyor,
  valueAt,
} from "@lorewalk/agents/internal";
import { dialectOf } from "@lorewalk/agents/internal/dialects";
import { AUDIT_KINDS } from "@lorewalk/agents/manifests";
import { parseJson } from "@lorewalk/core";
import { ancestorsOf, comparePaths, isInside, maskNamedSecrets } from "@lorewalk/core/internal";
import { takeInventory } from "../inventory/inventory.ts";
import type { Inventory, InventoryFile } from "../inventory/types.ts";
import { Repository, type RepositoryOptions } from "../repository.ts";
import { isUnpinned, risksIn, unpinned } from "./risks.ts";
import type { AuditItem, Risk, UnknownFile } from "./types.ts";

const MAX_VALUE = 2000;

/** One state of a repository, with all that agents read or run in it. */
export interface Audited extends Inventory {
  repository: Repository;
}

export type Found = Inventory["effects"][number];

/** It starts from every path, so that no ignore file or configuration can hide one from it. */
export function openAudit(
  surveyor: Surveyor,
  options: RepositoryOptions,
  routes?: readonly string[],
): Audited {
  const { files, configured, root } = options;
  const { agents, starts } = runSurvey(surveyor, planSurvey(surveyor, { files }), { reads: true });
  const repository = new Repository(surveyor, options, agents);
  const { allFiles } = repository;
  const more = (routes ?? options.listFiles?.() ?? []).filter((route) => allFiles.mayHold(route));
  const seeds = [...new Set([...files, ...more.map((route) => join(root, route))])];
  return { repository, ...takeInventory(repository, { seeds, starts, configured }) };
}

const shown = (text: string, key = ""): string =>
  maskNamedSecrets(mask(text.slice(0, MAX_VALUE * 2), key), () => "[REDACTED]").slice(0, MAX_VALUE);

/** Whether a package.json at or above `folder` depends on a package, and so has settled its version. */
const dependsOn =
  (repository: Repository, folder: string) =>
  (name: string): boolean =>
    ancestorsOf(folder)
      .filter((at) => isInside(at, repository.root))
      .some((at) => {
        const parsed = parseJson(repository.read(join(at, "package.json"))?.text ?? "");
        const names = ["dependencies", "devDependencies"].flatMap((key) =>
          Object.keys((parsed.ok && valueAt(parsed.value, [key])) || {}),
        );
        // A program is often named after its package's last part.
        return names.some(
          (own) =>
            own === name ||
            own.split("/").includes(name) ||
            own === `@${name}/cli` ||
            (name === "tsc" && own === "typescript"),
        );
      });

function risksOf(repository: Repository, { file, effect, inputs }: Found): Risk[] {
  if (effect.kind !== "runs") return [];
  const isOwn = dependsOn(repository, file.folder);
  const isPackage = /^(?:plugin|packages(?:\.source)?)$/.test(effect.key);
  const own = isPackage
    ? [effect.value].filter((name) => isUnpinned(name)).map(unpinned)
    : effect.isProse
      ? []
      : risksIn(effect.value, isOwn);
  const inScripts = inputs.flatMap(({ path, text }) => {
    const script = text ?? repository.read(path)?.text ?? "";
    const isShell = text !== undefined || /\.(?:\w*sh|ps1)$/.test(path) || /^#!.*sh\b/.test(script);
    return isShell ? risksIn(script, isOwn).map((risk) => ({ ...risk, path })) : [];
  });
  const risks = [...own, ...inScripts].map((risk) => ({ ...risk, message: shown(risk.message) }));
  return [...new Map(risks.map((risk) => [`${risk.message} ${risk.path}`, risk])).values()];
}

function agentsOf(repository: Repository, { file, effect }: Found): AgentId[] {
  const { agents } = repository.surveyor.catalog;
  if (file.agents.length === 0) {
    const connected = agents.filter(({ connect }) => connect?.hooks).map(({ id }) => id);
    return file.kind === "hooks" ? connected : [...repository.agents];
  }
  const isHook = file.kind === "settings" && effect.key.startsWith("hooks.");
  const borrowers = agents.filter(
    (agent) => isHook && dialectOf(agent)?.guest?.of.some((id) => file.agents.includes(id)),
  );
  return [...new Set([...file.agents, ...borrowers.map(({ id }) => id)])];
}

export function described<T extends Pick<AuditItem, "label" | "note" | "value">>(
  item: T,
): T & { detail: string } {
  const { label, note, value } = item;
  return { ...item, detail: `${label}${note ? ` (${note})` : ""}${value ? `: ${value}` : ""}` };
}

/** A guard has no kind of its own: it is an item only once it is gone, and then `silences`. */
export function itemOf(repository: Repository, found: Found): AuditItem {
  const { file, effect, inputs } = found;
  const scripts = inputs.map(({ path }) => path).filter((path) => path !== file.path);
  const risks = risksOf(repository, found);
  const plugin = file.plugin ?? (file.kind === "plugin" && pluginFolderOf(file.foundAs));
  return described({
    kind: effect.kind === "guards" ? ("silences" as const) : effect.kind,
    path: file.path,
    line: effect.line(),
    agents: agentsOf(repository, found),
    label: shown(effect.label),
    ...(effect.note && { note: shown(effect.note) }),
    // Only a variable's name says that its whole value is secret.
    value: shown(effect.value, effect.kind === "redirects" ? effect.key : ""),
    ...(scripts.length > 0 && { scripts: [...new Set(scripts)] }),
    ...(plugin && { plugin }),
    ...(risks.length > 0 && { risks }),
  });
}

export const unknownOf = ({ path, problem, mayRun }: InventoryFile): UnknownFile[] =>
  problem ? [{ path, reason: problem, mayRun: mayRun ?? false }] : [];

export function inOrder<T extends AuditItem>(items: readonly T[]): T[] {
  const distinct = new Map(
    items.map((item) => [`${item.kind} ${item.path} ${item.line} ${item.detail}`, item]),
  );
  const rank = ({ kind }: AuditItem): number => AUDIT_KINDS.indexOf(kind);
  return [...distinct.values()].sort(
    (a, b) => rank(a) - rank(b) || comparePaths(a.path, b.path) || a.line - b.line,
  );
}

/** What concerns a session in `dir` or below it. */
export function auditOf(
  { repository, files, effects }: Audited,
  dir: string,
): { items: AuditItem[]; unknown: UnknownFile[] } {
  const concerns = ({ folder, path }: InventoryFile): boolean =>
    isInside(dir, folder) || isInside(path, dir);
  const listed = effects.filter(({ file, effect }) => effect.kind !== "guards" && concerns(file));
  return {
    items: inOrder(listed.map((found) => itemOf(repository, found))),
    unknown: files.filter(concerns).flatMap(unknownOf),
  };
}
