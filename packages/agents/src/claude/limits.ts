import { formatCount } from "@lorewalk/core/internal";
import type { Run, TextFile } from "../engine/run.ts";
import { countNewlines } from "../engine/text.ts";
import type { Cut } from "../types.ts";
import { documentOf } from "./document.ts";
import type { Loaded } from "./loader.ts";

const MAX_ON_READ = 150_000;
const MAX_AGENTS_ON_READ = 100_000;
const PREVIEW = 2000;
const REMEDY = "Shorten it, or start Claude Code in its folder, where it is sent whole.";

/** How much of `text` fits `limit`, ending at a line end if there is one. */
export function lineEndBefore(text: string, limit: number): number {
  if (text.length <= limit) return text.length;
  const end = text.lastIndexOf("\n", limit);
  return end > 0 ? end : limit;
}

/** A cut at `offset` of the file's stripped text. */
export function cutAt(
  file: TextFile,
  offset: number,
  why: Pick<Cut, "cap" | "reason" | "remedy">,
): Cut {
  const { text, lineAt } = documentOf(file.bytes);
  const line = lineAt(text[offset] === "\n" ? offset + 1 : offset);
  return {
    ...why,
    line,
    keptBytes: Buffer.byteLength(text.slice(0, offset)),
    totalBytes: file.bytes.length,
  };
}

/** Sends a file that a read has brought in. */
export function sendOnRead(run: Run, { file, document: { text }, why }: Loaded): void {
  const [name, limit, path] = ["on-read-size", MAX_ON_READ, file.path];
  run.useCap({
    name,
    description: "one file loaded on a read",
    unit: "characters",
    limit,
    used: text.length,
    path,
  });
  const end = lineEndBefore(text, limit);
  if (end === text.length) {
    run.sendText(file, why, text);
    return;
  }
  const note = `\n\n> Only the start of this file is shown. For the rest, call Read on ${path} with offset=${countNewlines(text, end) + 2} and a limit.`;
  const reason = `Claude Code keeps ${formatCount(limit)} characters of a file loaded on a read`;
  run.send(file, {
    ...why,
    text: text.slice(0, end) + note,
    cut: cutAt(file, end, { cap: name, reason, remedy: REMEDY }),
  });
}

/** The AGENTS.md files of one read travel as one text. If that is long, only a preview is sent. */
export function sendAgentsOnRead(run: Run, batch: readonly Loaded[]): void {
  const labelOf = ({ file }: Loaded): number => `Contents of ${file.path}:\n\n`.length;
  const used = batch.reduce(
    (sum, loaded) => sum + labelOf(loaded) + loaded.document.text.length,
    0,
  );
  const [name, limit] = ["agents-on-read-size", MAX_AGENTS_ON_READ];
  const reason = `the AGENTS.md files of one read pass ${formatCount(limit)} characters, so Claude Code sends a 2 KB preview`;
  let room = used > limit ? PREVIEW : Infinity;
  for (const loaded of batch) {
    const { file, document, why } = loaded;
    run.useCap({
      name,
      description: "the AGENTS.md files of one read",
      unit: "characters",
      limit,
      used,
      path: file.path,
    });
    room -= labelOf(loaded);
    const end = lineEndBefore(document.text, Math.max(0, room));
    const cut =
      end < document.text.length && cutAt(file, end, { cap: name, reason, remedy: REMEDY });
    if (end > 0) run.send(file, { ...why, text: document.text.slice(0, end), ...(cut && { cut }) });
    else
      run.omit({ path: file.path, cause: "cap", reason: `is dropped: ${reason}`, remedy: REMEDY });
    room -= document.text.length;
  }
}
