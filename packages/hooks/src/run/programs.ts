/* Which of its arguments a program reads, changes, or takes only as text. */
import { basename, join } from "node:path";
import { programName, type Step } from "@lorewalk/syntax/shell";
import { argumentsOf, tarArguments } from "./arguments.ts";
import { outputsOf } from "./outputs.ts";
import { type Effect, type Reach, type Use, using } from "./uses.ts";

/** What is known of the disk, from the step's folder. */
export interface Disk {
  exists(path: string): boolean;
  mayBeFolder(path: string): boolean;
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
  (args: readonly string[], takesValue?: RegExp): Use[] =>
    argumentsOf(args, takesValue)
      .operands.filter(isNoNumber)
      .flatMap(pathsIn)
      .map(using(effect, below));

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
    // The others may be set to ignore case.
    keepsCase: /grep$/.test(program) && !has(/^(?:-[iy]|--ignore-case)$/),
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
function filter(program: string, args: readonly string[]): Use[] {
  const isQuery = /^[jy]q$/.test(program);
  // These options take a name, and then its value.
  const words = args.filter(
    (_, i) => ![args[i - 1], args[i - 2]].some((arg) => /^--arg(?:json)?$/.test(arg ?? "")),
  );
  const { operands, has, valuesOf } = argumentsOf(
    words,
    isQuery ? /^-(?:[fI]|-(?:from-file|indent))$/ : /^-(?:[efFv]|-(?:expression|file))$/,
  );
  if (program === "yq" && /^(?:ea?|eval(?:-all)?)$/.test(operands[0] ?? "")) operands.shift();
  const isGiven = isQuery ? /^(?:-f|--from-file)$/ : /^-(?:[ef]|-expression|-file)$/;
  const isInPlace = has(/^(?:-i|--in-?place)$/);
  const files = operands
    .filter((operand) => operand !== "" && operand !== "inplace")
    .slice(has(isGiven) ? 0 : 1);
  return [
    ...valuesOf(/^(?:-f|--(?:from-)?file)$/).map(using("read")),
    ...files.map(using(isInPlace ? "change" : "read")),
  ];
}

function copy(program: string, args: readonly string[], disk: Disk): Use[] {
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
  const isFolder = target !== undefined && (operands.length > 1 || disk.mayBeFolder(target));
  const inside = isFolder ? operands.map((path) => join(target, basename(path))) : [];
  const made = target === undefined ? [] : [target, ...inside];
  return [
    ...operands.map(
      using(program === "mv" ? "change" : program === "ln" ? "touch" : "read", below),
    ),
    ...made.map(using("change")),
  ];
}

function pack(program: string, args: readonly string[]): Use[] {
  // Each word after zip's `-x` is left out, up to the next option.
  const after = program === "zip" && args.includes("-x") ? args.slice(args.indexOf("-x") + 1) : [];
  const end = after.findIndex((arg) => arg.startsWith("-"));
  const excluded = [
    ...argumentsOf(args, /^--exclude$/).valuesOf(/^--exclude$/),
    ...(end < 0 ? after : after.slice(0, end)),
  ];
  const globs = excluded.map((glob) => `!**/${glob.replace(/^\.\//, "")}`);
  return args
    .filter((arg) => !arg.startsWith("-") && !excluded.includes(arg))
    .map(using("read", { globs }));
}

/** A call that changes a file, or a mode such as `"w"` among a call's arguments. */
const CHANGES_FILES =
  /write(?:_|File)|unlink|remove|rmtree|rmSync|rename|(?:[,=:]|open\()\s*["'][wax]b?\+?["']/;

/** A program in another language may name a file in any of its strings. */
function interpreter(program: string, { args, input }: Step): Use[] {
  const isInline = args.some((arg) => /^(?:-[a-zA-Z]*[cep]|--eval|--print|eval)$/.test(arg));
  if (!isInline && !input.texts) return args.flatMap(pathsIn).map(using("touch"));
  const isInPlace = /^(?:perl|ruby)$/.test(program) && args.some((arg) => /^-[a-z0]*i/.test(arg));
  const code = [...args, ...(input.texts ?? [])].join(" ");
  const words = [
    ...new Set([...args, ...code.split(/[\s"'`;&|<>()[\]{}=,]+/), ...code.split(/["'`]/)]),
  ].filter((word) => /[./]./.test(word));
  const changes = isInPlace || CHANGES_FILES.test(code);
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

/** The files that `git checkout` or `git restore` puts back. A branch is none, nor is the index. */
function restored(verb: string, args: readonly string[], disk: Disk): string[] {
  const { operands, has } = argumentsOf(args, /^(?:-[bBs]|--(?:orphan|source))$/);
  if (verb === "restore")
    return has(/^(?:-S|--staged)$/) && !has(/^(?:-W|--worktree)$/) ? [] : operands;
  if (args.includes("--")) return args.slice(args.indexOf("--") + 1);
  if (has(/^(?:-[bB]|--orphan)$/)) return [];
  return operands.filter((word, i) => i > 0 || /\.[a-z]\w*$/.test(word) || disk.exists(word));
}

function git(args: readonly string[], disk: Disk): Use[] {
  const [verb = "", ...rest] = gitCommand(args);
  if (verb === "grep") return search("git-grep", rest);
  if (verb === "mv") return copy("mv", rest, disk);
  const words = withoutMessages(rest);
  if (verb === "rm" && !rest.some((arg) => /^(?:--cached|--dry-run|-n)$/.test(arg)))
    return all("change", { skipsIgnored: true })(words);
  const changed = /^(?:checkout|restore)$/.test(verb) ? restored(verb, words, disk) : [];
  if (changed.length > 0)
    return changed.flatMap(pathsIn).map(using("change", { skipsIgnored: true }));
  const onlyNames =
    !rest.some((arg) => /^-[uU]|^[^-:].*:/.test(arg)) &&
    rest.some((arg) => /^--(?:name-(?:only|status)|(?:num|short)?stat|quiet)$/.test(arg));
  const prints = rest.some((arg) => /^(?:-p|--patch)$/.test(arg))
    ? /^(?:show|diff|log|cat-file)$/.test(verb)
    : /^(?:blame|cat-file)$/.test(verb) || (/^(?:show|diff)$/.test(verb) && !onlyNames);
  return words.flatMap(pathsIn).map(using(prints ? "read" : "touch"));
}

const SAYS = /^(?:echo|printf|write-(?:output|host|error)|:|true|false)$/;
const PRINTS =
  /^(?:z?cat|bat|tac|nl|head|tail|less|more|od|xxd|hexdump|strings|base64|cut|sort|uniq|paste|rev|fold|fmt|column|comm|diff|iconv|source|\.|get-content|select-string|findstr)$/;
const WRITES =
  /^(?:tee|touch|truncate|rmdir|unlink|shred|(?:set|add|clear)-content|out-file|(?:new|rename)-item)$/;
const INTERPRETS = /^(?:python[\d.]*|node|deno|bun|tsx|ruby|perl|php)$/;
const LAUNCHES = /^(?:uv|poetry|pipenv|pdm|hatch|conda|bundle|mise|pnpm|yarn|npx|bunx)$/;
/** The options whose value is a pattern or a model, and no file that is printed or changed. */
const NAMES_ANOTHER: Record<string, RegExp | undefined> = {
  diff: /^(?:-x|--exclude)$/,
  sort: /^(?:-o|--output)$/,
  touch: /^(?:-[rdt]|--(?:reference|date))$/,
};

/** What a program does with the paths among its arguments. One that is not known here touches them all. */
export function usesOf(step: Step, disk: Disk): Use[] {
  const { args } = step;
  const program = programName(step.words[0] ?? "").toLowerCase();
  if (SAYS.test(program)) return [];
  const outputs = outputsOf(program, args).map(using("change"));
  if (PRINTS.test(program)) return [...all("read")(args, NAMES_ANOTHER[program]), ...outputs];
  if (program === "mkdir") return all("change")(args).filter(({ path }) => !disk.exists(path));
  if (WRITES.test(program)) return all("change")(args, NAMES_ANOTHER[program]);
  if (INTERPRETS.test(program)) return interpreter(program, step);
  if (/^(?:[efz]?grep|rg|ag|ack)$/.test(program)) return search(program, args);
  if (/^(?:g?sed|[gm]?awk|[jy]q)$/.test(program)) return filter(program, args);
  if (/^(?:cp|mv|ln|install|rsync|scp)$/.test(program)) return copy(program, args, disk);
  if (/^(?:rm|trash|rimraf)$/.test(program)) return all("change", {})(args);
  if (program === "git") return git(args, disk);
  if (program === "find") {
    const tests = args.findIndex((arg) => /^[-(!]/.test(arg));
    const starts = args.slice(0, tests < 0 ? undefined : tests).map(using("touch"));
    return args.includes("-delete") ? [...starts, using("change")("{}")] : starts;
  }
  if (program === "zip" || (program === "tar" && tarArguments(args).has(/^(?:-c|--create)$/)))
    return pack(program, args);
  const at = LAUNCHES.test(program) ? args.findIndex((arg) => INTERPRETS.test(arg)) : -1;
  const launched =
    at < 0 ? [] : interpreter(args[at] as string, { ...step, args: args.slice(at + 1) });
  const mentioned = withoutMessages(args).flatMap((arg) => {
    const isInput = /^if=/.test(arg) || (program === "curl" && arg.includes("@"));
    return pathsIn(arg).map(using(isInput ? "read" : "touch"));
  });
  return [...outputs, ...launched, ...mentioned];
}
