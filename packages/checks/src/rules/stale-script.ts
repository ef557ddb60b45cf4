import { join } from "node:path";
import { parseJson } from "@lorewalk/core";
import { isInside, isRecord, nearest } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import type { Document } from "../project.ts";
import { isExample, isPlaceholder, isUnclaimed } from "../prose.ts";
import type { Repository } from "../repository.ts";
import { builtIn } from "../rule.ts";
import { deadTargets } from "../stale/dead-targets.ts";
import { PROSE_KINDS } from "../stale/documents.ts";

const FLAGS = String.raw`(?: +(?:(?:--filter|-F|--workspace|--prefix|--cwd|--dir|-C) +\S+|--[\w-]+(?:=\S+)?|-[rs]))*`;
const COMMAND = new RegExp(
  String.raw`(?<![\w/-])(npm|pnpm|yarn|bun)${FLAGS}( +run(?:-script)?)?${FLAGS} +([a-z][\w:-]*\w)(?![\w:*/<{[$-]|\.\w)`,
  "g",
);

interface Manifest {
  folder: string;
  scripts: string[];
  /** pnpm, Yarn and Bun also run a dependency's program by name. */
  dependencies: string[];
}

function manifestsOf(repository: Repository): Manifest[] {
  return repository.index.endingWith("package.json").flatMap((route) => {
    const parsed = parseJson(repository.read(join(repository.root, route))?.text ?? "");
    const keysOf = (key: string): string[] => {
      const value = parsed.ok && isRecord(parsed.value) ? parsed.value[key] : undefined;
      return isRecord(value) ? Object.keys(value) : [];
    };
    const dependencies = ["dependencies", "devDependencies", "bin"].flatMap(keysOf);
    return parsed.ok
      ? [{ folder: join(repository.root, route, ".."), scripts: keysOf("scripts"), dependencies }]
      : [];
  });
}

function packagesOf(repository: Repository) {
  const manifests = manifestsOf(repository);
  const words = manifests.flatMap(({ dependencies }) =>
    dependencies.flatMap((name) => name.split(/[@/]/)),
  );
  const scripts = new Set(manifests.flatMap((manifest) => manifest.scripts));
  return { manifests, scripts, programs: new Set(["tsc", ...words]) };
}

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
      const isScript = run !== undefined || (tool !== "npm" && script.includes(":"));
      if (isScript && (isCode || (run && kind === "prose" && /[:-]/.test(script))))
        yield { command, tool, script, line, column: index + 1, kind };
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
    const { manifests, scripts, programs } = repository.remember("packages", "", () =>
      packagesOf(repository),
    );
    const near = manifests
      .filter(({ folder }) => document.folders.some((own) => isInside(own, folder)))
      .flatMap((manifest) => manifest.scripts);
    for (const { command, tool, script, line, column, kind } of near.length > 0
      ? usesIn(document)
      : []) {
      if (
        scripts.has(script) ||
        (tool !== "npm" && programs.has(script)) ||
        isPlaceholder(script) ||
        /^(?:script|command|env)$/.test(script)
      )
        continue;
      if ((kind === "code" ? isExample : isUnclaimed)(document, line, column)) continue;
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
      };
    }
  },
});
