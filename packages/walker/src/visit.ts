import { NameFilter } from "@lorewalk/source/internal";
import {
  blankNote,
  type Findings,
  inherit,
  type Note,
  noFindings,
  partialKey,
  type Task,
} from "./findings.ts";
import { addFolder } from "./folder-list.ts";
import { GITIGNORE, ignoreText, keyOfRules, nestedScope } from "./ignore/files.ts";
import { nestScope, type ParsedScope, ScopeParser } from "./ignore/scope.ts";
import { prefixOf } from "./paths.ts";
import { type GlobState, Globs } from "./patterns/globs.ts";
import { Names, type PartialMatch } from "./patterns/names.ts";
import { literalSegment } from "./patterns/segment.ts";
import type { Plan } from "./plan.ts";
import { unreadableFolder } from "./problems.ts";
import { PlainEntry, type Reader, type Sweep } from "./reader.ts";
import { pushStamp } from "./snapshot/stamps.ts";
import type { FolderEntry } from "./types.ts";

const DOT = 46;

/** All the walker's rules about one folder. Strategies differ only in who calls `visit`, and when. */
export class Visitor {
  findings: Findings = noFindings();
  /** A strategy may change it for a faster one, which lists the same entries. */
  reader: Reader;
  readonly plan: Plan;
  readonly globs: Globs;
  readonly #names: Names;
  readonly #scopes = new ScopeParser();
  #note = blankNote("");
  #sweep: Sweep | undefined;

  constructor(plan: Plan, reader: Reader) {
    this.plan = plan;
    this.reader = reader;
    this.#names = new Names(plan.names);
    const own = [...plan.exclude, ...plan.excludeUnlessTracked, ...plan.ignoreFiles];
    this.globs = new Globs(plan, own.map(literalSegment), this.#names.firstSegments);
  }

  /** Passes the name of every file that can be wanted or can hold rules, in whatever folder. */
  fileFilter(): NameFilter {
    const rules = this.plan.ignoreFiles.map(literalSegment);
    return new NameFilter([...rules, ...this.#names.lastSegments, ...this.globs.lastSegments]);
  }

  /** Records what the folder holds, and adds the subfolders to visit to `next`. */
  visit(task: Task, next: Task[], given?: readonly FolderEntry[]): void {
    addFolder(this.findings.folders, task.path);
    if (given && this.plan.stamp) pushStamp(task.path, this.findings.stamps);
    const entries = given ?? this.#list(task);
    if (task.partial) this.#notePartial(task, task.partial);
    this.visitEntries(task, entries, next);
  }

  /** `visit`, and where the reader can sweep, on down: up to `limit` folders. Returns how many. */
  visitDown(task: Task, next: Task[], limit: number): number {
    this.#sweep ??= this.reader.sweeperOf?.(this);
    const swept = this.#sweep?.(task, next, limit);
    if (!swept) this.visit(task, next);
    return swept || 1;
  }

  rulesOf({ scope }: Task): ParsedScope {
    return this.#scopes.parse(scope);
  }

  /**
   * Returns the folder under its own rules. Nine entries in ten are source files and ordinary
   * subfolders, which need no more than this.
   */
  visitEntries(task: Task, entries: readonly FolderEntry[], next: Task[]): Task {
    const state = this.globs.stateOf(task.globs);
    let folder = task;
    for (let i = 0; i < entries.length; i++) {
      if ((entries[i] as FolderEntry).name.charCodeAt(0) !== DOT) continue;
      folder = this.#withOwnRules(task, entries);
      break;
    }
    const { path: own, depth, scope, ignored, partial } = folder;
    const { filter, otherwise: globs } = state;
    let rules: ParsedScope | undefined;
    let prefix = "";
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i] as FolderEntry;
      const { name } = entry;
      const notable = filter.passes(name);
      if (!notable && !partial) {
        if (entry.isFile() || !this.globs.shows(name, true)) continue;
        if (!rules) {
          rules = this.#scopes.parse(scope);
          prefix = prefixOf(own);
        }
        const ordinary = depth < this.plan.maxDepth && name.charCodeAt(0) !== DOT;
        if (ordinary && globs !== undefined && entry.isDirectory()) {
          const path = prefix + name;
          if (rules.ignores(path, name, true)) continue;
          next.push({ path, depth: depth + 1, scope, ignored, searched: true, partial, globs });
          continue;
        }
      }
      this.#visitEntry(folder, state, entry, notable, next);
    }
    return folder;
  }

  /**
   * The rules in full. Whether a wanted entry is a readable file, or a link to one, is found out
   * at the end. It is one function so that V8 compiles it once, and not again into its caller.
   */
  #visitEntry(folder: Task, state: GlobState, entry: FolderEntry, notable: boolean, next: Task[]) {
    const { plan, globs } = this;
    const { name } = entry;
    const isFolder = entry.isDirectory();
    const isLink = entry.isSymbolicLink();
    if (notable && state.leavesOut && globs.match(state, name, isFolder, true) !== undefined)
      return;
    const begins = notable && state.names;
    const partial = begins ? this.#names.begin(folder.partial, folder.path, name) : folder.partial;
    const named = partial && this.#names.completedBy(partial, name);
    // What is asked for as a file by its very name is taken whatever it is, and is not followed.
    const exact = named?.exact === true && plan.type === "file";
    let pattern = named?.name;
    if (notable && !named) {
      const mayBeFolder = plan.type !== "file" && !entry.isFile();
      const glob = globs.match(state, name, mayBeFolder, false);
      const excluded = name === ".git" || (mayBeFolder && plan.exclude.includes(name));
      if (glob !== undefined && (!excluded || globs.spellsOut(state, name)))
        pattern = plan.names.length + glob;
    }
    if (
      pattern !== undefined &&
      (isFolder ? plan.type !== "file" || exact : plan.type !== "directory" || isLink)
    ) {
      const size = entry instanceof PlainEntry ? entry.size : undefined;
      const matched = this.rulesOf(folder).ignores(prefixOf(folder.path) + name, name, isFolder);
      const ignored = folder.ignored || matched;
      const owner = named ? named.owner : plan.start;
      const hit = { entry: name, pattern, owner, ignored, matched, exact, size };
      const note = this.#noteOf(folder);
      if (note.hits) note.hits.push(hit);
      else note.hits = [hit];
    }
    const follows = plan.followLinks && !exact;
    if (isFolder || (isLink && follows))
      this.#descend(folder, state, name, partial, isLink ? undefined : next);
  }

