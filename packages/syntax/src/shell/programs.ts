/* What the words of a command mean to the programs that run other programs. */
import type { Word } from "./commands.ts";

/** `rm` for `/bin/rm` and `rm.exe`. */
export const programName = (word: string): string =>
  word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1).replace(/\.exe$/i, "");

export const isOption = (word: string): boolean => word.startsWith("-") && word !== "-";

/** Each wrapper with its options that take a value, and how many operands precede the command. */
const WRAPPERS = new Map<string, [takesValue?: RegExp, operands?: number]>([
  ["builtin", []],
  ["busybox", []],
  ["caffeinate", [/^-[tw]$/]],
  ["chronic", []],
  ["command", []],
  ["cross-env", []],
  ["doas", [/^-[uC]$/]],
  ["env", [/^-(?:[uC]|-unset|-chdir)$/]],
  ["exec", [/^-a$/]],
  ["flock", [/^-(?:[wE]|-timeout|-wait)$/, 1]],
  ["gtimeout", [/^-(?:[sk]|-signal|-kill-after)$/, 1]],
  ["ionice", [/^-(?:[cn]|-class(?:data)?)$/]],
  ["nice", [/^-(?:n|-adjustment)$/]],
  ["nohup", []],
  ["parallel", [/^-(?:[jnNIPa]|-jobs)$/]],
  ["setsid", []],
  ["stdbuf", [/^-[ioe]$/]],
  ["strace", [/^-[eopsu]$/]],
  ["sudo", [/^-(?:[A-Za-z]*[ugCDpRrtTU]|-(?:user|group|chdir|prompt))$/]],
  ["taskset", [undefined, 1]],
  ["time", [/^-(?:[fo]|-format|-output)$/]],
  ["timeout", [/^-(?:[sk]|-signal|-kill-after)$/, 1]],
  ["unbuffer", []],
  ["watch", [/^-(?:n|-interval)$/]],
  ["xargs", [/^-(?:[0rtp]*[adEILnPsJ]|-(?:arg-file|delimiter|max-(?:args|procs|chars)))$/]],
]);

/** Programs whose command comes after a word of their own: the words from the program to there. */
const HANDS_ON =
  /^(?:(?:mise|dotenvx?|op|doppler|infisical|aws-vault|devbox|fnm) (?:\S+ )*?--|nix (?:\S+ )*?(?:-c|--command)|direnv exec \S+|(?:asdf|rbenv|pyenv) exec|git bisect run) /;

/** Where the command starts that a wrapper runs. Nothing, if the words start with no wrapper. */
export function wrappedAt(words: readonly { text: string }[], from = 0): number | undefined {
  const program = programName(words[from]?.text ?? "");
  const wrapper = WRAPPERS.get(program);
  if (!wrapper) {
    const rest = words.slice(from + 1, from + 16).map(({ text }) => text.replace(/\s|^$/g, "_"));
    const [own] = HANDS_ON.exec([program, ...rest].join(" ")) ?? [];
    return own ? from + own.split(" ").length - 1 : undefined;
  }
  const [takesValue, operands = 0] = wrapper;
  let at = from + 1;
  for (; /^(?:-|\w+=)/.test(words[at]?.text ?? ""); at++) {
    const { text } = words[at] as { text: string };
    // This only looks the program up.
    if (program === "command" && /^-p?[vV]$/.test(text)) return undefined;
    if (takesValue?.test(text)) at++;
  }
  return at + operands < words.length ? at + operands : undefined;
}

/** The command that is left when wrappers such as `sudo` and `env A=1` are taken off. */
export function unwrapped<T extends { text: string }>(words: readonly T[]): readonly T[] {
  let at = 0;
  for (let next = wrappedAt(words); next !== undefined; next = wrappedAt(words, at)) at = next;
  return words.slice(at);
}

const LAUNCHER = /^(?:npx|bunx|pnpx|(?:uv|poetry|pipenv|pdm) run|(?:pnpm|npm|yarn|bundle) exec)$/;
const INTERPRETER =
  /^(?:(?:ba|z|da)?sh|source|\.|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|pwsh|powershell)$/;
export const isInterpreter = (program: string): boolean => INTERPRETER.test(program);

/** After one of these comes a program's text or a module's name, and no file. */
const INLINE_PROGRAM = /^(?:-[a-z]*c|-[emp]|--eval|--print|-Command)$/;
const TAKES_VALUE =
  /^(?:-r|--require|--import|--loader|--env-file|--with|--python|--project|--directory|--package|--config|-[WXo]|-ExecutionPolicy)$/;

/** The command behind a launcher such as `npx`, `uv run` or `python -m`, without a package's version. */
export function launchedBy(words: readonly string[]): string[] | undefined {
  const [program, second] = [programName(words[0] ?? ""), words[1]];
  const isTwoWords =
    LAUNCHER.test(`${program} ${second}`) || (/^python[\d.]*$/.test(program) && second === "-m");
  if (!isTwoWords && !LAUNCHER.test(program)) return undefined;
  let at = isTwoWords ? 2 : 1;
  while (words[at]?.startsWith("-")) at += TAKES_VALUE.test(words[at] as string) ? 2 : 1;
  const [name, ...args] = words.slice(at);
  return name === undefined ? undefined : [name.replace(/(?<=.)@.*/, ""), ...args];
}

/** The file that a command runs. It is `direct` if no interpreter is named for it. */
export function scriptOf(command: readonly Word[]): (Word & { direct: boolean }) | undefined {
  const words = unwrapped(command);
  let direct = true;
  for (let i = 0; i < words.length; i++) {
    const word = words[i] as Word;
    const name = word.text.replace(/^\/(?:usr\/)?(?:local\/)?bin\//, "");
    if (
      !direct &&
      INLINE_PROGRAM.test(name) &&
      !/^(?:ba|z|da)?sh -e$/.test(`${words[i - 1]?.text} ${name}`)
    )
      return undefined;
    if (LAUNCHER.test(`${name} ${words[i + 1]?.text}`) || (!direct && TAKES_VALUE.test(name))) i++;
    else if (
      !LAUNCHER.test(name) &&
      !INTERPRETER.test(name) &&
      (direct || !/^(?:-|run$)/.test(name))
    ) {
      const isFile = name.includes("/") || (!direct && /\.[a-z]\w*$/.test(name));
      return isFile ? { ...word, direct } : undefined;
    }
    direct = false;
  }
  return undefined;
}
