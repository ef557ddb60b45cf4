import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { repo, tempDir, testEnv } from "@lorewalk-dev/testkit";
import { expect, onTestFinished } from "vitest";
import { createMessageConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";

const SERVER = `import { serveLsp } from "${new URL("../dist/index.js", import.meta.url)}";
serveLsp({ input: process.stdin, output: process.stdout, version: "1", home: process.env.HOME, env: process.env });`;

export const FULL_CLIENT = {
  textDocument: {
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
    publishDiagnostics: { tagSupport: { valueSet: [1] }, versionSupport: true },
  },
  workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ["create"] } },
};

/** The server as a real process in a new repository, and a client that has said nothing yet. */
export function connect(files) {
  const root = repo(files);
  const server = spawn(process.execPath, ["--input-type=module", "-e", SERVER], {
    env: testEnv(tempDir()),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const connection = createMessageConnection(server.stdout, server.stdin);
  onTestFinished(() => {
    connection.dispose();
    server.kill();
  });
  const published = new Map();
  connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) => {
    published.set(fileURLToPath(uri), diagnostics);
  });
  connection.listen();
  const uriOf = (name) => pathToFileURL(join(root, name)).href;
  const documents = new Map();
  return {
    root,
    connection,
    exited,
    uriOf,
    async initialize(capabilities = FULL_CLIENT) {
      const params = { processId: null, rootUri: uriOf("."), capabilities };
      const result = await connection.sendRequest("initialize", params);
      await connection.sendNotification("initialized", {});
      return result;
    },
    open(name, text = readFileSync(join(root, name), "utf8")) {
      const textDocument = { uri: uriOf(name), languageId: "markdown", version: 1, text };
      documents.set(name, TextDocument.create(textDocument.uri, "markdown", 1, text));
      return connection.sendNotification("textDocument/didOpen", { textDocument });
    },
    type(name, text) {
      const contentChanges = [{ text }];
      const before = documents.get(name);
      const { uri, version } = TextDocument.update(before, contentChanges, before.version + 1);
      const params = { textDocument: { uri, version }, contentChanges };
      return connection.sendNotification("textDocument/didChange", params);
    },
    ask: (method, name, params = {}) =>
      connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri: uriOf(name) },
        ...params,
      }),
    actions(name) {
      const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
      return this.ask("codeAction", name, { range, context: { diagnostics: [] } });
    },
    /** The text of an open file after a quick fix. */
    after: (name, { edit }) =>
      TextDocument.applyEdits(documents.get(name), edit.changes[uriOf(name)]),
    diagnostics: (name) => expect.poll(() => published.get(join(root, name)), { timeout: 30_000 }),
  };
}

export async function editor(files, capabilities = FULL_CLIENT) {
  const client = connect(files);
  await client.initialize(capabilities);
  return client;
}
