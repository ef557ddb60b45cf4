import { basename } from "node:path";
import { type Diagnostic, LIMITS, printable } from "@lorewalk/core";

export interface Document {
  path: string;
  text: string;
  /** In text order. Each span is replaced by the document that `target` is the key of. */
  imports: readonly { start: number; end: number; line: number; target: string }[];
}

/** A run of the merged text, and where it came from. */
export interface Piece {
  /** Offsets in the merged text. */
  start: number;
  end: number;
  path: string;
  /** The line of `path` on which it starts. */
  line: number;
  importedBy?: { path: string; line: number };
}

export interface MergedDocument {
  text: string;
  /** The keys of the roots that got a heading. One already imported by another gets none. */
  sections: string[];
  pieces: Piece[];
  diagnostics: Diagnostic[];
}

export interface MergeDocumentsOptions {
  /** How a path is written in headings and messages. */
  label?: (path: string) => string;
  /** The output ends before the root that would take it past this. */
  maxBytes?: number;
}

/** A document that is partly written out. */
interface Frame {
  key: string;
  document: Document;
  nextImport: number;
  offset: number;
  line: number;
  importedBy?: Piece["importedBy"];
}

/** Imported text ends where the import did, except that a closing fence needs its own line. */
function ending(text: string, follows: string | undefined): string {
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  const lastLine = text.slice(text.lastIndexOf("\n", end - 1) + 1, end);
  const needsBreak = /^\s*(?:```|~~~)/.test(lastLine) && follows !== undefined && follows !== "\n";
  return text.slice(0, end) + (needsBreak ? "\n" : "");
}

/** One root with its imports in place. It uses its own stack, as chains can be thousands long. */
function expand(
  key: string,
  documents: ReadonlyMap<string, Document>,
  seen: Set<string>,
  label: (path: string) => string,
) {
  const pieces: Piece[] = [];
  const diagnostics: Diagnostic[] = [];
  const stack: Frame[] = [];
  const open = new Map<string, number>();
  let text = "";
  const enter = (target: string, importedBy?: Piece["importedBy"]): void => {
    const document = documents.get(target) as Document;
    seen.add(target);
    open.set(target, stack.length);
    stack.push({ key: target, document, nextImport: 0, offset: 0, line: 1, importedBy });
  };
  const emit = ({ document: { path }, line, importedBy }: Frame, part: string): void => {
    if (part === "") return;
    const start = text.length;
    text += part;
    pieces.push({ start, end: text.length, path, line, ...(importedBy && { importedBy }) });
  };
  enter(key);
  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    const { path, text: own, imports } = frame.document;
    const next = imports[frame.nextImport++];
    if (!next) {
      stack.pop();
      open.delete(frame.key);
      const parent = stack.at(-1);
      emit(frame, ending(own.slice(frame.offset), parent?.document.text[parent.offset]));
    } else if (open.has(next.target)) {
      const from = open.get(next.target) as number;
      const route = describeCycle(stack, from, label);
      const message = `"${own.slice(next.start, next.end)}" closes a cycle: ${route}.`;
      diagnostics.push({
        rule: "import-cycle",
        severity: "warning",
        path,
        line: next.line,
        message,
      });
    } else if (!seen.has(next.target) && documents.has(next.target)) {
      emit(frame, own.slice(frame.offset, next.start));
      frame.offset = next.end;
      frame.line = next.line;
      enter(next.target, { path, line: next.line });
    }
  }
  return { text, pieces, diagnostics };
}

const MAX_NAMED = 12;

function describeCycle(stack: readonly Frame[], from: number, label: (path: string) => string) {
  const name = (frame: Frame | undefined): string => label(frame?.document.path ?? "");
  const named = stack.slice(from, from + MAX_NAMED).map(name);
  const rest = stack.length - from > MAX_NAMED ? ["…", name(stack.at(-1))] : [];
  return [...named, ...rest, named[0]].join(" → ");
}

/**
 * Joins `roots`, each under a `===== PATH =====` line, with imports replaced by their text.
 * Each document appears once, where it is first reached. Later imports of it keep their `@path`.
 */
export function mergeDocuments(
  roots: readonly string[],
  documents: ReadonlyMap<string, Document>,
  { label = (path) => path, maxBytes = LIMITS.outputBytes }: MergeDocumentsOptions = {},
): MergedDocument {
  const merged: MergedDocument = { text: "", sections: [], pieces: [], diagnostics: [] };
  const seen = new Set<string>();
  let bytes = 0;
  for (const key of roots) {
    const path = documents.get(key)?.path;
    if (path === undefined || seen.has(key)) continue;
    const body = expand(key, documents, seen, label);
    const heading = `${merged.text ? "\n" : ""}===== ${printable(label(path))} =====\n`;
    const section = heading + body.text + (body.text ? "\n" : "");
    bytes += Buffer.byteLength(section);
    if (bytes > maxBytes) {
      const message = `The output would pass the limit of ${maxBytes} bytes, so "${basename(path)}" and all after it are left out.`;
      merged.diagnostics.push({ rule: "output-over-limit", severity: "error", path, message });
      break;
    }
    const shift = merged.text.length + heading.length;
    for (const piece of body.pieces) {
      merged.pieces.push({ ...piece, start: piece.start + shift, end: piece.end + shift });
    }
    for (const diagnostic of body.diagnostics) merged.diagnostics.push(diagnostic);
    merged.sections.push(key);
    merged.text += section;
  }
  return merged;
}
