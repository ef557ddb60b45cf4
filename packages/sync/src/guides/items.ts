import { join } from "node:path";
import type { Manifest } from "@lorewalk/agents/manifests";
import { groupBy, relativePosix } from "@lorewalk/core/internal";
import { barFor } from "../intent.ts";
import { chainOf } from "./folders.ts";
import { keysOf } from "./keys.ts";
import type { Kind } from "./kinds.ts";
import type { Item } from "./search.ts";
import { type Assessed, standingOf } from "./state.ts";

/** The items that could be added to a list in the settings, for the guides that its agent misses. */
export function listItems(
  state: Assessed,
  agents: readonly Manifest[],
  kinds: readonly Kind[],
): Item[] {
  const { source, job } = state.tree;
  return keysOf(agents).flatMap(({ agent, key }) => {
    if (key.takes === "cap") return [];
    const misses = kinds.flatMap((kind) => {
      const { before, bars } = standingOf(state, agent.id, kind.sample);
      return (before[0]?.missed ?? [])
        .filter(({ guide }) => !barFor(bars.get(guide.id), agent.id))
        .map(({ guide, folder }) => ({
          kind,
          guide,
          value: relativePosix(folder.path, guide.path),
        }));
    });
    // A name counts in every folder, also where such a file is no instruction file.
    const fits = ({ value, guide }: (typeof misses)[number]): boolean =>
      key.takes === "names"
        ? !value.includes("/") && guide.kind === "guide"
        : !/^\.\.|[*?[{(]/.test(value);
    return [...groupBy(misses.filter(fits), ({ value }) => value)].map(([value, own]): Item => {
      const mayHave = ({ sample }: Kind): boolean =>
        job.names.catalog.files.has(value) ||
        chainOf(sample).some(({ path }) => source.lstat(join(path, value)));
      const wantedIn = own.map(({ kind }) => kind);
      return { agent, key, value, wantedIn, reaches: () => kinds.filter(mayHave) };
    });
  });
}
