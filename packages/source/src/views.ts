import { basename, dirname, join } from "node:path";
import { createSource } from "./cached.ts";
import type { Backend, FileInfo, FolderEntry, ReadOptions, Source } from "./source.ts";

/** Hands on the base's own `bytes` objects, so that work keyed on them is shared between views. */
export function backendOf(base: Source): Backend {
  return {
    lstat: base.lstat,
    readLink: base.readLink,
    list: base.list,
    invalidate: base.invalidate,
    read(path, maxBytes) {
      const result = base.read(path, { maxBytes });
      return result.ok ? result.bytes : result;
    },
  };
}

/**
 * `base` without the entries that `keep` rejects. A link that leads through one dangles.
 * Invalidating a view invalidates its base, but not the other way round.
 */
export function restrictSource(
  base: Source,
  keep: (path: string, type: FileInfo["type"]) => boolean,
  { maxBytes }: ReadOptions = {},
): Source {
  const backend: Backend = {
    ...backendOf(base),
    lstat(path) {
      const info = base.lstat(path);
      return info && keep(path, info.type) ? info : undefined;
    },
    list: (path) => base.list(path)?.filter(({ name, type }) => keep(join(path, name), type)),
  };
  return createSource(backend, maxBytes);
}

/** Absolute paths, with real folders, to a file's bytes, a link's target, or `null` for removed. */
export type Overlay = ReadonlyMap<string, Uint8Array | { link: string } | null>;

/** `base` as it would be after some edits. Nothing is written. */
export function overlaySource(
  base: Source,
  edits: Overlay,
  { maxBytes }: ReadOptions = {},
): Source {
  const under = backendOf(base);
  const added = new Map<string, Set<string>>();
  for (const [path, content] of edits) {
    for (let step = path; content && step !== dirname(step); step = dirname(step)) {
      const names = added.get(dirname(step));
      // The folders above one that is known are known too.
      if (names?.add(basename(step))) break;
      added.set(dirname(step), new Set([basename(step)]));
    }
  }
  const lstat = (path: string): FileInfo | undefined => {
    const content = edits.get(path);
    if (content === null) return undefined;
    if (content instanceof Uint8Array) return { type: "file", size: content.length, id: path };
    if (content) return { type: "link", size: content.link.length, id: path };
    return (
      base.lstat(path) ?? (added.has(path) ? { type: "directory", size: 0, id: path } : undefined)
    );
  };
  const backend: Backend = {
    lstat,
    invalidate: base.invalidate,
    readLink(path) {
      const content = edits.get(path);
      return content && "link" in content ? content.link : base.readLink(path);
    },
    list(path) {
      const names = new Set([
        ...(base.list(path) ?? []).map(({ name }) => name),
        ...(added.get(path) ?? []),
      ]);
      return [...names].flatMap((name): FolderEntry[] => {
        const type = lstat(join(path, name))?.type;
        return type ? [{ name, type }] : [];
      });
    },
    read(path, limit) {
      const content = edits.get(path);
      return content instanceof Uint8Array ? content : under.read(path, limit);
    },
  };
  return createSource(backend, maxBytes);
}

/** `top`, with the entries of `bottom` that it lacks and that `showsThrough`. */
export function layerSources(
  top: Source,
  bottom: Source,
  showsThrough: (path: string) => boolean,
  { maxBytes }: ReadOptions = {},
): Source {
  const [upper, lower] = [backendOf(top), backendOf(bottom)];
  const layerOf = (path: string): Backend =>
    !top.lstat(path) && showsThrough(path) ? lower : upper;
  const backend: Backend = {
    lstat: (path) => layerOf(path).lstat(path),
    readLink: (path) => layerOf(path).readLink(path),
    read: (path, limit) => layerOf(path).read(path, limit),
    list: (path) => [
      ...(top.list(path) ?? []),
      ...(bottom.list(path) ?? []).filter(({ name }) => layerOf(join(path, name)) === lower),
    ],
    invalidate(path) {
      top.invalidate(path);
      bottom.invalidate(path);
    },
  };
  return createSource(backend, maxBytes);
}
