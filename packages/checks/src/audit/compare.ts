/* What a change adds to an audit, alters in it, or takes from the guards. */
import { traitsOf } from "@lorewalk/agents/internal/kinds";
import { comparePaths, groupBy, maskSecrets } from "@lorewalk/core/internal";
import { hiddenIn, mayHideText } from "../hidden-text.ts";
import type { InventoryFile } from "../inventory/types.ts";
import { type Audited, described, type Found, inOrder, itemOf } from "./audit.ts";
import type { SensitiveItem } from "./types.ts";

/** Two states of a repository. `path` is a file's path after the change, except for `pathAfter`. */
export interface AuditedChange {
  pathAfter(path: string): string;
  renamedFrom(path: string): string | undefined;
  /** Whether its bytes, or its target, differ. */
  hasChanged(path: string): boolean;
  textBefore(path: string): string | undefined;
  textAfter(path: string): string | undefined;
}

/** A setting that gives an agent more room, by its keys. */
export interface Widened {
  path: string;
  line: number;
  key: string;
  change: "added" | "removed";
  value: string;
}

const identityOf = ({ effect }: Found, path: string): string =>
  JSON.stringify([path, effect.kind, effect.label, effect.identity ?? effect.value]);

const isWithin = (now: Found, old: Found): boolean =>
  (now.effect.amounts ?? []).every((amount, i) => amount <= (old.effect.amounts?.[i] ?? Infinity));

const textBefore = (change: AuditedChange, path: string): string | undefined =>
  change.textBefore(change.renamedFrom(path) ?? path);

function firstEdit(change: AuditedChange, path: string): number {
  const [was = [], is = []] = [textBefore(change, path), change.textAfter(path)].map((text) =>
    text?.split("\n"),
  );
  return Math.max(1, is.findIndex((line, i) => line !== was[i]) + 1);
}

/** The scripts of an item that is itself unchanged, and that now do something else. */
function alteredInputs(
  after: Audited,
  change: AuditedChange,
  now: Found,
  old: Found,
): SensitiveItem[] {
  const before = new Map(old.inputs.map(({ path, text }) => [change.pathAfter(path), text]));
  const altered = now.inputs.filter(
    ({ path, text }) =>
      !before.has(path) ||
      (text === undefined ? change.hasChanged(path) : text !== before.get(path)),
  );
  const present = new Set(now.inputs.map(({ path }) => path));
  const gone = [...before.keys()].filter(
    (path) => !present.has(path) && change.textAfter(path) === undefined,
  );
  if (altered.length + gone.length === 0) return [];
  const { scripts: _, risks = [], ...item } = itemOf(after.repository, now);
  return [...altered.map(({ path }) => path), ...gone].map((path) => {
    const own = risks.filter((risk) => risk.path === path);
    const user = path !== item.path && {
      label: "Script",
      note: `run by the ${item.label} in ${after.repository.name(item.path)}`,
    };
    const place = { path, line: firstEdit(change, path), value: after.repository.name(path) };
    const how = gone.includes(path) ? ("removed" as const) : ("changed" as const);
    return described({
      ...item,
      ...user,
      ...place,
      ...(own.length > 0 && { risks: own }),
      change: how,
    });
  });
}

/** A shorter list of tools is no loss of the guard, and a longer one allows the new ones. */
function newTools(old: Found, now: readonly Found[]): Found[] | undefined {
  const list = old.effect.key === "tools" && now.find(({ effect }) => effect.key === "tools");
  if (!list) return undefined;
  const known = old.effect.value.split(", ");
  const added = list.effect.value.split(", ").filter((tool) => !known.includes(tool));
  return added.map((value) => ({ ...list, effect: { ...list.effect, kind: "allows", value } }));
}

/** A change to a file that is not understood, and hidden text that no finding tells of. */
function unseenIn(
  file: InventoryFile,
  change: AuditedChange,
  isReported: (path: string, line: number) => boolean,
): SensitiveItem[] {
  const { path, agents, mayRun, problem } = file;
  const [was, is = ""] = [textBefore(change, path), change.textAfter(path)];
  const base = {
    path,
    agents,
    value: "",
    change: was === undefined ? ("added" as const) : ("changed" as const),
  };
  const known = new Set(mayHideText(is) ? was?.split("\n") : []);
  const lines = mayHideText(is) ? is.split("\n") : [];
  const at = lines.findIndex(
    (line, i) => hiddenIn(line).length > 0 && !known.has(line) && !isReported(path, i + 1),
  );
  return [
    ...(mayRun
      ? [
          described({
            ...base,
            kind: "runs" as const,
            line: 1,
            label: "Unknown file",
            note: `it ${problem}`,
          }),
        ]
      : []),
    ...(at < 0
      ? []
      : [
          described({
            ...base,
            kind: "silences" as const,
            line: at + 1,
            label: "Hidden text",
            note: "its invisible-text finding is silenced",
          }),
        ]),
  ];
}

