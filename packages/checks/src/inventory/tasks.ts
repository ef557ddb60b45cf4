/* What a command runs by way of a task runner, such as npm or make. */
import { dirname, join } from "node:path";
import { jsonIn } from "../manifests/readers.ts";
import type { Repository } from "../repository.ts";
import { RUNNERS } from "../stale/targets.ts";
import { basesOf, filesAt } from "./lookup.ts";
import { builtBy, filesNamed } from "./modules.ts";
import { namesOf, recipeText } from "./recipes.ts";
import type { Input, Named } from "./types.ts";

/** How many calls of a runner one command is followed through. */
const MAX_CALLS = 200;

/** Files that hold little but what runs, so that all of one counts. By their programs. */
const TASK_FILES: readonly (readonly [program: string, ...files: string[]])[] = [
  ...[...RUNNERS].map(([program, { files }]) => [program, ...files] as const),
  ["rake", "Rakefile"],
  ["nox", "noxfile.py"],
  ["tox", "tox.ini"],
  ["inv(?:oke)?", "tasks.py"],
  ["pre-commit +run|prek", ".pre-commit-config.yaml"],
  ["lefthook +run", "lefthook.yml", ".lefthook.yml"],
  ["docker[ -]compose", "compose.yaml", "compose.yml", "docker-compose.yml", "docker-compose.yaml"],
];

/** Files that hold much else, so that only the tasks that run count. */
const MANIFESTS: typeof TASK_FILES = [
  ["p?npm|yarn|bun", "package.json"],
  ["deno +task", "deno.json", "deno.jsonc", "package.json"],
  ["composer", "composer.json"],
  ["mise", "mise.toml", ".mise.toml"],
  ["poe|(?:pdm|hatch|pixi) +run", "pyproject.toml", "pixi.toml"],
];

const CALLS = [...TASK_FILES, ...MANIFESTS].map((row) => ({
  call: new RegExp(String.raw`(?:^|[\s;&|("'@])(?:${row[0]})(?![\w./-])([^;&|\n]{0,300})`, "gm"),
  files: row.slice(1),
  isWhole: TASK_FILES.includes(row),
}));
const FILE_OPTION =
  /(?: -f| --(?:just|task|make)?file|^\s*[-s]?include|^import\??)[ =]+['"]?([^\s'"]+)/gm;
const PACKAGE_OPTION = /(?:--filter|-F|--workspace|-w|\bworkspace)[ =]+['"]?([\w@/-]+)/g;

/** The package.json files of the workspace's packages that a call names. */
function packagesNamed(repository: Repository, call: string): string[] | undefined {
  const names = [...call.matchAll(PACKAGE_OPTION)].map(([, name]) => name);
  const paths = (names.length > 0 ? repository.index.endingWith("package.json") : [])
    .map((route) => join(repository.root, route))
    .filter((path) => names.includes(String(jsonIn(repository.read(path)?.text ?? "").name)));
  return paths.length > 0 ? paths : undefined;
}

const optionFiles = (repository: Repository, text: string, bases: readonly string[]): string[] =>
  filesAt(
    repository,
    bases,
    [...text.matchAll(FILE_OPTION)].map(([, route = ""]) => route),
  );

/** A task file with those that it includes, and the text of each that a call with `words` runs. */
function wholeFiles(
  repository: Repository,
  first: readonly string[],
  words: string,
  taken: Set<object>,
): Input[] {
  const paths = new Set(first);
  return Array.from(paths.values(), (path) => {
    const own = repository.read(path)?.text ?? "";
    for (const next of optionFiles(repository, own, [dirname(path)])) paths.add(next);
    // With no target, make and just take the first, and pre-commit all.
    const [, goal = ""] = /^(\w[\w-]*)[^=\n]{0,200}:(?!=)/m.exec(own) ?? [];
    const text =
      recipeText(repository, path, namesOf(words), taken) ??
      recipeText(repository, path, [goal, "default", "repos"], taken);
    return { path, text };
  });
}

export const mayStartTasks = (text: string): boolean =>
  /cargo|dotnet/.test(text) || CALLS.some(({ call }) => text.search(call) >= 0);

/** The tasks that `command` starts, and the files that those name. */
export function startedBy(repository: Repository, command: string, places: readonly string[]) {
  const found: Named = { files: [], parts: [], taskFiles: [] };
  const steps = new Map([[command, places]]);
  const taken = new Set<object>();
  let calls = 0;
  for (const [step, bases] of steps) {
    found.taskFiles.push(...builtBy(repository, step, bases));
    for (const { call, files, isWhole } of CALLS) {
      for (const words of new Set([...step.matchAll(call)].map(([, rest = ""]) => rest))) {
        if (++calls > MAX_CALLS) return { ...found, isCut: true };
        const usual = filesAt(repository, bases, files);
        const tasks = isWhole
          ? wholeFiles(
              repository,
              [...usual, ...optionFiles(repository, words, bases)],
              words,
              taken,
            )
          : (packagesNamed(repository, words) ?? usual).map((path) => ({
              path,
              text: recipeText(repository, path, namesOf(words), taken),
            }));
        for (const { path, text } of tasks) {
          if (isWhole) found.taskFiles.push(path);
          else if (text) found.parts.push({ path, text });
          if (!text || steps.has(text)) continue;
          const next = basesOf(repository, text, [...new Set([dirname(path), ...places])]);
          steps.set(text, next);
          found.files.push(...filesNamed(repository, text, next));
        }
      }
    }
  }
  return found;
}
