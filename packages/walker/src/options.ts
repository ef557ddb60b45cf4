import { UsageError } from "@lorewalk/core";
import { nearest } from "@lorewalk/core/internal";
import type { StrategyName, StreamOptions, WalkOptions } from "./types.ts";

type Check = [accepts: (value: unknown) => boolean, expected: string];

const STRATEGIES: readonly StrategyName[] = ["auto", "sync", "async", "parallel", "native", "git"];

const isStrings = (value: unknown): boolean =>
  Array.isArray(value) && value.every((item) => typeof item === "string");
const isBoolean = (value: unknown): boolean => typeof value === "boolean";
const isFunction = (value: unknown): boolean => typeof value === "function";

const STRINGS: Check = [isStrings, "a list of strings"];
const BOOLEAN: Check = [isBoolean, "true or false"];
const FUNCTION: Check = [isFunction, "a function"];
const PATH: Check = [(value) => typeof value === "string", "a path"];
const OBJECT: Check = [(value) => typeof value === "object", "an object"];
const count = (least: number): Check => [
  (value) => value === Infinity || (Number.isInteger(value) && (value as number) >= least),
  `a whole number from ${least}`,
];

const CHECKS: Record<keyof StreamOptions, Check> = {
  names: STRINGS,
  globs: STRINGS,
  type: [
    (value) => value === "file" || value === "directory" || value === "any",
    '"file", "directory" or "any"',
  ],
  tracked: BOOLEAN,
  exclude: STRINGS,
  excludeUnlessTracked: STRINGS,
  ignore: [isBoolean, "true or false (patterns go in exclude)"],
  hidden: [(value) => isBoolean(value) || isStrings(value), "true, false or a list of names"],
  followLinks: [(value) => isBoolean(value) || isFunction(value), "true, false or a function"],
  maxDepth: count(0),
  maxDirs: count(1),
  strategy: [
    (value) => typeof value === "string" || isFunction((value as { run?: unknown }).run),
    "a name, or an object with a name and a run function",
  ],
  workers: count(0),
  cacheDir: PATH,
  home: PATH,
  env: OBJECT,
  signal: OBJECT,
  onProgress: FUNCTION,
  onDiagnostic: FUNCTION,
};

/** What other walkers' options are called here. */
const ELSEWHERE: Record<string, string> = {
  cwd: "the first argument",
  patterns: "globs",
  dot: "hidden",
  deep: "maxDepth",
  gitignore: "ignore",
  onlyFiles: "type",
  onlyDirectories: "type",
  followSymbolicLinks: "followLinks",
};

function refuseUnknown(key: string): never {
  const meant = Object.hasOwn(ELSEWHERE, key) ? ELSEWHERE[key] : nearest(key, Object.keys(CHECKS));
  throw new UsageError(`There is no option "${key}".${meant ? ` Use ${meant}.` : ""}`);
}

/** Refuses, by name, an option that cannot work. Patterns are checked as they are compiled. */
export function checkOptions(options: WalkOptions): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new UsageError('The options must be an object, such as { globs: ["**/*.ts"] }.');
  }
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined || value === null) continue;
    if (!Object.hasOwn(CHECKS, key)) refuseUnknown(key);
    const [accepts, expected] = CHECKS[key as keyof StreamOptions];
    if (accepts(value)) continue;
    const given = typeof value === "number" ? value : JSON.stringify(value);
    throw new UsageError(`${key} must be ${expected}, not ${given}.`);
  }
  const { names, globs, strategy = "auto", tracked } = options;
  if (!names && !globs) throw new UsageError("Give names, globs or both.");
  if (typeof strategy === "string" && !STRATEGIES.includes(strategy)) {
    throw new UsageError(`There is no strategy "${strategy}".`);
  }
  if (tracked && strategy !== "auto" && strategy !== "sync") {
    throw new UsageError("tracked answers from git's index with no walk, so it takes no strategy.");
  }
}
