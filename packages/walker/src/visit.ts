import { sep } from "node:path";
import { type Findings, type Note, noFindings, type Task, trailsKey } from "./findings.ts";
import { IGNORE_FILES, ignoreText, repositoryAt, repositoryScope } from "./ignore/files.ts";
import { IgnoreJudge, nestScope, type Scope } from "./ignore/scope.ts";
import { Names, type Trail } from "./names.ts";
import { prefixOf } from "./paths.ts";
import type { Plan } from "./plan.ts";
import { unreadableFolder } from "./problems.ts";
import type { Reader } from "./reader.ts";
import { pushStamp } from "./snapshot/stamps.ts";
import type { FolderEntry } from "./types.ts";

const DOT = 46;

/** All the walker's rules about one folder. Strategies differ only in who calls `visit`, and when. */
export class Visitor {
  findings: Findings = noFindings();
  readonly plan: Plan;
  readonly #reader: Reader;
  readonly #names: Names;
  readonly #judge = new IgnoreJudge();
  /** The note of the folder being visited, once it has one. */
  #note: Note | undefined;
  /** By first character: whether a file of such a name can matter. */
  readonly #notable: Uint8Array;
  /** For each scope and folder name: whether it is entered with no further thought. */
  readonly #plainNames = new Map<Scope | undefined, Map<string, boolean>>();

  constructor(plan: Plan, reader: Reader) {
    this.plan = plan;
    this.#reader = reader;
    this.#names = new Names(plan.names);
    this.#notable = this.#names.starts.map((may, code) => (code === DOT ? 1 : may));
  }

  /** Records what the folder holds, and adds the subfolders to visit to `next`. */
  visit(task: Task, next: Task[], given?: readonly FolderEntry[]): void {
    this.#note = undefined;
    this.findings.folders.push(task.path);
    if (this.plan.stamp) pushStamp(task.path, this.findings.stamps);
    const entries = given ?? this.#list(task);
    const known = next.length;
    if (this.#visitPlain(task, entries, next)) return;
    // Takes back what the short cut added before it gave up.
    next.length = known;
    this.#visitInFull(task, entries, next);
  }

  /**
   * The short cut for nine folders in ten, which hold only source files and ordinary subfolders.
   * It gives up at anything else. It is kept small because the optimising compiler shares the
   * cores with the walk, and took longer over the full rules than they saved.
   */
  #visitPlain(task: Task, entries: readonly FolderEntry[], next: Task[]): boolean {
    const { depth, scope, ignored } = task;
    // Only the start folder can be the top of the file system, whose path ends in a separator.
    if (task.trails || depth === 0 || depth >= this.plan.maxDepth) return false;
    const notable = this.#notable;
    const plainNames = this.#plainNames.get(scope);
    const known = next.length;
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i] as FolderEntry;
      const { name } = entry;
      if (notable[name.charCodeAt(0) & 127] === 1 && this.#mayMatter(name)) return false;
      if (entry.isFile()) continue;
      if (!entry.isDirectory() || !(plainNames?.get(name) ?? this.#isPlain(scope, name)))
        return false;
      const path = task.path + sep + name;
      next.push({ path, depth: depth + 1, scope, ignored, searched: true, trails: undefined });
    }
    return next.length === known || !this.#judge.mayIgnoreIn(scope, task.path);
  }

  #mayMatter(name: string): boolean {
    return name.charCodeAt(0) === DOT || this.#names.begin("", name).length > 0;
  }

