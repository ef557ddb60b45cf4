/* What a repository's manifests and version files say of its languages and dependencies. */
import { oncePer } from "@lorewalk/core/internal";
import { lastSegment } from "../file-index.ts";
import { isSample } from "../paths.ts";
import type { Manifest, Pin } from "./manifest.ts";
import { keysOf } from "./names.ts";
import { READERS } from "./readers.ts";

const patternOf = (names: string): RegExp => new RegExp(`(?:^|/)(?:${names})$`);
const ANY = patternOf(READERS.map(([name]) => name).join("|"));
const PATTERNS = READERS.map(([name, read]) => [patternOf(name), read] as const);
/** Below a folder, manifests count level by level, for as long as they are no more than this. */
const FEW = 16;

const NAME = new RegExp(`^(?:${READERS.map(([name]) => name).join("|")})$`);

// Perf: this is asked of every file, and few names have a folder in them.
export const isManifest = (path: string): boolean =>
  NAME.test(lastSegment(path)) || (/\.(?:toml|properties|txt|in)$/.test(path) && ANY.test(path));

/** The folder that a manifest is for, with a `/` at its end, or "" for the root. */
export const folderOf = (path: string): string =>
  path.slice(0, NAME.test(lastSegment(path)) ? path.lastIndexOf("/") + 1 : `/${path}`.search(ANY));

export function readManifest(path: string, text: string): Manifest {
  const { pins = [], variables = {} } = PATTERNS.find(([name]) => name.test(path))?.[1](text) ?? {};
  return { pins: pins.map((pin) => ({ ...pin, path })), variables };
}

/** Those of `paths` that a document about `folder` may speak of: the ones above it, and its main ones. */
export function manifestsFor(folder: string, paths: readonly string[]): string[] {
  const folders = new Map(paths.map((path) => [path, folderOf(path)]));
  const depthOf = (path: string): number => (folders.get(path) as string).split("/").length;
  const above = paths.filter((path) => folder.startsWith(folders.get(path) as string));
  const below = paths
    .filter((path) => path.startsWith(folder) && !above.includes(path))
    .filter((path) => !isSample(path.slice(folder.length)))
    .sort((a, b) => depthOf(a) - depthOf(b));
  const tooDeep = below[FEW]
    ? Math.max(depthOf(below[FEW]), folder.split("/").length + 2)
    : Infinity;
  const isApplication = (path: string): boolean =>
    /^apps?\/[^/]+\/$/.test(folderOf(path).slice(folder.length));
  return [...above, ...below.filter((path) => depthOf(path) < tooDeep || isApplication(path))];
}

const byKey = oncePer(({ pins }: Manifest): Map<string, Pin[]> => {
  const index = new Map<string, Pin[]>();
  for (const pin of pins)
    for (const key of keysOf(pin.name)) if (!index.get(key)?.push(pin)) index.set(key, [pin]);
  return index;
});

/** What the manifests say under the first of `keys` that they know, with variables filled in. */
export function pinsIn(manifests: readonly Manifest[], keys: readonly string[]): Pin[] {
  const expand = (name: string, own: Manifest): string =>
    [own, ...manifests].find(({ variables }) => Object.hasOwn(variables, name))?.variables[name] ??
    "";
  for (const key of keys) {
    const pins = manifests.flatMap((manifest) =>
      (byKey(manifest).get(key) ?? []).map((pin) => {
        const [, variable] = /^\$[{(]?([\w.-]+)[})]?$/.exec(pin.version) ?? [];
        return variable ? { ...pin, version: expand(variable, manifest) } : pin;
      }),
    );
    if (pins.length > 0) return pins;
  }
  return [];
}
