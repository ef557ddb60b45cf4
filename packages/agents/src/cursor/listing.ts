import { basename, dirname } from "node:path";
import { relativePosix } from "@lorewalk/core/internal";
import type { Read } from "../engine/agent.ts";
import { foldersDown, within } from "../engine/folders.ts";
import { splitGlobs } from "../engine/globs.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf } from "../engine/text.ts";
import { listHooks, listServers, openJson, serverFile, takesHooks } from "../listing/commands.ts";
import { filesIn, foldersIn, skillsIn } from "../listing/find.ts";
import { lenientKeys, scalarOf } from "../listing/head.ts";
import { type Item, List, type ListFolder, listOnce, type Waiting } from "../listing/list.ts";
import { refusalOf } from "./dialect.ts";
import { matcher } from "./rules.ts";

const OWNERS = [".cursor", ".claude", ".codex"];
/** Only these count below the opened folder. */
const NESTED = [".cursor/skills", ".agents/skills"];

/** Cursor does not say what it makes of broken YAML, so that gets the benefit of the doubt. */
function accept(list: List, item: Item): Item | undefined {
  item.keys = lenientKeys(item.head);
  const description = scalarOf(item.keys.description) ?? "";
  if (item.kind !== "skill")
    return { ...item, name: scalarOf(item.keys.name) ?? basename(item.name), description };
  if (list.isManual(item)) return undefined;
  if (!description)
    item.misread.push({
      code: "no-description",
      line: item.head.lines.description ?? 1,
      reason: "finds no description, so its model is unlikely to pick this skill",
      remedy: "Add a description, as text.",
    });
  return { ...item, description };
}

/** The form of an entry is not documented. This is the least that it can be. */
function listItems(list: List, found: readonly Item[]): Waiting[] {
  const items = found.flatMap((item) => accept(list, item) ?? []);
  const rule = "Cursor is taken to prefer the project's, and its own folder";
  return list.firstOfEachName(items, rule).flatMap((item) => {
    const text = `- ${item.name}: ${item.description}\n`;
    const key = "paths" in item.keys ? "paths" : "globs";
    const globs = item.kind === "skill" ? stringsOf(item.keys[key]).flatMap(splitGlobs) : [];
    if (globs.length > 0) return list.hold(item, list.entry(item, text), globs, key);
    list.add(item, text);
    return [];
  });
}

const listSkills = (list: List, folders: ListFolder[]): Waiting[] =>
  listItems(
    list,
    folders.flatMap((from) => skillsIn(list, from, { depth: [1, Infinity] })),
  );

const listSubagents = (list: List, folders: ListFolder[]): Waiting[] =>
  listItems(
    list,
    folders.flatMap((from) => filesIn(list, from, "subagent")),
  );

/** A skill waits for a file that matches its globs, and a nested one for a file in its folder. */
function skillsOnRead(run: Run, first: readonly Waiting[]): (read: Read) => void {
  let waiting = first.map((skill) => ({ ...skill, folder: run.cwd }));
  const visited = new Set<string>();
  return ({ path, kind }) => {
    if (!within(dirname(path), run.cwd)) return;
    for (const folder of foldersDown(run.cwd, dirname(path)).slice(1)) {
      const nested = visited.has(folder) ? [] : foldersIn(run, [folder], NESTED, "project");
      visited.add(folder);
      if (nested.length === 0) continue;
      const list = new List(run);
      waiting.push(...listSkills(list, nested).map((skill) => ({ ...skill, folder })));
      run.addListing(list);
    }
    waiting = waiting.filter(({ entry, globs, folder }) => {
      const matches = (base: string): boolean => matcher(globs)(relativePosix(base, path));
      if (!within(path, folder) || !(kind === "any" || matches(folder) || matches(run.cwd)))
        return true;
      run.listedOnRead.push({ ...entry, globs, trigger: path });
      return false;
    });
  };
}

/** Lists what the model is told of at launch, and returns what to do on each read. */
export function listAll(run: Run): (read: Read) => void {
  const search = (...names: string[]): ListFolder[] => [
    ...foldersIn(run, [run.cwd], names, "project"),
    ...foldersIn(run, run.home === run.cwd ? [] : [run.home], names, "user"),
  ];
  const skills = search(...[...OWNERS, ".agents"].map((owner) => `${owner}/skills`));
  const agents = search(...OWNERS.map((owner) => `${owner}/agents`));
  const waiting = skills.length > 0 ? listOnce(run, skills, listSkills) : [];
  if (agents.length > 0) listOnce(run, agents, listSubagents);
  if (skills.length + agents.length > 0)
    run.assumptions.push(
      "Cursor's lists follow its documentation, which gives neither their form nor a budget.",
    );
  listServers(
    run,
    search(".cursor/mcp.json")
      .reverse()
      .flatMap(({ path, scope }) => serverFile(run, path, scope, true)),
  );
  for (const { path, scope } of search(".cursor/hooks.json")) {
    for (const file of openJson(run, path, "hook", true))
      if (takesHooks(run, file, refusalOf(file.value)))
        listHooks(run, file, scope, ["sessionStart"]);
  }
  return skillsOnRead(run, waiting);
}
