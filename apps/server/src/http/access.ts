import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { HttpError } from "../errors.ts";

export const LOOPBACK = ["127.0.0.1", "localhost", "::1"];

export interface AccessRules {
  /** The address that is bound. */
  host: string;
  token?: string;
  allowedHosts?: readonly string[];
}

/** A page elsewhere can point a name of its own at this machine, so only our names pass. */
function isOwnHost(header: string, { host, allowedHosts = [] }: AccessRules): boolean {
  const parts = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d{1,5})?$/i.exec(header);
  const name = (parts?.[1] ?? parts?.[2] ?? "").toLowerCase();
  const isListed = (names: readonly string[]) => names.some((own) => own.toLowerCase() === name);
  if (isListed([...LOOPBACK, host, ...allowedHosts])) return true;
  // A container or a router may give the server any address, and an address cannot be rebound.
  return !LOOPBACK.includes(host) && (isIP(name) !== 0 || isListed([hostname()]));
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Cookies are shared by all ports of a host, so each server's has a name of its own. */
const cookieName = (request: IncomingMessage): string => `lorewalk-${request.socket.localPort}`;

export const cookieFor = (request: IncomingMessage, token: string): string =>
  `${cookieName(request)}=${encodeURIComponent(token)}; HttpOnly; SameSite=Strict; Path=/`;

function hasToken(request: IncomingMessage, query: URLSearchParams, token: string): boolean {
  const { authorization = "", cookie = "" } = request.headers;
  const offers: [given: string, expected: string][] = [
    [authorization.replace(/^bearer +/i, "Bearer "), `Bearer ${token}`],
    [query.get("token") ?? "", token],
    ...cookie
      .split(/; */)
      .map((pair): [string, string] => [pair, cookieFor(request, token).split(";")[0] as string]),
  ];
  return offers.some(([given, expected]) => timingSafeEqual(digest(given), digest(expected)));
}

/** Throws unless the request comes from our own page, or from a program that may ask. */
export function checkAccess(
  request: IncomingMessage,
  query: URLSearchParams,
  rules: AccessRules,
): void {
  const { host = "", origin } = request.headers;
  if (!isOwnHost(host, rules)) {
    throw new HttpError(403, `The host "${host}" is not this server's. See --allow-host.`);
  }
  const isForeign = origin !== undefined && origin.replace(/^https?:\/\//, "") !== host;
  // A link from another site may open the page. Its images and scripts, which send no Origin, may not.
  const isEmbedded =
    /^(?:cross|same)-site$/.test(String(request.headers["sec-fetch-site"])) &&
    request.headers["sec-fetch-dest"] !== "document";
  if (isForeign || isEmbedded) throw new HttpError(403, "Requests from other origins are refused.");
  if (rules.token && !hasToken(request, query, rules.token)) {
    throw new HttpError(401, 'This server needs its token, as "Authorization: Bearer" or ?token=.');
  }
}
