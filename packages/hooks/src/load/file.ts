import { basename } from "node:path";
import { type Diagnostic, parseYaml, UsageError } from "@lorewalk/core";
import { isInside, isRecord } from "@lorewalk/core/internal";
import { readText, type Source } from "@lorewalk/source";
import { encodingDiagnostics } from "@lorewalk/source/internal";
import { fileSchema } from "../schema.ts";
import type { Hook, HooksConfig, OnFailure } from "../types.ts";
import { isOneOf, SCOPES } from "../vocabulary.ts";
import { applyMergeKeys } from "./merge-keys.ts";
import type { Parse } from "./parse-cache.ts";
import { type FieldPath, fieldName, findFaults } from "./validate.ts";

const MAX_FAULTS = 20;

export interface HooksFile {
  ok: true;
  path: string;
  text: string;
  config: HooksConfig;
  /** The document as written, unknown keys included. */
  written: Record<string, unknown>;
  lineOf(field: FieldPath): number;
  /** The root of the checkout that it belongs to, if that lies inside the workspace. */
  checkout?: string;
  /** It has bytes that are not valid in its encoding. */
  doubts?: Diagnostic[];
}

export interface InvalidFile {
  ok: false;
  path: string;
  /** The first field at fault, unless the file is no YAML map at all. */
  field?: string;
  isBinary?: boolean;
  diagnostics: [Diagnostic, ...Diagnostic[]];
}

/** The root file cannot be used. */
export class ConfigValidationError extends UsageError {
  override name = "ConfigValidationError";
  readonly field: string | undefined;
  readonly diagnostics: Diagnostic[];

  constructor({ path, field, diagnostics }: Omit<InvalidFile, "ok">) {
    const [{ line, message, hint }] = diagnostics;
    super(`${path}${line ? `:${line}` : ""}: ${message}${hint ? ` ${hint}` : ""}`);
    this.field = field;
    this.diagnostics = diagnostics;
  }
}

function invalid(path: string, problem: string, rest: Partial<Diagnostic> = {}): InvalidFile {
  const message = `${problem}. No hook of this file is loaded.`;
  const diagnostic = { rule: "hooks-invalid", severity: "error", path, message, ...rest } as const;
  return { ok: false, path, diagnostics: [diagnostic] };
}

function defaultsOf(written: unknown): HooksConfig["defaults"] {
  if (!isRecord(written)) return undefined;
  const { model, notificationTarget, onFailure } = written;
  return {
    ...(typeof model === "string" && { model }),
    ...(typeof notificationTarget === "string" && { notificationTarget }),
    ...(onFailure !== undefined && { onFailure: onFailure as OnFailure }),
  };
}

function toConfig({ path, written, lineOf }: Omit<HooksFile, "config">): HooksConfig {
  const scope = isOneOf(SCOPES, written.scope) ? written.scope : undefined;
  const defaults = defaultsOf(written.defaults);
  const hooks = (written.hooks as Hook[]).map((hook, i) => ({
    ...(scope && { scope }),
    ...hook,
    // Last, so that a file cannot claim another's origin and with it another's approval.
    _source: path,
    _line: lineOf(["hooks", i]),
  }));
  const version = String(written.version);
  return { version, ...(scope && { scope }), ...(defaults && { defaults }), hooks };
}

export function parseHooksFile(
  path: string,
  text: string,
  parse: Parse = parseYaml,
): HooksFile | InvalidFile {
  const parsed = parse(text);
  if (!parsed.ok)
    return invalid(path, parsed.message, { line: parsed.line, column: parsed.column });
  let written: unknown;
  try {
    written = applyMergeKeys(parsed.value);
  } catch (error) {
    return invalid(path, (error as Error).message, { line: 1 });
  }
  if (!isRecord(written)) {
    return invalid(path, 'The file must be a map with "version" and "hooks"', { line: 1 });
  }
  const { lineOf } = parsed;
  const faults = findFaults(fileSchema, written).slice(0, MAX_FAULTS);
  const [first, ...others] = faults.flatMap(
    ({ field, problem, hint }) =>
      invalid(path, `"${fieldName(field)}" ${problem}`, {
        line: lineOf(field),
        ...(hint && { hint }),
      }).diagnostics,
  );
  if (first) {
    const field = fieldName(faults[0]?.field ?? []);
    return { ok: false, path, field, diagnostics: [first, ...others] };
  }
  const file = { ok: true, path, text, written, lineOf } as const;
  return { ...file, config: toConfig(file) };
}

/** With `workspaceRoot`, the faults of a file that really lies elsewhere quote none of it. */
export function readHooksFile(
  source: Source,
  path: string,
  { parse, workspaceRoot }: { parse?: Parse; workspaceRoot?: string } = {},
): HooksFile | InvalidFile {
  const file = readText(source, path);
  if (!file.ok) {
    const isBinary = file.problem === "binary";
    return { ...invalid(path, `"${basename(path)}" ${file.reason}`), isBinary };
  }
  const parsed = parseHooksFile(path, file.text, parse);
  if (parsed.ok) return { ...parsed, doubts: encodingDiagnostics(path, file) };
  if (!workspaceRoot || source.lstat(path)?.type !== "link") return parsed;
  if (isInside(file.realPath, workspaceRoot)) return parsed;
  const { line } = parsed.diagnostics[0];
  return invalid(path, "It links to a file outside the repository, which is not valid", { line });
}
