import { basename, dirname, isAbsolute, join, parse, resolve, sep } from "node:path";
import { LIMITS } from "@lorewalk/core";
import { ancestorsOf, compareCodePoints, remembered } from "@lorewalk/core/internal";
import { MISSING, SPECIAL, tooLarge } from "./errors.ts";
import type { Backend, FileInfo, FolderEntry, ReadResult, Source } from "./source.ts";

/** Linux gives up after as many links on the way to one file. */
const MAX_LINKS = 40;
const SEPARATORS = sep === "/" ? "/" : /[\\/]/;

/** `join` would normalise the whole path again, which is most of the cost of a lookup. */
const childOf = (folder: string, name: string): string =>
  folder.endsWith(sep) ? folder + name : folder + sep + name;

/** Adds link resolution, the size limit and the cache to a backend. */
export function createSource(backend: Backend, defaultMaxBytes: number = LIMITS.fileBytes): Source {
  const infos = new Map<string, FileInfo | undefined>();
  const listings = new Map<string, readonly FolderEntry[] | undefined>();
  const contents = new Map<string, ReadResult>();
  const realPaths = new Map<string, string | undefined>();
  const infoOf = (path: string): FileInfo | undefined =>
    remembered(infos, path, () => backend.lstat(path));

  /** Follows `route` from the real folder `from`, as the kernel does: `..` after links. */
  function follow(from: string, route: string): string | undefined {
    let current = from;
    let links = 0;
    const pending = [route];
    for (let part = pending.pop(); part !== undefined; part = pending.pop()) {
      if (isAbsolute(part)) {
        current = resolve(current, parse(part).root);
        part = part.slice(parse(part).root.length);
      }
      const [name = "", ...rest] = part.split(SEPARATORS);
      pending.push(...rest.reverse());
      if (infoOf(current)?.type !== "directory") return undefined;
      const next = join(current, name);
      const info = infoOf(next);
      if (!info) return undefined;
      if (info.type !== "link") {
        current = next;
        continue;
      }
      const target = backend.readLink(next);
      if (target === undefined || ++links > MAX_LINKS) return undefined;
      pending.push(target);
    }
    return current;
  }

  /** One step down from a real folder. Nearly always it is a plain entry, and no link. */
  function step(folder: string, name: string): string | undefined {
    if (name === "." || name === "..") return follow(folder, name);
    const path = childOf(folder, name);
    const type = infoOf(path)?.type;
    return type === "link" ? follow(folder, name) : type && path;
  }

  function realPath(path: string): string | undefined {
    const known = realPaths.get(path);
    if (known !== undefined) return known;
    // Climb to the nearest known folder in a loop: a path may have thousands of segments.
    const unknown: string[] = [];
    let at = path;
    for (let up = dirname(at); up !== at && !realPaths.has(at); at = up, up = dirname(at)) {
      unknown.push(at);
    }
    let real = realPaths.has(at) ? realPaths.get(at) : resolve(at);
    for (const next of unknown.reverse()) {
      real &&= step(real, basename(next));
      realPaths.set(next, real);
    }
    return real;
  }

  /** The path with its folders made real, and its last segment as it is. */
  function located(path: string): string | undefined {
    const folder = realPath(dirname(path));
    const name = basename(path);
    return folder && (/^\.{0,2}$/.test(name) ? join(folder, name) : childOf(folder, name));
  }

  function lstat(path: string): FileInfo | undefined {
    const place = located(path);
    return place === undefined ? undefined : infoOf(place);
  }

  function readLink(path: string): string | undefined {
    return lstat(path)?.type === "link" ? backend.readLink(located(path) as string) : undefined;
  }

  function stat(path: string): FileInfo | undefined {
    const real = realPath(path);
    return real === undefined ? undefined : infoOf(real);
  }

  function read(path: string, { maxBytes = defaultMaxBytes } = {}): ReadResult {
    const real = realPath(path);
    const info = stat(path);
    if (real === undefined || !info) {
      const target = readLink(path);
      if (target === undefined) return MISSING;
      const reason = `is a link to "${target}", which leads nowhere`;
      return { ok: false, problem: "broken-link", reason };
    }
    if (info.type === "directory") {
      return { ok: false, problem: "directory", reason: "is a folder, not a file" };
    }
    if (info.type !== "file") return SPECIAL;
    if (info.size > maxBytes) return tooLarge(info.size, maxBytes);
    return remembered(contents, real, () => {
      const bytes = backend.read(real, maxBytes);
      return "ok" in bytes ? bytes : { ok: true, bytes, realPath: real };
    });
  }

  function list(path: string): readonly FolderEntry[] | undefined {
    const real = realPath(path);
    if (real === undefined || infoOf(real)?.type !== "directory") return undefined;
    return remembered(listings, real, () =>
      backend.list(real)?.toSorted((a, b) => compareCodePoints(a.name, b.name)),
    );
  }

  /** A path that was first looked at after it was made is missing from the older listings. */
  const isListed = (path: string): boolean =>
    ancestorsOf(path).every((step, i) => {
      const name = basename(step);
      return i === 0 || (listings.get(dirname(step))?.some((entry) => entry.name === name) ?? true);
    });

  function invalidate(path?: string): void {
    const stale = path === undefined ? undefined : (located(path) ?? path);
    backend.invalidate?.(stale);
    if (stale !== undefined && infos.get(stale)?.type === "file" && isListed(stale)) {
      // An edit is the usual change, and leaves every listing and resolved path as it was.
      const info = backend.lstat(stale);
      if (info?.type === "file") {
        infos.set(stale, info);
        contents.delete(stale);
        return;
      }
    }
    const below = stale?.endsWith(sep) ? stale : `${stale}${sep}`;
    // Any path may lead through the changed entry, so no resolved path is kept.
    realPaths.clear();
    for (const cache of [infos, listings, contents]) {
      for (const key of cache.keys()) {
        if (stale === undefined || key === stale || key.startsWith(below)) cache.delete(key);
      }
    }
    // The folders above may have come or gone with it.
    for (const folder of stale === undefined ? [] : ancestorsOf(stale)) {
      infos.delete(folder);
      listings.delete(folder);
    }
  }

  return { lstat, stat, readLink, realPath, list, read, invalidate };
}
