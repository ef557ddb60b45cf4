import { basename, dirname, join, resolve } from "node:path";
import type { Agent } from "@lorewalk/agents/internal";
import { importEdit, linkEdit, originOf, removal } from "../generated.ts";
import { obstacleIn } from "../obstacles.ts";
import { MOST, sharedWith } from "../passages.ts";
import { type Text, textAt, textIdAt, textsBehind } from "../texts.ts";
import type { Tree } from "../tree.ts";
import type { SyncEdit } from "../types.ts";
import type { Folder, Guide } from "./folders.ts";

/** What to put under one name in a folder. Guides go by their places in the folder's list. */
export interface Choice {
  form: "link" | "import" | "remove";
  guides: readonly number[];
}

/** One name in one folder. Only a free one, or one that merely points, can be changed. */
export interface Slot {
  state: "free" | "link" | "pointer" | "fixed";
  /** The guides that it leads to. */
  guides: number[];
  /** Another file of the folder may link to it or import it. */
  isNamed: boolean;
}

/** The names under which `agents` could be given a guide, the main ones first. */
export function slotNames({ job }: Tree, agents: readonly Agent[]): string[] {
  const { catalog } = job.names;
  const legacy = agents.flatMap(({ sharing }) => sharing?.legacyNames ?? []);
  const names = agents
    .flatMap(({ files }) => files.map(({ name }) => catalog.files.get(name)))
    .filter((known) => known?.kind === "instructions" && known.owner)
    .flatMap((known) => (known && !known.personal && !known.special ? known.name : []))
    .filter((name) => !name.includes("*") && !legacy.includes(name));
  return [...new Set([...catalog.guides.filter((name) => names.includes(name)), ...names])];
}

function stateOf(tree: Tree, folder: Folder, path: string): Slot["state"] {
  const { source } = tree;
  const type = source.lstat(path)?.type;
  const text = type === "file" ? textAt(source, path) : undefined;
  if (type && type !== "link" && !text?.isBare) return "fixed";
  if (obstacleIn(tree, folder.path, path) || originOf(tree, path)?.isEdited) return "fixed";
  if (!type) return "free";
  const named = text?.pointsAt?.map((route) => resolve(dirname(path), route)) ?? [path];
  if (named.some((to) => textsBehind(source, to).length === 0)) return "fixed";
  return type === "link" ? "link" : "pointer";
}

export function slotOf(tree: Tree, folder: Folder, name: string): Slot {
  const path = join(folder.path, name);
  const state = stateOf(tree, folder, path);
  const guides = (state === "free" ? [] : textsBehind(tree.source, path))
    .map((real) => textIdAt(tree.source, real))
    .map((id) => folder.guides.findIndex((guide) => guide.id === id));
  const namesIt = (other: string): boolean =>
    other !== path &&
    Boolean(
      (tree.source.readLink(other) ?? textAt(tree.source, other)?.whole)?.includes(basename(name)),
    );
  const others = () => [
    ...slotNames(tree, tree.job.names.catalog.agents).map((own) => join(folder.path, own)),
    ...folder.guides.map((guide) => guide.path),
  ];
  const isNamed = (state === "link" || state === "pointer") && others().some(namesIt);
  return { state: guides.includes(-1) ? "fixed" : state, guides, isNamed };
}

/** The places of the guides that pass `test`, and that no other such in the folder imports. */
export function topGuides(
  { guides }: Folder,
  test: (place: number) => boolean = () => true,
): number[] {
  const brings = (one: Guide, other: Guide): boolean => one.imports.includes(other.path);
  const own = guides.filter((guide, i) => guide.kind !== "import" && test(i));
  return own
    .filter((guide) => !own.some((other) => brings(other, guide) && !brings(guide, other)))
    .map((guide) => guides.indexOf(guide));
}

/** The places of the guides that are mostly in the others. Of two near-copies, it is the later one. */
export function echoesIn({ source }: Tree, folder: Folder): number[] {
  const tops = topGuides(folder);
  const texts = (tops.length > 1 ? folder.guides : []).map(({ path }) => ({
    text: textAt(source, path) as Text,
  }));
  const echoes: number[] = [];
  for (const i of tops.toReversed()) {
    const others = texts.filter((_, j) => j !== i && !echoes.includes(j));
    const own = texts[i];
    if (own && (sharedWith(own.text, others)?.share ?? 0) >= MOST) echoes.push(i);
  }
  return echoes;
}

/** What may be put under a name in one folder. */
export interface Supply {
  canLink: boolean;
  /** The places of the guides that are mostly in the others. */
  echoes: readonly number[];
  /** The places of those that the name's readers must not be given. */
  barred: readonly number[];
  /** The places of the imports that some reader drops, and that this name could bring instead. */
  dropped: readonly number[];
}

/** The choices worth trying, the plainest first. A pointer keeps all that it leads to, or goes. */
export function choicesFor(folder: Folder, slot: Slot, supply: Supply): Choice[] {
  if (slot.state === "fixed") return [];
  const { canLink, echoes, barred, dropped } = supply;
  const isPlain = (i: number): boolean => folder.guides[i]?.kind === "guide";
  const isAllowed = (i: number): boolean => !barred.includes(i) || slot.guides.includes(i);
  const plain = [...folder.guides.keys()]
    .filter((i) => isPlain(i) && isAllowed(i))
    .sort((a, b) => Number(echoes.includes(a)) - Number(echoes.includes(b)));
  const all = topGuides(folder, isAllowed).filter((i) => !echoes.includes(i));
  const tops = all.filter(isPlain);
  const sets = [
    ...plain.map((i) => [i]),
    ...tops.map((i) => tops.filter((j) => j !== i)),
    tops,
    all,
  ];
  const imports = new Map(sets.map((guides) => [guides.join(), guides]));
  const covers = ({ guides }: Choice): boolean =>
    slot.guides.every(
      (i) =>
        guides.includes(i) ||
        guides.some((j) => folder.guides[j]?.imports.includes(folder.guides[i]?.path ?? "")),
    );
  const choices = [
    ...(canLink ? [...plain, ...dropped] : []).map((i): Choice => ({ form: "link", guides: [i] })),
    ...[...imports.values()].map((guides): Choice => ({ form: "import", guides })),
  ].filter((choice) => choice.guides.length > 0 && covers(choice));
  return slot.state === "free" ? choices : [...choices, { form: "remove", guides: [] }];
}

export function editFor(
  folder: Folder,
  name: string,
  { form, guides }: Choice,
  why = "",
): SyncEdit {
  const path = join(folder.path, name);
  const sources = guides.map((i) => (folder.guides[i] as Guide).path);
  if (form === "remove") return removal(path, why);
  return form === "link"
    ? linkEdit(path, sources[0] as string, why)
    : importEdit(path, sources, why);
}
