import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { tempDir, testEnv } from "@lorewalk-dev/testkit";
import { expect, onTestFinished } from "vitest";
// The built package, as the page's script and the worker exist only there.
import { startServer } from "../dist/index.js";

export const PATIENCE = { timeout: 20_000, interval: 20 };

/** A real server on a free port, which stops with the test. */
export async function serve(dir, { home = tempDir(), ...options } = {}) {
  const server = await startServer({ dir, home, env: testEnv(home), ...options });
  onTestFinished(server.close);
  const ask = async (path, more = {}) => {
    const sent = request({ host: "127.0.0.1", port: server.port, path, agent: false, ...more });
    const [response] = await once(sent.end(), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  const json = async (path) => JSON.parse((await ask(`/api/${path}`)).body);
  const settled = () =>
    expect.poll(async () => (await json("health")).watching, PATIENCE).not.toBe("starting");
  return { ...server, ask, json, settled };
}
