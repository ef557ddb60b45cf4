import { basename, dirname, join, resolve } from "node:path";
import { type ExplainOptions, resolveContext, type Verdict } from "@lorewalk/agents";
import { fileExplainer } from "@lorewalk/agents/internal";
import { UsageError } from "@lorewalk/core";
import { isInside, remembered } from "@lorewalk/core/internal";
import { MAX_PLACES } from "@lorewalk/core/internal/sentence";
import { overlaySource, readText } from "@lorewalk/source";
import { kindOf } from "../find/catalog.ts";
import { keptScan } from "../find/kept.ts";
import type { ScannedFile } from "../find/types.ts";
import { realPlace } from "../real-place.ts";
import type { Session } from "../session.ts";
import type { TextOptions, TextResult, WhyOptions, WhyResult } from "./types.ts";
import { agentsAsked, startIn } from "./view.ts";

type Start = Omit<ExplainOptions, "file">;

/** The folders whose files may bring in a file from elsewhere: by an import, a link or a setting. */
async function instructionFolders(session: Session): Promise<string[]> {
  const { root, source, catalog } = session;
  const { files } = await keptScan(session);
  const mayLead = ({ path, kind }: ScannedFile): boolean => {
    const file = kind === "instructions" ? readText(source, path) : undefined;
    return !file?.ok || file.realPath !== path || file.text.includes("@");
  };
  return [...new Set(files.filter(mayLead).map(({ path }) => catalog.folderOf(path, root)))];
}

/** A reason that is the same for every agent. */
function commonReason(
  session: Session,
  { source }: Start,
  file: string,
): [string, string] | undefined {
  if (!source.lstat(file))
    return [
      "It is ignored by git or outside the repository, so other clones do not have it.",
      "Commit it.",
    ];
  if (kindOf(session.catalog, basename(file)).kind !== "hooks") return undefined;
  return [
    "It holds hooks that lorewalk runs. No agent reads it itself.",
    "lorewalk doctor says in which agents they are live.",
  ];
}

/** Gives every agent's verdict on a file, or on a part of one. */
async function explainer(session: Session, options: Omit<WhyOptions, "file">) {
  const agents = agentsAsked(session, options);
  const read = options.read?.map((path) => realPlace(session, path));
  const start: Start = { ...(await startIn(session, options.from, options)), read };
  let folders: string[] | undefined;
  const kept = new Map<string, ReturnType<typeof fileExplainer>>();
  async function explain(
    file: string,
    more: Pick<Partial<Start>, "source" | "span">,
  ): Promise<Verdict[]> {
    const asked = { ...start, ...more, file };
    const [reason, remedy] = commonReason(session, asked, file) ?? [];
    if (reason)
      return agents.map(({ id }) => ({
        agent: id,
        loaded: "never",
        reason,
        chain: [],
        cause: "not-read",
        remedy,
      }));
    const verdicts: Verdict[] = [];
    for (const { id } of agents) {
      const explainOne = more.source
        ? fileExplainer(id, asked)
        : remembered(kept, id, () => fileExplainer(id, start));
      const near = explainOne(asked);
      const isFar = near.loaded === "never" && isInside(file, session.root);
      if (isFar) folders ??= await instructionFolders(session);
      verdicts.push(isFar ? explainOne({ ...asked, folders }) : near);
    }
    return verdicts;
  }
  const diagnostics = () =>
    session.report(...agents.map(({ id }) => resolveContext(id, start).diagnostics));
  return { start, explain, diagnostics };
}

const openLogged = async (session: Session, options: Omit<WhyOptions, "file">) =>
  (await import("../sessions/why.ts")).openLogged(session, options);

/** The least that makes a file of this name count. */
function placeholderFor(path: string): Buffer {
  const name = basename(basename(path) === "SKILL.md" ? dirname(path) : path).split(".")[0];
  const text = /\.jsonc?$/.test(path) ? "{}" : `---\nname: ${name}\ndescription: New.\n---\nNew.\n`;
  return Buffer.from(path.endsWith(".toml") ? "" : text);
}

export async function why(session: Session, options: WhyOptions): Promise<WhyResult> {
  const named = resolve(session.dir, options.file);
  const file = join(realPlace(session, dirname(named)), basename(named));
  if (session.source.stat(file)?.type === "directory")
    throw new UsageError(`${file} is a folder. To see what loads there, use lorewalk context.`);
  const { line } = options;
  const exists = session.source.lstat(file) !== undefined;
  if (line !== undefined) {
    if (!exists) throw new UsageError(`${file} does not exist.`, { code: "not-found" });
    const read = readText(session.source, file);
    if (read.ok && !(line >= 1 && line <= read.text.replace(/\n$/, "").split("\n").length))
      throw new UsageError(`${file} has no line ${line}.`);
  }
  if (options.session !== undefined) {
    const { about, verdictsOf } = await openLogged(session, options);
    const read = line ? readText(session.source, file) : undefined;
    const words = read?.ok ? read.text.split("\n")[(line ?? 0) - 1] : undefined;
    const verdicts = verdictsOf(file, words, line ? { line } : undefined);
    return { file, ...(line && { line }), exists, verdicts, ...about };
  }
  const { start, explain, diagnostics } = await explainer(session, options);
  const source = exists
    ? start.source
    : overlaySource(start.source, new Map([[file, placeholderFor(file)]]));
  const verdicts = await explain(file, { source, span: line === undefined ? undefined : { line } });
  return {
    file,
    ...(line && { line }),
    exists,
    directory: start.cwd,
    verdicts,
    diagnostics: diagnostics(),
  };
}

export async function whyText(session: Session, options: TextOptions): Promise<TextResult> {
  const { start, explain, diagnostics } = await explainer(session, options);
  const found = await (await import("./search.ts")).findText(session, start, options.text);
  if (options.session !== undefined) {
    const { about, verdictsOf, loggedPlaces } = await openLogged(session, options);
    const now = found.slice(0, MAX_PLACES).map(({ path, ...at }) => {
      return {
        path,
        line: at.line,
        endLine: at.endLine,
        verdicts: verdictsOf(path, options.text, at),
      };
    });
    // The words may have been taken out of a file since.
    const gone = loggedPlaces(options.text).filter(
      ({ path }) => !found.some((one) => one.path === path),
    );
    const isLost = ({ verdicts }: (typeof gone)[number]): number =>
      Number(verdicts[0]?.loaded === "never");
    const matches = [...now, ...gone].sort((a, b) => isLost(a) - isLost(b));
    return { matches, total: found.length + gone.length, ...about };
  }
  const matches: TextResult["matches"] = [];
  const shown = found.slice(0, MAX_PLACES);
  for (const { path, ...at } of shown) {
    // Only a turn of the event loop lets the news arrive.
    if (options.signal) await new Promise(setImmediate);
    options.signal?.throwIfAborted();
    const verdicts = await explain(path, { span: at });
    const match = { path, line: at.line, endLine: at.endLine, verdicts };
    // A line may hold the words twice.
    if (JSON.stringify(match) !== JSON.stringify(matches.at(-1))) matches.push(match);
  }
  const total = found.length - shown.length + matches.length;
  return { directory: start.cwd, matches, total, diagnostics: diagnostics() };
}
