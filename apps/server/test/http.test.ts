import { join } from "node:path";
import { repo, tempDir, tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { startServer } from "../dist/index.js";
import { serve } from "./setup.ts";

const FILES = { "CLAUDE.md": "Root. @docs/a.md", "docs/a.md": "A.", "web/AGENTS.md": "Web." };

test.for([
  ["/api/contxt", {}, 404, "/api/context"],
  ["/api/poll", {}, 404, "nothing at"],
  ["/api/page/constructor", {}, 404, "nothing at"],
  ["/../CLAUDE.md", {}, 404, "nothing at"],
  ["/api/context?agent=clade", {}, 400, '"claude"'],
  ["/api/budget?agent=clade", {}, 400, '"claude"'],
  ["/api/context?agnet=codex", {}, 400, '"agent"'],
  ["/api/context?dir=a&dir=b", {}, 400, "twice"],
  ["/api/context?dir=a%00", {}, 400, "NUL"],
  ["/api/scan?max-depth=-1", {}, 400, "whole number"],
  ["/api/why", {}, 400, '"file" is missing'],
  ["/api/context?dir=nowhere", {}, 404, "does not exist"],
  ["/api/why?file=nothing.md&line=1", {}, 404, "does not exist"],
  ["/api/merge?dir=..", {}, 403, "outside the repository"],
  ["/api/scan", { method: "POST" }, 405, "changes nothing"],
  ["/api/scan", { method: "POST", headers: { "content-length": 2_000_000 } }, 413, "limit"],
  ["/", { headers: { host: "elsewhere.test" } }, 403, "elsewhere.test"],
  ["/api/health", { headers: { host: "127.0.0.1.elsewhere.test" } }, 403, "host"],
  ["/api/scan", { headers: { origin: "http://elsewhere.test" } }, 403, "origins"],
  ["/api/scan", { headers: { origin: "http://127.0.0.1:1" } }, 403, "origins"],
  ["/api/events", { headers: { origin: "null" } }, 403, "origins"],
  [
    "/api/scan",
    { headers: { "sec-fetch-site": "cross-site", "sec-fetch-dest": "image" } },
    403,
    "origins",
  ],
])("%s with %j is refused with %i", async ([path, options, status, words]) => {
  const answer = await (await serve(tree(FILES))).ask(path, options);
  expect([answer.status, answer.headers["content-type"]]).toEqual([
    status,
    "application/json; charset=utf-8",
  ]);
  expect(JSON.parse(answer.body).error).toContain(words);
});

test("its own origin and an allowed host pass", async () => {
  const { ask, url, port } = await serve(tree(FILES), { allowedHosts: ["docs.test"] });
  for (const headers of [{ origin: url }, { host: `localhost:${port}` }, { host: "docs.test" }]) {
    expect((await ask("/api/health", { headers })).status).toBe(200);
  }
});

test("with a token, a request needs it in a header, the query or the page's cookie", async () => {
  const { ask, url } = await serve(tree(FILES), { token: "a b" });
  const statusWith = async (headers) => (await ask("/api/context", { headers })).status;
  const [cookie] = (await ask(`/${new URL(url).search}`)).headers["set-cookie"][0].split(";");
  const attempts = [{}, { authorization: "Bearer a" }, { authorization: "Bearer a b" }, { cookie }];
  expect(await Promise.all(attempts.map(statusWith))).toEqual([401, 401, 200, 200]);
});

test("another address is refused without a token, and a busy port is named", async () => {
  const dir = tempDir();
  await expect(startServer({ dir, host: "0.0.0.0" })).rejects.toThrow("needs a token");
  const { port } = await serve(dir);
  await expect(startServer({ dir, port })).rejects.toThrow(`Port ${port} is already in use`);
});

/** The places where `value` breaks the part of JSON Schema that the description uses. */
function faults(value, schema, all, at = "") {
  if (schema.$ref) return faults(value, all[schema.$ref.split("/").at(-1)], all, at);
  if (schema.anyOf) return faults(value, schema.anyOf[0], all, at);
  const type = Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
  if (schema.type ? type !== schema.type : !(schema.enum ?? [schema.const]).includes(value))
    return [at];
  if (schema.items) return value.flatMap((item) => faults(item, schema.items, all, `${at}[]`));
  return (schema.required ?? []).flatMap((key) =>
    faults(value[key], schema.properties[key], all, `${at}.${key}`),
  );
}

test("every route answers as the OpenAPI description says", async () => {
  const hooks = "version: 1\nhooks: [{point: turn:pre, action: log}]";
  const { json } = await serve(
    repo({ ...FILES, "HOOKS.yaml": hooks, "api/CLAUDE.md": "@gone.md" }),
  );
  const { paths, components } = await json("openapi.json");
  const routes = Object.keys(paths).filter((path) => path !== "/api/events");
  expect(routes).toHaveLength(14);
  for (const route of routes) {
    const { schema } = paths[route].get.responses[200].content["application/json"];
    const answer = await json(route.slice(5) + (route === "/api/why" ? "?file=CLAUDE.md" : ""));
    expect(faults(answer, schema, components.schemas, route)).toEqual([]);
  }
});

test("a context is answered while the worker is busy", async () => {
  const files = Array.from({ length: 1500 }, (_, i) => [`p${i}/CLAUDE.md`, `Package ${i}.`]);
  const root = tree({ ...FILES, ...Object.fromEntries(files) });
  const { json } = await serve(root);
  await json("context");
  const slow = json("page/coverage?start=own").then(() => "coverage");
  const quick = json("context?dir=p7");
  expect(await Promise.race([slow, quick.then(() => "context")])).toBe("context");
  expect((await quick).launch.at(-1).path).toBe(join(root, "p7/CLAUDE.md"));
  await slow;
});

test("the coverage grid agrees with why, from both starts", async () => {
  const { json } = await serve(
    repo({
      "CLAUDE.md": "@lib/AGENTS.md",
      "AGENTS.md": "word ".repeat(6000),
      "GEMINI.md": "@./lib/AGENTS.md",
      ".claude/rules/ts.md": "---\npaths: ['**/*.ts']\n---\nTypes.",
      "lib/AGENTS.md": "line\n".repeat(1000),
      "lib/deep/AGENTS.md": "Past the cap.",
      "web/CLAUDE.md": "@../ui/AGENTS.md",
      "ui/AGENTS.md": "UI.",
    }),
  );
  const seen = new Set();
  for (const start of ["own", "root"]) {
    for (const { path, from, reach } of (await json(`page/coverage?start=${start}`)).rows) {
      const { verdicts } = await json(`page/why?${new URLSearchParams({ path, from })}`);
      expect([path, from, reach]).toEqual([path, from, verdicts.map((verdict) => verdict.reach)]);
      for (const one of reach) seen.add(one);
    }
  }
  expect([...seen].sort()).toEqual(["cut", "dropped", "launch", "never", "on-read"]);
});
