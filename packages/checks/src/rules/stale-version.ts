import { groupBy } from "@lorewalk/core/internal";
import type { PinQuestion } from "../history/question.ts";
import { manifestAt, manifestsAround } from "../manifests/current.ts";
import { manifestsFor, pinsIn } from "../manifests/index.ts";
import type { Manifest } from "../manifests/manifest.ts";
import { allows, hasVersion, isMinimum, leadOf } from "../manifests/versions.ts";
import type { Document } from "../project.ts";
import { isSampleName } from "../prose.ts";
import type { Repository } from "../repository.ts";
import { builtIn, stoppedAt } from "../rule.ts";
import {
  type Claim,
  MAX_CLAIMS,
  passageAt,
  type Suspicion,
  whenWritten,
  wordingAt,
} from "../stale/claim.ts";
import { guidedFolder, isProse, mayBeFromElsewhere, PROSE_KINDS } from "../stale/documents.ts";
import { isGeneric } from "../stale/generic.ts";
import { roleOf, type StatedVersion, versionsIn } from "../stale/stated-versions.ts";

function judge(
  repository: Repository,
  document: Document,
  stated: StatedVersion,
  around: { folder: string; main: Manifest[]; counts: Map<string, unknown[]> },
): Suspicion | undefined {
  const { folder, main, counts } = around;
  const named = stated.names.find(({ key }) => pinsIn(main, [key]).length > 0);
  const pins = named ? pinsIn(main, [named.key]).filter(hasVersion) : [];
  // "18 or later" stays true for as long as nothing asks for more.
  const binding = stated.isMinimum ? pins.filter(isMinimum) : pins;
  const [pin] = binding;
  const leads = binding.map((one) => leadOf(one, stated));
  if (!named || !pin || leads.includes(undefined)) return undefined;
  const lead = Math.max(...(leads as number[]));
  const { line, version } = stated;
  const spot = { repository, document, line, column: named.column };
  const role = roleOf(document, stated, named, counts.get(named.key)?.length ?? 0);
  const claim: Claim<PinQuestion> = {
    question: () => ({ kind: "pin", ...passageAt(spot), keys: [named.key], folder }),
    signs: (answer) => {
      const old = answer?.pins.find((one) => allows(one, stated));
      return {
        ...wordingAt(spot),
        // "2.0" also stands for all of version 2.
        "patch-release": () =>
          stated.numbers[0] !== 0 && (lead >= 2 || (lead === 1 && /^\d+\.0$/.test(version))),
        "sample-name": () => isSampleName(document, line, named.column),
        "dates-a-feature": () => role === "feature",
        upgraded: () =>
          answer &&
          old && { hint: `It had ${old.version} ${whenWritten(answer)}. Update the text.` },
        "generic-text": () => !old && isGeneric(repository, document),
        "other-version": () => role === "stack",
        "older-version": () => lead < 2 && !role && !mayBeFromElsewhere(document),
      };
    },
  };
  const subject = `${named.name} ${version}`;
  return {
    path: document.path,
    line,
    column: named.column,
    subject,
    message: `"${subject}" is out of date: ${pin.path} has ${pin.name} ${pin.version}.`,
    hint: "Update the text, or leave the version to the manifest.",
    claim,
  };
}

export const staleVersion = builtIn({
  id: "stale-version",
  severity: "warning",
  summary: "A version of a language or a dependency that the manifests have left behind.",
  scope: "file",
  kinds: PROSE_KINDS,
  *check(document, repository) {
    const stated: StatedVersion[] = [];
    for (const one of isProse(repository, document) ? versionsIn(document) : []) {
      if (stated.push(one) <= MAX_CLAIMS) continue;
      yield stoppedAt(document.path, one.line, MAX_CLAIMS);
      break;
    }
    if (stated.length === 0) return;
    const folder = guidedFolder(repository, document);
    const main = repository.remember("main-manifests", folder, () =>
      manifestsFor(folder, manifestsAround(repository, folder)).map((route) =>
        manifestAt(repository, route),
      ),
    );
    const counts = groupBy(
      stated.flatMap(({ names }) => names),
      ({ key }) => key,
    );
    // A line that names two versions of one thing compares them, or allows both.
    const keyOf = ({ line, names }: StatedVersion): string => `${line} ${names.at(-1)?.key}`;
    const single = [...groupBy(stated, keyOf).values()]
      .filter((group) => group.every(({ numbers }) => numbers[0] === group[0].numbers[0]))
      .flat();
    yield* single.flatMap(
      (one) => judge(repository, document, one, { folder, main, counts }) ?? [],
    );
  },
});
