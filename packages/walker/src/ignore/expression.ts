// Git's patterns as regular expressions that never backtrack far. They are for filtering: each
// matches all that its pattern does, and for a few intricate patterns somewhat more.
import { piecesOf } from "@lorewalk/repo-root/internal";

const ANY_CHARACTER = "[^/]";
const ANY_TEXT = "[^/]*";
const ANY_FOLDERS = "(?:.*/)?";

/** It lists characters and ranges, with no escape, named class or slash. */
const PLAIN_CLASS = /^\[([!^]?)((?:\w-\w|[^[\]\\/^-])+)\]$/;

function classSource(piece: string, ignoreCase: boolean): string {
  const [, negated, members] = PLAIN_CLASS.exec(piece) ?? [];
  if (!members || (negated && ignoreCase)) return ANY_CHARACTER;
  // To git, a range that runs backwards is its first character.
  const valid = members.replace(/(.)-(.)/g, (range, from, to) => (from > to ? from : range));
  return negated ? `[^/${valid}]` : `[${valid}]`;
}

function pieceSource(piece: string, ignoreCase: boolean): string {
  if (piece === "?") return ANY_CHARACTER;
  if (piece.length > 1 && piece[0] === "[") return classSource(piece, ignoreCase);
  const char = piece.at(-1) as string;
  return "\\^$.*+?()[]{}|".includes(char) ? `\\${char}` : char;
}

/**
 * `parts` with a `gap` between each two. Several gaps in a row could be filled in very many ways,
 * so there is only one, and each part in the middle is looked for by itself, in any order.
 */
function joined([head = "", ...parts]: readonly string[], gap: string): string {
  const tail = parts.pop();
  if (tail === undefined) return head;
  return head + [...new Set(parts)].map((part) => `(?=${gap}${part})`).join("") + gap + tail;
}

/** The source of an expression for a whole name or path. `glob` has no slash at either end. */
export function sourceOf(glob: string, ignoreCase: boolean): string {
  /** What stands between the `**` of the path so far, and between the `*` of its last name. */
  const runs = [""];
  let texts = [""];
  let before = "/";
  let isDeep = false;
  for (const piece of [...piecesOf(glob), "/"]) {
    if (piece !== "/" && piece !== "\\/") {
      isDeep = before === "/" && piece.startsWith("**");
      if (piece[0] === "*") texts.push("");
      else texts[texts.length - 1] += pieceSource(piece, ignoreCase);
      before = piece;
      continue;
    }
    if (isDeep) runs.push("");
    else runs[runs.length - 1] += `${joined(texts, ANY_TEXT)}/`;
    [texts, before, isDeep] = [[""], "/", false];
  }
  // A last `**` stands for at least one name.
  return joined([...runs.slice(0, -1), runs.at(-1) || `${ANY_TEXT}/`], ANY_FOLDERS).slice(0, -1);
}
