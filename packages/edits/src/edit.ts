import { oncePer } from "@lorewalk/core/internal";
import { type Overlay, overlaySource, type Source } from "@lorewalk/source";

/** Puts `insert` in place of `remove`. Both may span lines, with `\n` for any line end. */
export interface Replacement {
  /** Where `remove` starts. Both count from 1, without a byte order mark. */
  line: number;
  column: number;
  remove: string;
  insert: string;
}

/** Decides all that is at a path, in place of any file or link that is there. */
export type WholeEdit = { path: string } & (
  | { kind: "create"; text: string }
  | { kind: "link"; target: string }
  | { kind: "remove" }
);

export type Edit = WholeEdit | { path: string; kind: "edit"; edits: Replacement[] };

/** A file's bytes, or a link's target. */
export type Content = Uint8Array | { link: string };

/** What edits come to at one path. Where there is no content, nothing is there. */
export interface Change {
  path: string;
  before: Content | undefined;
  after: Content | undefined;
  /** As `git apply` takes it, from the root. */
  diff: string;
}

/** What is parsed from a file is kept with its bytes, so all previews of one edit share them. */
const bytesOf = oncePer(({ text }: { text: string }) => Buffer.from(text));

export function contentOf(edit: WholeEdit): Content | undefined {
  if (edit.kind === "link") return { link: edit.target };
  return edit.kind === "create" ? bytesOf(edit) : undefined;
}

/** What `source` has at `path`. It is `null` for a folder, and for a file that cannot be read. */
export function contentAt(source: Source, path: string): Content | undefined | null {
  if (!source.lstat(path)) return undefined;
  const link = source.readLink(path);
  if (link !== undefined) return { link };
  const file = source.read(path);
  return file.ok ? file.bytes : null;
}

export function isSameContent(a: Content | undefined | null, b: Content | undefined): boolean {
  if (!a || !b) return a === b;
  if ("link" in a || "link" in b) return "link" in a && "link" in b && a.link === b.link;
  return Buffer.compare(a, b) === 0;
}

/** `source` as it would be after `changes`. Nothing is written. */
export function previewOf(source: Source, changes: Iterable<Change | WholeEdit>): Source {
  const overlay: Overlay = new Map(
    Array.from(changes, (one) => [one.path, ("kind" in one ? contentOf(one) : one.after) ?? null]),
  );
  return overlay.size > 0 ? overlaySource(source, overlay) : source;
}
