import { relativePosix } from "@lorewalk/core/internal";
import type { Read } from "../engine/agent.ts";
import { filesBelow, within } from "../engine/folders.ts";
import { matchedRule, omitConditional, reportRule } from "../engine/rule.ts";
import type { Scope } from "../types.ts";
import {
  isFilteredOut,
  type Loaded,
  load,
  outsideRemedy,
  type Round,
  refusedExtension,
} from "./loader.ts";
import { matcher, ruleOf } from "./rules.ts";

export interface RuleFolder {
  path: string;
  scope: Scope;
  /** What its globs are relative to. */
  base: string;
}

/** A project's rule may be reached through a link only if that leads into the start folder. */
function leavesProject(
  { run, external }: Round,
  folder: RuleFolder,
  path: string,
  realPath: string,
): boolean {
  if (external || folder.scope !== "project" || within(realPath, run.cwd)) return false;
  if (realPath === (run.source.realPath(folder.base) ?? "") + path.slice(folder.base.length))
    return false;
  const reason = `is reached through a link that leaves the start folder ${run.name(run.cwd)}`;
  run.omit({ path, cause: "link-outside", reason, remedy: outsideRemedy(run) });
  return true;
}

/** The rules in `folder` and their imports, flattened. A rule goes by its real path. */
function loadAll(round: Round, folder: RuleFolder): Loaded[] {
  const { run } = round;
  return filesBelow(run.source, folder.path).flatMap((path) => {
    if (!path.endsWith(".md")) {
      const reason = "does not end in .md, so Claude Code skips it";
      if (/\.(?:md[cx]?|markdown)$/i.test(path))
        run.omit({ path, cause: "not-read", reason, remedy: "Rename it to end in .md." });
      return [];
    }
    const realPath = run.source.realPath(path) ?? path;
    if (
      realPath !== path &&
      (leavesProject(round, folder, path, realPath) || isFilteredOut(round, path, folder.scope))
    )
      return [];
    if (refusedExtension(realPath)) {
      const reason = `is a link to ${run.name(realPath)}, whose extension Claude Code does not load`;
      run.omit({
        path,
        cause: "excluded",
        reason,
        remedy: "Keep the text in the .md file, and link to that.",
      });
      return [];
    }
    const loaded = load(round, realPath, { scope: folder.scope, reason: "rule for all files" });
    if (loaded[0]) reportRule(run, realPath, ruleOf(loaded[0].file.bytes));
    return loaded;
  });
}

/** Each file is judged by its own `paths`, so a scoped rule's imports load without it. */
export function unscopedRules(round: Round, folder: RuleFolder): Loaded[] {
  return loadAll(round, folder).filter(({ file }) => {
    const rule = ruleOf(file.bytes);
    if (rule.globs) omitConditional(round.run, file.path, rule);
    return !rule.globs;
  });
}

export function matchingRules(round: Round, folder: RuleFolder, read: Read): Loaded[] {
  if (!round.run.source.stat(folder.path) || !within(read.path, folder.base)) return [];
  const route = relativePosix(folder.base, read.path);
  return loadAll(round, folder).flatMap((loaded) => {
    const rule = ruleOf(loaded.file.bytes);
    if (!rule.globs || !(read.kind === "any" || matcher(rule.globs)(route))) return [];
    return [
      { ...loaded, why: { ...loaded.why, ...matchedRule(loaded.file.path, folder.scope, rule) } },
    ];
  });
}
