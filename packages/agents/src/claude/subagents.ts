import { stringsOf } from "../engine/text.ts";
import { filesIn } from "../listing/find.ts";
import { isTrue, scalarOf } from "../listing/head.ts";
import type { Item, List, ListFolder } from "../listing/list.ts";
import type { Place } from "../places.ts";
import { headFor, withPrefix } from "./skills.ts";

export interface SubagentsPlan {
  /** Strongest first. */
  folders: ListFolder[];
  /** The `Agent(name)` rules of `permissions.deny`. */
  denied: Record<string, Place>;
}

export const toolsIn = (value: unknown): string =>
  stringsOf(value)
    .flatMap((names) => names.split(","))
    .map((name) => name.trim())
    .filter(Boolean)
    .join(", ");

function accept(list: List, item: Item, { denied }: SubagentsPlan): Item | undefined {
  if (!list.parse(item, headFor(item.bytes))) return undefined;
  const { name, description } = item.keys;
  if (typeof name !== "string" || !name || name.includes(":"))
    return list.rejectKey(item, "name", 'is not a string, or contains ":"', "Rename it.");
  if (typeof description !== "string" || !description)
    return list.rejectKey(item, "description", "is not a string", "Write it in quotes.");
  if (Object.hasOwn(denied, name)) {
    const by = denied[name] as Place;
    const reason = `is denied by "Agent(${name})" in permissions.deny (${list.run.at(by)})`;
    return list.drop(item, { cause: "excluded", reason, by, remedy: "Remove that rule." });
  }
  list.noteIgnoredSwitch(item, `Deny "Agent(${name})" in the settings instead.`);
  return withPrefix({ ...item, name, description: description.replaceAll("\\n", "\n") });
}

export function listSubagents(list: List, plan: SubagentsPlan): void {
  // Within one folder, the last file of a name wins.
  const found = plan.folders.flatMap((from) => filesIn(list, from, "subagent").reverse());
  const rule =
    "Claude Code prefers the nearest project's to the user's, and takes the last file in a folder";
  const items = list.firstOfEachName(
    found.flatMap((item) => accept(list, item, plan) ?? []),
    rule,
  );
  for (const item of items.sort((a, b) => a.name.localeCompare(b.name, "en"))) {
    const barred = toolsIn(item.keys.disallowedTools);
    const tools = toolsIn(item.keys.tools) || `All tools${barred && ` except ${barred}`}`;
    const entry = list.entry(
      item,
      `- ${item.name}: ${item.description.trim()} (Tools: ${tools})\n`,
    );
    list.listed.push(isTrue(item.keys.omitClaudeMd) ? { ...entry, omitsFiles: true } : entry);
  }
}

/** Only the style that `outputStyle` names is sent, and only its body. */
export function listOutputStyle(
  list: List,
  plan: { folders: ListFolder[]; chosen?: string },
): void {
  const found = plan.folders.flatMap((from) => filesIn(list, from, "output-style"));
  const named = found.map((item) => {
    const head = headFor(item.bytes);
    const keys = "keys" in head ? head.keys : {};
    return withPrefix({ ...item, keys, name: scalarOf(keys.name) || item.name });
  });
  const forced = named.find(({ from, keys }) => from.prefix && isTrue(keys["force-for-plugin"]));
  const chosen = forced?.name ?? plan.chosen;
  for (const item of list.firstOfEachName(
    named,
    "Claude Code prefers the project's to the user's",
  )) {
    if (item.name === chosen) {
      list.add(item, `# Output Style: ${item.name}\n${headFor(item.bytes).body.trim()}\n`);
    } else if (item.name.toLowerCase() === chosen?.toLowerCase()) {
      const problem = `is not exactly "${chosen}", as outputStyle spells it`;
      const reason = `has the name "${item.name}", which ${problem}`;
      list.drop(item, {
        cause: "invalid",
        line: item.head.lines.name ?? 1,
        reason,
        remedy: "Spell the two alike.",
      });
    } else {
      const remedy = `Set outputStyle to "${item.name}".`;
      list.drop(item, { cause: "on-request", reason: "is not the chosen output style", remedy });
    }
  }
}
