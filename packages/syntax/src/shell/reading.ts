/* The state of one static reading of a command line, and what it finds. */

/** A line that needs more is not read to its end. */
export const SHELL_LIMITS = {
  words: 50_000,
  characters: 16 * 1024 * 1024,
  nesting: 64,
  seconds: 3,
} as const;

export class OverLimit extends Error {}

export interface ShellOptions {
  /** The absolute folder in which the line starts. */
  cwd: string;
  /** The variables that are known. `HOME` gives `~`. */
  env?: Readonly<Record<string, string | undefined>>;
  shell?: "bash" | "powershell";
  /** The names in a folder, or nothing if it is none. */
  list?(folder: string): readonly string[] | undefined;
  /** The root of the repository that a folder is in. */
  rootOf?(folder: string): string | undefined;
}

/** The files that a program such as `find` gives: those below `path`, with one of `names` if there are any. */
export interface Tree {
  path: string;
  names: string[];
  /** The words of a search or of git, where those say which files it gives. */
  listedBy?: string[];
}

/** One program that a line may start. A wrapper and the command behind it are a step each. */
export interface Step {
  /** The program and its arguments, with what is known of variables, braces and wildcards filled in. */
  words: string[];
  /** Its arguments, without a command or a script that it only hands on. */
  args: string[];
  /** As it stands in the line, from the program on. */
  written: string;
  /** The same with its assignments and redirections, if it stands in the line itself. */
  whole?: string;
  /** Each folder that it may run in. */
  folders: readonly string[];
  /** The values of its assignments. */
  assigned: string[];
  files: { path: string; isWritten: boolean }[];
  input: Stream;
  /** What `find` adds to its arguments. */
  trees: Tree[];
}

/** What is known of a command's input or output. */
export interface Stream {
  /** Each text that it may be. */
  texts?: string[];
  /** It lists these files. */
  trees?: Tree[];
  /** It is the content of these files. */
  files?: string[];
}

/** Where a shell is. A subshell has its own. */
export interface Position {
  folders: readonly string[];
  /** Where it is if its last `cd` failed. */
  orElse?: readonly string[];
  /** What `cd -` and `popd` return to. */
  earlier: readonly (readonly string[])[];
}

export interface Frame {
  /** The text that the nodes' offsets are in. */
  source: string;
  position: Position;
  /** It certainly runs, and in the outermost shell. So its assignments replace earlier values. */
  isSure: boolean;
  input: Stream;
  /** The files that a `for` loop goes through, where a program lists them. */
  each?: Tree[];
  /** `$0` and the positional parameters. */
  parameters?: readonly string[];
}

const MAX_FOLDERS = 64;

export function union(...lists: (readonly string[] | undefined)[]): string[] {
  const all = [...new Set(lists.flatMap((list) => list ?? []))];
  if (all.length > MAX_FOLDERS) throw new OverLimit(`may run in over ${MAX_FOLDERS} folders`);
  return all;
}

export abstract class Reading {
  readonly options: ShellOptions;
  readonly steps: Step[] = [];
  /** Each value that a variable may have. */
  readonly #variables = new Map<string, string[]>();
  readonly #spent = { words: 0, characters: 0, nesting: 0 };

  constructor(options: ShellOptions) {
    this.options = options;
  }

  /** Reads a script that a command hands to a shell, and gives its output. */
  abstract script(text: string, frame: Frame, shell?: ShellOptions["shell"]): Stream;

  /** Reads a call of a function that the line has defined. Nothing, if it is none. */
  abstract call(words: readonly string[], frame: Frame): Stream | undefined;

  spend(what: "words" | "characters" | "nesting", amount: number): void {
    this.#spent[what] += amount;
    const limit = SHELL_LIMITS[what];
    if (this.#spent[what] <= limit) return;
    throw new OverLimit(
      what === "nesting" ? `is nested over ${limit} deep` : `has over ${limit} ${what}`,
    );
  }

  nested<T>(read: () => T): T {
    this.spend("nesting", 1);
    const result = read();
    this.spend("nesting", -1);
    return result;
  }

  valuesOf(name: string, { position, parameters }: Frame): readonly string[] | undefined {
    if (name === "PWD") return position.folders;
    if (name === "OLDPWD") return position.earlier.at(-1);
    if (/^\d+$/.test(name)) return parameters && [parameters[Number(name)] ?? ""];
    const { env = {} } = this.options;
    const inherited = Object.hasOwn(env, name) ? env[name] : undefined;
    return this.#variables.get(name) ?? (inherited === undefined ? undefined : [inherited]);
  }

  assign(name: string, values: readonly string[], frame: Frame): void {
    const all = [...new Set([...values, ...((!frame.isSure && this.valuesOf(name, frame)) || [])])];
    this.spend("words", all.length);
    this.#variables.set(name, all);
  }
}
