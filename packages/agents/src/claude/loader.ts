import { dirname, extname } from "node:path";
import { formatCount } from "@lorewalk/core/internal";
import { within } from "../engine/folders.ts";
import {
  cycle,
  locate,
  looksLikeFile,
  MISSING,
  omitImport,
  omitNearMisses,
  type Reference,
  type Refusal,
  tooDeep,
} from "../engine/mentions.ts";
import { placeOf } from "../engine/names.ts";
import type { Draft, Run, TextFile } from "../engine/run.ts";
import type { Scope } from "../types.ts";
import { type Document, documentOf } from "./document.ts";
import { deniedBy, excludedBy } from "./filters.ts";
import { type Setup, takesSource } from "./layers.ts";

export const SHARED_NAMES = ["CLAUDE.md", ".claude/CLAUDE.md"];
export const LOCAL_NAME = "CLAUDE.local.md";

const MAX_HOPS = 4;
const MAX_BYTES = 4 * 1024 * 1024;
const EXTENSIONS = new Set(
  `md txt text rst adoc asciidoc json yaml yml toml xml csv ini cfg conf config env properties lock
   log html htm css scss sass less js mjs cjs jsx ts mts cts tsx vue svelte astro ejs hbs pug jade
   erb py pyi pyw rb rake go rs java kt kts scala gradle sbt c h cc cpp cxx hpp hxx cs swift php lua
   pl pm r sh bash zsh fish ps1 bat cmd sql graphql gql proto dart ex exs erl hrl clj cljs cljc edn
   hs lhs elm ml mli f f90 f95 for cmake make makefile tex latex org diff patch`.split(/\s+/),
);

/** A file that has been read, and may or may not be sent. */
export interface Loaded {
  file: TextFile;
  document: Document;
  why: Omit<Draft, "text">;
  /** The file that its chain of imports starts at, or its own path. */
  top: string;
}

/** One round of loading: the launch, or one read. */
export interface Round {
  run: Run;
  setup: Setup;
  /** The first path of each file visited, under that path and its real one. */
  seen: Map<string, string>;
  /** Whether files other than the user's may import from outside the start folder. */
  external: boolean;
  /** Imports are not wanted. */
  shallow?: boolean;
}

/** Whether the settings keep `path` out, which is then noted. */
export function isFilteredOut({ run, setup }: Round, path: string, scope: Scope): boolean {
  if (scope === "managed") return false;
  const exclusion =
    excludedBy(run, setup.layers, path) ??
    (scope === "user" ? undefined : deniedBy(run, setup.layers, path));
  if (exclusion) run.omit({ path, ...exclusion });
  return exclusion !== undefined;
}

function isOversize(run: Run, path: string): boolean {
  const used = run.source.stat(path)?.size ?? 0;
  run.useCap({
    name: "file-size",
    description: "any one file",
    unit: "bytes",
    limit: MAX_BYTES,
    used,
    path,
  });
  if (used <= MAX_BYTES) return false;
  const reason = `has ${formatCount(used)} bytes, and Claude Code skips a file over ${formatCount(MAX_BYTES)}`;
  run.omit({ path, cause: "too-large", reason, remedy: "Shorten or split it." });
  return true;
}

/** What it takes to load a file from outside the start folder. */
export function outsideRemedy(run: Run): string {
  if (run.trigger) return "Start Claude Code in a folder that holds both files.";
  return "Start Claude Code in a folder that holds it, or approve external imports when it asks.";
}

export function refusedExtension(path: string): Refusal | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  if (!extension || EXTENSIONS.has(extension)) return undefined;
  const reason = `ends in .${extension}, which Claude Code does not import`;
  return {
    cause: "import-extension",
    reason,
    remedy: "Import a link to it whose name ends in .md.",
  };
}

function refusalOf(round: Round, path: string, scope: Scope, chain: string[]): Refusal | undefined {
  const { run } = round;
  const realPath = run.source.realPath(path) ?? path;
  const first = chain.findIndex((link) => run.source.realPath(link) === realPath);
  if (first >= 0) return cycle(run, [...chain.slice(first), chain[first] as string]);
  if (
    !round.external &&
    scope !== "user" &&
    !(within(path, run.cwd) && within(realPath, run.cwd))
  ) {
    const reason = `is outside the start folder ${run.name(run.cwd)}, so Claude Code drops the import`;
    return { cause: "import-outside", reason, remedy: outsideRemedy(run) };
  }
  return (
    refusedExtension(path) ?? (chain.length > MAX_HOPS ? tooDeep(run, MAX_HOPS, chain) : undefined)
  );
}

