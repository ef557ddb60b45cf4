/* What older versions of an agent did otherwise, and which files that concerns. */
import { basename } from "node:path";
import type { Source } from "@lorewalk/source";
import { textOf } from "./engine/text.ts";
import type { AgentContext, Place } from "./types.ts";

/** A file that the model of an agent sends, lists or leaves out. */
export interface Piece {
  path: string;
  realPath: string;
  fate: "sent" | "listed" | "omitted";
  /** For one that is listed. */
  kind?: string;
  /** What the agent's model gets. An import that is pasted in has none of its own. */
  text?: string;
  /** The file at the top of its chain of imports, which may be itself. */
  top: string;
  importedAt?: Place;
  /** The setting or key that sends it or leaves it out. */
  by?: Place;
  /** Why it is left out or cut. */
  cause?: string;
}

/** What a behaviour's patterns are tested against. */
interface Facts {
  kind: string;
  /** The names of `top` and of `by`. */
  top: string;
  by: string;
  cause: string;
  /** The start of the file, byte order mark and all. */
  head: string;
  /** What clings to its name where it is imported. */
  afterImport: string;
  /** The text of the line that `by` names. */
  setting: string;
  /** The text of all settings files. */
  settings: string;
}

export interface OlderBehaviour {
  /** Completes a sentence that starts with the agent's name and a version. */
  what: string;
  /** The newest version that was seen to do so, and the oldest that was seen not to. */
  seenIn: string;
  goneIn: string;
  /**
   * In a log, such a file is `missing`, is there although the model leaves it out (`unexpected`),
   * comes at launch and not on a read (`early`), or has other `text`.
   */
  shows: "missing" | "unexpected" | "early" | "text";
  where: Partial<Record<keyof Facts, RegExp>>;
  /** For one that people may well still run: how a repository can do without the newer behaviour. */
  remedy?: string;
}

export function isOlder(version: string, than: string): boolean {
  return version.localeCompare(than, "en", { numeric: true }) < 0;
}

export function piecesOf(context: AgentContext): Piece[] {
  const tops = new Map<string | undefined, string>();
  const sent = [...context.launch, ...context.onRead].flatMap((entry): Piece[] => {
    const { path, realPath, text, importedBy, by, cut, inline, inlined = [] } = entry;
    const top = tops.get(importedBy) ?? path;
    tops.set(path, top);
    if (inline) return [];
    const importedAt = importedBy ? { path: importedBy, line: by?.line } : undefined;
    return [
      { path, realPath, fate: "sent", text, top, importedAt, by, cause: cut?.cap },
      ...inlined.map(({ path, realPath, importedBy, line }): Piece => {
        return { path, realPath, fate: "sent", top, importedAt: { path: importedBy, line } };
      }),
    ];
  });
  const listed = [...context.listed, ...context.listedOnRead].map(
    ({ path, realPath, kind, text, cut }): Piece => {
      return { path, realPath, fate: "listed", kind, text, top: path, cause: cut?.by };
    },
  );
  const omitted = context.omitted.map(({ path, cause, by }): Piece => {
    return { path, realPath: path, fate: "omitted", top: path, by, cause };
  });
  return [...sent, ...listed, ...omitted];
}

function factsOf(source: Source, context: AgentContext, piece: Piece) {
  const read = (path = ""): string => {
    const file = path ? source.read(path) : undefined;
    return file?.ok ? textOf(file.bytes) : "";
  };
  const facts: Record<keyof Facts, () => string> = {
    kind: () => piece.kind ?? "",
    top: () => basename(piece.top),
    by: () => basename(piece.by?.path ?? ""),
    cause: () => piece.cause ?? "",
    head: () => read(piece.path).slice(0, 2000),
    setting: () => read(piece.by?.path).split("\n")[(piece.by?.line ?? 0) - 1] ?? "",
    settings: () => context.settingsFiles.map(read).join("\n"),
    afterImport() {
      const name = basename(piece.path);
      const words = read(piece.importedAt?.path).match(/@\S+/g) ?? [];
      const ends = words.flatMap((word) =>
        word.includes(name) ? (word.split(name).at(-1) ?? []) : [],
      );
      // One clean import is enough.
      return ends.includes("") ? "" : (ends[0] ?? "");
    },
  };
  return facts;
}

/** Those of `behaviours` that concern `piece`. */
export function olderBehaviours(
  behaviours: readonly OlderBehaviour[],
  source: Source,
  context: AgentContext,
  piece: Piece,
): OlderBehaviour[] {
  const facts = factsOf(source, context, piece);
  return behaviours.filter(
    ({ shows, where }) =>
      (shows === "unexpected") === (piece.fate === "omitted") &&
      Object.entries(where).every(([fact, pattern]) => pattern.test(facts[fact as keyof Facts]())),
  );
}
