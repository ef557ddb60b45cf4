/* The files that a program lists for another to work on. */
import type { Stream, Tree } from "./reading.ts";

export function treesOfFind(args: readonly string[]): Tree[] {
  const words = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const tests = words.findIndex((word) => /^[-(!]/.test(word));
  const starts = tests < 0 ? words : words.slice(0, tests);
  const names = words.filter(
    (_, i) =>
      /^-i?name$/.test(words[i - 1] ?? "") &&
      !/^(?:!|-not)$/.test(words[i - 2] ?? "") &&
      words[i + 1] !== "-prune",
  );
  const isForFolders = words.some((word, i) => word === "d" && words[i - 1] === "-type");
  if (isForFolders && names.length === 0) return [];
  return (starts.length > 0 ? starts : ["."]).map((path) => ({ path, names }));
}

const FD_VALUE = /^(?:-[tdESjc]|--(?:type|max-depth|exclude|size|threads|color))$/;

export function treesOfFd(args: readonly string[]): Tree[] {
  const after = (option: RegExp) => args.filter((_, i) => option.test(args[i - 1] ?? ""));
  const endings = after(/^(?:-e|--extension)$/).map((ending) => `*.${ending.replace(/^\./, "")}`);
  const [pattern = "", ...starts] = args.filter(
    (arg, i) =>
      !arg.startsWith("-") &&
      !/^(?:-e|--extension)$/.test(args[i - 1] ?? "") &&
      !FD_VALUE.test(args[i - 1] ?? ""),
  );
  const isGlob = args.includes("-g") || args.includes("--glob");
  const plain = /[|?*]/.test(pattern) ? "" : /\w+/.exec(pattern.replace(/\\\w|\[.*\]/g, " "))?.[0];
  const names = endings.length > 0 ? endings : isGlob ? [pattern] : plain ? [`*${plain}*`] : [];
  return (starts.length > 0 ? starts : ["."]).map((path) => ({ path, names }));
}

/** For a search that prints only the names of files, and for git's list of them. */
export function treesOfSearch(program: string, words: string[]): Tree[] | undefined {
  const searches = /^(?:[efz]?grep|rg|ag|ack)$/.test(program) || words.includes("grep");
  const lists = searches
    ? words.some((word) =>
        /^-[a-zA-Z]*l[a-zA-Z0]*$|^--(?:files(?:-with-matches)?|name-only)$/.test(word),
      )
    : words.includes("ls-files");
  return lists ? [{ path: ".", names: [], listedBy: words }] : undefined;
}

/** What is left of a list that `grep` has sifted, as far as globs can say it. */
export function filtered(input: Stream, args: readonly string[]): Stream {
  const [pattern = ""] = args.filter((arg) => !arg.startsWith("-"));
  const [, endings] = /^\\?\.\\?\(?([\w|\\?]+?)\\?\)?\$?$/.exec(pattern) ?? [];
  const globs = endings?.split(/\\?\|/).map((ending) => `*.${ending.replace(/.\\?\?.*/, "*")}`);
  const [, word] = /^\^?(?:\\?\.\/)?\/?([\w.-]+)\/?$/.exec(pattern) ?? [];
  const left = globs ?? (word ? [`*${word}*`, `**/*${word}*/**`] : []);
  const isInverted = args.some((arg) => /^-[a-zA-Z]*v|^--invert-match$/.test(arg));
  const more = isInverted ? left.map((glob) => `!${glob}`) : left;
  const trees = input.trees?.map((tree) =>
    isInverted || tree.names.length === 0 ? { ...tree, names: [...tree.names, ...more] } : tree,
  );
  const pieces = globs?.map((glob) => glob.replaceAll("*", "")) ?? (word ? [word] : []);
  const stays = (line: string): boolean =>
    pieces.length === 0 ||
    pieces.some((piece) => line.toLowerCase().includes(piece.toLowerCase())) !== isInverted;
  const texts = input.texts?.map((text) => text.split("\n").filter(stays).join("\n"));
  return { ...input, trees, texts };
}
