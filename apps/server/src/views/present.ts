import { basename, dirname, resolve, sep } from "node:path";
import type { Diagnostic } from "@lorewalk/core";
import { oncePer, remembered } from "@lorewalk/core/internal";
import type { Cap } from "@lorewalk/workspace";
import { HttpError } from "../errors.ts";
import { guardOf } from "../privacy/guard.ts";
import type { Audience } from "../queries/query.ts";
import type { Finding, Limit, Place } from "./types.ts";

/** An ignored file may hold secrets, as .env does. These names are meant to be read. */
const READABLE_IF_IGNORED = /\.(?:md|mdc|markdown)$|HOOKS\.ya?ml$/i;

/** A message quotes where a link points. A report names no folder of the machine that made it. */
const QUOTED_FOLDERS = /"(?:\/|[A-Z]:\\)[^"\n]*[\\/]/g;

function remembering<T>(compute: (key: string) => T): (key: string) => T {
  const results = new Map<string, T>();
  return (key) => remembered(results, key, compute);
}

function createPresenter(audience: Audience) {
  const { workspace, isShared } = audience;
  const { root, overview } = workspace;
  const prefix = root.endsWith(sep) ? root : root + sep;
  const short = (path: string): string =>
    path.startsWith(prefix)
      ? path.slice(prefix.length).replaceAll(sep, "/")
      : path === root
        ? "."
        : path;
  const isListed = (path: string): boolean => isShared?.(path) ?? true;
  const rootAsWord = new RegExp(`(?<![\\w./-])${prefix.replace(/\W/g, "\\$&")}`, "g");
  const prose = (text: string): string => {
    const own = text.includes(prefix) ? text.replace(rootAsWord, "") : text;
    return isShared && own.includes('"') ? own.replace(QUOTED_FOLDERS, '"…/') : own;
  };
  const place = ({ path, line }: Place): Place => ({ path: short(path), line });
  /** Throws if nothing is there. What lies outside may not even be tested for. */
  const isFile = (path: string): boolean => {
    const target = resolve(root, path);
    if (!overview.isOwn(dirname(target)) || overview.entries(target)) return false;
    if (overview.entries(dirname(target))?.some(({ name }) => name === basename(target)))
      return true;
    throw new HttpError(404, `There is no folder or file "${path}".`);
  };
  return {
    short,
    isListed,
    prose,
    /** For an agent's own text, where the root may follow `file://`. */
    unrooted: (text: string): string => text.replaceAll(prefix, ""),
    place,
    full: (path: string): string => resolve(root, path),
    isFile,
    /** An address may name a file to read, and no folder to start in. */
    folder: (path = ""): string => (path && !isFile(path) ? resolve(root, path) : workspace.dir),
    limit: ({ name, description, unit, limit, used, path }: Cap): Limit => {
      return { name, description, unit, limit, used, path: path && short(path) };
    },
    findings: (diagnostics: readonly Diagnostic[]): Finding[] =>
      diagnostics
        .filter(({ path }) => isListed(path))
        .map(({ rule, severity, path, line, message, hint }) => {
          return {
            rule,
            severity,
            ...place({ path, line }),
            message: prose(message),
            hint: hint && prose(hint),
          };
        }),
    async text(path: string): Promise<{ text?: string; problem?: string }> {
      if (guardOf(audience)(path)) {
        return {
          problem: "It is outside the repository. Start the server with --with-private to see it.",
        };
      }
      const file = await overview.text(path);
      const isOwn =
        (await overview.shared())(path) && !/(?:^|\/)\.git\//.test(short(overview.realPath(path)));
      const isReadable =
        READABLE_IF_IGNORED.test(path) && READABLE_IF_IGNORED.test(overview.realPath(path));
      if (file.problem) return { problem: prose(file.problem) };
      if (isOwn || (isReadable && !isShared)) return file;
      return { problem: "It is not among the repository's shared files, and may hold secrets." };
    },
  };
}

type Presenter = ReturnType<typeof createPresenter>;

/** A report asks about the same few paths many thousand times, and nothing changes meanwhile. */
function forReport(plain: Presenter): Presenter {
  const { short, full, text } = plain;
  return { ...plain, short: remembering(short), full: remembering(full), text: remembering(text) };
}

/** Turns the workspace's paths into the page's, and back. */
export const presenter = oncePer((audience: Audience): Presenter => {
  const plain = createPresenter(audience);
  return audience.isShared ? forReport(plain) : plain;
});
