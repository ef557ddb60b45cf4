// lorewalk counts lines and columns from 1, without a byte order mark. The protocol counts from 0.
// Both count UTF-16 units.

import { pathToFileURL } from "node:url";
import { splitFrontMatter } from "@lorewalk/core";
import { plural } from "@lorewalk/core/internal";
import { endOf, type Replacement } from "@lorewalk/edits";
import { linesOf } from "@lorewalk/syntax/markdown";
import type { Finding, Inspection, Unsent } from "@lorewalk/workspace";
import {
  type CodeAction,
  CodeActionKind,
  CreateFile,
  type Diagnostic,
  DiagnosticSeverity,
  DiagnosticTag,
  Position,
  Range,
  TextDocumentEdit,
  TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};
const WAYS = {
  launch: "at launch",
  "on-read": "on a read",
  listed: "in a list",
  settings: "as settings",
};

/** A text, as the editor has it. */
export class Lines {
  readonly text: string;
  readonly #lines: string[];
  readonly #mark: number;

  constructor(text: string) {
    this.text = text;
    this.#mark = Number(text.startsWith("\ufeff"));
    // Neovim has no line after the last line end.
    this.#lines = text
      .slice(this.#mark)
      .replace(/\r?\n$/, "")
      .split(/\r\n?|\n/);
  }

  at(line: number): string {
    return this.#lines[line - 1] ?? "";
  }

  /** A place past the end of a line, or of the text, is that end. */
  position(line = Infinity, column = Infinity): Position {
    const within = Math.min(line, this.#lines.length);
    const character = Math.min(line > within ? Infinity : column - 1, this.at(within).length);
    return Position.create(within - 1, character + (within === 1 ? this.#mark : 0));
  }

  range(line: number, column: number, length: number): Range {
    return Range.create(this.position(line, column), this.position(line, column + length));
  }
}

/** Up to the end of its subject, or else of the word that it is at. With no column, the line. */
function rangeOf({ line = 1, column, subject }: Finding, lines: Lines): Range {
  if (!column) return lines.range(line, 1, Infinity);
  const rest = lines.at(line).slice(column - 1);
  const at = subject ? rest.indexOf(subject) : -1;
  return lines.range(
    line,
    column,
    subject && at >= 0 ? at + subject.length : rest.search(/(?<=.)\s|$/u),
  );
}

export function diagnosticOf(finding: Finding, lines: Lines): Diagnostic {
  const { rule, severity, message, hint } = finding;
  return {
    range: rangeOf(finding, lines),
    severity: SEVERITIES[severity],
    source: "lorewalk",
    code: rule,
    message: hint ? `${message}\n${hint}` : message,
  };
}

/** Editors dim what is tagged as unnecessary. */
export function dimmed(
  { line, column, endLine, endColumn, reason }: Unsent,
  lines: Lines,
): Diagnostic {
  return {
    range: Range.create(lines.position(line, column), lines.position(endLine, endColumn)),
    severity: DiagnosticSeverity.Hint,
    tags: [DiagnosticTag.Unnecessary],
    source: "lorewalk",
    code: "not-sent",
    message: reason,
  };
}

export function lensTitles(
  { isAgents, readers }: Inspection,
  nameOf: (id: string) => string,
): string[] {
  if (readers.length === 0) return isAgents ? ["No agent gets this file"] : [];
  return readers.map(({ agents, how, folders, tokens }) => {
    const size = how === "settings" ? "" : `about ${plural(tokens, "token")} `;
    const where = how === "on-read" ? "" : `, in ${plural(folders, "folder")}`;
    return `${agents.map(nameOf).join(", ")}: ${size}${WAYS[how]}${where}`;
  });
}

function creation(path: string, text: string): WorkspaceEdit {
  const uri = pathToFileURL(path).href;
  const content = TextDocumentEdit.create({ uri, version: null }, [
    TextEdit.insert(Position.create(0, 0), text),
  ]);
  return { documentChanges: [CreateFile.create(uri), content] };
}

/** The comment that silences a rule on a line, where one changes nothing for an agent. */
function ignoring(rule: string, line: number, lines: Lines): TextEdit | undefined {
  const text = lines.at(line);
  const { kind, fence } = linesOf(lines)[line - 1] ?? {};
  // A fence, of code or of front matter, must stay alone on its line.
  if (!text.trim() || (fence && kind === "other") || /^\s*---/.test(text)) return undefined;
  if (line >= splitFrontMatter(lines.text).bodyLine)
    return TextEdit.insert(lines.position(line), ` <!-- lorewalk-ignore ${rule} -->`);
  // Not every agent reads front matter as YAML, so a comment after a value may become part of it.
  let key = line;
  while (key > 2 && /^(?:\s|-\s|$)/.test(lines.at(key))) key--;
  const isItem = /^\s*-\s/.test(text) && /:\s*$/.test(lines.at(key));
  if (key !== line && !isItem) return undefined;
  const end = /\r?\n/.exec(lines.text)?.[0];
  return TextEdit.insert(lines.position(line, 1), `# lorewalk-ignore-next-line ${rule}${end}`);
}

/** The fix that `check --fix` would make, the likely one, and a comment that accepts the finding. */
export function quickFixes(finding: Finding, uri: string, lines: Lines): CodeAction[] {
  const { fix, suggestion, rule, path, line = 1, column = 1 } = finding;
  const textEdit = (one: Replacement): TextEdit => {
    const [from, to] = [one, endOf(one)].map((at) => lines.position(at.line, at.column));
    return TextEdit.replace(Range.create(from as Position, to as Position), one.insert);
  };
  const inFile = (...edits: TextEdit[]): WorkspaceEdit => ({ changes: { [uri]: edits } });
  const offers: [title: string, edit: WorkspaceEdit][] = [];
  if (fix?.kind === "edit" && fix.path === path)
    offers.push([fix.description, inFile(...fix.edits.map(textEdit))]);
  else if (fix?.kind === "create") offers.push([fix.description, creation(fix.path, fix.text)]);
  // The protocol cannot make a link, and an import does as well.
  else if (fix?.kind === "link")
    offers.push([`Add a file that imports ${fix.target}`, creation(fix.path, `@${fix.target}\n`)]);
  const at = suggestion && !fix ? lines.at(line).indexOf(suggestion.remove, column - 1) : -1;
  if (suggestion && at >= 0) {
    const edit = textEdit({ line, column: at + 1, ...suggestion });
    offers.push([`Change to ${suggestion.insert}`, inFile(edit)]);
  }
  const comment = /\.mdc?$/.test(path) && ignoring(rule, line, lines);
  if (comment) offers.push([`Ignore ${rule} on this line`, inFile(comment)]);
  const diagnostics = [diagnosticOf(finding, lines)];
  return offers.map(([title, edit]) => ({
    title,
    edit,
    diagnostics,
    kind: CodeActionKind.QuickFix,
  }));
}
