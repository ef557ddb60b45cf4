import { platform } from "node:os";
import { basename, resolve, sep } from "node:path";
import { type Diagnostic, UsageError, uniqueDiagnostics } from "@lorewalk/core";
import { relativePosix } from "@lorewalk/core/internal";
import { readFailureDiagnostic, type Source } from "@lorewalk/source";
import type { Memo } from "@lorewalk/source/internal";
import type { Catalog } from "../catalog.ts";
import type { Manifest } from "../manifest.ts";
import type {
  AgentContext,
  Cap,
  Entry,
  Environment,
  Listed,
  Omission,
  Place,
  ResolveOptions,
  Unlisted,
} from "../types.ts";
import { child, markedRoot, within } from "./folders.ts";
import { omissionKey, stillLost, stillUnlisted } from "./omissions.ts";
import { measure, textOf } from "./text.ts";

export interface TextFile {
  path: string;
  realPath: string;
  /** The same object for as long as the file is unchanged, so caches can key on it. */
  bytes: Uint8Array;
  text: string;
}

export type Draft = Omit<Entry, "path" | "realPath" | "bytes" | "tokens" | "truncated">;

export interface Listing {
  listed: readonly Listed[];
  unlisted: readonly Unlisted[];
  caps: readonly Cap[];
  diagnostics: readonly Diagnostic[];
}

/** What sessions on one view of the files share. */
export type SessionMemo = Pick<Memo, "lacks" | "table">;

const MAX_IMPORTS = 20_000;

/** One start of one agent: where it looks, and what it has sent and left out so far. */
export class Run {
  readonly agent: Manifest;
  /** This agent's names, and all the others'. */
  readonly catalog: Catalog;
  readonly options: ResolveOptions;
  readonly source: Source;
  readonly cwd: string;
  readonly home: string | undefined;
  readonly env: Environment;
  readonly root: string | undefined;
  /** The nearest folder with a `.git`. */
  readonly gitRoot: string | undefined;
  readonly launch: Entry[] = [];
  readonly onRead: Entry[] = [];
  readonly listed: Listed[] = [];
  readonly listedOnRead: Listed[] = [];
  readonly assumptions: string[] = [];
  readonly settingsFiles: string[] = [];
  readonly diagnostics: Diagnostic[] = [];
  /** The file being read. Until there is one, what is sent belongs to the launch. */
  trigger: string | undefined;
  refusal: AgentContext["refusal"];
  /** A caller that asks only about texts can spare it the search for skills and the like. */
  wantsLists = true;
  #importsLeft = MAX_IMPORTS;
  readonly #omitted = new Map<string, Omission>();
  readonly #unlisted: Unlisted[] = [];
  readonly #memo: SessionMemo | undefined;
  readonly #caps = new Map<string, Cap>();

  constructor(agent: Manifest, options: ResolveOptions, catalog: Catalog, memo?: SessionMemo) {
    const { source } = options;
    const cwd = source.realPath(resolve(options.cwd));
    if (!cwd || source.stat(cwd)?.type !== "directory") {
      throw new UsageError(`${options.cwd} is not a folder.`);
    }
    if (options.subagent !== undefined && !agent.subagents)
      throw new UsageError(`What the sub-agents of ${agent.name} get is not modelled.`);
    this.agent = agent;
    this.catalog = catalog;
    this.#memo = memo;
    this.options = options;
    this.source = source;
    this.cwd = cwd;
    this.home = options.home && resolve(options.home);
    this.env = options.env ?? {};
    this.root = options.root;
    this.gitRoot = markedRoot(this, cwd);
  }

  /** A path for a sentence: from the repository's root, or from the home. */
  name(path: string): string {
    const base = this.root ?? this.gitRoot ?? this.cwd;
    if (path === base) return `${basename(path)}/`;
    if (within(path, base)) {
      const rest = path.slice(child(base, "").length);
      return sep === "/" ? rest : rest.replaceAll(sep, "/");
    }
    return this.home && within(path, this.home) ? `~/${relativePosix(this.home, path)}` : path;
  }

  at({ path, line }: Place): string {
    return line ? `${this.name(path)}:${line}` : this.name(path);
  }

  /** The folder that the variable `name` gives, or else `fallback` in the home. */
  userFolder(name: string, fallback: string): string | undefined {
    const named = this.env[name];
    return named ? resolve(this.cwd, named) : this.home && child(this.home, fallback);
  }

  /** `name` in `/etc`, or its counterpart on this platform. */
  systemFolder(name: string, elsewhere: { darwin?: string; win32?: string } = {}): string {
    const standIn = this.env.LOREWALK_SYSTEM_DIR;
    const own = standIn ? undefined : elsewhere[platform() as "darwin" | "win32"];
    return own ?? resolve(this.cwd, standIn || "/etc", name);
  }

  /**
   * Whether `folder` surely has nothing at `name`, in any letter case. A survey knows that without
   * looking; a session on its own never says so.
   */
  lacks(folder: string, name: string): boolean {
    return this.#memo?.lacks(folder, name) ?? false;
  }

  /** The paths of those `names` that `folder` has, be it as a link that leads nowhere. */
  present(folder: string, names: readonly string[]): string[] {
    const paths: string[] = [];
    for (const name of names) {
      const path = !this.lacks(folder, name) && child(folder, name);
      if (path && this.source.lstat(path)) paths.push(path);
    }
    return paths;
  }

  isFile(path: string): boolean {
    return this.source.stat(path)?.type === "file";
  }

