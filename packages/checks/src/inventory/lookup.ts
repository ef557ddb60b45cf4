/* From the words of a command or a script to the files that they lead to. */
import { resolve } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import type { Repository } from "../repository.ts";

export const MAX_WORDS = 2000;
export const MAX_BASES = 8;
const SCRIPT =
  /\.(?:(?:ba|z|k)?sh|fish|[cm]?[jt]sx?|py|rb|pl|php|lua|awk|jq|go|ps1|bat|cmd|exe|jar|wasm)$/i;
/** A folder that a variable or a substitution gives is taken for one of the places to look in. */
export const SOME_FOLDER =
  /(?:\$\((?:[^()\n]|\([^()\n]*\)){0,200}\)|\$?\{[^{}\n]{0,200}\}|\$[\w:]+|%\w+%)["']?[\\/]/g;

export const isScript = (repository: Repository, path: string): boolean =>
  SCRIPT.test(path) ||
  (!/\.\w+$/.test(path) && repository.read(path)?.text.startsWith("#!") === true);

/** The words that have `mark`, and the same of what is quoted. */
export function wordsIn(text: string, mark = /./): string[] {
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

export const namesIn = ({ source }: Repository, folder: string): string[] =>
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

/** `places`, and the folders that a command names from there. */
export function basesOf({ source, root }: Repository, command: string, places: readonly string[]) {
  const folders = wordsIn(command)
    .slice(0, 50)
    .flatMap((word) => places.map((base) => resolve(base, word)))
    .filter((path) => isInside(path, root) && source.stat(path)?.type === "directory");
  return [...new Set([...places, ...folders.slice(0, MAX_BASES)])];
}
