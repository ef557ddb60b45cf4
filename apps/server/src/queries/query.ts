import { resolve } from "node:path";
import { nearest } from "@lorewalk/core/internal";
import type { Workspace } from "@lorewalk/workspace";
import { HttpError } from "../errors.ts";

/** A workspace, and how much of it the one who asks may see. */
export interface Audience {
  workspace: Workspace;
  withPrivate: boolean;
  /** Nobody waits for the answer any more. */
  signal?: AbortSignal;
  /** For a report: only what every clone has. It tests a path for that. */
  isShared?(path: string): boolean;
}

export interface Parameter {
  type: "string" | "strings" | "boolean" | "integer";
  description: string;
  required?: true;
  choices?: readonly string[];
}

interface Types {
  string: string;
  strings: string[];
  boolean: boolean;
  integer: number;
}

type Value<P extends Parameter> = P extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Types[P["type"]];

export type Arguments<Parameters extends Record<string, Parameter>> = {
  [Name in keyof Parameters as Parameters[Name] extends { required: true } ? Name : never]: Value<
    Parameters[Name]
  >;
} & { [Name in keyof Parameters]?: Value<Parameters[Name]> };

/** One question. HTTP, its OpenAPI description, MCP and the report all come from these. */
export interface Query<
  Parameters extends Record<string, Parameter> = Record<string, Parameter>,
  Result = unknown,
> {
  summary: string;
  parameters: Parameters;
  /** Its time grows with the repository, so it runs on the worker thread. */
  slow?: true;
  /** It reads folders that are not watched, so its answer is not kept. */
  unwatched?(args: Arguments<Parameters>): boolean;
  run(args: Arguments<Parameters>, audience: Audience): Promise<Result>;
}

export const defineQuery = <const Parameters extends Record<string, Parameter>, Result>(
  query: Query<Parameters, Result>,
): Query<Parameters, Result> => query;

export type AnyArguments = Arguments<Record<string, Parameter>>;

function convert(name: string, { type, choices }: Parameter, values: string[]): Types[keyof Types] {
  const refuse = (rule: string): never => {
    throw new HttpError(400, `The parameter "${name}" ${rule}.`);
  };
  const [value = ""] = values;
  if (values.some((text) => text.includes("\0"))) refuse("holds a NUL character");
  if (type === "strings") return values;
  if (values.length > 1) refuse("is given twice");
  if (choices && !choices.includes(value)) refuse(`takes ${choices.join(", ")}; not "${value}"`);
  if (type === "string") return value;
  if (type === "integer")
    return /^\d{1,9}$/.test(value) ? Number(value) : refuse("takes a whole number");
  return (
    /^(?:|1|true)$/.test(value) ||
    (/^(?:0|false)$/.test(value) ? false : refuse("takes true or false"))
  );
}

export function parseArguments({ parameters }: Query, search: URLSearchParams): AnyArguments {
  const known = Object.keys(parameters);
  const unknown = [...search.keys()].find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const meant = nearest(unknown, known);
    const advice = meant
      ? `Did you mean "${meant}"?`
      : `The parameters: ${known.join(", ") || "none"}.`;
    throw new HttpError(400, `Unknown parameter "${unknown}". ${advice}`);
  }
  const entries = Object.entries(parameters).flatMap(([name, parameter]) => {
    if (search.has(name)) return [[name, convert(name, parameter, search.getAll(name))]];
    if (parameter.required) throw new HttpError(400, `The parameter "${name}" is missing.`);
    return [];
  });
  return Object.fromEntries(entries);
}

/** A folder that was asked for, made absolute. Nothing is searched outside the repository. */
export function folderIn({ workspace, withPrivate }: Audience, named = "."): string {
  const path = resolve(workspace.dir, named);
  if (withPrivate || workspace.overview.isOwn(path)) return path;
  throw new HttpError(403, `"${named}" is outside the repository. See --with-private.`);
}
