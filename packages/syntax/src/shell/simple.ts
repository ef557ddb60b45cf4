/* What one simple command does that matters to those after it, and which commands it starts. */
import { resolve } from "node:path";
import { outputOf } from "./output.ts";
import { isOption, programName, wrappedAt } from "./programs.ts";
import { type Frame, type Reading, type Step, type Stream, union } from "./reading.ts";
import { treesOfFd, treesOfFind } from "./trees.ts";

/** A word after expansion, and how it stands in the line. */
export interface Field {
  text: string;
  written: string;
}

const fieldOf = (text: string): Field => ({ text, written: text });

const SHELL = /^(?:(?:ba|da|z|k|a|fi)?sh|su|runuser|script|flock)$/;
const POWERSHELL = /^(?:pwsh|powershell|cmd)$/i;
const CHANGES_FOLDER = /^(?:cd|pushd|popd|chdir|sl|(?:set|push|pop)-location)$/i;
const FOLDER_OPTION: Record<string, RegExp | undefined> = {
  env: /^(?:-C|--chdir)$/,
  sudo: /^(?:-D|--chdir)$/,
  git: /^-C$/,
  make: /^(?:-C|--directory)$/,
};

/** A process of its own: its `cd` holds for nothing after it. */
export const subshellOf = (frame: Frame): Frame => ({
  ...frame,
  isSure: false,
  position: { ...frame.position },
});

