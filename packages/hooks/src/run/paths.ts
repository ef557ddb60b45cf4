/** The filters that judge paths: `scope`, `paths`, and the forms that `commandPattern` sees. */

import { dirname, isAbsolute, resolve, sep } from "node:path";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { globPattern } from "@lorewalk/syntax/glob";
import type { Hook } from "../types.ts";
import { blurred, isGarbled } from "./garbled.ts";
import { expandHome, namedPaths, type Place, realForm } from "./places.ts";
import type { Run } from "./run.ts";

/** These systems usually open a file whatever the case of its letters. */
const FOLDS_CASE = process.platform === "win32" || process.platform === "darwin";
const fold = (path: string): string => (FOLDS_CASE ? path.toLowerCase() : path).normalize("NFC");

const formsOf = ({ normal, real }: Place): string[] => (normal === real ? [real] : [normal, real]);

export const folderOf = (hook: Hook): string => realForm(dirname(hook._source));

export const isAbout = (run: Run, folder: string): boolean =>
  run.places().all.some((place) => formsOf(place).some((form) => isInside(form, folder)));

/** A glob as the real folder that it starts in, and a pattern for the rest. */
function compile(glob: string, folder: string, home?: string): [base: string, rest?: string] {
  const steps = expandHome(glob, home).split("/");
  const first = steps.findIndex((step) => /[*?[{]/.test(step));
  const fixed = (first < 0 ? steps : steps.slice(0, first)).join("/");
  const base = resolve(folder, fixed || (glob.startsWith("/") ? "/" : "."));
  const rest = first < 0 ? "" : steps.slice(first).join("/").replace(/\/+$/, "");
  if (rest === "" || rest === "**") return [base];
  return [base, globPattern(`./${fold(rest)}`)];
}

/** The paths among `paths` that `glob` covers. */
function covered(glob: string, paths: string[], hook: Hook, run: Run): Set<string> | "timeout" {
  const [base, rest] = compile(glob, folderOf(hook), run.options.home);
  const formOf = (path: string): string => (isGarbled(glob) ? blurred(fold(path)) : fold(path));
  const bases = [...new Set([base, realForm(base)])].map(formOf);
  const found = new Set<string>();
  for (const path of paths) {
    const inside = bases.filter((each) => isInside(formOf(path), each));
    const routes = inside.map((each) => relativePosix(each, formOf(path)));
    const holds = routes.length > 0 && (rest === undefined || run.test(rest, routes));
    if (holds === "timeout") return holds;
    if (holds) found.add(path);
  }
  return found;
}

/** Whether the event is about a path that some glob covers, and no `!glob` leaves out. */
export function pathsHold(globs: readonly string[], hook: Hook, run: Run): boolean | "timeout" {
  const { named, all } = run.places();
  // A command is not about its folder just by running there.
  const places = named ? all : all.filter(({ written }, i) => i > 0 || written !== ".");
  const paths = [...new Set(places.flatMap(formsOf))];
  const negated = globs.filter((glob) => glob.startsWith("!"));
  const wanted = globs.filter((glob) => !negated.includes(glob));
  const left = new Set<string>();
  for (const glob of [...(wanted.length > 0 || globs.length === 0 ? wanted : ["**"]), ...negated]) {
    const leavesOut = glob.startsWith("!");
    const found = covered(glob.slice(leavesOut ? 1 : 0), leavesOut ? [...left] : paths, hook, run);
    if (found === "timeout") return found;
    for (const path of found) left[leavesOut ? "delete" : "add"](path);
  }
  return left.size > 0;
}

/** Such as `^(?!/repo/src/)`, which any relative form of a path would satisfy. */
const EXCEPTS_A_START = /^\^(?:\((?:\?:)?)*\(\?!/;

/** Each way to write the files that the tool names, for `pattern` to be tried on. */
export function pathSubjects(pattern: string, hook: Hook, run: Run): string[] {
  const bases = [run.workspaceRoot, folderOf(hook)];
  const forms = run.places().all.flatMap((place) => {
    const absolute = formsOf(place).flatMap((form) => [form, form.replaceAll(sep, "/")]);
    const from = (base: string): string[] =>
      formsOf(place).flatMap((form) => (isInside(form, base) ? relativePosix(base, form) : []));
    if (!EXCEPTS_A_START.test(pattern)) return [...absolute, ...bases.flatMap(from)];
    if (isAbsolute(place.written)) return formsOf(place);
    return formsOf(place).map((form) => relativePosix(run.places().folder, form));
  });
  return [...new Set([...namedPaths(run.context), ...forms])];
}
