/* Which guarded files a call reaches when it goes through a folder, as `rm -r` and a search do. */
import { isAbsolute, join, resolve } from "node:path";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { diskSource, readText, type Source } from "@lorewalk/source";
import { globMatcher } from "@lorewalk/syntax/glob";
import { walk } from "@lorewalk/walker";
import { inGitState } from "./git-state.ts";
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

/** The pattern as JavaScript's. Where its dialect is not known, it is tried in each. */
function expressionsOf(pattern: string, { dialect, whole }: Reach): string[] {
  const forms = {
    text: pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"),
    basic: pattern.replace(/\\[\s\S]|[|(){}+?]|^\*/g, (sign) =>
      sign.length === 1 ? `\\${sign}` : /[|(){}+?]/.test(sign) ? sign.slice(1) : sign,
    ),
    extended: pattern,
  };
  return (dialect ? [forms[dialect]] : Object.values(forms)).map((form) =>
    whole === "line" ? `^(?:${form})$` : whole ? `(?<!\\w)(?:${form})(?!\\w)` : form,
  );
}

/** Classes, anchors and flags that JavaScript lacks, or reads otherwise. */
const FOREIGN = /\[:\w+:\]|\[\^?\]|\\[pP<>AzZKQhR]|\\x\{|\(\?[a-zA-Z>-]/;

function wouldPrint(file: string, reach: Reach, source: Source, run: Run): boolean {
  const { patterns = [], keepsCase, dialect } = reach;
  const read = readText(source, file);
  if (!read.ok) return read.problem === "too-large";
  return patterns.some((pattern) => {
    if (dialect !== "text" && FOREIGN.test(pattern)) return true;
    const answers = expressionsOf(pattern, reach).map((form) => {
      try {
        return run.test(form, [read.text], keepsCase ? "m" : "im") !== false;
      } catch {
        return undefined;
      }
    });
    return answers.includes(true) || !answers.includes(false);
  });
}

/** The files that a copy of `original` puts in `folder`, as far as they are below `base`. */
async function copiedFiles(
  original: string,
  folder: string,
  base: string,
  run: Run,
): Promise<string[]> {
  const from = isInside(base, folder) ? join(original, relativePosix(folder, base)) : original;
  const source = diskSource();
  if (source.stat(original)?.type !== "directory" || !source.stat(from)) return [];
  const files = await filesOf(from, undefined, original, false, run);
  return files.map((file) => join(folder, relativePosix(original, file)));
}

async function filesReached(
  place: Place,
  below: Reach,
  base: string,
  rest: string | undefined,
  run: Run,
): Promise<string[]> {
  const { real: folder } = place;
  if (below.copyOf)
    return copiedFiles(resolve(place.folder ?? "", below.copyOf), folder, base, run);
  const source = diskSource();
  const type = source.stat(folder)?.type;
  if (!source.stat(base) || !(type === "directory" || (type && below.only))) return [];
  // A glob that is given to a search overrides the ignore rules.
  const isNarrowed = below.globs?.some((glob) => !glob.startsWith("!"));
  const ignore = below.skipsIgnored === true && !isNarrowed;
  const files = type === "directory" ? await filesOf(base, rest, folder, ignore, run) : [folder];
  return below.only && files.length > 0
    ? inGitState(files, below.only, folder, run.options.env)
    : files;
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
  const files = await filesReached(place, below, base, rest, run);
  const { patterns } = below;
  return files
    .filter(filterOf(below, folder))
    .filter((file, i) => !patterns || i >= MAX_SEARCHED || wouldPrint(file, below, source, run))
    .map((file) => ({ path: file, effect: place.effect, normal: file, real: file }));
}
