import { parseYaml } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";
import { lastSegment } from "../file-index.ts";
import { recordOf } from "../manifests/manifest.ts";
import { jsonIn } from "../manifests/readers.ts";

/** What a file of a task runner defines. It is not `complete` if more may come from elsewhere. */
export interface Targets {
  names: string[];
  complete: boolean;
}

export interface Runner {
  files: readonly string[];
  /** What it calls a target. */
  noun: string;
  read(text: string): Targets;
}

function makeTargets(text: string): Targets {
  const lines = text.replaceAll("\\\n", " ").split("\n");
  const heads = lines.flatMap((line) => /^([^\t#=:][^#=:]*):(?!:*=)/.exec(line)?.[1] ?? []);
  const names = heads.flatMap((head) => head.trim().split(/\s+/));
  const isOpen = (name: string): boolean => /\$|^[^./]*%[^./]*$|^\.DEFAULT$/.test(name);
  return { names, complete: !names.some(isOpen) && !/^ *[-s]?include\b|\$[({]eval\b/m.test(text) };
}

function justRecipes(text: string): Targets {
  const heads = text.matchAll(/^(?:(?:alias|mod\??) +([\w-]+)|@?([\w-]+)(?: [^\n]*)?:(?!=))/gm);
  const names = [...heads].map(([, named, recipe]) => (named ?? recipe) as string);
  return { names, complete: !/^(?:!?import\b|set +fallback\b)/m.test(text) };
}

function taskNames(text: string): Targets {
  const parsed = parseYaml(text);
  const { tasks, includes } =
    parsed.ok && isRecord(parsed.value) ? parsed.value : ({} as Record<string, unknown>);
  const names = Object.entries(isRecord(tasks) ? tasks : {}).flatMap(([name, task]) =>
    isRecord(task) && Array.isArray(task.aliases) ? [name, ...task.aliases.map(String)] : name,
  );
  return {
    names,
    complete: names.length > 0 && !includes && !names.some((name) => name.includes("*")),
  };
}

/** By the name of the program. */
export const RUNNERS: ReadonlyMap<string, Runner> = new Map([
  ["make", { files: ["Makefile", "makefile", "GNUmakefile"], noun: "target", read: makeTargets }],
  ["just", { files: ["justfile", "Justfile", ".justfile"], noun: "recipe", read: justRecipes }],
  [
    "task",
    {
      files: ["Taskfile.yml", "Taskfile.yaml", "taskfile.yml", "taskfile.yaml"],
      noun: "task",
      read: taskNames,
    },
  ],
]);

/** The targets in a runner's file, or the scripts in a package.json. */
export function targetsIn(path: string, text: string): Targets {
  const runner = [...RUNNERS.values()].find(({ files }) => files.includes(lastSegment(path)));
  return (
    runner?.read(text) ?? { names: Object.keys(recordOf(jsonIn(text).scripts)), complete: true }
  );
}
