import { posix } from "node:path";
import { groupBy, oncePer } from "@lorewalk/core/internal";
import { type Line, linesOf } from "@lorewalk/syntax/markdown";
import { hasPathShape, type Mention } from "./mention.ts";

const BRANCH = /^([\s│|]*(?:[├└]─+|[|`+\\]--) ?)(\S+)/;
/** A tree drawn by indentation alone, or the line that names a tree's top. */
const PLAIN = /^(\s*(?:- )?)(\S+)(?=\s*$|\s+(?:#|\/\/|[-—–←(]|\s))/;

function nodesOf(lines: readonly Line[]): Mention[] {
  const isDrawn = lines.some(({ text }) => BRANCH.test(text));
  if (!isDrawn && !lines.some(({ text }) => PLAIN.exec(text)?.[2]?.endsWith("/"))) return [];
  const open: { indent: number; folder: string | undefined }[] = [];
  return lines.flatMap(({ text, number: line }): Mention | [] => {
    const [, lead = "", written] = BRANCH.exec(text) ?? PLAIN.exec(text) ?? [];
    if (!written || !/[\p{L}\p{N}.]/u.test(written)) return [];
    while ((open.at(-1)?.indent ?? -1) >= lead.length) open.pop();
    const under = open.length > 0 ? open.at(-1)?.folder : "";
    const path = written.replace(/^\/(?=.)/, "");
    const isPath = under !== undefined && hasPathShape(path);
    open.push({ indent: lead.length, folder: isPath ? posix.join(under, path) : undefined });
    if (!isPath || !/\/|\.\w/.test(path)) return [];
    const column = lead.length + written.length - path.length + 1;
    return { path, line, column, form: "tree", ...(under && { under }), isTop: isDrawn && !lead };
  });
}

/** The entries of the folder trees that a document draws in its fences. */
export function treeMentions(document: { text: string }): Mention[] {
  const fenced = linesOf(document).filter(
    ({ kind, fence }) =>
      kind === "code" &&
      /^(?:|te?xt|plain(?:text)?|tree|(?:ba)?sh|shell)$/.test(fence?.language ?? ""),
  );
  return [...groupBy(fenced, ({ fence }) => fence).values()].flatMap(nodesOf);
}

const ITEM = /^(\s*)(?:[-*+]|\|) +\**`([^`]+)`/;
const FOLDER_HEADING = /^[^`]*`([^`]+\/)`[^`]*$/;

/** The folder of each name that heads an item or a row: that of the items above it, or of its heading. */
const listedFolders = oncePer((document: { text: string }): Map<number, string> => {
  const folders = new Map<number, string>();
  let top = "";
  let open: { indent: number; folder: string }[] = [];
  for (const { text, number, kind, isHeading } of linesOf(document)) {
    if (isHeading) top = FOLDER_HEADING.exec(text)?.[1] ?? "";
    if (kind !== "prose" || !text.trim()) continue;
    const indent = text.search(/\S/);
    open = open.filter((item) => item.indent < indent);
    const [, , path] = ITEM.exec(text) ?? [];
    if (!path) continue;
    const under = open.at(-1)?.folder ?? top;
    folders.set(number, under);
    open.push({ indent, folder: path.endsWith("/") ? posix.join(under, path) : "" });
  }
  return folders;
});

/** The folder under which a list gives a bare name. */
export function listedUnder(document: { text: string }, { path, line }: Mention) {
  const isHead = ITEM.exec(linesOf(document)[line - 1]?.text ?? "")?.[2] === path;
  return isHead && !/\/./.test(path) ? listedFolders(document).get(line) : undefined;
}
