import { dirname, resolve } from "node:path";
import { markedRoot, within } from "../engine/folders.ts";
import { Pastes, replaceTokens, type Token } from "../engine/inline.ts";
import {
  cycle,
  MISSING,
  meantPath,
  omitImport,
  omitNearMisses,
  type Refusal,
  tooDeep,
} from "../engine/mentions.ts";
import type { Draft, Run, TextFile } from "../engine/run.ts";
import { importsIn } from "./syntax.ts";

const MAX_HOPS = 5;

interface Expansion {
  run: Run;
  /** No import may lead out of this folder. */
  boundary: string;
  pastes: Pastes;
}

const UNREAD: Refusal = {
  cause: "import-syntax",
  reason:
    "is not imported: Gemini CLI needs white space on both sides of an @path, which must start with a letter, . or /",
  remedy: "Write it as @./path on a line of its own.",
};

function tokensOf(run: Run, file: TextFile): readonly Token[] {
  const taken = run.allow(file.path, importsIn(file.bytes));
  omitNearMisses(run, file, { folder: dirname(file.path), taken }, () => UNREAD);
  return taken;
}

/** The imported file, or the error that Gemini CLI writes in its place. */
function openImport({ run, boundary }: Expansion, from: string, token: Token): TextFile | string {
  const path = resolve(dirname(from), token.target);
  const realPath = run.source.realPath(path);
  const meant = resolve(dirname(from), meantPath(token.target));
  if (!realPath && !run.isFile(meant)) {
    const reason = "does not exist, so Gemini CLI puts an error comment in place of the word";
    omitImport(run, from, token, path, { ...MISSING, reason });
  }
  if (!within(realPath ?? path, boundary)) {
    const reason = `is outside ${run.name(boundary)}, which Gemini CLI's imports may not leave`;
    const remedy = "Move it inside.";
    if (realPath) omitImport(run, from, token, path, { cause: "import-outside", reason, remedy });
    return "Path traversal attempt";
  }
  if (!realPath) return `ENOENT: no such file or directory, access '${path}'`;
  if (run.source.stat(path)?.type === "directory") {
    omitImport(run, from, token, path, { ...MISSING, reason: "is a folder, not a file" });
    return "EISDIR: illegal operation on a directory, read";
  }
  return run.open(path) ?? `EACCES: permission denied, open '${path}'`;
}

/** `chain` starts with the top file, which Gemini CLI leaves out of its check for repeats. */
function asTree(state: Expansion, file: TextFile, chain: string[]): string {
  const { run, pastes } = state;
  return replaceTokens(file.text, tokensOf(run, file), (token) => {
    const { target, written } = token;
    const path = resolve(dirname(file.path), target);
    const first = chain.indexOf(path);
    if (first >= 0 && new Set(chain).size === chain.length) {
      omitImport(run, file.path, token, path, cycle(run, [...chain.slice(first), path]));
    }
    if (chain.length > MAX_HOPS) {
      if (run.isFile(path)) omitImport(run, file.path, token, path, tooDeep(run, MAX_HOPS, chain));
      return written;
    }
    if (chain.includes(path, 1)) return `<!-- File already processed: ${target} -->`;
    const imported = openImport(state, file.path, token);
    if (typeof imported === "string") return `<!-- Import failed: ${target} - ${imported} -->`;
    if (!pastes.add(imported, file.path, token.line)) return written;
    const text = asTree(state, imported, [...chain, path]);
    return `<!-- Imported from: ${target} -->\n${text}\n<!-- End of import from: ${target} -->`;
  });
}

/** Each file once, its imports last to first. The top file is labelled with its folder. */
function asFlat(state: Expansion, top: TextFile): string {
  const sections: string[] = [];
  const seen = new Set<string>();
  const pending: { from: string; token: Token }[] = [];
  const emit = (file: TextFile, label: string): void => {
    seen.add(label);
    sections.push(`--- File: ${label} ---\n${file.text.trim()}\n--- End of File: ${label} ---`);
    for (const token of tokensOf(state.run, file)) pending.push({ from: file.path, token });
  };
  emit(top, dirname(top.path));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const file = openImport(state, next.from, next.token);
    if (typeof file === "string" || seen.has(file.path)) continue;
    if (state.pastes.add(file, next.from, next.token.line)) emit(file, file.path);
  }
  return sections.join("\n\n");
}

/** The text of `file` with its imports pasted in. */
export function expandImports(
  run: Run,
  file: TextFile,
  { markers, flat }: { markers: readonly string[]; flat: boolean },
): Pick<Draft, "text" | "imports" | "inlined"> {
  const folder = dirname(file.path);
  const root = markedRoot(run, folder, markers) ?? folder;
  const state = {
    run,
    boundary: run.source.realPath(root) ?? root,
    pastes: new Pastes(run, file.path),
  };
  const text = flat ? asFlat(state, file) : asTree(state, file, [file.path]);
  return { text: text.trim(), ...state.pastes.fields() };
}
