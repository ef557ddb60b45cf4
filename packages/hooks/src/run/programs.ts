/* Which of its arguments a program reads, changes, or takes only as text. */
import { launchedBy, programName, type Step } from "@lorewalk/syntax/shell";
import { archiveUses } from "./archives.ts";
import { argumentsOf, pathsIn, withoutMessages } from "./arguments.ts";
import { copy } from "./copy.ts";
import { git } from "./git.ts";
import { outputsOf } from "./outputs.ts";
import { search } from "./search.ts";
import { type Disk, type Effect, type Reach, type Use, using } from "./uses.ts";

/** Such as the value in `head -n 5`. */
const isNoNumber = ({ path }: Use): boolean => !/^\+?\d+$/.test(path);

const all =
  (effect: Effect, below?: Reach) =>
  (args: readonly string[], takesValue?: RegExp): Use[] =>
    argumentsOf(args, takesValue).operands.flatMap(pathsIn).map(using(effect, below));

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
  const printedTo = [...(operands[0] ?? "").matchAll(/>\s*"([^"]+)"/g)].map(
    ([, path = ""]) => path,
  );
  const files = operands
    .filter((operand) => operand !== "" && operand !== "inplace")
    .slice(has(isGiven) ? 0 : 1);
  return [
    ...valuesOf(/^(?:-f|--(?:from-)?file)$/).map(using("read")),
    ...(/awk/.test(program) ? printedTo.map(using("change")) : []),
    ...files.map(using(isInPlace ? "change" : "read")),
  ];
}

