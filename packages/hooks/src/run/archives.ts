/* What packing and unpacking read and write. No archive is opened, so only the line says where. */
import { isAbsolute, join } from "node:path";
import { argumentsOf } from "./arguments.ts";
import { type Use, using } from "./uses.ts";

const TAR_VALUE = /^(?:-[CfTXIb]|--(?:directory|file|exclude|strip-components|transform))$/;
const COMPRESSES = /^(?:(?:gun|g|bun|b)zip2?|(?:un)?(?:xz|lzma))$/;

const within = (folder: string, path: string): string =>
  isAbsolute(path) ? path : join(folder, path);

const packed = (paths: readonly string[], excluded: readonly string[]): Use[] =>
  paths.map(using("read", { globs: excluded.map((glob) => `!**/${glob.replace(/^\.\//, "")}`) }));

/** The members that are named, or else the folder itself. */
const unpacked = (folder: string, members: readonly string[]): Use[] =>
  members.length > 0
    ? members.map((member) => using("change", {})(within(folder, member.replace(/\/\*+$/, ""))))
    : [using("change")(folder)];

/** With no dash, the first word is a cluster whose values follow it in turn. */
function withDashes([first = "", ...rest]: readonly string[]): string[] {
  if (first.startsWith("-")) return [first, ...rest];
  const options = [...first.slice(0, 64)].flatMap((letter) =>
    TAR_VALUE.test(`-${letter}`) ? [`-${letter}`, rest.shift() ?? ""] : `-${letter}`,
  );
  return [...options, ...rest];
}

function tar(args: readonly string[]): Use[] {
  const { operands, options, has, valuesOf } = argumentsOf(withDashes(args), TAR_VALUE);
  const archives = valuesOf(/^(?:-f|--file)$/).filter((path) => path !== "-");
  const moves = options.filter(([name]) => /^(?:-C|--directory)$/.test(name));
  const folderAt = (at: number): string =>
    moves.reduce((folder, [, next, after]) => (after > at ? folder : within(folder, next)), ".");
  if (has(/^(?:-[cru]|--(?:create|append|update))$/)) {
    const paths = operands.map((path, at) => within(folderAt(at), path));
    return [...archives.map(using("change")), ...packed(paths, valuesOf(/^--exclude$/))];
  }
  const writes = has(/^(?:-x|--extract|--get)$/) && !has(/^(?:-O|--to-stdout)$/);
  const members = has(/^--(?:strip-components|transform)$/) ? [] : operands;
  return [
    ...archives.map(using("read")),
    ...(writes ? unpacked(folderAt(operands.length), members) : []),
  ];
}

/** The words before and after `-x`, which leaves each out up to the next option. */
function splitAtExclusions(args: readonly string[]): [kept: string[], excluded: string[]] {
  const [kept, excluded]: [string[], string[]] = [[], []];
  let isExcluded = false;
  for (const arg of args) {
    if (arg.startsWith("-")) isExcluded = arg === "-x" || arg === "--exclude";
    if (arg.startsWith("--exclude=")) excluded.push(arg.slice("--exclude=".length));
    else (isExcluded && !arg.startsWith("-") ? excluded : kept).push(arg);
  }
  return [kept, excluded];
}

function zip(args: readonly string[]): Use[] {
  const [kept, excluded] = splitAtExclusions(args);
  const { operands } = argumentsOf(kept, /^-[bnP]$/);
  return [...operands.splice(0, 1).map(using("change")), ...packed(operands, excluded)];
}

function unzip(args: readonly string[]): Use[] {
  const { operands, has, valuesOf } = argumentsOf(splitAtExclusions(args)[0], /^-[dP]$/);
  const archive = operands.splice(0, 1).map(using("read"));
  if (has(/^-[clptvzZ]$/)) return archive;
  return [...archive, ...unpacked(valuesOf(/^-d$/)[0] ?? ".", has(/^-j$/) ? [] : operands)];
}

/** `gzip a` replaces `a` with `a.gz`, and `gunzip` does the reverse. */
function compress(program: string, args: readonly string[]): Use[] {
  const { operands, has } = argumentsOf(args, /^-[ST]$/);
  const read = operands.map(using("read"));
  if (has(/^(?:-[clt]|--(?:stdout|list|test))$/)) return read;
  const expands = program.includes("un") || has(/^(?:-d|--decompress)$/);
  const ending = { g: "gz", b: "bz2" }[program.charAt(0)] ?? program;
  const made = operands.map((path) => (expands ? path.replace(/\.\w+$/, "") : `${path}.${ending}`));
  return [...read, ...[...made, ...(has(/^(?:-k|--keep)$/) ? [] : operands)].map(using("change"))];
}

/** Nothing, if the program is none of these. */
export function archiveUses(program: string, args: readonly string[]): Use[] | undefined {
  if (/^(?:g|bsd)?tar$/.test(program)) return tar(args);
  if (program === "zip") return zip(args);
  if (program === "unzip") return unzip(args);
  if (COMPRESSES.test(program)) return compress(program, args);
  if (/^7z[az]?$/.test(program) && /^[ex]$/.test(args[0] ?? "")) {
    const { operands, valuesOf } = argumentsOf(args.slice(1), /^-[op]$/);
    return [
      ...operands.splice(0, 1).map(using("read")),
      ...unpacked(valuesOf(/^-o$/)[0] ?? ".", operands),
    ];
  }
  return undefined;
}