export function sensitiveIn(
  before: Audited,
  after: Audited,
  change: AuditedChange,
  /** Whether a finding tells of the hidden text on a line. */
  isReported: (path: string, line: number) => boolean,
): { sensitive: SensitiveItem[]; permissions: Widened[] } {
  const pathOf = (old: Found): string => change.pathAfter(old.file.path);
  const known = groupBy(before.effects, (old) => identityOf(old, pathOf(old)));
  const unmatched = new Set(before.effects);
  const altered: SensitiveItem[] = [];
  const fresh = after.effects.filter((now) => {
    const old = known
      .get(identityOf(now, now.file.path))
      ?.find((one) => unmatched.has(one) && isWithin(now, one));
    if (!old) return now.effect.kind !== "guards";
    unmatched.delete(old);
    altered.push(...alteredInputs(after, change, now, old));
    return (
      now.effect.kind !== "guards" &&
      now.file.agents.some((agent) => !old.file.agents.includes(agent))
    );
  });
  const byFile = groupBy(after.effects, ({ file }) => file.path);
  const slotOf = ({ effect }: Found, path: string): string =>
    `${path} ${effect.label} ${effect.note}`;
  const vacated = new Set(
    [...unmatched].filter(({ effect }) => effect.identity).map((old) => slotOf(old, pathOf(old))),
  );
  const refilled = new Set(fresh.map((now) => slotOf(now, now.file.path)));
  const guards = new Set(
    after.effects
      .filter(({ effect }) => effect.kind === "guards")
      .map((now) => slotOf(now, now.file.path)),
  );
  const lost = [...unmatched].filter((old) => {
    // A guard that is deleted with its skill or sub-agent frees nothing.
    const isGone = traitsOf(old.file).isOnDemand && change.textAfter(pathOf(old)) === undefined;
    if (old.effect.kind !== "guards" || isGone) return false;
    const tools = newTools(old, byFile.get(pathOf(old)) ?? []);
    fresh.push(...(tools ?? []));
    return !tools;
  });
  const added = fresh.map((now): [Found, SensitiveItem] => {
    const isChanged = vacated.has(slotOf(now, now.file.path));
    return [now, { ...itemOf(after.repository, now), change: isChanged ? "changed" : "added" }];
  });
  const removed = lost.map((old): [Found, SensitiveItem] => {
    const { risks: _, scripts: __, ...item } = itemOf(before.repository, old);
    const isChanged = old.effect.identity !== undefined && guards.has(slotOf(old, pathOf(old)));
    return [
      old,
      {
        ...item,
        path: pathOf(old),
        line: firstEdit(change, pathOf(old)),
        change: isChanged ? "changed" : "removed",
      },
    ];
  });
  // A hook that is reworded is told once, as it is now.
  const told = removed.filter(
    ([old, item]) => item.change === "removed" || !refilled.has(slotOf(old, item.path)),
  );
  const scripts = new Map(altered.reverse().map((item) => [item.path, item]));
  const filesBefore = new Map(before.files.map((file) => [change.pathAfter(file.path), file]));
  // A script that its hook has let go of is unknown from then on, and is no news.
  const isNewlyUnknown = ({ path, kind, mayRun }: InventoryFile): boolean =>
    !!mayRun && (kind === "unknown" ? !filesBefore.has(path) : !filesBefore.get(path)?.mayRun);
  const unseen = after.files
    .filter((file) => change.hasChanged(file.path) || isNewlyUnknown(file))
    .flatMap((file) => unseenIn(file, change, isReported));
  const widened = [...added.filter(([{ effect }]) => effect.key !== "script"), ...removed].map(
    ([{ effect }, { path, line, value }]): Widened => ({
      path,
      line,
      key: maskSecrets(effect.key),
      change: effect.kind === "guards" ? "removed" : "added",
      value,
    }),
  );
  return {
    sensitive: inOrder([
      ...[...added, ...told].map(([, item]) => item),
      ...scripts.values(),
      ...unseen,
    ]),
    permissions: widened.sort((a, b) => comparePaths(a.path, b.path)),
  };
}
