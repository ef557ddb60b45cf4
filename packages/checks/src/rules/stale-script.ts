import { isInside, nearest } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import type { Document } from "../project.ts";
import type { Repository } from "../repository.ts";
import { builtIn } from "../rule.ts";
import { deadTargets } from "../stale/dead-targets.ts";
import { PROSE_KINDS } from "../stale/documents.ts";
import { packagesOf } from "../stale/packages.ts";
import { targetClaim } from "../stale/target-claim.ts";

const FLAGS = String.raw`(?: +(?:(?:--filter|-F|--workspace|--prefix|--cwd|--dir|-C) +\S+|--[\w-]+(?:=\S+)?|-[rs]))*`;
const COMMAND = new RegExp(
  String.raw`(?<![\w/-])(npm|pnpm|yarn|bun)${FLAGS}( +run(?:-script)?)?${FLAGS} +([a-z][\w:-]*\w)(?![\w:*/<{[$-]|\.\w)`,
  "g",
);

/** Without `run`, these are the package manager's own. */
const BUILT_IN =
  /^(?:add|audit|bin|build|ci|config|create|dedupe|deploy|dlx|exec|i|info|init|install|link|list|ls|outdated|pack|patch|prune|publish|rebuild|remove|setup|store|test|up|update|upgrade|version|why|workspaces?|x)$/;

const runnableIn = (repository: Repository) =>
  repository.remember("runnable", "", () => {
    const packages = packagesOf(repository);
    const words = packages.flatMap(({ dependencies }) =>
      dependencies.flatMap((name) => name.split(/[@/]/)),
    );
    const scripts = new Set(packages.flatMap((one) => one.scripts));
    return { scripts, programs: new Set(["tsc", ...words]) };
  });

function* usesIn(document: Document) {
  for (const { text, number: line, kind } of linesOf(document)) {
    if (kind === "other" || !/npm |yarn |bun /.test(text)) continue;
    for (const { 0: command, 1: tool, 2: run, 3: script = "", index } of text.matchAll(COMMAND)) {
      const before = text.slice(0, index);
      const isCode =
        kind === "code"
          ? !/(?:^|\s)(?:#|\/\/)|["']/.test(before)
          : before.split("`").length % 2 === 0;
      // Without `run`, only a name with a colon is surely a script.
      const isSure = run !== undefined || script.includes(":");
      const mayBeScript = run !== undefined || (tool !== "npm" && !BUILT_IN.test(script));
      if (mayBeScript && (isCode || (run && kind === "prose" && /[:-]/.test(script))))
        yield { command, tool, script, line, column: index + 1, isSure };
    }
  }
}

/** A script counts as present if any package has it: text often speaks of a neighbour's. */
export const staleScript = builtIn({
  id: "stale-script",
  severity: "warning",
  summary: "A package script, or a target of make, just or task, that no longer exists.",
  scope: "file",
  kinds: PROSE_KINDS,
  *check(document, repository) {
    yield* deadTargets(repository, document);
    if (!/npm |yarn |bun /.test(document.text) || document.path.endsWith(".json")) return;
    const { scripts, programs } = runnableIn(repository);
    const above = packagesOf(repository).filter(({ folder }) =>
      document.folders.some((own) => isInside(own, folder)),
    );
    const near = above.flatMap((one) => one.scripts);
    const uses = near.length > 0 ? usesIn(document) : [];
    for (const { command, tool, script, line, column, isSure } of uses) {
      if (
        scripts.has(script) ||
        (tool !== "npm" && programs.has(script)) ||
        /^(?:script|command|env)$/.test(script)
      )
        continue;
      const words = (name: string): string => name.split(/[:_-]/).sort().join("");
      const likely =
        near.find((other) => words(other) === words(script)) ??
        nearest(script, near) ??
        near.find((other) => script.startsWith(`${other}:`));
      yield {
        path: document.path,
        line,
        column,
        subject: script,
        message: `"${command}" will fail: no package.json has a script named "${script}".`,
        hint: likely ? `Did you mean "${likely}"?` : "Correct or remove it.",
        ...(likely && { suggestion: { remove: script, insert: likely } }),
        claim: targetClaim({ repository, document, line, column }, script, {
          files: above.map(({ path }) => path),
          isSure,
        }),
      };
    }
  },
});
