/* A program's words, as options and operands. */

interface Arguments {
  operands: string[];
  /** Every option that is given, with the value of those that take one. */
  options: [name: string, value: string][];
  has(option: RegExp): boolean;
  valuesOf(option: RegExp): string[];
}

/** `takesValue` tests a long option, or one letter of a cluster such as `-rnA3`, with its dash. */
export function argumentsOf(args: readonly string[], takesValue?: RegExp): Arguments {
  const operands: string[] = [];
  const options: Arguments["options"] = [];
  let hasEnded = false;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i] as string;
    if (hasEnded || !/^-./.test(arg)) operands.push(arg);
    else if (arg === "--") hasEnded = true;
    else if (/^--|^-[A-Z][a-z]{2}/.test(arg)) {
      const [, name = "", value] = /^([^=]*)(?:=(.*))?/s.exec(arg) ?? [];
      options.push([name, value ?? (takesValue?.test(name) ? (args[++i] ?? "") : "")]);
    } else {
      for (let at = 1; at < Math.min(arg.length, 64); at++) {
        const name = `-${arg[at]}`;
        const isLast = takesValue?.test(name);
        options.push([name, isLast ? arg.slice(at + 1) || (args[++i] ?? "") : ""]);
        if (isLast) break;
      }
    }
  }
  const valuesOf = (option: RegExp): string[] =>
    options.flatMap(([name, value]) => (option.test(name) ? value : []));
  return { operands, options, valuesOf, has: (option) => valuesOf(option).length > 0 };
}

/** The first word of `tar` is a cluster of options, with or without a dash. */
export const tarArguments = (args: readonly string[]): Arguments =>
  argumentsOf(
    args.map((arg, i) => (i === 0 ? arg.replace(/^(?!-)/, "-") : arg)),
    /^(?:-[Cf]|--directory)$/,
  );