  /** Reads a file. One that is there and can't be read is reported and counts as left out. */
  open(path: string): TextFile | undefined {
    const file = this.source.read(path);
    if (file.ok) {
      return { path, realPath: file.realPath, bytes: file.bytes, text: textOf(file.bytes) };
    }
    if (file.problem === "missing") return undefined;
    this.diagnostics.push(readFailureDiagnostic(path, file));
    const reason =
      file.problem === "too-large" ? `${file.reason} that lorewalk reads` : file.reason;
    const cause = file.problem === "too-large" ? "too-large" : "unreadable";
    this.omit({ path, cause, reason, remedy: "Replace it with a readable text file." });
    return undefined;
  }

  send(file: Omit<TextFile, "text">, draft: Draft): void {
    this.sendText(file, draft, draft.text);
  }

  /** For a caller that has the text apart, as adding a key to a copy of an object is slow in V8. */
  sendText(file: Omit<TextFile, "text">, draft: Omit<Draft, "text">, sent: string): void {
    const { trigger } = this;
    const { text, bytes, tokens } = measure(file.bytes, sent);
    const { path, realPath } = file;
    const size = { text, bytes, tokens, truncated: draft.cut !== undefined };
    const entry: Entry = Object.assign({ path, realPath }, draft, size);
    if (trigger) entry.trigger = trigger;
    (trigger ? this.onRead : this.launch).push(entry);
    if (!draft.inline) this.#warnOfUtf16(file);
  }

  #warnOfUtf16({ path, bytes: [a, b] }: Omit<TextFile, "text">): void {
    if (!((a === 0xff && b === 0xfe) || (a === 0xfe && b === 0xff) || a === 0 || b === 0)) return;
    const message = `"${basename(path)}" is not UTF-8 text, so ${this.agent.name} gets it garbled.`;
    const hint = "Save it as UTF-8.";
    this.diagnostics.push({ rule: "encoding", severity: "warning", path, line: 1, message, hint });
  }

  /** As many of a file's imports as lorewalk still follows in this launch or read. */
  allow<T>(path: string, imports: readonly T[]): readonly T[] {
    const left = this.#importsLeft;
    this.#importsLeft -= imports.length;
    if (left >= imports.length) return imports;
    if (left < 0) return [];
    const message = `There are over ${MAX_IMPORTS} imports on the way here. lorewalk follows no more; ${this.agent.name} would.`;
    this.diagnostics.push({ rule: "import-limit", severity: "warning", path, message });
    return imports.slice(0, left);
  }

  beginRead(path: string): void {
    this.trigger = path;
    this.#importsLeft = MAX_IMPORTS;
  }

  omit(omission: Omission): void {
    const key = omissionKey(omission);
    if (!this.#omitted.has(key)) this.#omitted.set(key, omission);
  }

  /** Like `omit`, for a file that may not be there. */
  omitIfPresent(path: string, why: () => Omit<Omission, "path">): void {
    if (this.isFile(path)) this.omit({ path, ...why() });
  }

  /** The same, for `name` in `folder`. */
  omitIfIn(folder: string, name: string, why: () => Omit<Omission, "path">): void {
    if (!this.lacks(folder, name)) this.omitIfPresent(child(folder, name), why);
  }

  omitEmpty(path: string): void {
    this.omit({ path, cause: "empty", reason: "has no text", remedy: "Write something in it." });
  }

  omitDuplicate(path: string, first: string, sameness = "is the same file as"): void {
    const reason = `${sameness} ${this.name(first)}, which is sent instead`;
    this.omit({ path, cause: "duplicate", reason, by: { path: first } });
  }

  refuseRead(path: string, why: string, remedy?: string): void {
    const reason = `${why}, so reading it loads nothing`;
    this.omit({ path, cause: "read-refused", reason, ...(remedy && { remedy }) });
  }

  /** A value that is the same for every session of this agent that asks with the same `key`. */
  shared<T>(key: string, compute: () => T): T {
    const base = this.root ?? this.gitRoot ?? this.cwd;
    return (
      this.#memo?.table<T>(`lists of ${this.agent.id}`).get(`${base}\0${key}`, compute) ?? compute()
    );
  }

  addListing({ listed, unlisted, caps, diagnostics }: Listing): void {
    const { trigger } = this;
    for (const entry of listed) {
      if (trigger) this.listedOnRead.push({ ...entry, trigger });
      else this.listed.push(entry);
    }
    for (const lost of unlisted) this.unlist(lost);
    for (const cap of caps) this.useCap(cap);
    for (const diagnostic of diagnostics) this.diagnostics.push(diagnostic);
  }

  unlist(lost: Unlisted): void {
    this.#unlisted.push(lost);
  }

  /** Keeps the fullest use of each cap. */
  useCap(cap: Cap): void {
    if (cap.used > (this.#caps.get(cap.name)?.used ?? -1)) this.#caps.set(cap.name, cap);
  }

  /** What it has got so far. */
  context(): AgentContext {
    const [launch, onRead] = [this.launch, [...this.onRead]];
    const realPath = (path: string): string => this.source.realPath(path) ?? path;
    const omitted = stillLost([...this.#omitted.values()], [...launch, ...onRead], realPath);
    return {
      agent: this.agent.id,
      directory: this.cwd,
      launch,
      onRead,
      omitted,
      listed: this.listed,
      listedOnRead: [...this.listedOnRead],
      unlisted: stillUnlisted(this.#unlisted, this.listedOnRead),
      assumptions: this.assumptions,
      settingsFiles: this.settingsFiles,
      caps: [...this.#caps.values()],
      ...(this.refusal && { refusal: this.refusal }),
      diagnostics: uniqueDiagnostics(this.diagnostics),
    };
  }
}
