/* The repository's files that a command or a script names. To miss one is worse than to take one too many. */
import { dirname, join, resolve } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import { commandsIn } from "@lorewalk/syntax/shell";
import type { Repository } from "../repository.ts";
import {
  basesOf,
  filesAt,
  isScript,
  MAX_BASES,
  MAX_WORDS,
  namesIn,
  SOME_FOLDER,
  wordsIn,
} from "./lookup.ts";
import { filesNamed, importedBy, moduleNames } from "./modules.ts";
import { mayStartTasks, startedBy } from "./tasks.ts";
import type { Named } from "./types.ts";

/** The program that a rule such as `Bash(./ship.sh:*)` lets through. */
const ALLOWED_PROGRAM =
  /^(?!Read|Edit|Write)\w+\((?:(?:(?:ba|z)?sh|node|bun|tsx|python[\d.]*|uv run|ruby) +)?([^\s()]+?)(?::\*|\*)?[\s)]/;

/** The script that a permission rule lets an agent run unasked. */
export function namedByRule(repository: Repository, rule: string, places: readonly string[]) {
  const [, program] =
    ALLOWED_PROGRAM.exec(rule.replace(SOME_FOLDER, "./").replace(/["']/g, "")) ?? [];
  return filesAt(repository, places, program ? [program] : []).filter((path) =>
    isScript(repository, path),
  );
}

/** What a command line names, looked for from each of `places` and from each folder that it names. */
export function namedByCommand(
  repository: Repository,
  command: string,
  places: readonly string[],
): Named {
  const bases = basesOf(repository, command, places);
  const started = startedBy(repository, command, bases);
  const files = new Set([...filesNamed(repository, command, bases), ...started.files]);
  return { ...started, files: [...files] };
}

function codeOf(repository: Repository, path: string): string {
  const decoded = repository.read(path);
  return decoded?.binary ? "" : (decoded?.text.replace(/^\s*(?:#|\/\/|\*).*/gm, "") ?? "");
}

/** The tasks that a shell script starts. A guard's messages and patterns name many that it does not. */
export function startedByScript(repository: Repository, path: string): Named | undefined {
  if (!/\.\w*sh$|[\\/][^.\\/]+$/.test(path)) return undefined;
  return repository.remember("inventory-script-tasks", path, () => {
    const whole = codeOf(repository, path);
    const code = (mayStartTasks(whole) ? commandsIn(repository.read(path)?.text ?? "") : [])
      .map(({ words }) =>
        words
          .filter(({ text }, i) => !/\s/.test(text) || words[i - 1]?.text === "-c")
          .map(({ text }) => text)
          .join(" "),
      )
      .filter((line) => !/^(?:echo|printf|e?grep|command -v|which) /.test(line))
      .join("\n");
    const moves = code.match(/(?:\b(?:cd|pushd)| -C| --dir| --prefix| --cwd) +\S+/g)?.join(" ");
    return startedBy(repository, code, basesOf(repository, moves ?? "", [repository.root]));
  });
}

/** `folder`, and those below it whose path a script may join from the names that it quotes. */
function joinedFolders(repository: Repository, folder: string, text: string): string[] {
  const quoted = new Set(text.match(/(?<=["'])[\w.-]+(?=["'])/g));
  const folders = [folder];
  for (const at of folders) {
    for (const { name, type } of repository.source.list(at) ?? [])
      if (type === "directory" && quoted.has(name) && folders.length < MAX_BASES)
        folders.push(join(at, name));
  }
  return folders;
}

/** What a script loads or starts. Of other files that it names, only those beside it count. */
export function namedByScript(repository: Repository, path: string): string[] {
  return repository.remember("inventory-script-names", path, () => {
    const { root } = repository;
    const text = codeOf(repository, path);
    const [folder, isShell] = [dirname(path), !/\.(?:[cm]?[jt]sx?|go)$/.test(path)];
    const isOwn = (file: string): boolean =>
      folder !== root && file !== folder && isInside(file, folder);
    const words = wordsIn(text, /[./]/).filter(
      (word) => /^\.\.?\/.|[^.]\.\w{1,5}$/.test(word) || (isShell && /^[\w./*-]+\/./.test(word)),
    );
    const beside = [
      ...filesAt(
        repository,
        folder === root ? [root] : joinedFolders(repository, folder, text),
        words,
      ),
      ...filesAt(repository, [folder], words.flatMap(moduleNames)),
    ];
    const imported = importedBy(repository, path, text);
    // A guard's script lists the source files that it protects, and does not run those.
    const started = words.filter(
      (word) => isShell && /\.(?:\w*sh|py|rb|[cm]js)$|^\.\/.*\.[jt]s$|\/[\w-]+$/.test(word),
    );
    const fromRoot = filesAt(repository, [root, join(folder, "..")], started);
    // A folder of its own may be put on the PATH, or be run file by file.
    const inFolders = words
      .slice(0, isShell ? MAX_WORDS : 0)
      .flatMap((word) => [folder, root].map((base) => resolve(base, word.replace(/\/\*.*/, ""))))
      .filter(isOwn)
      .flatMap((at) => filesAt(repository, [at], namesIn(repository, at)))
      .filter((file) => isScript(repository, file));
    return [...new Set([...beside, ...imported, ...fromRoot, ...inFolders])].filter(
      (file) => isOwn(file) || isScript(repository, file),
    );
  });
}
