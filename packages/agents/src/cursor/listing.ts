import { basename } from "node:path";
import { keysByLine } from "../engine/rule.ts";
import type { Run } from "../engine/run.ts";
import { listHooks, listServers, openJson, serverFile, takesHooks } from "../listing/commands.ts";
import { filesIn, foldersIn, skillsIn } from "../listing/find.ts";
import { scalarOf } from "../listing/head.ts";
import { type Item, type List, type ListFolder, listOnce } from "../listing/list.ts";
import { refusalOf } from "./dialect.ts";

const OWNERS = [".cursor", ".claude", ".codex"];

/** Cursor does not say what it makes of broken YAML, so that gets the benefit of the doubt. */
function accept(list: List, item: Item): Item | undefined {
  const parsed = item.head.strict();
  item.keys = "keys" in parsed ? parsed.keys : keysByLine(item.head.yaml ?? "");
  const description = scalarOf(item.keys.description);
  if (!description && item.kind === "skill")
    return list.rejectKey(item, "description", "is not a string", "Write it in quotes.");
  if (item.kind === "skill" && list.isManual(item)) return undefined;
  return {
    ...item,
    name: scalarOf(item.keys.name) ?? basename(item.name),
    description: description ?? "",
  };
}

/** The form of an entry is not documented. This is the least that it can be. */
function listFound(
  list: List,
  { skills, agents }: Record<"skills" | "agents", ListFolder[]>,
): void {
  for (const found of [
    skills.flatMap((from) => skillsIn(list, from, { depth: [1, Infinity] })),
    agents.flatMap((from) => filesIn(list, from, "subagent")),
  ]) {
    const items = found.flatMap((item) => accept(list, item) ?? []);
    for (const item of list.firstOfEachName(
      items,
      "Cursor is taken to prefer the project's, and its own folder",
    ))
      list.add(item, `- ${item.name}: ${item.description}\n`);
  }
}

export function listAll(run: Run): void {
  const search = (...names: string[]): ListFolder[] => [
    ...foldersIn(run, [run.cwd], names, "project"),
    ...foldersIn(run, run.home === run.cwd ? [] : [run.home], names, "user"),
  ];
  const skills = search(...[...OWNERS, ".agents"].map((owner) => `${owner}/skills`));
  const agents = search(...OWNERS.map((owner) => `${owner}/agents`));
  if (skills.length + agents.length > 0) {
    listOnce(run, { skills, agents }, listFound);
    run.assumptions.push(
      "Cursor's lists follow its documentation, which gives neither their form nor a budget.",
    );
  }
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
}
