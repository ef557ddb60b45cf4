import { join } from "node:path";
import type { NameQuestion } from "../history/question.ts";
import { isPlaceholder, isSampleName, isToBeMade, saysGone } from "../prose.ts";
import { builtIn, reportsOf } from "../rule.ts";
import {
  type Claim,
  type HomeOf,
  MAX_CLAIMS,
  passageAt,
  type Spot,
  type Suspicion,
  whenWritten,
  wordingAt,
} from "../stale/claim.ts";
import { isInstalled, isProse, mayBeFromElsewhere, PROSE_KINDS } from "../stale/documents.ts";
import { PathLookup } from "../stale/lookup.ts";
import { fileOfImport, isOwnImport, textOfModule } from "../stale/modules.ts";
import { type NameUse, namesIn } from "../stale/names.ts";

const isVariable = (name: string): boolean => name === name.toUpperCase();

/** A list of the repository's own names is one in which most others are in the source. */
function isAmongReal(use: NameUse, uses: readonly NameUse[], homeOf: HomeOf): boolean {
  const peers = uses.filter(
    ({ name, line, isLabel }) =>
      isLabel &&
      name !== use.name &&
      Math.abs(line - use.line) <= 5 &&
      isVariable(name) === isVariable(use.name),
  );
  const real = peers.filter(({ name }) => homeOf(name)).length;
  return use.isLabel === true && real >= 2 && real >= peers.length * 0.6;
}

/** The file that the text puts the name in, from the root, if that is one file and lacks it. */
function fileWithout(lookup: PathLookup, { name, file, from }: NameUse): string | undefined {
  const { repository } = lookup;
  const module = from && fileOfImport(repository, from);
  if (module)
    return textOfModule(repository, module)?.includes(name) === false ? module : undefined;
  if (!file) return undefined;
  const exact = lookup.placesOf(file).find((place) => repository.index.exists(place));
  const [route, another] = exact ? [exact] : repository.index.endingWith(file);
  const text = route && !another && repository.read(join(repository.root, route))?.text;
  return text && !text.includes(name) ? route : undefined;
}

function nameClaim(spot: Spot, use: NameUse, uses: readonly NameUse[], file?: string) {
  const { repository, document, line, column } = spot;
  const { name } = use;
  const claim: Claim<NameQuestion> = {
    texts: [name],
    question(homeOf) {
      const isAbsent = homeOf(name) === null;
      if (!(isAbsent || file) || saysGone(document, line, column)) return undefined;
      return { kind: "name", ...passageAt(spot), name, ...(!isAbsent && { in: file }) };
    },
    signs(answer, homeOf) {
      const isAbsent = homeOf(name) === null;
      if (!isAbsent && !(file && homeOf(name))) return {};
      const hint = answer && `It was in ${answer.path} ${whenWritten(answer)}.`;
      const elsewhere = {
        message: `"${name}" is not in ${file}.`,
        hint: `${homeOf(name)} has it.`,
      };
      const isGeneric = mayBeFromElsewhere(document);
      return {
        ...wordingAt(spot),
        // Its file may be generated now, or have gone into a submodule.
        ignored: () => answer && repository.isIgnored(join(repository.root, answer.path)),
        "sample-name": () => isSampleName(document, line, column),
        removed: () => isAbsent && answer?.isDefined && { hint },
        "left-file": () => !isAbsent && answer?.isDefined && { ...elsewhere, hint },
        placeholder: () =>
          isPlaceholder(name) || isPlaceholder(use.from ?? "") || /(?:^y|Y)our[A-Z]/.test(name),
        "made-later": () => isToBeMade(document, line, column),
        "no-longer-used": () => isAbsent && answer && { hint },
        "among-real-names": () =>
          isAbsent &&
          !isGeneric &&
          (use.from !== undefined || file !== undefined || isAmongReal(use, uses, homeOf)) && {
            message: `"${name}" is in no source file.`,
          },
        "not-in-file": () => !isAbsent && elsewhere,
      };
    },
  };
  return claim;
}

export const staleSymbol = builtIn({
  id: "stale-symbol",
  severity: "warning",
  summary: "A name of code that has left the source, or the file that it is said to be in.",
  scope: "file",
  kinds: PROSE_KINDS,
  *check(document, repository) {
    if (!isProse(repository, document)) return;
    const uses = namesIn(document).filter(({ from }) => !from || isOwnImport(repository, from));
    if (uses.length === 0 || isInstalled(repository, document)) return;
    const lookup = new PathLookup(repository, document);
    const judge = (use: NameUse): Suspicion => {
      const { name, line, column } = use;
      const spot = { repository, document, line, column };
      return {
        path: document.path,
        line,
        column,
        subject: name,
        message: `"${name}" is no longer in any source file.`,
        hint: "Correct or remove it.",
        claim: nameClaim(spot, use, uses, fileWithout(lookup, use)),
      };
    };
    yield* reportsOf(uses, judge, MAX_CLAIMS);
  },
});
