/* A program's words, as options and operands. */

export interface Arguments {
  operands: string[];
  /** Every option that is given, with the value of those that take one, and how many operands precede it. */
  options: [name: string, value: string, after: number][];
  has(option: RegExp): boolean;
  valuesOf(option: RegExp): string[];
}

/** Any other word with one dash is a cluster, also `-Rni` and `-Lso`. */
const POWERSHELL_OPTION =
  /^-(?:recurse|force|(?:literal)?path|destination|filter|(?:in|ex)clude|confirm|erroraction|verbose|passthru|container)(?::|$)/i;

/** `takesValue` tests a long option, or one letter of a cluster such as `-rnA3`, with its dash. */
export function argumentsOf(args: readonly string[], takesValue?: RegExp): Arguments {
  const operands: string[] = [];
  const options: Arguments["options"] = [];
  let hasEnded = false;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i] as string;
    if (hasEnded || !/^-./.test(arg)) operands.push(arg);
    else if (arg === "--") hasEnded = true;
    else if (arg.startsWith("--") || POWERSHELL_OPTION.test(arg)) {
      const [, name = "", value] = /^([^=]*)(?:=(.*))?/s.exec(arg) ?? [];
      options.push([
        name,
        value ?? (takesValue?.test(name) ? (args[++i] ?? "") : ""),
        operands.length,
      ]);
    } else {
      for (let at = 1; at < Math.min(arg.length, 64); at++) {
        const name = `-${arg[at]}`;
        const isLast = takesValue?.test(name);
        options.push([name, isLast ? arg.slice(at + 1) || (args[++i] ?? "") : "", operands.length]);
        if (isLast) break;
      }
    }
  }
  const valuesOf = (option: RegExp): string[] =>
    options.flatMap(([name, value]) => (option.test(name) ? value : []));
  return { operands, options, valuesOf, has: (option) => valuesOf(option).length > 0 };
}

/** A word may hold a path behind a sign, as in `--file=a`, `@a` and `HEAD:a`. A sentence holds none. */
export function pathsIn(word: string): string[] {
  const parts = /\s/.test(word) ? [word.replace(/^[\w-]+=/, "")] : word.split(/[=:,@]/);
  return [...new Set([word, ...parts])].filter(Boolean);
}

const TEXT_OPTION =
  /^(?:-[a-zA-Z]*m|--(?:message|title|body|notes|description|subject|comment|grep))$/;

/** What is left of the words when messages, such as that of `git commit -m`, are taken out. */
export const withoutMessages = (args: readonly string[]): string[] =>
  args.filter(
    (arg, i) =>
      !TEXT_OPTION.test(args[i - 1] ?? "") && !TEXT_OPTION.test(arg.split("=")[0] as string),
  );