function explainNearMiss({ written, target }: Reference): Refusal {
  const remedy = `Write @${/^[\w./~-]/.test(target) ? "" : "./"}${target} on a line of its own, after a blank line.`;
  const fault =
    /[.,;:!?)\]}]$/.test(written) && !/\.md$/i.test(target)
      ? "Claude Code drops a path that punctuation follows, unless it ends in .md"
      : "Claude Code needs white space before the @, a plain path, and no HTML block or indented code around it";
  return { cause: "import-syntax", reason: `is not imported: ${fault}`, remedy };
}

function importsOf(run: Run, { file, document }: Loaded): readonly Reference[] {
  const folder = dirname(file.realPath);
  const matters = (target: string): boolean =>
    looksLikeFile(target) || run.source.lstat(locate(run, folder, target) ?? folder) !== undefined;
  const taken = document.possibleTargets.some(matters) ? document.imports() : [];
  if (taken) omitNearMisses(run, file, { folder, taken }, explainNearMiss);
  else {
    const message = "Its Markdown is too tangled to search for imports, so none is followed.";
    run.diagnostics.push({
      rule: "markdown-too-complex",
      severity: "warning",
      path: file.path,
      message,
    });
  }
  return run.allow(file.path, taken ?? []);
}

function follow(round: Round, from: Loaded, at: Reference, chain: string[]): Loaded[] {
  const { run } = round;
  const { scope } = from.why;
  const importer = from.file.path;
  const path = locate(run, dirname(from.file.realPath), at.target);
  const type = path && run.source.stat(path)?.type;
  if (!path || !type || type === "directory") {
    const why = type ? { ...MISSING, reason: "is a folder, not a file" } : MISSING;
    if (path && looksLikeFile(at.target)) omitImport(run, importer, at, path, why);
    return [];
  }
  const refusal = refusalOf(round, path, scope, chain);
  if (refusal) omitImport(run, importer, at, path, refusal);
  const by = { path: importer, line: at.line };
  return refusal
    ? []
    : load(
        round,
        path,
        { scope, reason: `imported by ${run.at(by)}`, importedBy: importer, by },
        chain,
      );
}

/** Reads `path`, then its imports, depth first. The first visit to a file wins. */
export function load(
  round: Round,
  path: string,
  why: Loaded["why"],
  importers: string[] = [],
): Loaded[] {
  const { run, seen } = round;
  if (!run.source.lstat(path) || seen.has(path) || isFilteredOut(round, path, why.scope)) return [];
  const realPath = run.source.realPath(path) ?? path;
  const first = seen.get(realPath);
  if (first) {
    run.omitDuplicate(path, first);
    return [];
  }
  seen.set(path, path).set(realPath, path);
  const file = isOversize(run, path) ? undefined : run.open(path);
  if (!file) return [];
  const document = documentOf(file.bytes);
  const { stripped } = document;
  const loaded = {
    file,
    document,
    why: stripped.length > 0 ? { ...why, stripped } : why,
    top: importers[0] ?? path,
  };
  if (!loaded.document.trimmed) {
    run.omitEmpty(path);
    return [];
  }
  if (round.shallow || !document.trimmed.includes("@")) return [loaded];
  const chain = [...importers, path];
  return [loaded, ...importsOf(run, loaded).flatMap((at) => follow(round, loaded, at, chain))];
}

/** The files `names` of `folder`, with their imports. */
export function namedFiles(round: Round, folder: string, names: readonly string[]): Loaded[] {
  const { run } = round;
  return run.present(folder, names).flatMap((path) => {
    const scope = path.endsWith(LOCAL_NAME) ? "local" : "project";
    if (takesSource(run, scope)) return load(round, path, { scope, reason: placeOf(run, folder) });
    run.omitIfPresent(path, () => ({
      cause: "switched-off",
      reason: "is left out by --setting-sources",
      remedy: `Add "${scope}" to that flag.`,
    }));
    return [];
  });
}
