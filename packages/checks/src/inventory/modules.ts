/* How each language finds a program's other files. */
import { dirname, extname, join, resolve } from "node:path";
import { filesBelow } from "@lorewalk/agents/internal";
import { ancestorsOf, isInside } from "@lorewalk/core/internal";
import type { Repository } from "../repository.ts";
import { filesAt, namesIn, SOME_FOLDER, wordsIn } from "./lookup.ts";

const PYTHON_IMPORT = /^[ \t]*(?:from +([\w.]+) +)?import +(\([^()]{0,2000}\)|.{1,300})/gm;
/** A program that is given a folder, and finds the code in it. */
const FOLDER_RUNNER = /\b(node|bun|tsx|python[\d.]*|go run)(?: +-\S+){0,6} +([^\s;&|]+)/g;

/** The ways in which a language finds a module by a name without its ending. */
export const moduleNames = (word: string): string[] =>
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

const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = ""]) => name);

const goFilesIn = (repository: Repository, folder: string): string[] =>
  (isInside(folder, repository.root) ? namesIn(repository, folder) : [])
    .filter((name) => /(?<!_test)\.go$/.test(name))
    .map((name) => join(folder, name));

function goImports(repository: Repository, text: string, above: readonly string[]): string[] {
  const quoted = captured(text, /^\s*(?:import +)?(?:[\w.]+ +)?"([^"\s]+)"\s*(?:\/\/.*)?$/gm);
  return filesAt(repository, above, ["go.mod"]).flatMap((manifest) => {
    const [module] = captured(repository.read(manifest)?.text ?? "", /^module +(\S+)/gm);
    return quoted
      .filter((name) => `${name}/`.startsWith(`${module}/`))
      .flatMap((name) => goFilesIn(repository, join(manifest, "..", name.slice(module?.length))));
  });
}

/** What a script imports by a name that is no path. It can put any folder above it on its search path. */
export function importedBy(repository: Repository, path: string, text: string): string[] {
  const above = ancestorsOf(dirname(path)).filter((at) => isInside(at, repository.root));
  const type = extname(path);
  if (type === ".go") return goImports(repository, text, above);
  if (/^\.[cm]?[jt]sx?$/.test(type)) return [];
  const required = captured(text, /\brequire(?:_relative)?[ (]*["']([\w./-]+)["']/g).flatMap(
    (name) => [`${name}.rb`, `lib/${name}.rb`, `${name.replaceAll(".", "/")}.lua`],
  );
  const besides = captured(text, /(?:__DIR__|__FILE__\)) *\. *["']\/([^"'\n]+)["']/g);
  return filesAt(repository, above, [
    ...new Set([...pythonImports(text), ...required, ...besides]),
  ]);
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
  return [...plain.matchAll(FOLDER_RUNNER)].flatMap(([, runner, route = ""]) =>
    runner === "go run"
      ? bases.flatMap((base) => goFilesIn(repository, resolve(base, route)))
      : filesAt(repository, bases, [...moduleNames(`./${route}`), `${route}/__main__.py`]),
  );
}

/** The files that a command names, as paths or as modules. */
export function filesNamed(repository: Repository, text: string, bases: readonly string[]) {
  const words = wordsIn(text);
  const routes = [
    ...words,
    ...pythonEntries(repository, text, bases),
    ...words.filter((word) => word.length > 2).flatMap(moduleNames),
  ];
  return [...filesAt(repository, bases, routes), ...folderEntries(repository, text, bases)];
}

/** The manifests of the crates that `cargo run` builds: those that it names, or else the one at hand. */
function cratesOf(repository: Repository, text: string, bases: readonly string[]): string[] {
  const names = captured(text, /(?: -p| --package| --bin|\bcargo(?= +xtask))[ =]+([\w-]+)/g);
  const named = (names.length > 0 ? repository.index.endingWith("Cargo.toml") : [])
    .map((route) => join(repository.root, route))
    .filter((path) =>
      captured(repository.read(path)?.text ?? "", /^name *= *["']([\w-]+)/gm).some((name) =>
        names.includes(name),
      ),
    );
  const given = filesAt(repository, bases, captured(text, /--manifest-path[ =]+(\S+)/g));
  if (named.length + given.length > 0) return [...named, ...given];
  return filesAt(repository, bases, ["Cargo.toml"]).slice(-1);
}

/** The source of the projects that a command builds and starts. */
export function builtBy(repository: Repository, command: string, bases: readonly string[]) {
  const { source } = repository;
  const text = command.replace(SOME_FOLDER, "./").replace(/["']/g, "");
  const below = (folder: string, type: RegExp): string[] =>
    filesBelow(source, folder, (_, name) => !/^(?:obj|\..*)$/.test(name)).filter((path) =>
      type.test(path),
    );
  const crates = /\bcargo +(?:\S+ +)?(?:run|xtask)\b/.test(text)
    ? cratesOf(repository, text, bases).map((path) => dirname(path))
    : [];
  const projects = captured(
    text,
    /\bdotnet +run\b[^;&|\n]*?(?:--project[ =]+| (?=\S+\.cs\b))(\S+)/g,
  )
    .flatMap((route) => bases.map((base) => resolve(base, route.replace(/[^/]*\.\w\wproj$/, ""))))
    .filter((path) => isInside(path, repository.root));
  return [
    ...filesAt(repository, crates, ["build.rs"]),
    ...crates.flatMap((crate) => below(join(crate, "src"), /\.rs$/)),
    ...projects.flatMap((path) =>
      source.stat(path)?.type === "file" ? path : below(path, /\.[cf]s(?:proj)?$/),
    ),
  ];
}
