import { isOlder, olderBehaviours, type Piece } from "@lorewalk/agents/internal";
import type { PlacedLog } from "./logs.ts";
import type { Model } from "./model.ts";
import type { Difference } from "./types.ts";

/** What older versions are known to do that would show as `kind`, each as a sentence. */
export function explanationsOf(
  { agent, version }: PlacedLog,
  model: Model,
  piece: Piece,
  kind: Difference["kind"],
): string[] {
  const possible = (agent.older ?? []).filter(
    ({ shows, goneIn }) => shows === kind && (!version || isOlder(version, goneIn)),
  );
  return olderBehaviours(possible, model.source, model.launch(), piece).map(
    ({ what, seenIn, goneIn }) => {
      const doubt = !version
        ? " The log names no version."
        : isOlder(seenIn, version)
          ? ` ${version} was not tried.`
          : "";
      return `Up to ${seenIn}, ${agent.name} ${what}. That has changed by ${goneIn}.${doubt}`;
    },
  );
}
