import { createRequire } from "node:module";
import { comparePaths, relativePosix } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import type * as Diff from "diff";
import type { Edit } from "./stages.ts";
import type { Tree } from "./tree.ts";
import type { SyncChange } from "./types.ts";

const require = createRequire(import.meta.url);

/** A file or a link, as git stores it. */
interface Blob {
  mode: 100644 | 120000;
  text: string;
}

function blobAt(source: Source, path: string): Blob | undefined {
  const target = source.readLink(path);
  if (target !== undefined) return { mode: 120000, text: target };
  const file = source.read(path);
  return file.ok ? { mode: 100644, text: Buffer.from(file.bytes).toString() } : undefined;
}

function blobOf({ target, text }: Edit): Blob | undefined {
  if (target !== undefined) return { mode: 120000, text: target };
  return text === undefined ? undefined : { mode: 100644, text };
}

function hunks(before: string, after: string): string {
  if (before && after) {
    const { createPatch }: typeof Diff = require("diff");
    const patch = createPatch("", before, after, undefined, undefined, { context: 3 });
    return patch.slice(patch.indexOf("\n@@") + 1);
  }
  // Thousands of links may be added, and none needs the library.
  const lines = (before || after).split(/(?<=\n)/);
  const body = lines.map((line) => (after ? "+" : "-") + line).join("");
  const range = after ? `-0,0 +1,${lines.length}` : `-1,${lines.length} +0,0`;
  return `@@ ${range} @@\n${body}${body.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"}`;
}

/** Git reads a quoted name as C would. */
function quoted(name: string): string {
  const octal = (char: string): string => `\\${char.charCodeAt(0).toString(8).padStart(3, "0")}`;
  const escaped = name.replace(/["\\]|[^ -~\u0080-\uffff]/g, octal);
  return escaped === name && !name.includes(" ") ? name : `"${escaped}"`;
}

function diffOf(name: string, before: Blob | undefined, after: Blob | undefined): string {
  if (before && after && before.mode !== after.mode)
    return diffOf(name, before, undefined) + diffOf(name, undefined, after);
  const [a, b] = [quoted(`a/${name}`), quoted(`b/${name}`)];
  const header = [
    `diff --git ${a} ${b}`,
    ...(before ? [] : [`new file mode ${after?.mode}`]),
    ...(after ? [] : [`deleted file mode ${before?.mode}`]),
    `--- ${before ? a : "/dev/null"}`,
    `+++ ${after ? b : "/dev/null"}`,
  ];
  return `${header.join("\n")}\n${hunks(before?.text ?? "", after?.text ?? "")}`;
}

function changeOf({ source, job }: Tree, edit: Edit): SyncChange | undefined {
  const [before, after] = [blobAt(source, edit.path), blobOf(edit)];
  if (before?.mode === after?.mode && before?.text === after?.text) return undefined;
  const diff = diffOf(relativePosix(job.root, edit.path), before, after);
  return { ...edit, replaces: before !== undefined, diff };
}

/** The edits of `planned` that differ from `start`, which is the repository as it is. */
export function changesOf(start: Tree, planned: Tree): SyncChange[] {
  const changes = start.kept<SyncChange | undefined>("changes");
  return [...planned.edits.values()]
    .sort((a, b) => comparePaths(a.path, b.path))
    .flatMap((edit) => changes.get(edit.path, () => changeOf(start, edit), [edit]) ?? []);
}
