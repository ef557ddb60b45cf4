import { isRecord } from "@lorewalk/core/internal";

/** A language, tool or dependency that a manifest names. */
export interface Pin {
  name: string;
  /** As it is written: a number, a range, a variable, or nothing. */
  version: string;
  /** A language or a package manager, and no dependency. */
  isRuntime?: boolean;
  /** The manifest, from the root. */
  path: string;
}

export type Entry = Omit<Pin, "path">;

export interface Manifest {
  pins: Pin[];
  /** What `$name` stands for, in this manifest and in others. */
  variables: Record<string, string>;
}

export type Reader = (text: string) => { pins: Entry[]; variables?: Record<string, string> };

export const recordOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

export const runtime = (name: string, version: unknown): Entry[] =>
  typeof version === "string" ? [{ name, version, isRuntime: true }] : [];

/** A table of names with versions, each a text or an object that has one. */
export const dependenciesIn = (table: unknown): Entry[] =>
  Object.entries(recordOf(table)).map(([name, value]) => {
    const version = isRecord(value) ? value.version : value;
    return { name, version: typeof version === "string" ? version : "" };
  });

/** The first two groups of each match, as a name and a version. */
export const matchesIn = (text: string, pattern: RegExp): Entry[] =>
  [...text.matchAll(pattern)].map(([, name = "", version = ""]) => ({ name, version }));

export const variablesIn = (text: string, pattern: RegExp): Record<string, string> =>
  Object.fromEntries(matchesIn(text, pattern).map(({ name, version }) => [name, version]));
