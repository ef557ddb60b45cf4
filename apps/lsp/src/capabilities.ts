/* What the server offers, and what of that a client has said that it can take. */
import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  CompletionItemKind,
  type Diagnostic,
  DiagnosticTag,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from "vscode-languageserver";

export const offeredTo = ({ textDocument }: ClientCapabilities): ServerCapabilities => ({
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  // Without literals, a client takes only commands, and a quick fix is an edit.
  ...(textDocument?.codeAction?.codeActionLiteralSupport && {
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  }),
  codeLensProvider: {},
  completionProvider: { triggerCharacters: ["@", "/"] },
  definitionProvider: true,
  hoverProvider: true,
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
});

export function canApply(
  { textDocument, workspace }: ClientCapabilities,
  { edit }: CodeAction,
): boolean {
  const { documentChanges, resourceOperations } = workspace?.workspaceEdit ?? {};
  const canCreate = documentChanges === true && resourceOperations?.includes("create") === true;
  return (
    textDocument?.codeAction?.codeActionLiteralSupport !== undefined &&
    (canCreate || !edit?.documentChanges)
  );
}

export function shownTo(
  { textDocument }: ClientCapabilities,
  diagnostics: Diagnostic[],
): Diagnostic[] {
  const canDim = textDocument?.publishDiagnostics?.tagSupport?.valueSet?.includes(
    DiagnosticTag.Unnecessary,
  );
  return canDim ? diagnostics : diagnostics.map(({ tags: _, ...plain }) => plain);
}

/** A client that lists no kinds has those of the protocol's first version, which has no folder. */
export const completionKinds = ({ textDocument }: ClientCapabilities) => ({
  file: CompletionItemKind.File,
  folder: textDocument?.completion?.completionItemKind?.valueSet
    ? CompletionItemKind.Folder
    : CompletionItemKind.File,
  key: CompletionItemKind.Property,
});