/** A call that changes a file, or a mode such as `"w"` among a call's arguments. */
const CHANGES_FILES =
  /write(?:_|File)|appendFile|copyFile|cpSync|shutil\.(?:copy|move)|unlink|remove|rmtree|rmSync|rename|(?:[,=:]|open\()\s*["'][wax]b?\+?["']/;

/** A program in another language may name a file in any of its strings. */
function interpreter(program: string, { args, input }: Step): Use[] {
  const isInline = args.some((arg) => /^(?:-[a-zA-Z]*[cep]|--eval|--print|eval)$/.test(arg));
  if (!isInline && !input.texts) return args.flatMap(pathsIn).map(using("touch"));
  const isInPlace = /^(?:perl|ruby)$/.test(program) && args.some((arg) => /^-[a-z0]*i/.test(arg));
  const code = [...args, ...(input.texts ?? [])].join(" ");
  const words = [
    ...new Set([...args, ...code.split(/[\s"'`;&|<>()[\]{}=,]+/), ...code.split(/["'`]/)]),
  ].filter((word) => /[./].|^\{\}$/.test(word));
  const changes = isInPlace || CHANGES_FILES.test(code);
  return [
    ...(isInPlace ? [] : words.map(using("read"))),
    ...(changes ? words.map(using("change")) : []),
  ];
}

const SAYS = /^(?:echo|printf|write-(?:output|host|error)|:|true|false)$/;
const PRINTS =
  /^(?:z?cat|bat|tac|nl|head|tail|less|more|od|xxd|hexdump|strings|base64|cut|sort|uniq|paste|rev|fold|fmt|column|comm|iconv|source|\.|get-content|select-string|findstr|vi|n?vim|view|nano)$/;
const WRITES =
  /^(?:tee|sponge|dos2unix|unix2dos|e[dx]|rename|touch|truncate|rmdir|unlink|shred|(?:set|add|clear)-content|out-file|(?:new|rename)-item)$/;
const INTERPRETS = /^(?:python[\d.]*|node|deno|bun|tsx|ruby|perl|php)$/;
const LAUNCHES = /^(?:uv|poetry|pipenv|pdm|hatch|conda|bundle|mise|pnpm|yarn|npx|bunx)$/;
/** The options whose value is a pattern or a model, and no file that is printed or changed. */
const NAMES_ANOTHER: Record<string, RegExp | undefined> = {
  diff: /^(?:-x|--exclude)$/,
  shred: /^-[ns]$/,
  truncate: /^-[rs]$/,
  sort: /^(?:-o|--output)$/,
  touch: /^(?:-[rdt]|--(?:reference|date))$/,
};

/** Whether curl sends the file in this word. */
const isSent = (word: string, before: string): boolean =>
  word.includes("@") || /^(?:-[a-zA-Z]*T|--upload-file)$/.test(before);

const FORMATS =
  /^(?:black|isort|rustfmt|ruff format|sqlfluff (?:fix|format)|(?:deno|terraform|tofu) fmt)(?: |$)/;
const FORMATS_WITH =
  /^(?:(?:gofmt|gofumpt|goimports|shfmt|prettier) (?:.* )?-w|clang-format (?:.* )?-i)(?: |$)/;

/** The files that a formatter or a linter is told to rewrite. In a folder it has its own ignore rules. */
function reformatted(words: readonly string[], disk: Disk): Use[] {
  const [program = "", ...args] = launchedBy(words) ?? words;
  const line = [programName(program), ...args].join(" ");
  const { operands, has } = argumentsOf(args, /^(?:-c|--(?:config(?:-path)?|ignore-path))$/);
  const rewrites =
    has(/^--(?:write|fix|in-place)$/) ||
    FORMATS_WITH.test(line) ||
    (FORMATS.test(line) && !args.some((arg) => /^--?(?:check|diff)/.test(arg)));
  return rewrites
    ? operands.filter((path) => path !== "." && disk.exists(path)).map(using("change"))
    : [];
}

/** What a program does with the paths among its arguments. One that is not known here touches them all. */
export function usesOf(step: Step, disk: Disk): Use[] {
  const { args } = step;
  const program = programName(step.words[0] ?? "").toLowerCase();
  if (SAYS.test(program)) return [];
  const outputs = outputsOf(program, args).map(using("change"));
  if (program === "diff") return all("read", {})(args, NAMES_ANOTHER.diff).filter(isNoNumber);
  if (PRINTS.test(program))
    return [...all("read")(args, NAMES_ANOTHER[program]).filter(isNoNumber), ...outputs];
  if (program === "mkdir")
    return all("change")(args, /^-m$/).filter(({ path }) => !disk.exists(path));
  if (WRITES.test(program)) return all("change")(args, NAMES_ANOTHER[program]);
  if (INTERPRETS.test(program)) return interpreter(program, step);
  if (/^(?:[efz]?grep|rg|ag|ack)$/.test(program)) return search(program, args, disk);
  if (/^(?:g?sed|[gm]?awk|[jy]q)$/.test(program)) return filter(program, args);
  if (/^(?:cp|mv|ln|install|rsync|scp)$/.test(program)) return copy(program, args, disk);
  if (/^(?:rm|trash|rimraf)$/.test(program)) return all("change", {})(args);
  if (program === "sd") return argumentsOf(args).operands.slice(2).map(using("change"));
  if (program === "git") return git(args, disk);
  if (program === "find") {
    const tests = args.findIndex((arg) => /^[-(!]/.test(arg));
    const starts = args.slice(0, tests < 0 ? undefined : tests).map(using("touch"));
    return args.includes("-delete") ? [...starts, using("change")("{}")] : starts;
  }
  const archived = archiveUses(program, args);
  if (archived) return archived;
  const at = LAUNCHES.test(program) ? args.findIndex((arg) => INTERPRETS.test(arg)) : -1;
  const launched =
    at < 0 ? [] : interpreter(args[at] as string, { ...step, args: args.slice(at + 1) });
  const mentioned = withoutMessages(args).flatMap((arg, i, words) => {
    const before = words[i - 1] ?? "";
    const isInput =
      /^if=/.test(arg) || before === "-in" || (program === "curl" && isSent(arg, before));
    return pathsIn(arg).map(using(isInput ? "read" : "touch"));
  });
  return [...outputs, ...launched, ...reformatted(step.words, disk), ...mentioned];
}
