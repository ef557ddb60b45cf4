/* Which of its arguments a program reads, changes, or takes only as text. */
import { basename, join } from "node:path";
import { programName, type Step } from "@lorewalk/syntax/shell";
import { type Effect, type Reach, type Use, using } from "./uses.ts";

interface Arguments {
  operands: string[];
  /** Every option that is given, with the value of those that take one. */
  options: [name: string, value: string][];
  has(option: RegExp): boolean;
  valuesOf(option: RegExp): string[];
}

/** `takesValue` tests a long option, or one letter of a cluster such as `-rnA3`, with its dash. */
function argumentsOf(args: readonly string[], takesValue?: RegExp): Arguments {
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

/** A word may hold a path behind a sign, as in `--file=a`, `@a` and `HEAD:a`. A sentence holds none. */
export function pathsIn(word: string): string[] {
  const parts = /\s/.test(word) ? [word.replace(/^[\w-]+=/, "")] : word.split(/[=:,@]/);
  return [...new Set([word, ...parts])].filter(Boolean);
}

/** Such as the value in `head -n 5`. */
const isNoNumber = (word: string): boolean => !/^\+?\d+$/.test(word);

const all =
  (effect: Effect, below?: Reach) =>
  (args: readonly string[]): Use[] =>
    argumentsOf(args).operands.filter(isNoNumber).flatMap(pathsIn).map(using(effect, below));

const RECURSIVE = /^(?:-[rRa]|--recursive|--archive|-Recurse)$/;
const TEXT_OPTION =
  /^(?:-[a-zA-Z]*m|--(?:message|title|body|notes|description|subject|comment|grep))$/;

/** What is left of the words when messages, such as that of `git commit -m`, are taken out. */
const withoutMessages = (args: readonly string[]): string[] =>
  args.filter(
    (arg, i) =>
      !TEXT_OPTION.test(args[i - 1] ?? "") && !TEXT_OPTION.test(arg.split("=")[0] as string),
  );

function search(program: string, args: readonly string[]): Use[] {
  const isGrep = /grep$/.test(program) && program !== "git-grep";
  const takesValue = isGrep
    ? /^-(?:[efmABCdD]|-(?:regexp|file|include|exclude(?:-dir)?|max-count|(?:after-|before-)?context))$/
    : /^-(?:[efgtTmABCMjrE]|-(?:regexp|file|i?glob|type(?:-not)?|max-(?:count|depth|columns)|(?:after-|before-)?context|replace|sort|color))$/;
  const { operands, has, valuesOf } = argumentsOf(
    args,
    program === "git-grep" ? /^-[efmABC]$/ : takesValue,
  );
  const lists = valuesOf(/^(?:-f|--file)$/);
  const given = valuesOf(/^(?:-e|--regexp)$/);
  const patterns =
    given.length + lists.length > 0 || has(/^--files$/) ? given : operands.splice(0, 1);
  // It prints only names or counts.
  if (has(/^-(?:[lLcq]|-(?:files(?:-with(?:out)?-match(?:es)?)?|count|quiet))$/))
    return operands.map(using("touch"));
  const named = [
    ...valuesOf(/^(?:-g|--i?glob|--include)$/),
    ...(isGrep ? [] : valuesOf(/^(?:-t|--type)$/).map((type) => `*.${type}*`)),
  ];
  const excluded = valuesOf(/^--exclude(?:-dir)?$/).map((glob) => `!**/${glob}`);
  const below: Reach = {
    globs: [...named, ...excluded],
    patterns: lists.length > 0 || has(/^(?:-v|--invert-match|--passthru)$/) ? undefined : patterns,
    skipsIgnored: !isGrep && !has(/^(?:-u|--no-ignore\S*)$/),
  };
  const descends = !isGrep || has(/^(?:-[rR]|--(?:dereference-)?recursive)$/);
  const paths = operands.length > 0 || !descends ? operands : ["."];
  return [
    ...lists.map(using("read")),
    ...paths.map(
      (path): Use => ({ path, effect: "read", ...((descends || path === "{}") && { below }) }),
    ),
  ];
}

/** `sed`, `awk` and `jq`: a program's text, then the files that it runs on. */
function filter(args: readonly string[]): Use[] {
  const { operands, has, valuesOf } = argumentsOf(
    args,
    /^-(?:[efFv]|-(?:expression|file|from-file))$/,
  );
  const isInPlace = has(/^(?:-i|--in-?place)$/);
  const files = operands
    .filter((operand) => operand !== "" && operand !== "inplace")
    .slice(has(/^-(?:[ef]|-expression|-(?:from-)?file)$/) ? 0 : 1);
  return [
    ...valuesOf(/^(?:-f|--(?:from-)?file)$/).map(using("read")),
    ...files.map(using(isInPlace ? "change" : "read")),
  ];
}

function copy(program: string, args: readonly string[]): Use[] {
  const { operands, has, valuesOf } = argumentsOf(
    args,
    program === "rsync" ? /^(?:-e|--exclude)$/ : /^(?:-[tmog]|--target-directory)$/,
  );
  const [target = operands.pop()] =
    program === "rsync" ? [] : valuesOf(/^(?:-t|--target-directory)$/);
  const below =
    program === "mv" || has(RECURSIVE)
      ? { globs: valuesOf(/^--exclude$/).map((glob) => `!**/${glob}`) }
      : undefined;
  const made =
    target === undefined ? [] : [target, ...operands.map((path) => join(target, basename(path)))];
  return [
    ...operands.map(
      using(program === "mv" ? "change" : program === "ln" ? "touch" : "read", below),
    ),
    ...made.map(using("change")),
  ];
}

/** A program in another language may name a file in any of its strings. */
function interpreter(program: string, { args, input }: Step): Use[] {
  const isInline = args.some((arg) => /^(?:-[a-zA-Z]*[cep]|--eval|--print|eval)$/.test(arg));
  if (!isInline && !input.texts) return args.flatMap(pathsIn).map(using("touch"));
  const isInPlace = /^(?:perl|ruby)$/.test(program) && args.some((arg) => /^-[a-z0]*i/.test(arg));
  const code = [...args, ...(input.texts ?? [])].join(" ");
  const words = [
    ...new Set([...args, ...code.split(/[\s"'`;&|<>()[\]{}=,]+/), ...code.split(/["'`]/)]),
  ].filter((word) => /[./]./.test(word));
  const changes =
    isInPlace || /write(?:_|File)|unlink|remove|rmtree|rmSync|rename|["'][wax]b?\+?["']/.test(code);
  return [
    ...(isInPlace ? [] : words.map(using("read"))),
    ...(changes ? words.map(using("change")) : []),
  ];
}

/** The words of a git command from its verb on. */
export function gitCommand(args: readonly string[]): string[] {
  let at = 0;
  while (args[at]?.startsWith("-"))
    at += /^-(?:[Cc]|-git-dir|-work-tree|-namespace)$/.test(args[at] as string) ? 2 : 1;
  return args.slice(at);
}

function git(args: readonly string[]): Use[] {
  const [verb = "", ...rest] = gitCommand(args);
  if (verb === "grep") return search("git-grep", rest);
  if (verb === "mv") return copy("mv", rest);
  const words = withoutMessages(rest);
  if (verb === "rm" && !rest.includes("--cached"))
    return all("change", { skipsIgnored: true })(words);
  if (/^(?:checkout|restore)$/.test(verb) && !rest.includes("--staged"))
    return all("change")(words);
  const prints =
    /^(?:show|diff|blame|cat-file)$/.test(verb) || (verb === "log" && rest.includes("-p"));
  return words.flatMap(pathsIn).map(using(prints ? "read" : "touch"));
}

const SAYS = /^(?:echo|printf|write-(?:output|host|error)|:|true|false)$/;
const PRINTS =
  /^(?:z?cat|bat|tac|nl|head|tail|less|more|od|xxd|hexdump|strings|base64|cut|sort|uniq|paste|rev|fold|fmt|column|comm|diff|iconv|source|\.|get-content|select-string|findstr)$/;
const WRITES =
  /^(?:tee|touch|truncate|mkdir|rmdir|unlink|shred|(?:set|add|clear)-content|out-file|(?:new|rename)-item)$/;
const INTERPRETS = /^(?:python[\d.]*|node|deno|bun|tsx|ruby|perl|php)$/;

/** What a program does with the paths among its arguments. One that is not known here touches them all. */
export function usesOf(step: Step): Use[] {
  const { args } = step;
  const program = programName(step.words[0] ?? "").toLowerCase();
  if (SAYS.test(program)) return [];
  if (PRINTS.test(program)) return all("read")(args);
  if (WRITES.test(program)) return all("change")(args);
  if (INTERPRETS.test(program)) return interpreter(program, step);
  if (/^(?:[efz]?grep|rg|ag|ack)$/.test(program)) return search(program, args);
  if (/^(?:g?sed|[gm]?awk|[jy]q)$/.test(program)) return filter(args);
  if (/^(?:cp|mv|ln|install|rsync|scp)$/.test(program)) return copy(program, args);
  if (/^(?:rm|trash|rimraf)$/.test(program)) return all("change", {})(args);
  if (program === "git") return git(args);
  if (program === "find") {
    const tests = args.findIndex((arg) => /^[-(!]/.test(arg));
    const starts = args.slice(0, tests < 0 ? undefined : tests).map(using("touch"));
    return args.includes("-delete") ? [...starts, using("change")("{}")] : starts;
  }
  const isPacking =
    program === "zip" || (program === "tar" && /^(?:-?[a-zA-Z]*c|--create)/.test(args[0] ?? ""));
  const excluded = argumentsOf(args, /^--exclude$/).valuesOf(/^--exclude$/);
  return withoutMessages(args).flatMap((arg, i, words) => {
    if (isPacking)
      return excluded.includes(arg)
        ? []
        : using("read", { globs: excluded.map((glob) => `!**/${glob}`) })(arg);
    const isOutput =
      /^(?:-o|--out(?:put|file|-file)?)$/.test(words[i - 1] ?? "") ||
      /^(?:of|--out(?:put|file|-file)?)=/.test(arg) ||
      (program === "wget" && words[i - 1] === "-O");
    const isInput = /^if=/.test(arg) || (program === "curl" && arg.includes("@"));
    return pathsIn(arg).map(using(isOutput ? "change" : isInput ? "read" : "touch"));
  });
}
