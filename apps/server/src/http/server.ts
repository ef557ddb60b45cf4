import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { UsageError } from "@lorewalk/core";
import { LiveIndex } from "../engine/live-index.ts";
import type { RunningServer, ServerOptions } from "../types.ts";
import { LOOPBACK } from "./access.ts";
import { EventStream } from "./events.ts";
import { handle } from "./routes.ts";

/** Longer than a client keeps an idle connection, so that it never reuses one that we closed. */
const KEEP_ALIVE_MS = 65_000;

async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. Choose another with --port, or --port 0 for any.`,
      EACCES: `Port ${port} needs more rights. Choose one above 1023 with --port.`,
      EADDRNOTAVAIL: `${host} is not an address of this machine.`,
      ERR_SOCKET_BAD_PORT: `A port is a number up to 65535, not ${port}.`,
    };
    throw new UsageError(causes[code] ?? `Cannot listen on ${host}: ${message}`);
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { token, allowedHosts, version = "0.0.0" } = options;
  // An empty host would mean every address.
  const host = options.host || "127.0.0.1";
  if (!token && !LOOPBACK.includes(host)) {
    throw new UsageError(`Serving on ${host} needs a token: give --token, or set LOREWALK_TOKEN.`);
  }
  const events = new EventStream();
  const health = (): object => ({ status: "ok", version, ...index.status });
  const index: LiveIndex = new LiveIndex(options, (event) => {
    const { notice } = index.status;
    if (event === "status" && notice) options.onNotice?.(notice);
    events.send(event, health());
  });
  const site = { index, events, health, version, rules: { host, token, allowedHosts } };
  // A missing Host is refused by our own check, which answers in JSON.
  const settings = { keepAliveTimeout: KEEP_ALIVE_MS, requireHostHeader: false };
  const server = createServer(settings, (request, response) => handle(request, response, site));
  const close = async (): Promise<void> => {
    events.close();
    server.close();
    await index.close();
    server.closeAllConnections();
  };
  try {
    await index.start();
    const port = await listen(server, host, options.port ?? 0);
    const shown = ["0.0.0.0", "::"].includes(host)
      ? "127.0.0.1"
      : isIPv6(host)
        ? `[${host}]`
        : host;
    const url = `http://${shown}:${port}${token ? `/?token=${encodeURIComponent(token)}` : ""}`;
    return { url, port, close };
  } catch (error) {
    await close();
    throw error;
  }
}
