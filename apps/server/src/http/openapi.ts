import { AUDIT_KINDS } from "@lorewalk/agents/manifests";
import { COMMANDS } from "../queries/index.ts";
import type { Parameter } from "../queries/query.ts";

type Schema = Record<string, unknown>;

const string = { type: "string" };
const integer = { type: "integer" };
const boolean = { type: "boolean" };
const list = (items: Schema): Schema => ({ type: "array", items });
const ref = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });
const object = (
  required: Record<string, Schema>,
  optional: Record<string, Schema> = {},
): Schema => ({
  type: "object",
  properties: { ...required, ...optional },
  required: Object.keys(required),
});

const SCHEMAS = {
  Error: object({ error: string, status: integer }),
  Diagnostic: object(
    {
      rule: string,
      severity: { enum: ["error", "warning", "info"] },
      path: string,
      message: string,
    },
    { line: integer, column: integer, hint: string },
  ),
  Entry: object(
    {
      path: string,
      scope: string,
      reason: string,
      text: string,
      bytes: integer,
      tokens: integer,
      truncated: boolean,
    },
    {
      importedBy: string,
      withheld: { ...boolean, description: "Private text is left out of `text`." },
    },
  ),
  Health: object(
    {
      status: { const: "ok" },
      root: string,
      generation: integer,
      watching: { enum: ["starting", "events", "polling"] },
    },
    { version: string, notice: string },
  ),
};

/** The fields that are promised. An answer may have more. */
const FIELDS: Record<keyof typeof COMMANDS, Record<string, Schema>> = {
  scan: {
    root: string,
    files: list(
      object({
        path: string,
        kind: string,
        agents: list(string),
        bytes: integer,
        ignored: boolean,
      }),
    ),
    stats: object({
      directories: integer,
      strategy: string,
      workers: integer,
      cached: boolean,
      truncated: boolean,
    }),
  },
  merge: { files: list(object({ path: string, scope: string })), text: string },
  graph: {
    nodes: list(object({ path: string })),
    edges: list(object({ from: string, to: string, line: integer })),
    cycles: list(list(string)),
  },
  context: { agent: string, launch: list(ref("Entry")), onRead: list(ref("Entry")) },
  why: {
    verdicts: list(
      object({ agent: string, loaded: { enum: ["launch", "on-read", "never"] }, reason: string }),
    ),
  },
  audit: {
    items: list(
      object({
        kind: { enum: AUDIT_KINDS },
        path: string,
        line: integer,
        agents: list(string),
        detail: string,
      }),
    ),
    unknown: list(object({ path: string })),
  },
  settings: {
    settings: { type: "object" },
    origins: { type: "object", additionalProperties: string },
  },
  budget: {
    rows: list(
      object({ directory: string, agent: string, files: integer, bytes: integer, tokens: integer }),
    ),
  },
  split: {
    moves: list(
      object({
        path: string,
        line: integer,
        endLine: integer,
        heading: string,
        to: string,
        tokens: integer,
      }),
    ),
    suggestions: list(object({ kind: string, path: string, line: integer, reason: string })),
    agents: list(object({ agent: string })),
    proof: object({ passed: boolean }),
  },
  check: {},
  status: {
    agents: list(object({ agent: string, launchTokens: integer })),
    counts: object({ error: integer, warning: integer, info: integer }),
    next: list(object({ command: string, reason: string })),
  },
  hooks: {
    configs: list(object({ path: string, config: { type: "object" } })),
    hooks: list(object({ action: string, _source: string })),
    conflicts: list(object({ type: string, message: string, sources: list(string) })),
    totalHooks: integer,
  },
};

function parameterOf([name, { type, description, required, choices }]: [string, Parameter]) {
  const schema = type === "strings" ? list(string) : { type, ...(choices && { enum: choices }) };
  return { name, in: "query", description, required: required === true, schema };
}

function operation(
  id: string,
  summary: string,
  schema: Schema,
  parameters = {},
  type = "application/json",
) {
  const failure = { "application/json": { schema: ref("Error") } };
  const responses = {
    200: { description: summary, content: { [type]: { schema } } },
    default: {
      description:
        "400 for wrong use, 401 for no token, 403 for a foreign host or folder, 404 for a path that does not exist.",
      content: failure,
    },
  };
  const listed = Object.entries<Parameter>(parameters).map(parameterOf);
  return { get: { operationId: id, summary, parameters: listed, responses } };
}

export function openApi(version: string, needsToken: boolean): object {
  const commands = Object.entries(COMMANDS).map(([name, { summary, parameters }]) => {
    const fields = {
      ...FIELDS[name as keyof typeof COMMANDS],
      diagnostics: list(ref("Diagnostic")),
    };
    const allAgents = object({ agent: { const: "all" }, agents: list(object(fields)) });
    const schema = name === "context" ? { anyOf: [object(fields), allAgents] } : object(fields);
    return [`/api/${name}`, operation(name, summary, schema, parameters)];
  });
  const events =
    "Server-sent events: ready, then change and status. Each carries the server's health";
  return {
    openapi: "3.1.0",
    info: {
      title: "lorewalk",
      version,
      description: "Each route returns its command's JSON. None changes anything.",
    },
    paths: {
      ...Object.fromEntries(commands),
      "/api/health": operation(
        "health",
        "Whether the server is up, and how it watches",
        ref("Health"),
      ),
      "/api/events": operation("events", events, string, {}, "text/event-stream"),
      "/api/openapi.json": operation("openapi", "This description", { type: "object" }),
    },
    components: {
      schemas: SCHEMAS,
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
    security: needsToken ? [{ token: [] }] : [],
  };
}
