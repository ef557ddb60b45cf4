/* Which guarded files a call reaches when it goes through a folder, as `rm -r` and a search do. */
import { isAbsolute } from "node:path";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { diskSource, readText, type Source } from "@lorewalk/source";
import { globMatcher } from "@lorewalk/syntax/glob";
import { walk } from "@lorewalk/walker";
import type { Place } from "./places.ts";
import type { Run } from "./run.ts";
import type { Reach } from "./uses.ts";

/** Past this many guarded files in one search, the rest are taken to match. */
const MAX_SEARCHED = 2000;

/** The files that a glob covers in `folder`. It has the fixed start `base`, and then `rest`. */
async function filesOf(
  base: string,
  rest: string | undefined,
  folder: string,
  ignore: boolean,
  run: Run,
) {
  const { home, env, signal } = run.options;
  const from = isInside(base, folder) ? folder : base;
  const start = relativePosix(from, base).replace(/[^\p{L}\p{N}/._ -]/gu, "\\$&");
  const glob = [start, rest?.replace(/[()|+!]/g, "\\$&")].filter(Boolean).join("/");
  const globs = glob ? [glob, `${glob}/**`] : ["**"];
  const exclude = `${base}/${rest}`.includes("node_modules") ? [] : undefined;
  const { files } = await walk(from, {
    globs,
    ignore,
    exclude,
    hidden: true,
    followLinks: false,
    home,
    env,
    signal,
  });
  return files.map(({ path }) => path).filter((path) => isInside(path, folder));
}

function filterOf({ globs = [] }: Reach, folder: string): (file: string) => boolean {
  const tests = (wanted: boolean) =>
    globs
      .filter((glob) => glob.startsWith("!") !== wanted)
      .map((glob) => glob.replace(/^!/, ""))
      .map((glob) => (isAbsolute(glob) ? `./${relativePosix(folder, glob)}` : glob))
      .map((glob) => globMatcher(/^\.\/?$/.test(glob) ? "**" : glob));
  const [only, without] = [tests(true), tests(false)];
  return (file) => {
    const route = relativePosix(folder, file);
    return (
      (only.length === 0 || only.some((test) => test(route))) &&
      !without.some((test) => test(route))
    );
  };
}

/** Each tool has its own dialect, so a pattern is tried as text, as a basic and as an extended expression. */
function wouldPrint(
  file: string,
  { patterns = [], keepsCase }: Reach,
  source: Source,
  run: Run,
): boolean {
  const read = readText(source, file);
  if (!read.ok) return read.problem === "too-large";
  const fold = (text: string): string => (keepsCase ? text : text.toLowerCase());
  return patterns.some((pattern) => {
    if (/\[:\w+:\]|\\[pP<>AzZ]/.test(pattern) || fold(read.text).includes(fold(pattern)))
      return true;
    const basic = pattern.replace(/\\?[|(){}+?]/g, (sign) =>
      sign.length > 1 ? sign.slice(1) : `\\${sign}`,
    );
    const answers = [pattern, basic].map((form) => {
      try {
        return run.test(form, [read.text], keepsCase ? "m" : "im") !== false;
      } catch {
        return undefined;
      }
    });
    return (
      answers.includes(true) ||
      (answers[0] === undefined && (pattern.includes("(?") || answers[1] === undefined))
    );
  });
}

/** The files of one glob that the call reaches below `place`, each as a place of its own. */
export async function reachedBelow(
  place: Place,
  base: string,
  rest: string | undefined,
  run: Run,
): Promise<Place[]> {
  const { below, real: folder } = place;
  const source = diskSource();
  if (!below || !(isInside(base, folder) || isInside(folder, base))) return [];
  if (source.stat(folder)?.type !== "directory" || !source.stat(base)) return [];
  // A glob that is given to a search overrides the ignore rules.
  const isNarrowed = below.globs?.some((glob) => !glob.startsWith("!"));
  const files = await filesOf(base, rest, folder, below.skipsIgnored === true && !isNarrowed, run);
  const { patterns } = below;
  return files
    .filter(filterOf(below, folder))
    .filter((file, i) => !patterns || i >= MAX_SEARCHED || wouldPrint(file, below, source, run))
    .map((file) => ({ path: file, effect: place.effect, normal: file, real: file }));
}
