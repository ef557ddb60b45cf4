import { dirname } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import type { WorkspaceOptions } from "@lorewalk/workspace";
import {
  type ClientCapabilities,
  CodeActionKind,
  CodeLensRefreshRequest,
  createConnection,
  Location,
  MessageType,
  Range,
  ShowMessageNotification,
  StreamMessageWriter,
  TextDocuments,
  TextEdit,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { canApply, completionKinds, offeredTo, shownTo } from "./capabilities.ts";
import { Lines, lensTitles, quickFixes } from "./convert.ts";
import { Folders, pathOf } from "./folders.ts";
import { inTurn } from "./life-cycle.ts";
import { type OpenFile, Repository, type View } from "./repository.ts";

export interface LspOptions extends WorkspaceOptions {
  input: NodeJS.ReadableStream;
  output: NodeJS.WritableStream;
  version: string;
}

const TOP = Range.create(0, 0, 0, 0);

/** Speaks the Language Server Protocol. It ends the process when the client says so, or has gone. */
export function serveLsp({ input, output, version, ...options }: LspOptions): void {
  const writer = new StreamMessageWriter(output);
  // The library takes a stream with a writer, although its types have only two of either.
  const connection = createConnection(input, writer as never, { messageStrategy: inTurn(writer) });
  const documents = new TextDocuments(TextDocument);
  const folders = new Folders(options.env ?? {});
  const repositories = new Map<string, Repository>();
  const places = new Map<string, { path: string; root: string }>();
  let client: ClientCapabilities = {};
  let lastWarning = "";

  const filesIn = (root: string): OpenFile[] =>
    documents.all().flatMap((document) => {
      const { uri, version } = document;
      const place = places.get(uri);
      return place?.root === root
        ? { uri, version, path: place.path, text: document.getText() }
        : [];
    });

  function warn(error: unknown): void {
    const message = `lorewalk: ${error instanceof Error ? error.message : error}`;
    if (message !== lastWarning)
      connection.sendNotification(ShowMessageNotification.type, {
        type: MessageType.Warning,
        message,
      });
    lastWarning = message;
  }

  const open = (root: string): Repository =>
    new Repository(root, options, {
      files: () => filesIn(root),
      publish(file, all) {
        const diagnostics = shownTo(client, all);
        if (typeof file === "string")
          connection.sendDiagnostics({ uri: folders.uriOf(file), diagnostics });
        // Findings for text that has been edited since would be in the wrong places.
        else if (documents.get(file.uri)?.version === file.version)
          connection.sendDiagnostics({ uri: file.uri, version: file.version, diagnostics });
      },
      checkedAll() {
        if (client.workspace?.codeLens?.refreshSupport)
          connection.sendRequest(CodeLensRefreshRequest.type).catch(() => {});
      },
      warn,
    });

  /** Keeps one repository open for each that a workspace folder or an open file is in. */
  function arrange(): void {
    places.clear();
    for (const { uri } of documents.all()) {
      const path = pathOf(uri);
      const root = path && folders.rootOf(dirname(path));
      if (path && root) places.set(uri, { path, root });
    }
    const roots = new Set([...folders.roots, ...[...places.values()].map(({ root }) => root)]);
    for (const [root, repository] of repositories) {
      if (roots.has(root)) continue;
      repository.close();
      repositories.delete(root);
    }
    for (const root of roots) if (!repositories.has(root)) repositories.set(root, open(root));
  }

  const repositoryOf = (uri: string): Repository | undefined =>
    repositories.get(places.get(uri)?.root ?? "");

  /** Answers a request about an open file, or with null. */
  async function about<T>(
    { uri }: { uri: string },
    answer: (
      file: OpenFile,
      view: View,
      document: TextDocument,
      repository: Repository,
    ) => Promise<T>,
  ): Promise<T | null> {
    const repository = repositoryOf(uri);
    const result = await repository?.ask((view) => {
      const file = view.files.find((one) => one.uri === uri);
      return (
        file &&
        answer(file, view, TextDocument.create(uri, "", file.version, file.text), repository)
      );
    });
    return result ?? null;
  }

  async function summary({ path }: OpenFile, { workspace, overlay }: View): Promise<string[]> {
    const nameOf = (id: string): string =>
      workspace.agents.find((agent) => agent.id === id)?.name ?? id;
    return lensTitles(await workspace.editor.inspect({ path, overlay }), nameOf);
  }

  connection.onInitialize(({ capabilities = {}, workspaceFolders, rootUri }) => {
    client = capabilities;
    for (const { uri } of workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : [])) folders.add(uri);
    return { capabilities: offeredTo(client), serverInfo: { name: "lorewalk", version } };
  });
  connection.onInitialized(() => {
    arrange();
    if (!client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      for (const { uri } of removed) folders.remove(uri);
      for (const { uri } of added) folders.add(uri);
      arrange();
    });
  });

  connection.onShutdown(() => {
    for (const repository of repositories.values()) repository.close();
    repositories.clear();
  });

  documents.onDidOpen(arrange);
  documents.onDidChangeContent(({ document: { uri } }) => repositoryOf(uri)?.edited(uri));
  documents.onDidSave(({ document: { uri } }) =>
    repositoryOf(uri)?.changedOnDisk([places.get(uri)?.path ?? ""]),
  );
  documents.onDidClose(({ document: { uri } }) => {
    connection.sendDiagnostics({ uri, diagnostics: [] });
    repositoryOf(uri)?.checkAllSoon();
    arrange();
  });
  // The server watches for itself, as not every client can. What a client says comes sooner.
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const paths = changes.flatMap(({ uri }) => pathOf(uri) ?? []);
    for (const [root, repository] of repositories) {
      const own = paths.filter((path) => isInside(path, root));
      if (own.length > 0) repository.changedOnDisk(own);
    }
  });

  connection.onCodeLens(({ textDocument }) =>
    about(textDocument, async (file, view) =>
      (await summary(file, view)).map((title) => ({ range: TOP, command: { title, command: "" } })),
    ),
  );
  // For editors that show no lens.
  connection.onHover(({ textDocument, position }) =>
    about(textDocument, async (file, view) => {
      const value = position.line === 0 ? (await summary(file, view)).join("\n") : "";
      return value ? { contents: { kind: "plaintext" as const, value } } : null;
    }),
  );
  connection.onCodeAction(({ textDocument, range, context: { only } }) =>
    about(textDocument, async ({ uri, path, text }, view, _, repository) => {
      if (only?.every((kind) => kind !== CodeActionKind.QuickFix && kind !== CodeActionKind.Empty))
        return [];
      const lines = new Lines(text);
      return (await repository.findings(view, [path]))
        .filter((one) => one.path === path)
        .filter(({ line = 1 }) => line > range.start.line && line <= range.end.line + 1)
        .flatMap((finding) => quickFixes(finding, uri, lines))
        .filter((action) => canApply(client, action));
    }),
  );
  connection.onDefinition(({ textDocument, position }) =>
    about(textDocument, async ({ path, text }, { workspace }, document) => {
      const target = await workspace.editor.definition({
        path,
        text,
        offset: document.offsetAt(position),
      });
      return target && !target.isFolder ? Location.create(folders.uriOf(target.path), TOP) : null;
    }),
  );
  connection.onCompletion(({ textDocument, position }) =>
    about(textDocument, async ({ path, text }, { workspace, overlay }, document) => {
      if (!(await workspace.editor.inspect({ path, overlay })).isAgents) return null;
      const offset = document.offsetAt(position);
      const { replaces, items } = await workspace.editor.complete({ path, text, offset });
      const range = Range.create(document.positionAt(offset - replaces), position);
      return items.map(({ label, kind, detail }) => ({
        label,
        detail,
        kind: completionKinds(client)[kind],
        textEdit: TextEdit.replace(range, kind === "key" ? `${label}: ` : label),
      }));
    }),
  );

  documents.listen(connection);
  connection.listen();
}
