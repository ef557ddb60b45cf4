import type { ServerResponse } from "node:http";

const HEARTBEAT_MS = 15_000;
/** A client that reads nothing is dropped, or its events would pile up here. */
const MAX_UNREAD_BYTES = 1024 * 1024;

const frame = (name: string, data: unknown): string =>
  `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

/** The clients of the server-sent events. */
export class EventStream {
  readonly #clients = new Set<ServerResponse>();
  readonly #heartbeat = setInterval(() => this.#write(":\n\n"), HEARTBEAT_MS).unref();

  add(response: ServerResponse, greeting: unknown): void {
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (response.req.method === "HEAD") return void response.end();
    response.write(`retry: 1000\n${frame("ready", greeting)}`);
    this.#clients.add(response);
    response.on("close", () => this.#clients.delete(response));
  }

  send(name: string, data: unknown): void {
    this.#write(frame(name, data));
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const client of this.#clients) client.end();
    this.#clients.clear();
  }

  #write(text: string): void {
    for (const client of this.#clients) {
      if (client.writableLength > MAX_UNREAD_BYTES) client.destroy();
      else client.write(text);
    }
  }
}
