/* The repository's files that a command or a script names. To miss one is worse than to take one too many. */
import { dirname, join, resolve } from "node:path";
import { valueAt } from "@lorewalk/agents/internal";
import { parseJson } from "@lorewalk/core";
import { isInside } from "@lorewalk/core/internal";
import type { Repository } from "../repository.ts";
import type { Input } from "./types.ts";

const MAX_WORDS = 2000;
const SCRIPT =
  /\.(?:(?:ba|z|k)?sh|fish|[cm]?[jt]sx?|py|rb|pl|php|lua|awk|jq|go|ps1|bat|cmd|exe|jar|wasm)$/i;
/** A folder that a variable or a substitution gives is taken for one of the places to look in. */
const SOME_FOLDER =
  /(?:\$\((?:[^()\n]|\([^()\n]*\)){0,200}\)|\$?\{[^{}\n]{0,200}\}|\$[\w:]+|%\w+%)["']?[\\/]/g;
const PACKAGE_SCRIPT = /\b(?:npm|pnpm|yarn|bun)((?: +[-\w:.=@/]+){1,6})/g;
const TASK_FILES: readonly (readonly [RegExp, ...string[]])[] = [
  [/(?:^|[\s;&|(])make\b/, "Makefile", "makefile", "GNUmakefile"],
  [/(?:^|[\s;&|(])just\b/, "justfile", "Justfile", ".justfile"],
  [/(?:^|[\s;&|(])task\b/, "Taskfile.yml", "Taskfile.yaml"],
];

export const isScript = (repository: Repository, path: string): boolean =>
  SCRIPT.test(path) ||
  (!/\.\w+$/.test(path) && repository.read(path)?.text.startsWith("#!") === true);

function wordsIn(text: string): string[] {
  const plain = text.replace(SOME_FOLDER, "./").replace(/\\ /g, "\0").replaceAll("\\", "/");
  const quoted = [...plain.matchAll(/"([^"\n]{1,300})"|'([^'\n]{1,300})'/g)].map(
    ([, a, b]) => a ?? b ?? "",
  );
  const bare = plain.replace(/["']/g, " ").split(/[\s`;&|<>()=,[\]]+/);
  const words = [...bare, ...quoted].map((word) =>
    word.replaceAll("\0", " ").replace(/^file:\/*(?=\.)|^@/, ""),
  );
  return [...new Set(words)].filter((word) => /^[\p{L}\p{N}_.]/u.test(word) && word.length < 300);
}

/** The ways in which a language finds a module by a name without its ending. */
const moduleNames = (word: string): string[] =>
  word.startsWith(".")
    ? [".js", ".ts", ".mjs", ".cjs", "/index.js", "/index.ts"].map(
        (end) => word.replace(/\.[cm]?js$/, "") + end,
      )
    : [];

const pythonNames = (name: string): string[] =>
  [".py", "/__init__.py", "/__main__.py"].map(
    (end) => name.replace(/^\.+/, "").replaceAll(".", "/") + end,
  );

/** The files that `routes` lead to from any of `bases`. */
export function filesAt(
  { source, root }: Repository,
  bases: readonly string[],
  routes: readonly string[],
): string[] {
  const paths = routes
    .slice(0, MAX_WORDS)
    .flatMap((route) => bases.map((base) => resolve(base, route)));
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

/** What a command line names, looked for from each of `places` and from each folder that it names. */
export function namedByCommand(repository: Repository, command: string, places: readonly string[]) {
  const { source, root } = repository;
  const named = wordsIn(command)
    .slice(0, 50)
    .flatMap((word) => places.map((base) => resolve(base, word)));
  const folders = named.filter(
    (path) => isInside(path, root) && source.stat(path)?.type === "directory",
  );
  const bases = [...new Set([...places, ...folders.slice(0, 8)])];
  const parts = packageScripts(repository, command, bases);
  const text = [command, ...parts.map((part) => part.text)].join("\n");
  const words = wordsIn(text);
  const modules = [...text.matchAll(/ -m +([\w.]+)/g)].flatMap(([, name = ""]) =>
    pythonNames(name),
  );
  const files = filesAt(repository, bases, [
    ...words,
    ...modules,
    ...words.filter((word) => word.length > 2).flatMap(moduleNames),
  ]);
  const tasks = TASK_FILES.flatMap(([runner, ...names]) => (runner.test(text) ? names : []));
  return { files, parts, taskFiles: filesAt(repository, bases, tasks) };
}

/** What a script loads or starts. Of other files that it names, only those beside it count. */
export function namedByScript(repository: Repository, path: string): string[] {
  return repository.remember("inventory-script-names", path, () => {
    const decoded = repository.read(path);
    const text = decoded?.binary ? "" : (decoded?.text.replace(/^\s*(?:#|\/\/|\*).*/gm, "") ?? "");
    const words = wordsIn(text).filter((word) => /^\.\.?\/.|[^.]\.\w{1,5}$/.test(word));
    const imports = [...text.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +([\w.]+)/gm)].flatMap(
      ([, from, name = ""]) => (from ? [from, `${from}.${name}`] : [name]).flatMap(pythonNames),
    );
    const [folder, isShell] = [dirname(path), !/\.(?:[cm]?[jt]sx?|go)$/.test(path)];
    const beside = filesAt(
      repository,
      [folder],
      [...words, ...imports, ...words.flatMap(moduleNames)],
    );
    // A guard's script lists the source files that it protects, and does not run those.
    const started = words.filter(
      (word) => isShell && /\.(?:\w*sh|py|rb|[cm]js)$|^\.\/.*\.[jt]s$|\/[\w-]+$/.test(word),
    );
    const fromRoot = filesAt(repository, [repository.root, join(folder, "..")], started);
    const isOwn = (file: string): boolean => folder !== repository.root && isInside(file, folder);
    return [...new Set([...beside, ...fromRoot])].filter(
      (file) => isOwn(file) || isScript(repository, file),
    );
  });
}
