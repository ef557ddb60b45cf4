/** The filters that judge paths: `scope`, `paths`, and the forms that `commandPattern` sees. */
import { dirname, isAbsolute, resolve, sep } from "node:path";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { globPattern, isBare } from "@lorewalk/syntax/glob";
import { SHELL_LIMITS } from "@lorewalk/syntax/shell";
import { isGuard } from "../hook.ts";
import type { Hook } from "../types.ts";
import { blurred, isGarbled } from "./garbled.ts";
import { expandHome, type Place } from "./places.ts";
import { realForm } from "./real-path.ts";
import type { Run } from "./run.ts";

/** These systems usually open a file whatever the case of its letters. */
const FOLDS_CASE = process.platform === "win32" || process.platform === "darwin";
const fold = (path: string): string => (FOLDS_CASE ? path.toLowerCase() : path).normalize("NFC");

/** A few large folders may take as long as they need. */
const UNTIMED_FOLDERS = 16;

const formsOf = ({ normal, real }: Place): string[] => (normal === real ? [real] : [normal, real]);

export const folderOf = (hook: Hook): string => realForm(dirname(hook._source));

export const isAbout = (run: Run, folder: string): boolean =>
  run.places().all.some((place) => formsOf(place).some((form) => isInside(form, folder)));

/** A glob as the folder that it starts in, and the rest. `./` keeps the rest at that depth. */
interface Split {
  base: string;
  rest?: string;
}

function split(glob: string, folder: string, isDeep: boolean, home?: string): Split {
  if (isDeep && isBare(glob) && !/^(?:~|\.\.?|\*\*)$|^\$/.test(glob))
    return { base: folder, rest: glob };
  const steps = expandHome(glob, home).split("/");
  const first = steps.findIndex((step) => /[*?[{]/.test(step));
  const fixed = (first < 0 ? steps : steps.slice(0, first)).join("/");
  const base = resolve(folder, fixed || (glob.startsWith("/") ? "/" : "."));
  const rest = first < 0 ? "" : steps.slice(first).join("/").replace(/\/+$/, "");
  return rest === "" || rest === "**" ? { base } : { base, rest: `./${rest}` };
}

/** The paths among `paths` that a glob covers. */
function covered({ base, rest }: Split, paths: string[], run: Run): string[] | "timeout" {
  const formOf = (path: string): string =>
    isGarbled(base + rest) ? blurred(fold(path)) : fold(path);
  const bases = [...new Set([base, realForm(base)])].map(formOf);
  const routes = paths.map((path) => {
    const form = formOf(path);
    return bases.filter((each) => isInside(form, each)).map((each) => relativePosix(each, form));
  });
  if (rest === undefined || routes.every((each) => each.length === 0))
    return paths.filter((_, i) => routes[i]?.length);
  const hits = run.filter(globPattern(fold(rest)), routes.flat());
  return hits === "timeout"
    ? hits
    : paths.filter((_, i) => routes[i]?.some((route) => hits.has(route)));
}

/**
 * A place that some glob covers, and no `!glob` leaves out. For a guard, the files below a folder
 * count too, if the call goes through them.
 */
export async function placeUnder(
  globs: readonly string[],
  given: readonly Place[],
  hook: Hook,
  run: Run,
): Promise<Place | undefined | "timeout" | "limit"> {
  const guards = isGuard(hook, run.context.point);
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const splitAll = (list: string[], isDeep: boolean): Split[] =>
    list.map((glob) => split(glob.replace(/^!/, ""), folderOf(hook), isDeep, run.options.home));
  const includes = splitAll(wanted.length > 0 || globs.length === 0 ? wanted : ["**"], guards);
  // An exception goes deep only with the glob that it is an exception to.
  const excludes = splitAll(
    globs.filter((glob) => glob.startsWith("!")),
    guards && wanted.some(isBare),
  );
  const firstOf = (places: readonly Place[]): Place | undefined | "timeout" => {
    const paths = [...new Set(places.flatMap(formsOf))];
    const left = new Set<string>();
    for (const glob of [...includes, ...excludes]) {
      const leavesOut = excludes.includes(glob);
      const found = covered(glob, leavesOut ? [...left] : paths, run);
      if (found === "timeout") return found;
      for (const path of found) left[leavesOut ? "delete" : "add"](path);
    }
    return places.find((place) => formsOf(place).some((form) => left.has(form)));
  };
  // A command is not about its folder just by running there, and a search is about what it prints.
  const named = firstOf(
    given.filter(
      ({ isWorkingFolder, below, path }) =>
        !isWorkingFolder && !(below && (path === "." || below.only)),
    ),
  );
  const folders = given.filter(({ below }) => below);
  if (named || !guards || folders.length === 0) return named;
  const { reachedBelow } = await import("./below.ts");
  const deadline = Date.now() + SHELL_LIMITS.seconds * 1000;
  for (const [i, folder] of folders.entries()) {
    if (i >= UNTIMED_FOLDERS && Date.now() > deadline) return "limit";
    for (const { base, rest } of includes) {
      const glob = rest && isBare(rest) ? `**/${rest}` : rest?.slice(2);
      const found = firstOf(await reachedBelow(folder, realForm(base), glob, run));
      if (found) return found;
    }
  }
  return undefined;
}

/** Such as `^(?!/repo/src/)` or `^(?!git )`, which another form of a path or a command would satisfy. */
export const EXCEPTS_A_START = /^\^(?:\\s[*+]?|\((?:\?:)?)*\(\?!/;

/** Each way to write these files, for `pattern` to be tried on. */
export function pathSubjects(
  pattern: string,
  places: readonly Place[],
  hook: Hook,
  run: Run,
): string[] {
  const bases = [run.workspaceRoot, folderOf(hook)];
  const forms = places.flatMap((place) => {
    const absolute = formsOf(place).flatMap((form) => [form, form.replaceAll(sep, "/")]);
    const from = (base: string): string[] =>
      formsOf(place).flatMap((form) => (isInside(form, base) ? relativePosix(base, form) : []));
    if (!EXCEPTS_A_START.test(pattern)) return [...absolute, ...bases.flatMap(from)];
    if (isAbsolute(place.path)) return formsOf(place);
    return formsOf(place).map((form) => relativePosix(run.places().folder, form));
  });
  return [...new Set([...places.flatMap(({ path, folder }) => (folder ? [] : path)), ...forms])];
}
