import { basename, dirname } from "node:path";
import { child, filesBelow, foldersDown, within } from "../engine/folders.ts";
import type { Run } from "../engine/run.ts";
import type { Scope } from "../places.ts";
import type { Item, List, ListFolder } from "./list.ts";
import type { ListedKind } from "./types.ts";

export const SKILL_FILE = "SKILL.md";
/** Codex's own limit, which also keeps a link to a huge tree from stalling the others. */
const MAX_FOLDERS = 2000;

/** How an agent searches a folder of skills. */
export interface Layout {
  /** How many folders down a SKILL.md may be. */
  depth: readonly [least: number, most: number];
  /** It goes on below a folder that has a SKILL.md. */
  nested?: boolean;
  /** The names of folders that it does not enter. */
  skips?: RegExp;
  /** It passes over a SKILL.md that is a link. */
  skipsLinks?: boolean;
  /** Any Markdown file at the top is a skill. */
  loose?: boolean;
}

/** Those of `names` in each of `folders` that exist. */
export function foldersIn(
  run: Run,
  folders: readonly (string | undefined)[],
  names: readonly string[],
  scope: Scope,
): ListFolder[] {
  const found: ListFolder[] = [];
  for (const folder of folders) {
    for (const name of folder ? names : []) {
      if (run.lacks(folder as string, name)) continue;
      const path = name ? child(folder as string, name) : (folder as string);
      if (run.source.lstat(path)) found.push({ path, scope });
    }
  }
  return found;
}

/** From the start folder up to `top`, or as far as it goes. The home is no project. */
export function upFromStart(run: Run, top: string | undefined): string[] {
  const { cwd, home } = run;
  const folders = foldersDown(top, cwd).reverse();
  return home && within(cwd, home) ? folders.filter((at) => !within(home, at)) : folders;
}

function dropDangling(list: List, path: string, kind: ListedKind): void {
  const reason = `is a link to "${list.run.source.readLink(path)}", which leads nowhere`;
  list.drop(
    { path, kind },
    { cause: "broken-link", reason, remedy: "Correct or remove the link." },
  );
}

/** Why a file that looks like a skill is none, if it is none. `owner` is a skill above it. */
function misplacement(
  { run }: List,
  { depth: [least, most], skipsLinks, nested }: Layout,
  path: string,
  { depth, skipped, owner }: { depth: number; skipped?: string; owner?: string },
): [reason: string, remedy: string] | undefined {
  const { name } = run.agent;
  const move = `Move it to a folder of its own, directly in the skills folder, as ${SKILL_FILE}.`;
  if (basename(path).toUpperCase() !== "SKILL.MD")
    return [`is not a ${SKILL_FILE} in a folder`, move];
  if (basename(path) !== SKILL_FILE)
    return [`is not named ${SKILL_FILE}, so ${name} skips it`, `Rename it to ${SKILL_FILE}.`];
  if (skipped) return [`is in "${skipped}", a folder that ${name} does not search`, move];
  if (depth < least) return [`is not in a folder of its own, so ${name} skips it`, move];
  if (depth > most) return [`is ${depth} folders deep, and ${name} looks only ${most} deep`, move];
  if (owner && !nested)
    return [`is hidden by ${run.name(owner)}, below which ${name} does not look`, move];
  if (skipsLinks && run.source.readLink(path) !== undefined)
    return [`is a link, which ${name} skips`, "Link its folder instead."];
  return undefined;
}

/** The skills in `from`, by path. What only looks like one is dropped, with the reason. */
export function skillsIn(list: List, from: ListFolder, layout: Layout): Item[] {
  const { source } = list.run;
  const items: Item[] = [];
  const visited = new Set<string | undefined>();
  const visit = (folder: string, at: Parameters<typeof misplacement>[3]): void => {
    const real = source.realPath(folder);
    if (!real) dropDangling(list, folder, "skill");
    if (visited.has(real) || visited.add(real).size > MAX_FOLDERS) return;
    const entries = source.list(folder) ?? [];
    const hasSkill = entries.some(({ name }) => name === SKILL_FILE);
    const own = hasSkill && at.depth >= layout.depth[0] ? child(folder, SKILL_FILE) : undefined;
    // A skill's own files are many, so they are searched only by an agent that does so.
    const goesOn = at.depth === 0 || !own || (layout.nested && layout.depth[1] > at.depth);
    for (const { name, type } of entries) {
      const isLoose =
        at.depth === 0 && name.endsWith(".md") && !/^(?:README|CLAUDE|AGENTS)\./i.test(name);
      const isSkill =
        isLoose || (hasSkill ? name === SKILL_FILE : name.toUpperCase() === "SKILL.MD");
      if (!isSkill && (!goesOn || type === "file")) continue;
      const path = child(folder, name);
      if (isSkill) {
        const [reason, remedy] =
          (!(isLoose && layout.loose) && misplacement(list, layout, path, at)) || [];
        const by = at.owner && { by: { path: at.owner } };
        const item = reason ? undefined : list.open(path, "skill", from);
        if (reason)
          list.drop({ path, kind: "skill" }, { cause: "misplaced", reason, remedy, ...by });
        if (item) items.push({ ...item, name: basename(folder) });
      } else if (type === "link" && !source.stat(path)) {
        if (!at.owner && !own) dropDangling(list, path, "skill");
      } else if (source.stat(path)?.type === "directory" && at.depth <= layout.depth[1] + 2) {
        const skipped = at.skipped ?? (layout.skips?.test(name) ? name : undefined);
        if (skipped && (own || at.owner || skipped !== name)) continue;
        visit(path, { depth: at.depth + 1, skipped, owner: own ?? at.owner });
      }
    }
  };
  visit(from.path, { depth: 0 });
  if (visited.size > MAX_FOLDERS) {
    const message = `It holds over ${MAX_FOLDERS} folders. lorewalk looks for skills in no more.`;
    list.diagnostics.push({ rule: "skill-limit", severity: "warning", path: from.path, message });
  }
  return items;
}

/** The files below `from` that end in `suffix`, each named by its path there. */
export function filesIn(
  list: List,
  from: ListFolder,
  kind: ListedKind,
  { suffix = ".md", flat = false } = {},
): Item[] {
  const { source, agent } = list.run;
  if (!source.stat(from.path)) dropDangling(list, from.path, kind);
  if (from.prefix && source.stat(from.path)?.type === "file") {
    const item = list.open(from.path, kind, from);
    return item ? [{ ...item, name: basename(from.path, suffix) }] : [];
  }
  let left = MAX_FOLDERS;
  return filesBelow(source, from.path, () => left-- > 0).flatMap((path) => {
    if (!path.toLowerCase().endsWith(suffix)) return [];
    const [reason, remedy] =
      (!path.endsWith(suffix) && [`does not end in ${suffix}`, "Rename it."]) ||
      (flat &&
        dirname(path) !== from.path && [
          `is in a subfolder, where ${agent.name} does not look`,
          "Move it up.",
        ]) ||
      [];
    if (reason) return list.drop({ path, kind }, { cause: "misplaced", reason, remedy }) ?? [];
    const name = path.slice(from.path.length + 1, -suffix.length).replaceAll("\\", "/");
    const item = list.open(path, kind, from);
    return item ? { ...item, name } : [];
  });
}
