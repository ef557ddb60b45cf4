import { INDEX } from "../store/layout.ts";
import type { Store } from "../store/store.ts";
import { lookOver } from "../store/transaction.ts";
import { cutBytes, cutUnits, excerpt } from "../text.ts";

export interface LoadedIndex {
  path: string;
  /** The part that is loaded. */
  text: string;
  /** Which cap cut it. */
  truncated: false | "lines" | "bytes" | "both";
  /** The size of the whole index. In Claude's folder, `bytes` counts UTF-16 units, as it does. */
  lines: number;
  bytes: number;
}

/** What Claude Code counts: no front matter, and no comment that starts a block. */
function stripAsClaude(text: string): string {
  const end = /^---[ \t]*\n/.test(text) ? text.indexOf("---", 3) : -1;
  const body = end < 0 ? text : text.slice(end + 3);
  let kept = "";
  let from = 0;
  let fence: string | undefined;
  for (const { 1: mark = "", index } of body.matchAll(/^ {0,3}(```+|~~~+|<!--)/gm)) {
    if (index < from) continue;
    if (fence) fence = mark.startsWith(fence) ? undefined : fence;
    else if (mark !== "<!--") fence = mark;
    else {
      const close = body.indexOf("-->", index);
      if (close < 0) break;
      kept += body.slice(from, index);
      from = close + 3;
      if (body[from] === "\n") while (body[from] === "\n") from++;
    }
  }
  return (kept + body.slice(from)).trim();
}

/** Lines are cut first, then the size, at a line's end if there is one. */
export function capIndex(store: Store, file: string): Omit<LoadedIndex, "path"> {
  const { indexLines, indexBytes } = store.limits;
  const whole = store.isAgents ? stripAsClaude(file) : file.trimEnd();
  const size = (text: string): number => (store.isAgents ? text.length : Buffer.byteLength(text));
  const lines = whole === "" ? [] : whole.split("\n");
  let text = lines.slice(0, indexLines).join("\n");
  const [long, large] = [lines.length > indexLines, size(text) > indexBytes];
  if (large) {
    const fitting = (store.isAgents ? cutUnits : cutBytes)(text, indexBytes);
    const lineEnd = text.lastIndexOf("\n", fitting.length);
    text = lineEnd > 0 ? text.slice(0, lineEnd) : fitting;
  }
  const truncated = long && large ? "both" : long ? "lines" : large && "bytes";
  return { text, truncated, lines: lines.length, bytes: size(whole) };
}

/** The index as an agent gets it, with a warning if that is not all of it. */
export function readIndex(store: Store): LoadedIndex {
  const path = store.folder.pathOf(INDEX);
  const read = store.folder.read(INDEX);
  if (read && !read.ok) store.warn("memory-damaged", path, `"${INDEX}" ${read.reason}.`);
  const index = capIndex(store, read?.ok ? read.text : "");
  if (index.truncated) {
    const { indexLines, indexBytes } = store.limits;
    const unit = store.isAgents ? "characters" : "bytes";
    const caps = [
      index.truncated !== "bytes" && `${index.lines} lines, over the cap of ${indexLines}`,
      index.truncated !== "lines" && `${index.bytes} ${unit}, over the cap of ${indexBytes}`,
    ];
    const last = excerpt(index.text.slice(index.text.lastIndexOf("\n") + 1), 60);
    store.warn(
      "memory-index-truncated",
      path,
      `${INDEX} has ${caps.filter(Boolean).join(", and ")}. Nothing after "${last}" is loaded.`,
      "Recall still finds every note. `lorewalk memory consolidate --force` prunes the index.",
    );
  }
  return { path, ...index };
}

export async function loadIndex(store: Store): Promise<LoadedIndex> {
  await lookOver(store, { deletions: true });
  return readIndex(store);
}
