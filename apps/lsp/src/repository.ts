import { decodeText, UsageError } from "@lorewalk/core";
import type { Finding, Workspace, WorkspaceOptions } from "@lorewalk/workspace";
import { Tracker, WarmWorkspace } from "@lorewalk/workspace/internal";
import type { Diagnostic } from "vscode-languageserver";
import { diagnosticOf, dimmed, Lines } from "./convert.ts";

/** The rest of the repository is checked once typing, or a burst of saves, has paused this long. */
const PAUSE_MS = 200;

export interface OpenFile {
  uri: string;
  path: string;
  text: string;
  version: number;
}

export interface Editor {
  /** The open files of this repository. */
  files(): OpenFile[];
  /** `file` is the path of a closed one. */
  publish(file: OpenFile | string, diagnostics: Diagnostic[]): void;
  checkedAll(): void;
  warn(error: unknown): void;
}

/** What the editor holds at one moment, in the workspace's terms. */
export interface View {
  workspace: Workspace;
  /** With real paths. */
  files: OpenFile[];
  overlay: Record<string, string>;
}

/** Keeps the findings of one repository up to date with the editor and the disk. */
export class Repository {
  readonly #editor: Editor;
  readonly #warm: WarmWorkspace;
  readonly #tracker: Tracker;
  readonly #edited = new Set<string>();
  /** What was last published for each closed file, as JSON. */
  readonly #published = new Map<string, string>();
  #queue: Promise<unknown> = Promise.resolve();
  #pause: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(root: string, options: WorkspaceOptions, editor: Editor) {
    this.#editor = editor;
    const warm = new WarmWorkspace(root, options, (folder, name) =>
      this.#tracker.follow(folder, name),
    );
    this.#warm = warm;
    this.#tracker = new Tracker({
      workspace: () => warm.workspace(),
      scan: async () => JSON.stringify((await (await warm.workspace()).scan()).files),
      onChange: (paths) => this.changedOnDisk(paths),
      onCovered: () => this.changedOnDisk([]),
      onStatus() {},
    });
    void this.ask(({ workspace }) => this.#tracker.start(workspace, options.home));
    this.checkAllSoon();
  }

  /** Runs `question` when those before it are done. A failure is reported, and stops nothing. */
  ask<T>(question: (view: View) => T | Promise<T>): Promise<T | undefined> {
    const answer = this.#queue
      .then(async () => (this.#isClosed ? undefined : question(await this.#view())))
      .catch((error) => void this.#editor.warn(error));
    this.#queue = answer;
    return answer;
  }

  async findings({ workspace, overlay }: View, files?: string[]): Promise<Finding[]> {
    const result = await workspace.check({ files, overlay }).catch((error) => {
      // A baseline that is half merged must not hide every finding.
      if (!(error instanceof UsageError)) throw error;
      this.#editor.warn(error);
      return workspace.check({ files, overlay, baseline: false });
    });
    return result.diagnostics;
  }

  /** Keystrokes that arrive during a check are answered together, by the next one. */
  edited(uri: string): void {
    const isWaiting = this.#edited.size > 0;
    this.#edited.add(uri);
    clearTimeout(this.#pause);
    if (isWaiting) return;
    setImmediate(async () => {
      await this.#queue;
      const uris = new Set(this.#edited);
      this.#edited.clear();
      await this.ask(async (view) => {
        const files = view.files.filter((file) => uris.has(file.uri));
        const findings = await this.findings(
          view,
          files.map(({ path }) => path),
        );
        for (const file of files) await this.#publishOpen(view, file, findings);
      });
      if (this.#edited.size === 0) this.checkAllSoon();
    });
  }

  changedOnDisk(paths: readonly string[] | "all"): void {
    this.#warm.changes.add(paths);
    this.checkAllSoon();
  }

  checkAllSoon(): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.ask((view) => this.#checkAll(view)), PAUSE_MS);
  }

  close(): void {
    this.#isClosed = true;
    this.#tracker.close();
    clearTimeout(this.#pause);
    for (const path of this.#published.keys()) this.#editor.publish(path, []);
  }

  async #view(): Promise<View> {
    const workspace = await this.#warm.workspace();
    const { realPath, text, shared } = workspace.overview;
    const isShared = await shared();
    const files = this.#editor.files().map((file) => ({ ...file, path: realPath(file.path) }));
    const overlay: Record<string, string> = {};
    for (const file of files) {
      const saved = await text(file.path);
      // A saved file is judged as its bytes are, and an ignored one stays out of the check.
      if (saved.text === decodeText(Buffer.from(file.text)).text) continue;
      if (saved.text === undefined || isShared(file.path)) overlay[file.path] = file.text;
    }
    return { workspace, files, overlay };
  }

  async #publishOpen({ workspace, overlay }: View, file: OpenFile, findings: readonly Finding[]) {
    const { path } = file;
    const lines = new Lines(file.text);
    const { unsent } = await workspace.editor.inspect({ path, overlay });
    this.#published.delete(path);
    if (this.#isClosed) return;
    this.#editor.publish(file, [
      ...findings.filter((one) => one.path === path).map((one) => diagnosticOf(one, lines)),
      ...unsent.map((one) => dimmed(one, lines)),
    ]);
  }

  /** Info findings are shown only in open files. */
  async #checkAll(view: View): Promise<void> {
    const findings = await this.findings(view);
    const closed = new Map(
      [...this.#published.keys()].map((path): [string, Finding[]] => [path, []]),
    );
    for (const finding of findings.filter(({ severity }) => severity !== "info"))
      if (!closed.get(finding.path)?.push(finding)) closed.set(finding.path, [finding]);
    for (const file of view.files) {
      closed.delete(file.path);
      await this.#publishOpen(view, file, findings);
    }
    for (const [path, own] of this.#isClosed ? [] : closed) {
      const lines = new Lines((await view.workspace.overview.text(path)).text ?? "");
      const diagnostics = own.map((finding) => diagnosticOf(finding, lines));
      const json = JSON.stringify(diagnostics);
      if (json !== this.#published.get(path)) this.#editor.publish(path, diagnostics);
      if (own.length > 0) this.#published.set(path, json);
      else this.#published.delete(path);
    }
    this.#editor.checkedAll();
  }
}
