import { parseArgs } from "node:util";
import { UsageError } from "@lorewalk/core";
import { nearest } from "@lorewalk/core/internal";
import type { Command, Flag } from "./command.ts";

export const COMMON_FLAGS: Record<string, Flag> = {
  json: { help: "Print one JSON object" },
  plugin: {
    help: "Load extra rules or agents from this JavaScript module",
    value: "FILE",
    repeat: true,
  },
  help: { help: "Show this help", short: "h" },
};

/** A negative number, a list item or a sentence is no flag, although it starts with a dash. */
const DASHED_TEXT = /^-(?:\d|[^=\s]*\s)/;
/** It hides that dash from the parser. No real argument can hold it. */
const MASK = "\0";
const unmask = (word: string): string => word.replace(MASK, "");

const takesValue = (flag: Flag): boolean => Boolean(flag.value ?? flag.choices);

export const didYouMean = (word: string, known: Iterable<string>, prefix = ""): string => {
  const meant = nearest(word, known);
  return meant ? ` Did you mean "${prefix}${meant}"?` : "";
};

function convert(name: string, flag: Flag, value: string | undefined): string | number | true {
  if (!takesValue(flag)) {
    if (value !== undefined) throw new UsageError(`--${name} takes no value.`);
    return true;
  }
  if (value === undefined) throw new UsageError(`--${name} needs a value.`);
  if (flag.choices && !flag.choices.includes(value)) {
    const rule = `--${name} takes ${flag.choices.join(", ")}; not "${value}".`;
    throw new UsageError(rule + didYouMean(value, flag.choices));
  }
  if (flag.min === undefined) return value;
  if (/^\d{1,15}$/.test(value) && Number(value) >= flag.min) return Number(value);
  throw new UsageError(`--${name} takes a whole number from ${flag.min}, not "${value}".`);
}

function checkCount(name: string, expected: readonly string[], args: readonly string[]): void {
  const usage = `Usage: lorewalk ${[name, ...expected].join(" ")}`;
  const missing = expected.filter((arg) => !arg.startsWith("["))[args.length];
  if (missing) throw new UsageError(`${missing} is missing. ${usage}`);
  if (args.length > expected.length && !expected.at(-1)?.includes("...")) {
    throw new UsageError(`Unexpected argument "${args[expected.length]}". ${usage}`);
  }
}

/** Checks `argv` against what the command declares. */
export function parseCommandLine(
  name: string,
  command: Command,
  argv: readonly string[],
): { args: string[]; flags: Record<string, unknown> } {
  const declared = new Map(Object.entries({ ...COMMON_FLAGS, ...command.flags }));
  const options = Object.fromEntries(
    [...declared].map(([long, flag]) => {
      const type = takesValue(flag) ? "string" : "boolean";
      return [long, { type, ...(flag.short && { short: flag.short }) }] as const;
    }),
  );
  // Not strict: the messages here are shorter than Node's, and suggest a spelling.
  const masked = argv.map((word) => (DASHED_TEXT.test(word) ? MASK + word : word));
  const parsed = parseArgs({ args: masked, options, strict: false, tokens: true });
  const flags: Record<string, unknown> = {};
  const hasPlugins = parsed.values.plugin !== undefined;
  for (const token of parsed.tokens) {
    if (token.kind !== "option") continue;
    const flag = declared.get(token.name);
    if (!flag) {
      const advice =
        didYouMean(token.name, declared.keys(), "--") || ` See lorewalk ${name} --help.`;
      throw new UsageError(`Unknown flag ${token.rawName}.${advice}`);
    }
    const swallowedFlag = !token.inlineValue && /^--[a-z]/.test(token.value ?? "");
    const value = convert(
      token.name,
      flag.pluggable && hasPlugins ? { help: flag.help, value: "ID" } : flag,
      swallowedFlag ? undefined : token.value && unmask(token.value),
    );
    if (!flag.repeat && token.name in flags && flags[token.name] !== value) {
      throw new UsageError(`--${token.name} was given twice, and ${name} takes only one.`);
    }
    flags[token.name] = flag.repeat ? [...((flags[token.name] as unknown[]) ?? []), value] : value;
  }
  if (!flags.help) checkCount(name, command.args, parsed.positionals);
  return { args: parsed.positionals.map(unmask), flags };
}
