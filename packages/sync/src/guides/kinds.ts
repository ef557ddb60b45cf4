import { relativePosix } from "@lorewalk/core/internal";
import type { Folder } from "./folders.ts";
import { echoesIn, type Slot, slotOf, topGuides } from "./slots.ts";
import type { Assessed } from "./state.ts";

/**
 * Folders that have the same names in the same roles, below folders of one kind. They all get the
 * same layout, so that the search takes no longer for ten thousand packages than for ten.
 */
export interface Kind {
  folders: Folder[];
  /** The folder in which layouts are tried. */
  sample: Folder;
  parent: Kind | undefined;
  slots: Map<string, Slot>;
  /** The places of the guides that are mostly in the others. */
  echoes: readonly number[];
  /** The kinds below it, from the top down. */
  below: Kind[];
  /** Itself and a few of those, on which a change here is judged. */
  judges: Kind[];
}

/** More judges would seldom decide otherwise, and every folder is verified in the end. */
const MAX_JUDGES = 3;

interface Traits extends Pick<Kind, "slots" | "echoes"> {
  /** The same for folders of one kind. */
  key: string;
  /** Which agents miss a guide from above. */
  strays: string;
}

function traitsOf(
  { tree, assessment, bars }: Assessed,
  folder: Folder,
  names: readonly string[],
): Traits {
  const slots = new Map(names.map((name) => [name, slotOf(tree, folder, name)]));
  const echoes = echoesIn(tree, folder);
  const guides = folder.guides.map(({ id, kind, imports, path }) => [
    kind,
    imports.length > 0,
    /\s/.test(relativePosix(folder.path, path)),
    bars
      .get(folder)
      ?.get(id)
      ?.map(({ agents }) => agents),
  ]);
  // What each agent misses today shows the settings that single a folder out.
  const misses = [...(assessment.get(folder.path)?.values() ?? [])].map(
    ([start]) => start?.missed.filter(({ why }) => why?.cause !== "cap") ?? [],
  );
  const symptoms = misses.map((own) => own.map(({ guide }) => folder.guides.indexOf(guide)));
  const strays = symptoms.map((own) => Number(own.includes(-1))).join("");
  const key = JSON.stringify([[...slots.values()], guides, topGuides(folder), echoes, symptoms]);
  return { slots, echoes, key, strays };
}

/** `kind` and those above it, from the top down. */
export const kindsDownTo = (kind: Kind): Kind[] =>
  kind.parent ? [...kindsDownTo(kind.parent), kind] : [kind];

/** The kinds from the top down. Each folder in `apart` is a kind of its own, and judges all above it. */
export function kindsOf(
  state: Assessed,
  names: readonly string[],
  apart: ReadonlySet<Folder>,
): Kind[] {
  const kept = state.tree.kept<Traits>("traits");
  const kinds = new Map<string, Kind>();
  const kindOf = new Map<Folder | undefined, Kind>();
  const strayed = new Map<Kind, string>();
  for (const folder of state.folders) {
    const outcomes = state.assessment.get(folder.path)?.values() ?? [];
    const given = [folder, state.bars.get(folder), ...names, ...outcomes];
    const { key, strays, ...own } = kept.get(
      folder.path,
      () => traitsOf(state, folder, names),
      given,
    );
    const parent = kindOf.get(folder.parent);
    const name = apart.has(folder) ? folder.path : `${parent?.folders[0]?.path} ${key}`;
    const kind = kinds.get(name) ?? {
      ...own,
      folders: [],
      sample: folder,
      parent,
      below: [],
      judges: [],
    };
    if (kind.folders.push(folder) === 1)
      for (const above of parent ? kindsDownTo(parent) : []) above.below.push(kind);
    if (folder.plainChild && !kind.sample.plainChild) kind.sample = folder;
    kinds.set(name, kind);
    kindOf.set(folder, kind);
    strayed.set(kind, strays);
  }
  for (const kind of kinds.values()) {
    const largest = kind.below.toSorted((a, b) => b.folders.length - a.folders.length);
    const seen = new Set<string | undefined>();
    const varied = largest.filter((one) => seen.size < seen.add(strayed.get(one)).size);
    const few = [...new Set([kind, ...varied, ...largest])].slice(0, MAX_JUDGES);
    kind.judges = [...new Set([...few, ...kind.below.filter(({ sample }) => apart.has(sample))])];
  }
  return [...kinds.values()];
}
