import { basename, dirname } from "node:path";
import { relativePosix } from "@lorewalk/core/internal";
import { child } from "../engine/folders.ts";
import { globMatcher } from "../engine/globs.ts";
import { isIgnoredBelow } from "../engine/ignored.ts";
import { locate } from "../engine/mentions.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf } from "../engine/text.ts";
import { openJson } from "../listing/commands.ts";
import { foldersIn, skillsIn, upFromStart } from "../listing/find.ts";
import { BOM_FAULT, scalarOf } from "../listing/head.ts";
import {
  escapeXml,
  type Item,
  type List,
  type ListFolder,
  listOnce,
  skillXml,
} from "../listing/list.ts";
import type { Place, Scope } from "../places.ts";

interface SkillsPlan {
  /** Strongest first. */
  folders: ListFolder[];
  off: { pattern: string; by: Place }[];
}

function accept(list: List, item: Item, { off }: SkillsPlan): Item | undefined {
  const { path, from } = item;
  if (isIgnoredBelow(list.run, from.path, path, [".gitignore", ".ignore", ".fdignore"]))
    return list.drop(item, {
      cause: "excluded",
      reason: "is ignored by a file in its skills folder",
      remedy: "Remove that pattern.",
    });
  const forms = [basename(dirname(path)), basename(path), relativePosix(dirname(from.path), path)];
  const by = off.find(({ pattern }) => forms.some(globMatcher(pattern)))?.by;
  if (by)
    return list.drop(item, {
      cause: "switched-off",
      reason: `is switched off by ${list.run.at(by)}`,
      by,
      remedy: "Remove that pattern.",
    });
  if (!list.parse(item, item.head.hasBom ? BOM_FAULT : undefined)) return undefined;
  const description = scalarOf(item.keys.description);
  if (!description?.trim())
    return list.rejectKey(item, "description", "is not a string", "Write it in quotes.");
  return { ...item, name: scalarOf(item.keys.name) ?? item.name, description };
}

function listSkills(list: List, plan: SkillsPlan): void {
  const found = plan.folders.flatMap((from) => {
    const loose = basename(dirname(from.path)) !== ".agents";
    return skillsIn(list, from, { depth: [0, Infinity], skips: /^\.|^node_modules$/, loose });
  });
  const items = found.flatMap((item) => accept(list, item, plan) ?? []);
  const rule = "pi prefers the project's to the user's, and .pi to .agents";
  // A skill that only the user may invoke still takes its name.
  for (const item of list.firstOfEachName(items, rule).filter((one) => !list.isManual(one)))
    list.add(
      item,
      skillXml(escapeXml(item.name), escapeXml(item.description), escapeXml(item.path)),
    );
}

export function listAll(run: Run, user: string | undefined): void {
  const off: SkillsPlan["off"] = [];
  /** The folders that its settings name, then its own. */
  const foldersOf = (own: string | undefined, scope: Scope): ListFolder[] => {
    if (!own || !run.source.stat(own)) return [];
    const named = openJson(run, child(own, "settings.json"), "hook").flatMap(
      ({ path, value, lineOf }) =>
        stringsOf(value.skills).flatMap((entry, i) => {
          if (!/^[!+-]/.test(entry)) return locate(run, own, entry);
          if (entry[0] !== "+")
            off.push({ pattern: entry.slice(1), by: { path, line: lineOf(["skills", i]) } });
          return [];
        }),
    );
    return foldersIn(run, [...named, child(own, "skills")], [""], scope);
  };
  const folders = [
    ...foldersOf(run.present(run.cwd, [".pi"])[0], "project"),
    ...foldersIn(run, upFromStart(run, run.gitRoot), [".agents/skills"], "project"),
    ...foldersOf(user, "user"),
    ...foldersIn(run, [run.home], [".agents/skills"], "user"),
  ];
  if (folders.length > 0) listOnce(run, { folders, off }, listSkills);
}
