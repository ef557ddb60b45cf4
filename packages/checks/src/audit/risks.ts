/* What in a command deserves a second look. These are signs, and no proof of harm. */
import { type Command, commandsIn, programName, unwrapped } from "@lorewalk/syntax/shell";
import type { Risk } from "./types.ts";

const MAX_LENGTH = 100_000;
const CLUE =
  /curl|wget|iwr|irm|Invoke-|Download|base64|atob|xxd|openssl|\\x|powershell|pwsh|npx|bunx|pnpx|dlx|npm|uvx|uv |pipx|docker|podman|go run/i;
const DOWNLOADER = /^(?:curl|wget|iwr|irm|invoke-(?:webrequest|restmethod))$/i;
const SHELL = /^(?:(?:ba|da|z|k|a)?sh|fish|pwsh|powershell|cmd)$/i;
const EVALUATOR = /^(?:eval|source|\.|iex|invoke-expression)$/i;
const INTERPRETER = /^(?:node|python[\d.]*|perl|ruby|php|bun|deno)$/;
const DECODED_INLINE =
  /\b(?:eval|exec|iex|Invoke-Expression|Function)\b.{0,200}(?:atob|base64|b64decode|fromCharCode)/is;
const DOWNLOADED_INLINE = /\b(?:iex|Invoke-Expression)\b[ (]*(?:iwr|irm|Invoke-|New-Object)/i;
/** Each way to fetch and start a package, and its options that take a value. */
const FETCHERS: readonly (readonly [RegExp, RegExp])[] = [
  [
    /^(?:npx|bunx|pnpx|(?:pnpm|yarn) dlx|npm exec|bun x) /,
    /^(?:-c|--call|--registry|--prefix|-w|--workspace|--cache)$/,
  ],
  [
    /^(?:uvx|uv tool run|pipx run) /,
    /^(?:--with|--python|--index(?:-url)?|--directory|--env-file|-p)$/,
  ],
  [
    /^(?:docker|podman) run /,
    /^(?:-[evpuwl]|--(?:env|env-file|volume|mount|name|network|user|workdir|entrypoint|platform|publish|pull|add-host))$/,
  ],
  [/^go run (?=\S+@)/, /^$/],
];
const PINNED = /.(?:@|==)v?\d+\.\d+\.\d+|==\d|[@#](?:sha256:)?[\da-f]{12,}|:v?\d+\.\d+[\w.-]*$/;

const wordsOf = (command: Command): string[] =>
  unwrapped(command.words).map(({ text }, i) =>
    i > 0 ? text : programName(text).replace(/\.cmd$/i, ""),
  );

/** Whether the command takes what it is fed for a program, and not for data. */
function runsInput(command: Command, isPiped: boolean): boolean {
  const [program = "", ...args] = wordsOf(command);
  if (EVALUATOR.test(program)) return true;
  if (!SHELL.test(program) && !INTERPRETER.test(program)) return false;
  const first = args.find((arg) => !arg.startsWith("-"));
  return isPiped
    ? first === undefined || args.includes("-s") || args[0] === "-"
    : /^[$<]\(|^`/.test(first ?? "");
}

function reachesShell(command: Command): boolean {
  for (let at = command; at.feeds; at = at.feeds)
    if (runsInput(at.feeds, at.next === "|")) return true;
  return false;
}

const decodes = ([program, ...args]: string[]): boolean =>
  /^(?:base(?:32|64)|xxd|openssl)$/.test(program ?? "")
    ? args.some((arg) => /^-(?:[a-z]*[dDr]|-decode)/.test(arg))
    : /^(?:printf|echo)$/.test(program ?? "") &&
      args.some((arg) => /(?:\\x[\da-f]{2}){4}/i.test(arg));

/** `isOwn` says whether the repository's own dependencies settle a package's version. */
export const isUnpinned = (name: string, isOwn: (name: string) => boolean = () => false): boolean =>
  /^[\w@]/.test(name) && !/^(?:file:|[A-Z]:)|\$/.test(name) && !PINNED.test(name) && !isOwn(name);

function fetchedBy(words: readonly string[]): string | undefined {
  for (const [start, takesValue] of FETCHERS) {
    const length = start
      .exec(`${words.join(" ")} `)?.[0]
      .trim()
      .split(" ").length;
    if (!length) continue;
    const args = words.slice(length);
    const at = args.findIndex(
      (arg, i) => !arg.startsWith("-") && !takesValue.test(args[i - 1] ?? ""),
    );
    const options = args.slice(0, Math.max(0, at));
    if (options.some((option) => /^--(?:no|no-install|offline)$/.test(option))) return undefined;
    return (
      options.map((option) => /^--(?:package|from|spec)=(.+)/.exec(option)?.[1]).find(Boolean) ??
      args[at]
    );
  }
  return undefined;
}

export const unpinned = (name: string): Risk => ({
  kind: "unpinned-package",
  message: `runs the unpinned package ${name}`,
});

const DOWNLOAD: Risk = { kind: "download-to-shell", message: "pipes a download to a shell" };
const ENCODED: Risk = { kind: "encoded-command", message: "runs an encoded command" };

export function risksIn(line: string, isOwn: (name: string) => boolean, depth = 0): Risk[] {
  if (depth > 3 || !CLUE.test(line)) return [];
  const commands = commandsIn(line.slice(0, MAX_LENGTH));
  const risks = commands.flatMap((command): Risk[] => {
    const words = wordsOf(command);
    const [program = "", ...args] = words;
    const at = SHELL.test(program)
      ? args.findIndex((arg) => /^(?:-[a-z]*c|-Command|\/c)$/i.test(arg))
      : -1;
    const inner = at >= 0 ? args.slice(at + 1).join(" ") : undefined;
    const isEncoded =
      /^(?:pwsh|powershell)$/i.test(program) && args.some((arg) => /^-e(?:c|nc\w*)?$/i.test(arg));
    const fetched = fetchedBy(words);
    return [
      ...(DOWNLOADER.test(program) && reachesShell(command) ? [DOWNLOAD] : []),
      ...(isEncoded || (decodes(words) && reachesShell(command)) ? [ENCODED] : []),
      ...(INTERPRETER.test(program) && DECODED_INLINE.test(args.join(" ")) ? [ENCODED] : []),
      ...(fetched && isUnpinned(fetched, isOwn) ? [unpinned(fetched)] : []),
      ...(inner ? risksIn(inner, isOwn, depth + 1) : []),
    ];
  });
  // PowerShell's brackets are no syntax to a Bash parser.
  return DOWNLOADED_INLINE.test(line) ? [...risks, DOWNLOAD] : risks;
}