function changeFolder(
  program: string,
  args: string[],
  { position }: Frame,
  reading: Reading,
): void {
  const { folders, earlier } = position;
  const [target = /^pop/i.test(program) ? "-" : reading.options.env?.HOME] = args.filter(
    (arg) => !isOption(arg),
  );
  // Where the target is not known, the files that follow are still judged from here.
  if (target === undefined || /[$`]/.test(target)) return;
  position.folders =
    target === "-"
      ? (earlier.at(-1) ?? folders)
      : union(folders.map((folder) => resolve(folder, target)));
  position.earlier = /^pop/i.test(program) ? earlier.slice(0, -1) : [...earlier.slice(-8), folders];
  if (position.folders.some((folder) => !reading.options.list?.(folder)))
    position.orElse = union(position.orElse, folders);
}

/** The index of the script among the words of a shell that is given one, as by `bash -c`. */
function scriptAt(program: string, words: readonly string[]): number | undefined {
  const option =
    program === "env"
      ? /^(?:-S|--split-string)$/
      : SHELL.test(program) && /^(?:-[a-zA-Z]*c[a-zA-Z]*|--command)$/;
  const given = option ? words.findIndex((word) => option.test(word)) : -1;
  // For a wrapper, an option behind its command is that command's.
  if (
    given < 0 ||
    (/^(?:env|flock)$/.test(program) && given > (wrappedAt(words.map(fieldOf)) ?? given))
  )
    return undefined;
  const at = words.findIndex(
    (word, i) => i > given && !isOption(word) && !/^-\w*o$/.test(words[i - 1] ?? ""),
  );
  return at < 0 ? undefined : at;
}

function readFind(fields: readonly Field[], step: Step, frame: Frame, reading: Reading): Stream {
  const commands: Field[][] = [];
  let command: Field[] | undefined;
  step.args = [];
  for (const field of fields.slice(1)) {
    if (command && /^[;+]$/.test(field.text)) command = undefined;
    else if (command) command.push(field);
    else if (/^-(?:exec|ok)(?:dir)?$/.test(field.text)) {
      command = [];
      commands.push(command);
    } else step.args.push(field.text);
  }
  const trees = treesOfFind(step.args);
  if (step.args.includes("-delete")) step.trees = trees;
  for (const each of commands) readSimple(each, { trees }, subshellOf(frame), reading);
  return { trees };
}

function readFd(fields: readonly Field[], step: Step, frame: Frame, reading: Reading): Stream {
  const at = fields.findIndex(({ text }) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(text));
  if (at > 0) step.args = step.words.slice(1, at);
  const trees = treesOfFd(step.args);
  const command = at > 0 ? fields.slice(at + 1) : [];
  const mark = command.some(({ text }) => text.includes("{")) ? [] : [fieldOf("{}")];
  if (at > 0) readSimple([...command, ...mark], { trees }, subshellOf(frame), reading);
  return { trees };
}

/** The script that git runs in each submodule, or after each commit. */
function scriptOfGit(args: readonly string[]): string | undefined {
  const each = args.includes("submodule") ? args.indexOf("foreach") : -1;
  if (each >= 0)
    return args
      .slice(each + 1)
      .join(" ")
      .replace(/^(?:-\S+ )+/, "");
  return args.find((_, i) => args.includes("rebase") && /^(?:-x|--exec)$/.test(args[i - 1] ?? ""));
}

/** `xargs` and `parallel` add their input to the command's words, or put it in place of a mark. */
function readWithInput(
  fields: readonly Field[],
  step: Step,
  frame: Frame,
  reading: Reading,
): Stream {
  const { texts = ["{}"], trees } = step.input;
  const option = step.args.findIndex((arg) => /^-\w*[IJ]/.test(arg));
  const mark =
    step.args[option]?.replace(/^-\w*?[IJ]/, "") || (option >= 0 && step.args[option + 1]) || "{}";
  const hasMark = fields.some(({ text }) => text.includes(mark));
  for (const text of texts) {
    const items = text.split(hasMark ? "\n" : /\s+/).filter(Boolean);
    const filled = (item: string): Field[] =>
      fields.map((field) =>
        field.text.includes(mark) ? fieldOf(field.text.replaceAll(mark, () => item)) : field,
      );
    const calls = hasMark ? items : ["all"];
    for (const item of calls.length > 0 ? calls : [mark]) {
      const command = hasMark
        ? filled(item)
        : [...fields, ...(items.length > 0 ? items : [mark]).map(fieldOf)];
      readSimple(command, { trees }, { ...subshellOf(frame), input: {} }, reading);
    }
  }
  return {};
}

/** Reads the commands that a step starts. Nothing, if it starts none. */
function readStarted(
  program: string,
  fields: readonly Field[],
  step: Step,
  frame: Frame,
  reading: Reading,
): Stream | undefined {
  const { words, args, input, folders, trees } = step;
  const child: Frame = { ...frame, isSure: false, position: { folders, earlier: [] } };
  const at = scriptAt(program, words);
  if (at !== undefined) {
    step.args = words.slice(1, at);
    const script = program === "env" ? words.slice(at).join(" ") : (words[at] as string);
    const first = reading.steps.length;
    const output = reading.script(script, { ...child, parameters: words.slice(at + 1) }, "bash");
    for (const each of reading.steps.slice(first))
      if (each.args.includes("{}") || each.files.some(({ path }) => path === "{}"))
        each.trees = trees;
    step.trees = [];
    return output;
  }
  if (/^(?:eval|trap|iex|invoke-expression)$/i.test(program)) {
    step.args = [];
    return reading.script(
      program === "trap" ? (args.find((arg) => !isOption(arg)) ?? "") : args.join(" "),
      frame,
    );
  }
  const command = POWERSHELL.test(program)
    ? words.findIndex((word) => /^(?:-c(?:ommand)?|\/{1,2}[ck])$/i.test(word))
    : -1;
  if (command > 0) {
    step.args = [];
    return reading.script(words.slice(command + 1).join(" "), child, "powershell");
  }
  const readsScript =
    /^(?:(?:ba|da|z|k|a)?sh|source|\.)$/.test(program) &&
    (args.includes("-s") ||
      args.every(
        (arg, i) => /^(?:-|\/dev\/stdin$)/.test(arg) || /^-\w*o$/.test(args[i - 1] ?? ""),
      ));
  if (readsScript)
    for (const text of input.texts ?? []) reading.script(text, { ...child, input: {} }, "bash");
  if (program === "find") return readFind(fields, step, frame, reading);
  if (/^fd(?:find)?$/.test(program)) return readFd(fields, step, frame, reading);
  if (/^(?:concurrently|hyperfine|tmux)$/.test(program))
    for (const text of args.filter((arg) => /^\S+ /.test(arg))) reading.script(text, child, "bash");
  const ofGit = program === "git" && scriptOfGit(args);
  if (ofGit) return reading.script(ofGit, child, "bash");
  const start = wrappedAt(fields);
  if (start === undefined) return undefined;
  [step.args, step.trees] = [words.slice(1, start), []];
  for (const [, name, value] of step.args.map((arg) => /^(\w+)=(.*)/s.exec(arg) ?? [])) {
    if (name) reading.assign(name, [value as string], child);
  }
  const inner = fields.slice(start);
  if (program === "xargs" || program === "parallel")
    return readWithInput(inner, step, child, reading);
  if (program === "watch") return reading.script(words.slice(start).join(" "), child);
  return readSimple(
    inner,
    { trees },
    /^(?:builtin|command)$/.test(program) ? frame : child,
    reading,
  );
}

/** Adds the steps of one simple command, and gives what is known of its output. */
export function readSimple(
  fields: readonly Field[],
  given: Partial<Step>,
  frame: Frame,
  reading: Reading,
): Stream {
  const words = fields.map(({ text }) => text);
  const written = fields.map((field) => field.written).join(" ");
  reading.spend("words", (words.length + 1) * frame.position.folders.length);
  reading.spend("characters", written.length + (given.whole?.length ?? 0));
  const program = programName(words[0] ?? "");
  const option = Object.hasOwn(FOLDER_OPTION, program) ? FOLDER_OPTION[program] : undefined;
  const own = words.slice(0, wrappedAt(fields));
  const elsewhere = own.find((_, i) => option?.test(own[i - 1] ?? ""));
  const folders = frame.position.folders.map((folder) => resolve(folder, elsewhere ?? "."));
  const { whole, assigned = [], files = [], trees = [] } = given;
  const step: Step = {
    words,
    args: words.slice(1),
    written,
    whole,
    folders,
    assigned,
    files,
    input: frame.input,
    trees,
  };
  reading.steps.push(step);
  if (CHANGES_FOLDER.test(program)) changeFolder(program, step.args, frame, reading);
  return reading.nested(
    () =>
      reading.call(words, frame) ??
      readStarted(program, fields, step, frame, reading) ??
      outputOf(program, step, reading),
  );
}
