import type { Command, CommandTable, Flag } from "./command.ts";
import { COMMANDS, MAIN_COMMANDS, SECTIONS } from "./commands/index.ts";
import type { Io } from "./io.ts";
import { wrap } from "./output/layout.ts";
import { COMMON_FLAGS } from "./parse.ts";

type Row = readonly [term: string, meaning: string];

const MAX_TERM = 28;

function definitions(title: string, rows: readonly Row[], io: Io): string {
  const fitting = rows.map(([term]) => term.length).filter((length) => length <= MAX_TERM);
  const indent = " ".repeat(Math.max(0, ...fitting) + 4);
  const lines = rows.map(([term, meaning]) => {
    const text = wrap(meaning, Math.min(io.columns, 100) - indent.length).join(`\n${indent}`);
    const head = `  ${term}`;
    return term.length > MAX_TERM ? `${head}\n${indent}${text}` : head.padEnd(indent.length) + text;
  });
  return [io.style.bold(title), ...lines].join("\n");
}

function flagRow([name, flag]: [string, Flag]): Row {
  const value = flag.choices?.join("|") ?? flag.value;
  const term = `${flag.short ? `-${flag.short}, ` : ""}--${name}${value ? ` ${value}` : ""}`;
  return [term, flag.help + (flag.repeat ? " (repeatable)" : "")];
}

/** A group of subcommands is one word. */
const otherWords = (table: CommandTable): string[] =>
  [...new Set(Object.keys(table).map((name) => name.split(" ")[0] as string))].filter(
    (word) => !MAIN_COMMANDS.includes(word),
  );

export function mainHelp(io: Io): string {
  const others = Object.entries(SECTIONS).map(
    ([title, table]): Row => [title, otherWords(table).join(", ")],
  );
  return [
    "lorewalk is a linter and inspector for the files that instruct coding agents.",
    `${io.style.bold("Usage")}  lorewalk [COMMAND] [DIR] [FLAGS]    With no command, it runs scan.`,
    definitions(
      "Start here",
      MAIN_COMMANDS.map((name) => [name, COMMANDS[name]?.summary ?? ""]),
      io,
    ),
    definitions(
      "More commands",
      others.filter(([, words]) => words),
      io,
    ),
    "lorewalk COMMAND --help says what it does, with flags and examples. All take --json.",
  ].join("\n\n");
}

export function groupHelp(group: string, io: Io): string {
  const rows = Object.entries(COMMANDS)
    .filter(([name]) => name.startsWith(`${group} `))
    .map(([name, { summary }]): Row => [name, summary]);
  return `${definitions("Commands", rows, io)}\n\nlorewalk ${group} COMMAND --help gives flags and examples.`;
}

export function commandHelp(name: string, command: Command, io: Io): string {
  const { bold, dim } = io.style;
  const examples = command.examples.map(
    ([line, does]) => `  ${dim(`# ${does}`)}\n  lorewalk ${line}`,
  );
  const about = `${COMMANDS[name]?.summary}. ${command.description ?? ""}`.trim();
  return [
    `${bold("Usage")}  lorewalk ${[name, ...command.args].join(" ")} [FLAGS]`,
    wrap(about, Math.min(io.columns, 100)).join("\n"),
    definitions("Flags", Object.entries({ ...command.flags, ...COMMON_FLAGS }).map(flagRow), io),
    [bold("Examples"), ...examples].join("\n"),
  ].join("\n\n");
}
