import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repo, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { PATIENCE, serve } from "./setup.ts";

/** A server whose `check` goes on until it is let go, through a rule that notes each of its starts. */
async function withEndlessCheck() {
  const folder = tree({
    "rule.mjs": `import { appendFileSync, existsSync, writeFileSync } from "node:fs";
const at = (name) => new URL(name, import.meta.url);
export const rules = [{ id: "test/endless", severity: "info", summary: "Waits.", scope: "project", check() {
  appendFileSync(at("starts"), "x");
  for (let beat = 0; !existsSync(at("go")); beat++) {
    writeFileSync(at("beat"), String(beat));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  }
  return [];
} }];
export default { rules };`,
  });
  const server = await serve(repo({ "CLAUDE.md": "a", "a/CLAUDE.md": "b" }), {
    plugins: [join(folder, "rule.mjs")],
  });
  await server.settled();
  const read = (name) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : "";
  const start = (path) => {
    const stop = new AbortController();
    const answer = server.ask(`/api/${path}`, { signal: stop.signal }).catch(() => "left");
    return { answer, leave: () => stop.abort() };
  };
  return { ...server, read, start, letGo: () => write(folder, { go: "" }) };
}

test("a slow request holds up no other view, and is kept for whoever still waits", async () => {
  const { read, start, letGo, json } = await withEndlessCheck();
  const [first, second] = [start("check"), start("check")];
  await expect.poll(() => read("starts"), PATIENCE).toBe("x");
  const queued = start("check?dir=a");
  expect((await json("budget")).rows).toHaveLength(2);
  first.leave();
  queued.leave();
  await json("scan");
  letGo();
  expect(await second.answer).toMatchObject({ status: 200 });
  await json("page/coverage?start=own");
  expect(read("starts")).toBe("x");
});

test("a request that nobody waits for is ended, and can be asked again", async () => {
  const { read, start, letGo, json } = await withEndlessCheck();
  const request = start("check");
  await expect.poll(() => read("beat"), PATIENCE).not.toBe("");
  request.leave();
  // A second one of its name starts only once the first has ended.
  const again = json("check?dir=a");
  await expect.poll(() => read("starts"), PATIENCE).toBe("xx");
  letGo();
  expect([(await again).passed, (await json("check")).passed]).toEqual([true, true]);
});