  #notePartial(task: Task, partial: readonly PartialMatch[]): void {
    this.#noteOf(task).partial = partialKey(partial);
    if (!task.searched) this.#noteOf(task).partialOnly = true;
  }

  /** A folder's note is finished before the next one is begun. */
  #noteOf({ path }: Task): Note {
    if (this.#note.path !== path) {
      this.#note = blankNote(path);
      this.findings.notes.push(this.#note);
    }
    return this.#note;
  }

  #list(task: Task): readonly FolderEntry[] {
    const stamps = this.plan.stamp ? this.findings.stamps : undefined;
    const filter = task.partial ? undefined : this.globs.stateOf(task.globs).filter;
    try {
      return this.reader.list(task.path, filter, stamps);
    } catch (error) {
      const problems = [unreadableFolder(task.path, error)];
      Object.assign(this.#noteOf(task), { problems, volatile: true });
      return [];
    }
  }

  /** Adds the folder's ignore files. A nested repository starts again with rules of its own. */
  #withOwnRules(task: Task, entries: readonly FolderEntry[]): Task {
    let hidden: string[] | undefined;
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i] as FolderEntry;
      if (entry.name.charCodeAt(0) !== DOT) continue;
      // Git does not follow a link to an ignore file.
      if (entry.name !== ".git" && (entry.isDirectory() || entry.isSymbolicLink())) continue;
      hidden ??= [];
      hidden.push(entry.name);
    }
    return hidden ? this.#withRulesAmong(task, hidden) : task;
  }

  #withRulesAmong(task: Task, hidden: readonly string[]): Task {
    const { ignoreFiles } = this.plan;
    const nested = hidden.includes(".git") && ignoreFiles.includes(GITIGNORE);
    const outer = nested ? this.#withRepository(task) : task;
    let text = "";
    for (const name of ignoreFiles) {
      if (!hidden.includes(name)) continue;
      const path = prefixOf(task.path) + name;
      const note = this.#noteOf(task);
      note.problems ??= [];
      const own = ignoreText(path, this.reader.read(path), note.problems);
      note.ignoreFiles = { ...note.ignoreFiles, [name]: own };
      if (note.problems.length > 0) note.volatile = true;
      text += own;
    }
    return text ? inherit(outer, nestScope(outer.scope, task.path, text), outer.ignored) : outer;
  }

  #withRepository(task: Task): Task {
    // The start folder arrives with its repository's rules, which may come from `GIT_DIR`.
    if (task.path === this.plan.start) return task;
    const scope = nestedScope(task.path, this.plan.git);
    this.#noteOf(task).repository = keyOfRules(scope);
    return scope ? inherit(task, scope, false) : task;
  }

  /** Decides on a subfolder, or with no `next` on a link. */
  #descend(
    folder: Task,
    outer: GlobState,
    name: string,
    leading: readonly PartialMatch[] | undefined,
    next: Task[] | undefined,
  ): void {
    const { exclude, excludeUnlessTracked, maxDepth } = this.plan;
    if (exclude.includes(name)) return;
    const partial = leading && this.#names.continuedBy(leading, name);
    const state = this.globs.inside(outer, name);
    if (!partial && !state.live) return;
    const path = prefixOf(folder.path) + name;
    const matched = this.rulesOf(folder).ignores(path, name, true);
    const mustBeTracked = excludeUnlessTracked.includes(name) && !this.globs.spellsOut(outer, name);
    let searched = state.live && !matched && !(mustBeTracked && (partial || !next));
    if (searched && folder.depth >= maxDepth && next && !mustBeTracked) {
      if (!partial) this.#noteOf(folder).cut = true;
      searched = false;
    }
    if (!searched && !partial) return;
    const task: Task = {
      path,
      depth: folder.depth + 1,
      scope: folder.scope,
      ignored: folder.ignored || matched,
      searched,
      partial,
      globs: (searched ? state : this.globs.without(state)).key,
    };
    if (next && !(mustBeTracked && searched)) next.push(task);
    else this.findings.deferred.push({ task, link: !next });
  }
}
