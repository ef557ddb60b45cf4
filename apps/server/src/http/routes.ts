import type { IncomingMessage, ServerResponse } from "node:http";
import { nearest } from "@lorewalk/core/internal";
import type { LiveIndex } from "../engine/live-index.ts";
import { HttpError, statusOf } from "../errors.ts";
import { COMMANDS, QUERIES } from "../queries/index.ts";
import { parseArguments } from "../queries/query.ts";
import { type AccessRules, checkAccess, cookieFor } from "./access.ts";
import type { EventStream } from "./events.ts";
import { openApi } from "./openapi.ts";
import { contentPolicy, NEEDS_TOKEN, pageHtml } from "./page.ts";

const MAX_BODY_BYTES = 1024 * 1024;
const HEADERS = new Map([
  ["cache-control", "no-store"],
  ["content-security-policy", "default-src 'none'; frame-ancestors 'none'"],
  ["cross-origin-resource-policy", "same-origin"],
  ["referrer-policy", "no-referrer"],
  ["x-content-type-options", "nosniff"],
]);

export interface Site {
  index: LiveIndex;
  events: EventStream;
  rules: AccessRules;
  version: string;
  health(): object;
}

function send(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  type = "application/json",
): void {
  response.writeHead(status, {
    "content-type": `${type}; charset=utf-8`,
    "content-length": Buffer.byteLength(body),
  });
  response.end(body);
}

function sendPage(
  request: IncomingMessage,
  response: ServerResponse,
  { token }: AccessRules,
): void {
  // The page's own requests then carry the token, which its script never sees.
  if (token) response.setHeader("set-cookie", cookieFor(request, token));
  response.setHeader(
    "content-security-policy",
    `${contentPolicy("'self'")}; frame-ancestors 'none'`,
  );
  send(response, 200, pageHtml(), "text/html");
}

function notFound(path: string): HttpError {
  const meant = nearest(path.replace("/api/", ""), Object.keys(COMMANDS));
  const advice = meant ? `Did you mean /api/${meant}?` : "/api/openapi.json lists the routes.";
  return new HttpError(404, `There is nothing at ${path}. ${advice}`);
}

async function route(
  request: IncomingMessage,
  response: ServerResponse,
  site: Site,
): Promise<void> {
  const [, path = "", search] = /^([^?]*)(.*)$/s.exec(request.url ?? "") ?? [];
  const parameters = new URLSearchParams(search);
  checkAccess(request, parameters, site.rules);
  parameters.delete("token");
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) {
    throw new HttpError(413, `The request's body is over the limit of ${MAX_BODY_BYTES} bytes.`);
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.setHeader("allow", "GET, HEAD");
    throw new HttpError(405, `${request.method} is not allowed: HTTP changes nothing here.`);
  }
  // Monitors and tools look for the first two at the top.
  const name = /^\/(?:api\/(.+)|(health|openapi\.json))$/.exec(path)?.slice(1).join("") ?? "";
  if (path === "/") return sendPage(request, response, site.rules);
  if (name === "health") return send(response, 200, JSON.stringify(site.health()));
  if (name === "openapi.json")
    return send(response, 200, JSON.stringify(openApi(site.version, !!site.rules.token)));
  if (name === "events") return site.events.add(response, site.health());
  const query =
    Object.hasOwn(COMMANDS, name) || name.startsWith("page/") ? QUERIES[name] : undefined;
  if (!query) throw notFound(path);
  const gone = new AbortController();
  response.once("close", () => response.writableEnded || gone.abort());
  send(
    response,
    200,
    await site.index.answer(name, parseArguments(query, parameters), gone.signal),
  );
}

export async function handle(
  request: IncomingMessage,
  response: ServerResponse,
  site: Site,
): Promise<void> {
  response.setHeaders(HEADERS);
  try {
    await route(request, response, site);
  } catch (error) {
    const status = statusOf(error);
    if (status === 401) response.setHeader("www-authenticate", "Bearer");
    if (status === 401 && request.headers.accept?.includes("text/html"))
      return send(response, status, NEEDS_TOKEN, "text/html");
    send(response, status, JSON.stringify({ error: (error as Error).message, status }));
  }
}
