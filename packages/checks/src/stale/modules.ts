/* The modules that imports and commands name, and what they hold. */
import { join, posix } from "node:path";
import type { Word } from "@lorewalk/syntax/shell";
import type { Repository } from "../repository.ts";
import { placesOfImport } from "./packages.ts";

const DOTTED = /^[a-z_]\w*(?:\.\w+)+$/;
/** A module that passes on the names of more files than this may have any name. */
const MAX_FILES = 60;

/** The module that a command runs or builds: Python's `a.b`, Gradle's `:a:b`, or a workspace's member. */
export function moduleIn(words: readonly Word[], at: number): string | undefined {
  const [flag, text] = [words[at - 1]?.text ?? "", words[at]?.text ?? ""];
  if (flag[0] !== "-" && text[0] !== ":") return undefined;
  const program = words[0]?.text ?? "";
  if (flag === "-m") return DOTTED.test(text) ? text : undefined;
  if (/gradlew?$/.test(program)) return /^(?::[\w-]+)+(?=:\w+$)/.exec(text)?.[0];
  const isMember = /^cargo (?:-p|--package)$|^pnpm (?:-F|--filter)$/.test(`${program} ${flag}`);
  return isMember && /^(?:@[\w-]+\/)?\w[\w-]*$/.test(text) ? text : undefined;
}

/** The end of the path that a module most likely has. */
export const tailOfModule = (name: string): string =>
  name.replace(/^:|^@[^/]*\//, "").replace(/[.:]/g, "/");

/** Whether a dotted name starts with one of the repository's Python packages. */
export const isOwnPython = ({ index }: Repository, name: string): boolean =>
  DOTTED.test(name) && index.endingWith(`${name.split(".")[0]}/__init__.py`).length > 0;

/** Whether an import names this repository's own code. */
export const isOwnImport = (repository: Repository, written: string): boolean =>
  isOwnPython(repository, written) || placesOfImport(repository, `${written}/`).length > 0;

const scriptAt = ({ index }: Repository, place: string): string | undefined =>
  [".ts", ".tsx", ".js", "/index.ts", "/index.tsx", "/index.js"]
    .map((end) => place.replace(/\.js$|\/$/, "") + end)
    .find((route) => index.exists(route));

/** The one file that an import of this repository's own code leads to. */
export function fileOfImport(repository: Repository, written: string): string | undefined {
  const files = DOTTED.test(written)
    ? repository.index.endingWith(`${tailOfModule(written)}.py`)
    : placesOfImport(repository, /^@[^/]+\/[^/]+$/.test(written) ? `${written}/` : written).flatMap(
        (place) => scriptAt(repository, place) ?? [],
      );
  return files.length === 1 ? files[0] : undefined;
}

/** The text of a module, with that of each whose names it passes on. Nothing, if some are unknown. */
export const textOfModule = (repository: Repository, route: string): string | undefined =>
  repository.remember("module-texts", route, () => {
    const [files, texts] = [new Set([route]), [] as string[]];
    for (const file of files) {
      const text = repository.read(join(repository.root, file))?.text;
      if (!text || files.size > MAX_FILES || /\bimport \*$|^def __getattr__/m.test(text))
        return undefined;
      texts.push(text);
      for (const [, from = ""] of text.matchAll(/^export (?:type )?\* from ["']([^"']+)/gm)) {
        const next = from.startsWith(".") && scriptAt(repository, posix.join(file, "..", from));
        if (!next) return undefined;
        files.add(next);
      }
    }
    return texts.join("\n");
  });