  #isPlain(scope: Scope | undefined, name: string): boolean {
    const { exclude, excludeUnlessTracked } = this.plan;
    const special = exclude.includes(name) || excludeUnlessTracked.includes(name);
    const plain = !special && !this.#judge.mayIgnoreName(scope, name);
    this.#plainNames.set(scope, (this.#plainNames.get(scope) ?? new Map()).set(name, plain));
    return plain;
  }

  #visitInFull(task: Task, entries: readonly FolderEntry[], next: Task[]): void {
    const folder = this.#withOwnRules(task, entries);
    const prefix = prefixOf(task.path);
    if (task.trails) this.#noteOf(task).trails = trailsKey(task.trails);
    if (!task.searched) this.#noteOf(task).trailsOnly = true;
    for (const entry of entries) {
      let trails: readonly Trail[] | undefined = task.trails;
      if (task.searched && this.#names.mayBegin(entry.name)) {
        const begun = this.#names.begin(task.path, entry.name);
        if (begun.length > 0) trails = trails ? [...trails, ...begun] : begun;
      }
      if (trails && this.#isWanted(folder, prefix, entry, trails)) continue;
      if (entry.isDirectory()) this.#descend(folder, prefix, entry.name, trails, next);
      else if (entry.isSymbolicLink() && this.plan.followLinks) {
        this.#descend(folder, prefix, entry.name, trails, undefined);
      }
    }
  }

  #noteOf({ path }: Task): Note {
    if (!this.#note) {
      this.#note = { path };
      this.findings.notes.push(this.#note);
    }
    return this.#note;
  }

  #list(task: Task): readonly FolderEntry[] {
    try {
      return this.#reader.list(task.path);
    } catch (error) {
      const problems = [unreadableFolder(task.path, error)];
      Object.assign(this.#noteOf(task), { problems, volatile: true });
      return [];
    }
  }

  /** Adds the folder's ignore files. A nested repository starts again with rules of its own. */
  #withOwnRules(task: Task, entries: readonly FolderEntry[]): Task {
    if (!this.plan.ignore) return task;
    let hidden: string[] | undefined;
    for (const entry of entries) {
      if (entry.name.charCodeAt(0) !== DOT) continue;
      // Git does not follow a link to an ignore file.
      if (entry.name !== ".git" && (entry.isDirectory() || entry.isSymbolicLink())) continue;
      hidden ??= [];
      hidden.push(entry.name);
    }
    if (!hidden) return task;
    const outer = hidden.includes(".git") ? this.#withRepository(task) : task;
    let text = "";
    for (const name of IGNORE_FILES) {
      if (!hidden.includes(name)) continue;
      const path = prefixOf(task.path) + name;
      const note = this.#noteOf(task);
      note.problems ??= [];
      const own = ignoreText(path, this.#reader.read(path), note.problems);
      note.ignoreFiles = { ...note.ignoreFiles, [name]: own };
      if (note.problems.length > 0) note.volatile = true;
      text += own;
    }
    return text ? { ...outer, scope: nestScope(outer.scope, task.path, text) } : outer;
  }

  #withRepository(task: Task): Task {
    // The start folder arrives with its repository's rules, which may come from `GIT_DIR`.
    if (task.path === this.plan.start) return task;
    const note = this.#noteOf(task);
    note.volatile = true;
    const repository = repositoryAt(task.path);
    if (!repository) return task;
    const scope = repositoryScope(repository, task.path, this.plan.git);
    note.repository = `${scope.ignoreCase} ${scope.text}`;
    return { ...task, scope, ignored: false };
  }

  /** Records a wanted entry. Whether it is a readable file is found out at the end. */
  #isWanted(folder: Task, prefix: string, entry: FolderEntry, trails: readonly Trail[]): boolean {
    const trail = this.#names.completedBy(trails, entry.name);
    const isFolder = entry.isDirectory();
    if (!trail || (isFolder && !this.#names.endsExactly(trail))) return false;
    const ignored =
      folder.ignored || this.#judge.ignores(folder.scope, prefix + entry.name, entry.name, false);
    const note = this.#noteOf(folder);
    note.hits ??= [];
    note.hits.push({ entry: entry.name, name: trail.name, owner: trail.owner, ignored });
    return !isFolder;
  }

  /** Decides on a subfolder, or with no `next` on a link. */
  #descend(
    folder: Task,
    prefix: string,
    name: string,
    leading: readonly Trail[] | undefined,
    next: Task[] | undefined,
  ): void {
    const { exclude, excludeUnlessTracked, hidden, maxDepth } = this.plan;
    if (exclude.includes(name)) return;
    const continued = leading && this.#names.continuedBy(leading, name);
    const trails = continued?.length ? continued : undefined;
    const shown = name.charCodeAt(0) !== DOT || hidden === true || hidden.includes(name);
    if (!trails && !(folder.searched && shown)) return;
    const path = prefix + name;
    const matched = this.#judge.ignores(folder.scope, path, name, true);
    const mustBeTracked = excludeUnlessTracked.includes(name);
    let searched = folder.searched && shown && !matched && !(mustBeTracked && (trails || !next));
    if (searched && folder.depth >= maxDepth && next && !mustBeTracked) {
      if (!trails) this.#noteOf(folder).cut = true;
      searched = false;
    }
    if (!searched && !trails) return;
    const ignored = folder.ignored || matched;
    const task = { path, depth: folder.depth + 1, scope: folder.scope, ignored, searched, trails };
    if (next && !(mustBeTracked && searched)) {
      next.push(task);
      return;
    }
    this.findings.deferred.push({ task, link: !next });
    this.#noteOf(folder).volatile = true;
  }
}
