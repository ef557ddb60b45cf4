import { relativePosix } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import type { TargetQuestion } from "../history/question.ts";
import { isPlaceholder, isToBeMade } from "../prose.ts";
import { type Claim, passageAt, type Spot, wordingAt } from "./claim.ts";
import { isGeneric } from "./generic.ts";

/** That one of `files` has a script or a target. It `isSure` if the command can mean nothing else. */
export function targetClaim(
  spot: Spot,
  name: string,
  { files, isSure }: { files: readonly string[]; isSure: boolean },
): Claim<TargetQuestion> {
  const { repository, document, line, column } = spot;
  const routes = files.map((path) => relativePosix(repository.root, path));
  return {
    question: () => ({ kind: "target", ...passageAt(spot), name, in: routes }),
    signs: (answer) => ({
      ...wordingAt(spot),
      removed: () => answer !== undefined,
      placeholder: () => isPlaceholder(name),
      "made-later": () => isToBeMade(document, line, column),
      "generic-text": () => isGeneric(repository, document),
      // No words stand around a command in a fence, in any language.
      ...(linesOf(document)[line - 1]?.kind === "code" && { "not-english": undefined }),
      "not-defined": () => isSure,
    }),
  };
}
