import { groupBy } from "@lorewalk/core/internal";
import type { Tree } from "../tree.ts";
import { chainOf, type Folder } from "./folders.ts";
import type { Assessment } from "./outcome.ts";
import { type Slot, slotOf, topGuides } from "./slots.ts";

/**
 * Folders that have the same names in the same roles. They all get the same layout, so that the
 * search takes no longer for ten thousand packages than for ten.
 */
export interface Kind {
  folders: [Folder, ...Folder[]];
  slots: Map<string, Slot>;
  /** The samples that are such a folder, or lie below one. */
  samples: Sample[];
}

/** One folder that stands for all of its kind below folders of the same kinds. */
export interface Sample {
  folder: Folder;
  weight: number;
}

/** Which of its own guides each agent misses today. That shows settings that single a folder out. */
function symptomsOf(folder: Folder, before: Assessment): unknown {
  return [...(before.get(folder.path)?.values() ?? [])].map((outcomes) =>
    outcomes[0]?.missed
      .filter(({ why }) => why?.cause !== "cap")
      .flatMap((miss) => (miss.folder === folder ? folder.guides.indexOf(miss.guide) : [])),
  );
}

interface Traits extends Pick<Kind, "slots"> {
  /** The same for folders of one kind. */
  key: string;
}

function traitsOf(
  tree: Tree,
  folder: Folder,
  names: readonly string[],
  before: Assessment,
): Traits {
  const slots = new Map(names.map((name) => [name, slotOf(tree, folder, name)]));
  const guides = folder.guides.map(({ kind, imports, path }) => [
    kind,
    imports.length > 0,
    /\s/.test(path.slice(folder.path.length)),
  ]);
  const traits = [[...slots.values()], guides, topGuides(folder), symptomsOf(folder, before)];
  return { slots, key: JSON.stringify(traits) };
}

/** The kinds from the top down. Each folder in `apart` is a kind of its own. */
export function kindsOf(
  tree: Tree,
  folders: readonly Folder[],
  { names, before, apart }: { names: readonly string[]; before: Assessment; apart: Set<Folder> },
): Kind[] {
  const kept = tree.kept<Traits>("traits");
  const described = folders.map((folder) => {
    const given = [folder, ...names, ...(before.get(folder.path)?.values() ?? [])];
    const { slots, key } = kept.get(
      folder.path,
      () => traitsOf(tree, folder, names, before),
      given,
    );
    return { folder, slots, key: !folder.parent || apart.has(folder) ? folder.path : key };
  });
  const kindOf = new Map<Folder, Kind>();
  const kinds = [...groupBy(described, ({ key }) => key).values()].map((members) => {
    const own = members.map(({ folder }) => folder) as Kind["folders"];
    const kind: Kind = { folders: own, slots: members[0].slots, samples: [] };
    for (const folder of own) kindOf.set(folder, kind);
    return kind;
  });
  const numbers = new Map(kinds.map((kind, i) => [kind, i]));
  const kindsAbove = (folder: Folder): Kind[] => [
    ...new Set(chainOf(folder).map((at) => kindOf.get(at) as Kind)),
  ];
  const alike = groupBy(folders, (folder) =>
    [kindOf.get(folder) as Kind, ...kindsAbove(folder)].map((kind) => numbers.get(kind)).join(),
  );
  for (const members of alike.values()) {
    const folder = members.find(({ plainChild }) => plainChild) ?? members[0];
    const sample = { folder, weight: members.length };
    for (const kind of kindsAbove(folder)) kind.samples.push(sample);
  }
  return kinds;
}
