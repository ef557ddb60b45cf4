/* The repository's files that a command or a script names. To miss one is worse than to take one too many. */
import { dirname, join, resolve } from "node:path";
import { valueAt } from "@lorewalk/agents/internal";
import { parseJson } from "@lorewalk/core";
import { ancestorsOf, isInside } from "@lorewalk/core/internal";
import type { Repository } from "../repository.ts";
import type { Input } from "./types.ts";

const MAX_WORDS = 2000;
const MAX_BASES = 8;
const SCRIPT =
  /\.(?:(?:ba|z|k)?sh|fish|[cm]?[jt]sx?|py|rb|pl|php|lua|awk|jq|go|ps1|bat|cmd|exe|jar|wasm)$/i;
/** A folder that a variable or a substitution gives is taken for one of the places to look in. */
const SOME_FOLDER =
  /(?:\$\((?:[^()\n]|\([^()\n]*\)){0,200}\)|\$?\{[^{}\n]{0,200}\}|\$[\w:]+|%\w+%)["']?[\\/]/g;
const PACKAGE_SCRIPT = /\b(?:npm|pnpm|yarn|bun)((?: +[-\w:.=@/]+){1,6})/g;
const PYTHON_IMPORT = /^[ \t]*(?:from +([\w.]+) +)?import +(\([^()]{0,2000}\)|.{1,300})/gm;
/** A program that is given a folder, and finds the code in it. */
const FOLDER_RUNNER = /\b(node|bun|tsx|python[\d.]*|go run)(?: +-\S+){0,6} +([^\s;&|]+)/g;
/** The program that a rule such as `Bash(./ship.sh:*)` lets through. */
const ALLOWED_PROGRAM =
  /^(?!Read|Edit|Write)\w+\((?:(?:(?:ba|z)?sh|node|bun|tsx|python[\d.]*|uv run|ruby) +)?([^\s()]+?)(?::\*|\*)?[\s)]/;
const TASK_FILES: readonly (readonly [RegExp, ...string[]])[] = [
  [/(?:^|[\s;&|(])make\b/, "Makefile", "makefile", "GNUmakefile"],
  [/(?:^|[\s;&|(])just\b/, "justfile", "Justfile", ".justfile"],
  [/(?:^|[\s;&|(])task\b/, "Taskfile.yml", "Taskfile.yaml"],
];

export const isScript = (repository: Repository, path: string): boolean =>
  SCRIPT.test(path) ||
  (!/\.\w+$/.test(path) && repository.read(path)?.text.startsWith("#!") === true);

/** The words that have `mark`, and the same of what is quoted. */
function wordsIn(text: string, mark = /./): string[] {
  const plain = text.replace(SOME_FOLDER, "./").replace(/\\ /g, "\0").replaceAll("\\", "/");
  const quoted = (plain.match(/"[^"\n]{1,300}"|'[^'\n]{1,300}'/g) ?? []).map((text) =>
    text.slice(1, -1),
  );
  const bare = plain.match(/[^\s"'`;&|<>()=,[\]]+/g) ?? [];
  const words = [...new Set([...bare, ...quoted])]
    .filter((word) => mark.test(word))
    .map((word) => word.replaceAll("\0", " ").replace(/^file:\/*(?=\.)|^@/, ""));
  return [...new Set(words)].filter((word) => /^[\p{L}\p{N}_.]/u.test(word) && word.length < 300);
}

/** The ways in which a language finds a module by a name without its ending. */
const moduleNames = (word: string): string[] =>
  word.startsWith(".")
    ? [".js", ".ts", ".mjs", ".cjs", "/index.js", "/index.ts"].map(
        (end) => word.replace(/\.[cm]?js$/, "") + end,
      )
    : [];

/** A module's file, and those of the packages on the way to it. */
function pythonNames(name: string): string[] {
  const steps = name.split(".").filter(Boolean);
  const packages = steps.map((_, i) => `${steps.slice(0, i + 1).join("/")}/__init__.py`);
  return [`${steps.join("/")}.py`, `${steps.join("/")}/__main__.py`, ...packages];
}

const pythonImports = (text: string): string[] =>
  [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from, list = ""]) => {
    const names = list.split(",").flatMap((item) => /[\w.]+/.exec(item) ?? []);
    return (from ? [from, ...names.map((name) => `${from}.${name}`)] : names).flatMap(pythonNames);
  });

const namesIn = ({ source }: Repository, folder: string): string[] =>
  (source.list(folder) ?? []).map(({ name }) => name);

/** The files that `routes` lead to from any of `bases`. */
export function filesAt(
  { source, root, surveyor }: Repository,
  bases: readonly string[],
  routes: readonly string[],
): string[] {
  const paths = routes.slice(0, MAX_WORDS).flatMap((route) =>
    // Perf: few words of a script name anything.
    bases.filter((base) => !surveyor.memo.lacks(base, route)).map((base) => resolve(base, route)),
  );
  return [...new Set(paths)].filter(
    (path) => isInside(path, root) && source.stat(path)?.type === "file",
  );
}

/** The scripts of package.json that a command starts, and those that they start. */
function packageScripts(
  repository: Repository,
  command: string,
  bases: readonly string[],
): Input[] {
  const manifests =
    command.search(PACKAGE_SCRIPT) < 0 ? [] : filesAt(repository, bases, ["package.json"]);
  return manifests.flatMap((path) => {
    const parsed = parseJson(repository.read(path)?.text ?? "");
    const texts = new Set([command]);
    for (const text of texts) {
      const names = [...text.matchAll(PACKAGE_SCRIPT)].flatMap(([, words = ""]) =>
        words.trim().split(/ +/),
      );
      for (const name of names.flatMap((word) => [word, `pre${word}`, `post${word}`])) {
        const script = parsed.ok && valueAt(parsed.value, ["scripts", name]);
        if (typeof script === "string") texts.add(script);
      }
    }
    return texts.size > 1 ? { path, text: [...texts].slice(1).join("\n") } : [];
  });
}

/** The modules that a command starts with `-m`, or by a name that pyproject.toml gives them. */
function pythonEntries(repository: Repository, text: string, bases: readonly string[]): string[] {
  const modules = [...text.matchAll(/ -m +([\w.]+)/g)].map(([, name = ""]) => name);
  const isRunner = /\b(?:uvx?|poetry|pdm|pipx)\b/.test(text);
  const words = text.split(/\s+/);
  const declared = filesAt(repository, bases, isRunner ? ["pyproject.toml"] : [])
    .flatMap((path) => [
      ...(repository.read(path)?.text ?? "").matchAll(/^"?([\w-]+)"? *= *["']([\w.]+):\w/gm),
    ])
    .flatMap(([, name = "", module = ""]) => (words.includes(name) ? module : []));
  return [...modules, ...declared].flatMap(pythonNames).flatMap((name) => [name, `src/${name}`]);
}

function folderEntries(repository: Repository, text: string, bases: readonly string[]): string[] {
  const plain = text.replace(SOME_FOLDER, "./").replace(/["']/g, "");
  return [...plain.matchAll(FOLDER_RUNNER)].flatMap(([, runner, route = ""]) => {
    if (runner !== "go run") return [...moduleNames(`./${route}`), `${route}/__main__.py`];
    return bases
      .map((base) => resolve(base, route))
      .filter((folder) => isInside(folder, repository.root))
      .flatMap((folder) => namesIn(repository, folder))
      .filter((name) => /(?<!_test)\.go$/.test(name))
      .map((name) => `${route}/${name}`);
  });
}

/** The script that a permission rule lets an agent run unasked. */
export function namedByRule(repository: Repository, rule: string, places: readonly string[]) {
  const [, program] =
    ALLOWED_PROGRAM.exec(rule.replace(SOME_FOLDER, "./").replace(/["']/g, "")) ?? [];
  return filesAt(repository, places, program ? [program] : []).filter((path) =>
    isScript(repository, path),
  );
}

/** What a command line names, looked for from each of `places` and from each folder that it names. */
export function namedByCommand(repository: Repository, command: string, places: readonly string[]) {
  const { source, root } = repository;
  const named = wordsIn(command)
    .slice(0, 50)
    .flatMap((word) => places.map((base) => resolve(base, word)));
  const folders = named.filter(
    (path) => isInside(path, root) && source.stat(path)?.type === "directory",
  );
  const bases = [...new Set([...places, ...folders.slice(0, MAX_BASES)])];
  const parts = packageScripts(repository, command, bases);
  const text = [command, ...parts.map((part) => part.text)].join("\n");
  const words = wordsIn(text);
  const files = filesAt(repository, bases, [
    ...words,
    ...pythonEntries(repository, text, bases),
    ...folderEntries(repository, text, bases),
    ...words.filter((word) => word.length > 2).flatMap(moduleNames),
  ]);
  const tasks = TASK_FILES.flatMap(([runner, ...names]) => (runner.test(text) ? names : []));
  return { files, parts, taskFiles: filesAt(repository, bases, tasks) };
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
    const decoded = repository.read(path);
    const text = decoded?.binary ? "" : (decoded?.text.replace(/^\s*(?:#|\/\/|\*).*/gm, "") ?? "");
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
    // A script can put any folder above it on Python's path.
    const above = ancestorsOf(folder).filter((at) => isInside(at, root));
    const imported = filesAt(repository, above, isShell ? [...new Set(pythonImports(text))] : []);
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
