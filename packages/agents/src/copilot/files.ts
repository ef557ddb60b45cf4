import { basename } from "node:path";
import { splitFrontMatter } from "@lorewalk/core";
import { oncePer } from "@lorewalk/core/internal";
import type { FolderEntry, Source } from "@lorewalk/source";
import { oncePerFile } from "@lorewalk/source/internal";
import { child, filesBelow } from "../engine/folders.ts";
import { globMatcher, type Matcher, splitGlobs } from "../engine/globs.ts";
import { keyLines, keysByLine, parseKeys, scopedBy } from "../engine/rule.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf, textOf } from "../engine/text.ts";
import type { Rule } from "../types.ts";

const namesByLowerCase = oncePer(
  (listing: readonly FolderEntry[]) =>
    new Map(listing.toReversed().map(({ name }) => [name.toLowerCase(), name])),
);

/** Copilot CLI takes a name in any letter case, even on Linux, and the exact one first. */
export function findAnyCase(run: Run, folder: string, relative: string): string | undefined {
  if (run.lacks(folder, relative)) return undefined;
  let path = folder;
  for (const segment of relative.split("/")) {
    const listing = run.source.list(path);
    const name = listing && namesByLowerCase(listing).get(segment.toLowerCase());
    if (!name) return undefined;
    path = child(
      path,
      name !== segment && listing.some((entry) => entry.name === segment) ? segment : name,
    );
  }
  return path;
}

/** The files below `top` that end in `suffix`. Names that start with a dot are skipped. */
export function treeOf(
  source: Source,
  top: string | undefined,
  suffix = ".instructions.md",
): string[] {
  const paths = top ? filesBelow(source, top, (_, name) => !name.startsWith(".")) : [];
  return paths.filter(
    (path) => path.toLowerCase().endsWith(suffix) && !basename(path).startsWith("."),
  );
}

export function modularFiles(run: Run, folder: string): string[] {
  return [
    ...treeOf(run.source, findAnyCase(run, folder, ".github/instructions")),
    ...treeOf(run.source, findAnyCase(run, folder, ".claude/rules"), ".md"),
  ];
}

/** Either key works in either folder. Broken YAML is read line by line, which loses lists. */
export const ruleOf = oncePerFile((bytes): Rule => {
  const { yaml = "" } = splitFrontMatter(textOf(bytes));
  const parsed = parseKeys(yaml);
  const values = "keys" in parsed ? parsed.keys : keysByLine(yaml);
  const keys = keyLines(yaml);
  if (stringsOf(values.excludeAgent).some((name) => /^(?:coding|cloud)-agent$/.test(name))) {
    return { applies: "never", keys, line: keys.excludeAgent };
  }
  const key = stringsOf(values.applyTo).length > 0 || !("paths" in values) ? "applyTo" : "paths";
  const written = stringsOf(values[key]).join(", ").trim();
  const fault = "fault" in parsed && {
    fault: { ...parsed.fault, recovered: written !== "" || !(key in keys) },
  };
  if (["", "*", "**", "**/*"].includes(written))
    return { applies: "always", keys, line: keys[key], ...fault };
  return { applies: "on-match", keys, ...scopedBy(splitGlobs(written), keys[key]), ...fault };
});

/** Any one match is enough. A glob without `/` is tried on the file's name. */
export const matcher = oncePer((globs: readonly string[]): Matcher => {
  const tests = globs.map((glob): Matcher => {
    const test = globMatcher(glob.replace(/^\.\//, ""), { basic: true });
    return glob.includes("/") ? test : (path) => test(path.slice(path.lastIndexOf("/") + 1));
  });
  return (path) => tests.some((test) => test(path));
});
