import type { Tokens } from "./syntax.ts";

// Starting the Markdown lexer costs as much as all the rest of a run. Most files are so plain that
// their lines tell what it would find. Any doubt here gives undefined, and the lexer decides.

const COMMENT_LINE = /^<!--(?![->])(?:(?!-->).)*--> *\n?$/;
const FENCE = /^( *)(`{3,}|~{3,})(.*)/;
/** The start of an HTML block or a link definition, or a fence behind a list marker or a quote. */
const DOUBTFUL = /^[ \t>*+\d.)-]*(?:<|\[[^\]]*(?:\]:|$))|^ *[\t>*+\d.)-][ \t>*+\d.)-]*(?:```|~~~)/;

/** The index of the line that closes the fence opened at `start`, if that is beyond doubt. */
function closerOf(lines: readonly string[], start: number): number | undefined {
  const [, indent = "", mark = "", info = ""] = FENCE.exec(lines[start] as string) ?? [];
  for (let i = start + 1; i < lines.length && !/[`~]/.test(info); i++) {
    const line = lines[i] as string;
    if (line.replace(/\n$/, "") === indent + mark) return i;
    if (line.trimStart().startsWith(mark) || (line.trim() && !line.startsWith(indent))) break;
  }
  return undefined;
}

/** Splits `body` into comments, fenced code, and runs of other lines, whose type is `text`. */
export function plainBlocks(body: string): Tokens | undefined {
  if (body.includes("\r")) return undefined;
  const lines = body.split(/(?<=\n)/);
  const blocks: { type: string; raw: string; text: string }[] = [];
  let open = false;
  for (let i = 0; i < lines.length; i++) {
    const line = lines[i] as string;
    const last = blocks.at(-1);
    const add = (type: string, raw: string) => blocks.push({ type, raw, text: raw });
    if (COMMENT_LINE.test(line)) {
      if (
        (open && /^[ \t*+\d.)-]*>/m.test(last?.raw ?? "")) ||
        /^ *[=-]+\s*$/.test(lines[i + 1] ?? "")
      )
        return undefined;
      add("html", line);
    } else if (DOUBTFUL.test(line)) return undefined;
    else if (FENCE.test(line)) {
      const end = closerOf(lines, i);
      if (end === undefined) return undefined;
      // An indented fence may stand in a list item, whose raw text counts.
      add(line.startsWith(" ") ? "text" : "code", lines.slice(i, end + 1).join(""));
      i = end;
    } else if (last && (open || line === "\n")) last.text = last.raw += line;
    else add("text", line);
    open = blocks.at(-1)?.type === "text" && line.trim() !== "";
  }
  return blocks as Tokens;
}

/** Whether every `@` of these blocks stands in prose, away from markup. */
export function hasPlainImports(blocks: Tokens): boolean {
  return blocks.every(({ type, raw }) => {
    if (type !== "text" || !raw.includes("@")) return true;
    if (/[`~<[\\&\t]|^ | {4}|>@|[*_]@/m.test(raw)) return false;
    return raw.split(/\s/).every((word) => !word.includes("@") || !/[*_]/.test(word));
  });
}
