import { dirname, parse, sep } from "node:path";
import { oncePer, relativePosix } from "@lorewalk/core/internal";
import { backtracks } from "@lorewalk/syntax/glob";
import { valueAt } from "../engine/config-file.ts";
import { within } from "../engine/folders.ts";
import { gitignoreMatcher, globMatcher, type Matcher } from "../engine/globs.ts";
import type { Refusal } from "../engine/mentions.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf } from "../engine/text.ts";
import type { Place } from "../types.ts";
import type { Layer } from "./layers.ts";

export type Exclusion = Refusal & { by: Place };

interface DenyRule {
  written: string;
  index: number;
  /** It starts with `!`, and spares what an earlier rule denies. */
  spares: boolean;
  /** `//`, `~/`, `/`, or nothing. */
  anchor: string;
  matches: Matcher;
  /** Text that a matching path must hold, which spares loading the matcher. */
  needs: string;
}

const longestLiteral = (pattern: string): string =>
  /[[\\!]/.test(pattern)
    ? ""
    : pattern.split(/[*?/ ]/).reduce((best, part) => (part.length > best.length ? part : best), "");

const filtersOf = oncePer((settings: Record<string, unknown>) => ({
  excludes: stringsOf(settings.claudeMdExcludes).map((written) => ({
    written,
    matches: globMatcher(written),
  })),
  denies: [valueAt(settings, ["permissions", "deny"])]
    .flat()
    .flatMap((written, index): DenyRule[] => {
      const [, negation, anchor = "", rest] =
        /^Read\((!?)(\/\/|~\/|\/)?(?:\.\/)?(.+)\)$/.exec(String(written)) ?? [];
      if (!rest) return [];
      const pattern = `${anchor ? "/" : ""}${rest}`.replace(/(?<=.)\/\*\*$/, "");
      const needs = longestLiteral(pattern).toLowerCase();
      return [
        {
          written: String(written),
          index,
          spares: negation === "!",
          anchor,
          matches: gitignoreMatcher([pattern]),
          needs,
        },
      ];
    }),
}));

export function reportSlowExcludes(run: Run, layers: readonly Layer[]): void {
  for (const { path, value, lineOf } of layers) {
    for (const [i, { written }] of filtersOf(value).excludes.entries()) {
      if (!backtracks(written)) continue;
      const message = `The glob "${written.slice(0, 80)}" has too many wildcards to test, and is taken to match nothing.`;
      const line = lineOf(["claudeMdExcludes", i]);
      run.diagnostics.push({ rule: "glob-too-complex", severity: "warning", path, line, message });
    }
  }
}

/** Any one pattern of `claudeMdExcludes` that matches the absolute path excludes it. */
export function excludedBy(
  run: Run,
  layers: readonly Layer[],
  path: string,
): Exclusion | undefined {
  for (const layer of layers) {
    const { excludes } = filtersOf(layer.value);
    const index = excludes.findIndex(({ matches }) => matches(path.replaceAll(sep, "/")));
    if (index < 0) continue;
    const by = { path: layer.path, line: layer.lineOf(["claudeMdExcludes", index]) };
    const reason = `is excluded by "${excludes[index]?.written}" in claudeMdExcludes (${run.at(by)})`;
    return { cause: "excluded", reason, by, remedy: "Remove or narrow that pattern." };
  }
  return undefined;
}

function baseOf(run: Run, layer: Layer, anchor: string): string | undefined {
  if (anchor === "//") return parse(run.cwd).root;
  if (anchor === "~/") return run.home;
  return anchor === "/" && (layer.scope === "user" || layer.scope === "flag")
    ? dirname(layer.path)
    : run.cwd;
}

/** The `Read(...)` rule of `permissions.deny` that covers `path` or what it links to. */
export function deniedBy(run: Run, layers: readonly Layer[], path: string): Exclusion | undefined {
  const forms = [path, run.source.realPath(path) ?? path];
  for (const layer of layers.toReversed()) {
    const rule = filtersOf(layer.value).denies.findLast(({ anchor, matches, needs }) => {
      const base = baseOf(run, layer, anchor);
      return forms.some(
        (form) =>
          base &&
          within(form, base) &&
          form.toLowerCase().includes(needs) &&
          matches(relativePosix(base, form)),
      );
    });
    if (!rule || rule.spares) continue;
    const by = { path: layer.path, line: layer.lineOf(["permissions", "deny", rule.index]) };
    const reason = `is denied by "${rule.written}" in permissions.deny (${run.at(by)})`;
    return { cause: "excluded", reason, by, remedy: "Remove or narrow that rule." };
  }
  return undefined;
}
