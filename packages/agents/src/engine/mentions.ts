import { resolve } from "node:path";
import { positionFinder } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import type { Omission } from "../types.ts";
import type { Run, TextFile } from "./run.ts";
import { textOf, trimEndOf } from "./text.ts";

/** An `@path` in a file. */
export interface Reference {
  /** As it stands, with its `@`. */
  written: string;
  target: string;
  line: number;
}

const blank = (text: string): string => " ".repeat(text.length);

/** A span ends at the next run of as many backticks, or with its line. */
function maskSpans(line: string): string {
  let masked = "";
  let open = 0;
  for (const piece of line.split(/(`+)/)) {
    const ticks = piece[0] === "`" ? piece.length : 0;
    masked += open || ticks ? blank(piece) : piece;
    if (ticks && (open === 0 || open === ticks)) open = open ? 0 : ticks;
  }
  return masked;
}

/** Turns code that could hold an `@` or a comment into spaces, line by line, as Copilot CLI does. */
export function maskCode(text: string): string {
  let fence: string | undefined;
  const lines = text.split("\n").map((line) => {
    const mark = /^\s*(```|~~~)/.exec(line)?.[1];
    const hidden = fence !== undefined || mark !== undefined;
    if (mark && (fence ?? mark) === mark) fence = fence ? undefined : mark;
    if (!line.includes("@") && !line.includes("<!--")) return line;
    return hidden ? blank(line) : maskSpans(line);
  });
  return lines.join("\n");
}

const CLOSERS = ".,;:!?)]}>\"'*_。，、）";

/** The path that a person meant by `token`, without the prose that clings to it. */
export function meantPath(token: string): string {
  const bare = trimEndOf(token.split(/[#<]/)[0] as string, CLOSERS);
  return bare.replace(/['’]s$/, "").replace(/^["']/, "");
}

/** Tells `@docs/style.md` from `@types/node`, `@alice` and `@example.com`. */
export function looksLikeFile(target: string): boolean {
  if (/[*{}<>$]|\.\.\./.test(target)) return false;
  if (/^(?:\.{1,2}|~)\/./.test(target) || /\.(?:md|mdx|mdc|txt|rst)$/i.test(target)) return true;
  // `@/lib/a.ts` is a bundler's alias, and `@tsconfig/node20/tsconfig.json` is in a package.
  if (/^(?:\/|tsconfig\/)/.test(target)) return false;
  return (
    /\.(?:json|ya?ml|toml)$/.test(target) ||
    (target.includes("/") && /\.(?:tsx?|py|go|rs|rb|java|sh|sql)$/.test(target))
  );
}

/** Every `@path` outside code and comments that a person may have meant as an import. */
const mentionsIn = oncePerFile((bytes): Reference[] => {
  const text = textOf(bytes);
  if (!text.includes("@")) return [];
  const prose = maskCode(text).replace(/<!--[\s\S]*?(?:-->|$)/g, blank);
  const positionAt = positionFinder(text);
  return [...prose.matchAll(/(?<![\w.+%/-])@([^\s@]+)/g)].flatMap((match) => {
    const target = meantPath(match[1] as string);
    const { line } = positionAt(match.index);
    return /[./]./.test(target) ? [{ written: match[0], target, line }] : [];
  });
});

/** Where `target` leads from `folder`. Without a home, `~/` leads nowhere. */
export function locate(run: Run, folder: string, target: string): string | undefined {
  if (!target.startsWith("~/")) return resolve(folder, target);
  return run.home && resolve(run.home, target.slice(2));
}

export type Refusal = Pick<Omission, "cause" | "reason" | "remedy" | "chain">;

export function omitImport(
  run: Run,
  from: string,
  at: Reference,
  path: string,
  why: Refusal,
): void {
  run.omit({ path, ...why, by: { path: from, line: at.line }, written: at.written });
}

/** Lists the files that `file` seems to import, and that `taken` shows the agent passing over. */
export function omitNearMisses(
  run: Run,
  file: TextFile,
  { folder, taken }: { folder: string; taken: readonly Reference[] },
  explain: (mention: Reference) => Refusal,
): void {
  const mentions = run.allow(file.path, mentionsIn(file.bytes));
  if (mentions.length === 0) return;
  const followed = new Set(taken.map(({ target }) => target));
  for (const mention of mentions) {
    const path = followed.has(mention.target) ? undefined : locate(run, folder, mention.target);
    if (path && run.isFile(path)) omitImport(run, file.path, mention, path, explain(mention));
  }
}

/** For a file in which the agent follows no imports. `where` completes "follows no imports". */
export function omitUnsupportedImports(run: Run, file: TextFile, where = ""): void {
  omitNearMisses(run, file, { folder: resolve(file.path, ".."), taken: [] }, () => ({
    cause: "import-unsupported",
    reason: `is not loaded, since ${run.agent.name} follows no imports${where}`,
    remedy: "Paste its text in, or tell the agent in words to read it.",
  }));
}

export const MISSING: Refusal = {
  cause: "import-missing",
  reason: "does not exist",
  remedy: "Correct the path, or put it in backticks if it is not an import.",
};

export const tooDeep = (run: Run, hops: number, chain: string[]): Refusal => ({
  cause: "import-depth",
  reason: `is more than ${hops} imports deep, where ${run.agent.name} stops`,
  remedy: `Import it from a file nearer to ${run.name(chain[0] as string)}.`,
  chain,
});

export const cycle = (run: Run, chain: string[]): Refusal => ({
  cause: "import-cycle",
  reason: `imports itself: ${chain.map((path) => run.name(path)).join(" → ")}`,
  remedy: "Remove one of these imports.",
  chain,
});
