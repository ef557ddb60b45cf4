import { isAbsolute, sep } from "node:path";
import type { WalkOptions } from "@lorewalk/walker";
import type { Session } from "../session.ts";
import { scanTargets } from "./catalog.ts";
import { followsLink } from "./skill-links.ts";
import type { ScanOptions } from "./types.ts";

/** The walker refuses such an entry. A stored configuration may have one, and must still open. */
const NAMES_NO_FOLDER = /^[./]*$|(?:^|\/)\.\.(?:\/|$)|\\/;

/** A path in the configuration is from the repository's root, wherever the walk starts. */
function fromRoot(root: string, entry: string): string {
  if (!entry.slice(0, -1).includes("/") || entry.startsWith("**/")) return entry;
  const escaped = root.replaceAll(sep, "/").replace(/[*?[\]{}()]/g, "\\$&");
  return `${escaped}/${isAbsolute(entry) ? entry.slice(1) : entry}`;
}

/** The walker's options: a flag beats the configuration, which beats the default. */
export function walkOptions(
  session: Session,
  options: ScanOptions,
  defaults: { names: readonly string[]; hidden: readonly string[] } = scanTargets(session.catalog),
): WalkOptions & { names: readonly string[] } {
  const configured = session.config.walk ?? {};
  const { globs, tracked, ignore, strategy, workers, signal, onProgress } = options;
  const findsByGlob = globs?.some((glob) => !/^!(?!\()/.test(glob));
  const excluded = configured.exclude
    ?.filter((entry) => !NAMES_NO_FOLDER.test(entry))
    .map((entry) => fromRoot(session.root, entry));
  return {
    names: options.names?.length ? options.names : findsByGlob ? [] : defaults.names,
    exclude: [...(excluded ?? ["node_modules"]), ...(options.exclude ?? [])],
    excludeUnlessTracked: configured.excludeUnlessTracked,
    hidden: (options.hidden ?? configured.hidden) || defaults.hidden,
    maxDepth: options.maxDepth ?? configured.maxDepth,
    maxDirs: options.maxDirs ?? configured.maxDirs,
    cacheDir: options.cache === false ? undefined : session.cacheDir,
    home: session.home,
    env: session.env,
    followLinks: (link) => followsLink(session, link),
    ...{ globs, tracked, ignore, strategy, workers, signal, onProgress },
  };
}
