/* The claims of mentions that name a module, and give no path to it. */
import { dirname, join, posix } from "node:path";
import { linesOf } from "@lorewalk/syntax/markdown";
import { lastSegment } from "../file-index.ts";
import { MADE_LATER } from "../paths.ts";
import type { PathLookup } from "./lookup.ts";
import type { Mention } from "./mention.ts";
import { isOwnPython, tailOfModule } from "./modules.ts";
import { importIn, packagesOf, placesOfImport } from "./packages.ts";
import { ask, historySigns, type PathClaim } from "./path-history.ts";

const EXPORTS = ["type", "interface", "const", "function", "class", "enum"];

/** A word such as `engine`, at the head of an item whose neighbours are headed by folders. */
export function labelClaim(
  lookup: PathLookup,
  mention: Mention,
  nearby: Mention[],
): PathClaim | undefined {
  const peers = nearby.filter(
    ({ form, line, column }) =>
      form === "label" && column === mention.column && Math.abs(line - mention.line) <= 4,
  );
  if (peers.length < 3) return undefined;
  const { index, root } = lookup.repository;
  const parentsOf = ({ path }: Mention): string[] =>
    index
      .withStem(path)
      .filter((route) => lastSegment(route) === path)
      .map((route) => posix.dirname(route));
  const parents = peers.flatMap(parentsOf);
  const isShared = (folder: string): boolean =>
    parents.filter((other) => other === folder).length >= Math.max(2, peers.length / 2);
  const folders = [...new Set(parents)].filter(isShared);
  const isThere = (folder: string): boolean =>
    index.withStem(mention.path).some((route) => posix.dirname(route) === folder) ||
    lookup.repository.isIgnored(join(root, folder, mention.path));
  if (folders.length === 0 || folders.some(isThere)) return undefined;
  const neighbours = parents.filter((one) => one === folders[0]).length;
  return {
    question: () => ask(lookup, mention, { bases: folders.map((one) => one.replace(/^\.$/, "")) }),
    signs: (answer) => ({
      ...historySigns(lookup, mention, answer),
      "among-real-names": () => neighbours >= Math.max(4, peers.length - 1),
    }),
  };
}

/** An import in a code sample. Most are made up, unless the name that it imports is real. */
export function aliasClaim(lookup: PathLookup, mention: Mention): PathClaim | undefined {
  const { repository, document } = lookup;
  const written = mention.path.replace(/\.js$/, "");
  if (/^@[^/]+\/[^/]+$/.test(written)) return undefined;
  const places = placesOfImport(repository, written);
  const rest = { ...mention, path: written.replace(/^(?:@[^/]+\/)?[^/]+\//, "") };
  if (places.length === 0 && !/^[@~]\//.test(written)) return undefined;
  if (!rest.path.includes("/") && places.length === 0) return undefined;
  if ([rest.path, ...places].some((path) => lookup.exists({ ...rest, path }))) return undefined;
  const { names } = importIn(linesOf(document)[mention.line - 1]?.text ?? "");
  // A made-up module has the name of what is imported from it.
  const real = names.filter(({ name }) => !written.endsWith(`/${name}`));
  const texts = real.flatMap(({ name }) => EXPORTS.map((kind) => `export ${kind} ${name}`));
  const isAliased = /^[@~#$]\//.test(written);
  const hasFolder = isAliased && places.some((place) => repository.index.exists(dirname(place)));
  return {
    texts: hasFolder ? texts : [],
    question: () =>
      ask(lookup, rest, places.length > 0 ? { routes: places, bases: [""] } : { within: "" }),
    signs: (answer, homeOf) => ({
      ...historySigns(lookup, mention, answer),
      "made-later": () =>
        MADE_LATER.test(written) ||
        places.some((one) => repository.isIgnored(join(repository.root, one))),
      "defined-elsewhere": () => {
        const text = hasFolder && texts.find((one) => /[a-z][A-Z]/.test(one) && homeOf(one));
        return !!text && { hint: `${text.split(" ").at(-1)} is in ${homeOf(text)}.` };
      },
    }),
  };
}

/** Only history can show that a module's name was that of a file or folder here. */
export function moduleClaim(lookup: PathLookup, mention: Mention): PathClaim | undefined {
  const { repository } = lookup;
  const { path: name } = mention;
  const tail = { ...mention, path: tailOfModule(name) };
  const isPython = name.includes(".");
  if ((isPython && !isOwnPython(repository, name)) || lookup.exists(tail)) return undefined;
  if (packagesOf(repository).some((one) => one.name === name)) return undefined;
  // A manifest may give the old name to a folder of another.
  const names = isPython ? [] : [name, name.replace(/^:/, "")];
  const texts = names.flatMap((one) => [`"${one}"`, `'${one}'`]);
  return {
    texts,
    question: () => ask(lookup, tail, { within: "", isFolder: !isPython }),
    signs: (answer, homeOf) => ({
      ...historySigns(lookup, mention, answer),
      "still-in-source": () => texts.some((text) => homeOf(text)),
    }),
  };
}
