/* The tasks in a runner's file, read just well enough to see what one of them starts. */
import { groupBy, isRecord } from "@lorewalk/core/internal";
import { jsonIn } from "../manifests/readers.ts";
import type { Repository } from "../repository.ts";

interface Recipe {
  name: string;
  text: string;
}

const GROUP = /^(?:tasks|scripts|vars|services|namespace)$/;

/** The words that may name a task. A path, such as `/dev/null`, names none. */
export const namesOf = (text: string): string[] =>
  (text.match(/[\w:./-]+/g) ?? []).flatMap((word) =>
    word.includes("/") ? [] : (/\w(?:.*\w)?/.exec(word) ?? []),
  );

function jsonRecipes(text: string): Recipe[] {
  const { scripts, tasks = scripts } = jsonIn(text);
  return Object.entries(isRecord(tasks) ? tasks : {}).flatMap(([own, task]) =>
    [...new Set([own, own.replace(/^pre|^post/, "")])].map((name) => ({
      name,
      text: typeof task === "string" ? task : JSON.stringify(task),
    })),
  );
}

/** In any other format, a line that names a task or a variable, and the lines that belong to it. */
function indentedRecipes(text: string): Recipe[] {
  const recipes: Recipe[] = [];
  let open: (Recipe & { indent: number }) | undefined;
  for (const line of text.split("\n").filter((one) => !/^\s*(?:#|$)/.test(one))) {
    const [, table] = /^\[(?:[^\]]*\.)?"?([^\]".]+)"?\]/.exec(line) ?? [];
    const indent = table ? -1 : line.search(/\S/);
    if (open && open.indent < indent) open.text += `\n${line}`;
    else {
      const [, name = table] = /^ *(?:task +:?|@)?["']?(\w(?:[\w.-]|:\w)*)/.exec(line) ?? [];
      open = name && !GROUP.test(name) ? { name, text: line, indent } : undefined;
      if (open) recipes.push(open);
    }
  }
  return recipes;
}

/**
 * The text of the tasks with these names, and of those that they name in turn. Nothing, if there
 * are none. A task that is in `taken` is left out, and the others are added to it.
 */
export function recipeText(
  repository: Repository,
  path: string,
  asked: readonly string[],
  taken: Set<object>,
): string | undefined {
  const isJson = /\.jsonc?$/.test(path);
  const byName = repository.remember("inventory-recipes", path, () => {
    const text = repository.read(path)?.text ?? "";
    return groupBy((isJson ? jsonRecipes : indentedRecipes)(text), ({ name }) => name);
  });
  if (!asked.some((name) => byName.has(name))) return undefined;
  const [texts, names] = [new Set<string>(), new Set(asked)];
  for (const name of names) {
    const recipes = byName.get(name);
    if (!recipes || taken.has(recipes)) continue;
    taken.add(recipes);
    for (const { text } of recipes) {
      texts.add(text);
      // A script of package.json starts another only through a runner.
      const calls = isJson ? text.match(/(?:npm|yarn|bun|run-[sp]|task|@).*/g)?.join(" ") : text;
      for (const next of namesOf(calls ?? "")) names.add(next);
    }
  }
  return [...texts].join("\n");
}
