import { dirname, join, resolve } from "node:path";
import type { Manifest } from "@lorewalk/agents/manifests";
import { importEdit, linkEdit, obstacleIn, originOf, removal } from "../generated.ts";
import { textAt, textIdAt, textsBehind } from "../texts.ts";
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
}

/** The names under which `agents` could be given a guide, the main ones first. */
export function slotNames({ job }: Tree, agents: readonly Manifest[]): string[] {
  const { catalog } = job.names;
  const names = agents
    .flatMap(({ files }) => files.map(({ name }) => catalog.files.get(name)))
    .filter((known) => known?.kind === "instructions" && known.owner)
    .flatMap((known) => (known && !known.personal && !known.special ? known.name : []))
    .filter((name) => !name.includes("*"));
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
  return { state: guides.includes(-1) ? "fixed" : state, guides };
}

/** The places of the guides that no other in the folder imports. */
export function topGuides({ guides }: Folder): number[] {
  const brings = (one: Guide, other: Guide): boolean => one.imports.includes(other.path);
  return guides.flatMap((guide, i) =>
    guides.some((other) => brings(other, guide) && !brings(guide, other)) ? [] : i,
  );
}

/** The choices worth trying, the plainest first. A pointer keeps all that it leads to, or goes. */
export function choicesFor(folder: Folder, slot: Slot, canLink: boolean): Choice[] {
  if (slot.state === "fixed") return [];
  const isPlain = (i: number): boolean => folder.guides[i]?.kind === "guide";
  const plain = [...folder.guides.keys()].filter(isPlain);
  const all = topGuides(folder);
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
    ...(canLink ? plain : []).map((i): Choice => ({ form: "link", guides: [i] })),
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
