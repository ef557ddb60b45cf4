/* What a shell command runs, and which files it uses. */
import { resolve } from "node:path";
import { diskSource, readText, type Source } from "@lorewalk/source";
import {
  launchedBy,
  limitMet,
  programName,
  type Step,
  type Steps,
  stepsOf,
  type Tree,
} from "@lorewalk/syntax/shell";
import { checkoutFinder } from "../load/checkout.ts";
import type { EngineOptions, HookEvent } from "../types.ts";
import { pathsIn } from "./arguments.ts";
import { gitCommand } from "./git.ts";
import { envelopeFiles, unifiedFiles } from "./patches.ts";
import { usesOf } from "./programs.ts";
import { pathspecUses, search } from "./search.ts";
import { type Disk, type Use, using } from "./uses.ts";

export interface CommandReading extends Steps {
  uses: Use[];
}

/** A folder may also be one that the line makes, or that a variable names. */
function diskAt({ folders }: Step, makesFolders: boolean, source: Source): Disk {
  const typesOf = (path: string) => folders.map((from) => source.stat(resolve(from, path))?.type);
  return {
    exists: (path) => /[$`*]/.test(path) || typesOf(path).some(Boolean),
    mayBeFolder: (path) =>
      makesFolders || /[$`]|[\\/]$/.test(path) || typesOf(path).includes("directory"),
    root: () => checkoutFinder()(folders[0] ?? ".")?.root ?? ".",
  };
}

/** The files of a tree, each as a use. */
function listed({ path, listedBy: [first = "", ...args] = [] }: Tree, disk: Disk): Use[] {
  const program = programName(first);
  if (!program) return [{ path, effect: "touch", below: {} }];
  if (program !== "git") return search(program, args, disk, true);
  const [verb, ...rest] = gitCommand(args);
  if (verb === "grep") return search("git-grep", rest, disk, true);
  const specs = rest.filter((word) => !word.startsWith("-"));
  return pathspecUses(specs, { effect: "touch", below: { skipsIgnored: true } }, disk);
}

/** What `find` and its like hand a command stands where `{}` does, or after its arguments. */
function withTrees(step: Step, disk: Disk): Use[] {
  const files = step.files.map(({ path, isWritten }) => using(isWritten ? "change" : "read")(path));
  if (step.trees.length === 0) return [...files, ...usesOf(step, disk)];
  const args = [...step.args, ...files.map(({ path }) => path)].includes("{}")
    ? step.args
    : [...step.args, "{}"];
  return [...files, ...usesOf({ ...step, args }, disk)].flatMap((use): Use[] => {
    if (use.path !== "{}") return [use];
    const trees = step.trees.filter(({ listedBy }) => !listedBy || use.effect !== "touch");
    return trees.flatMap((tree) =>
      listed(tree, disk).map(({ path, below: { globs = [], ...own } = {} }) => {
        const names = tree.names.filter(
          (name) => name[0] === "!" || globs.every((glob) => glob[0] === "!"),
        );
        const reach = { ...use.below, skipsIgnored: false, copyOf: undefined, ...own };
        return { ...use, path, below: { ...reach, globs: [...globs, ...names] } };
      }),
    );
  });
}

/** Reads the form of patch that the step applies, if it applies one. */
function patchFormOf({ words: [first = ""], args }: Step): typeof unifiedFiles | undefined {
  const program = programName(first);
  if (/^apply_?patch$/.test(program)) return envelopeFiles;
  const applies =
    program === "patch" || (program === "git" && /^(?:apply|am)$/.test(gitCommand(args)[0] ?? ""));
  return applies && !args.some((arg) => /^--(?:check|stat|numstat|dry-run)$/.test(arg))
    ? unifiedFiles
    : undefined;
}

/** A patch may come in an argument, a here-document, a file, or a file that the line has just written. */
function patchedBy(step: Step, texts: readonly string[], source: Source): Use[] {
  const filesOf = patchFormOf(step);
  if (!filesOf) return [];
  const files = [...step.args, ...(step.input.files ?? [])]
    .flatMap(pathsIn)
    .flatMap((path) => step.folders.map((folder) => readText(source, resolve(folder, path))));
  const patches = [...step.args, ...texts, ...files.flatMap((file) => (file.ok ? file.text : []))];
  const target = step.words[0] === "patch" && step.args.find((arg) => !arg.startsWith("-"));
  return [...patches.flatMap(filesOf), ...(target ? [using("change")(target)] : [])];
}

function usesIn(step: Step, disk: Disk, patched: Use[]): Use[] {
  const [program = ""] = step.words;
  const uses = [
    ...(program.includes("/") ? [using("touch")(program)] : []),
    ...step.assigned.flatMap(pathsIn).map(using("touch")),
    ...withTrees(step, disk),
    ...patched,
  ];
  return step.folders.flatMap((folder) =>
    uses.flatMap((use) => {
      // What follows a variable that is not known is most likely a path from here.
      const rest = /^(?:\$\w+|\$\{[^}]*\}|\$\([^)]*\))\/(.+)/.exec(use.path)?.[1];
      return [{ ...use, folder }, ...(rest ? [{ ...use, path: rest, folder }] : [])];
    }),
  );
}

export function readCommand(
  line: string,
  event: HookEvent,
  cwd: string,
  { home, env }: Pick<EngineOptions, "home" | "env">,
): CommandReading {
  const source = diskSource();
  const isPowerShell = [event.toolName, ...(event.toolAliases ?? [])].some((name) =>
    /powershell|pwsh/i.test(name ?? ""),
  );
  // On Windows, a tool's name need not say which shell it starts.
  const shells = isPowerShell
    ? (["powershell"] as const)
    : process.platform === "win32"
      ? (["bash", "powershell"] as const)
      : (["bash"] as const);
  const readings = shells.map((shell) =>
    stepsOf(line, {
      cwd,
      shell,
      env: { ...env, HOME: home ?? env?.HOME },
      list: (folder) => source.list(folder)?.map(({ name }) => name),
      rootOf: (folder) => checkoutFinder()(folder)?.root,
    }),
  );
  const steps = readings.flatMap((reading) => reading.steps);
  const texts = [...new Set(steps.flatMap(({ input }) => input.texts ?? []))];
  const first = steps.find(patchFormOf);
  const makesFolders = steps.some(({ words }) => programName(words[0] ?? "") === "mkdir");
  let uses: Use[] = [];
  const readUses = (): void => {
    uses = steps.flatMap((step) =>
      usesIn(
        step,
        diskAt(step, makesFolders, source),
        patchedBy(step, step === first ? texts : (step.input.texts ?? []), source),
      ),
    );
  };
  const overLimit =
    readings.find(({ overLimit }) => overLimit)?.overLimit ?? limitMet(line, readUses);
  return { steps, uses, overLimit };
}

/** Each way to write the line's commands. `asWritten` leaves out those that nobody wrote. */
export function commandForms(steps: readonly Step[], asWritten: boolean): string[] {
  const forms = steps.flatMap(({ words: [program, ...args], written, whole }) => {
    if (asWritten) return program === undefined ? [] : written;
    if (program === undefined) return whole ?? [];
    const name = programName(program);
    const plain = [
      [program, ...args],
      [name, ...args],
      ...(name === "git" ? [[name, ...gitCommand(args)]] : []),
    ];
    // As `uv run python -m pip`, one may start another.
    const first = launchedBy([program, ...args]);
    for (const words of [first, first && launchedBy(first)]) if (words) plain.push(words);
    return [whole ?? written, written, ...plain.map((words) => words.join(" "))];
  });
  return [...new Set(forms)];
}
