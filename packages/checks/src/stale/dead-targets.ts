import { dirname, join } from "node:path";
import { ancestorsOf, isInside, nearest } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import type { Document } from "../project.ts";
import type { Repository } from "../repository.ts";
import type { Suspicion } from "./claim.ts";
import { commandsOf } from "./commands.ts";
import { targetClaim } from "./target-claim.ts";
import { RUNNERS, type Runner, type Targets } from "./targets.ts";

/** Every file of a runner, by its folder. */
function filesOf(repository: Repository, runner: Runner): Map<string, Targets & { path: string }> {
  const routes = runner.files.flatMap((name) => repository.index.endingWith(name));
  return new Map(
    routes.map((route) => {
      const path = join(repository.root, route);
      return [dirname(path), { path, ...runner.read(repository.read(path)?.text ?? "") }];
    }),
  );
}

/** The make, just and task commands whose target no file of that runner has. */
export function* deadTargets(repository: Repository, document: Document): Iterable<Suspicion> {
  if (!/\b(?:make|just|task) /.test(document.text)) return;
  for (const { words, line, column, folder } of commandsOf(document)) {
    const [program = "", target = "", ...rest] = words.map(({ text }) => text);
    const runner = RUNNERS.get(program);
    if (!runner || folder === undefined || !/^[a-z][\w-]*(?::[\w-]+)*$/i.test(target)) continue;
    // A fence with no language may hold a sentence, and a flag may name another file.
    const mayBeProse =
      !linesOf(document)[line - 1]?.fence?.language &&
      /^[a-z]+$/i.test(`${target}${rest[0] ?? "-"}`);
    if (mayBeProse || rest.some((word) => /^-[Cfdt]|^--\w*(?:dir|file)/.test(word))) continue;
    const files = repository.remember("runner-files", program, () => filesOf(repository, runner));
    const places = document.folders
      .flatMap((own) => ancestorsOf(own).reverse())
      .filter((base) => isInside(base, repository.root))
      .flatMap((base) => files.get(join(base, folder)) ?? []);
    const [own] = places;
    if (!own || places.some(({ complete, names }) => !complete || names.length === 0)) continue;
    // At the root, text often speaks of a package's targets.
    const others = folder === "" ? [...files.values()] : places;
    if (others.some(({ names }) => names.includes(target))) continue;
    if (repository.source.lstat(join(dirname(own.path), target)) && program === "make") continue;
    const at = column + (words[0]?.offset ?? 0);
    const likely = nearest(target, own.names);
    yield {
      path: document.path,
      line,
      column: at,
      subject: target,
      message: `"${program} ${target}" will fail: ${repository.name(own.path)} has no ${runner.noun} named "${target}".`,
      hint: likely ? `Did you mean "${likely}"?` : "Correct or remove it.",
      claim: targetClaim({ repository, document, line, column: at }, target, {
        files: places.map(({ path }) => path),
        isSure: true,
      }),
    };
  }
}
