import { renameSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { openWorkspace } from "@lorewalk/workspace";
import { git, link, repo, seeded, tempDir, write } from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import { PATIENCE, serve } from "./setup.ts";

describe.for([
  ["events", undefined],
  ["polling", 0],
])("by %s", ([watching, maxWatches]) => {
  async function start(files) {
    const [root, home] = [repo(files), tempDir()];
    const { json, settled } = await serve(root, { home, maxWatches, withPrivate: true });
    await settled();
    expect((await json("health")).watching).toBe(watching);
    const until = (read) => expect.poll(read, PATIENCE);
    return {
      root,
      home,
      json,
      text: () => until(async () => (await json("context")).launch.map(({ text }) => text).join()),
      files: () =>
        until(async () => (await json("scan")).files.map(({ path }) => relative(root, path))),
      until,
    };
  }

  test("an edit shows, in place or by renaming, in an ignored import and in the home", async () => {
    const { root, home, text } = await start({
      ".gitignore": "out",
      "CLAUDE.md": "one @out/deep/a.txt",
    });
    await text().toContain("one");
    write(root, { "CLAUDE.md": "two @out/deep/a.txt" });
    await text().toContain("two");
    write(root, { next: "three @out/deep/a.txt" });
    renameSync(join(root, "next"), join(root, "CLAUDE.md"));
    await text().toContain("three");
    for (const word of ["four", "five"]) {
      write(root, { "out/deep/a.txt": word });
      await text().toContain(word);
      write(home, { ".claude/CLAUDE.md": `my ${word}` });
      await text().toContain(`my ${word}`);
    }
  });

  test("folders that come, move, go and come back are followed", async () => {
    const { root, files } = await start({ "a/src/x.ts": "" });
    await files().toEqual([]);
    write(root, { "a/src/new/deep/AGENTS.md": "x" });
    await files().toEqual(["a/src/new/deep/AGENTS.md"]);
    renameSync(join(root, "a"), join(root, "b"));
    await files().toEqual(["b/src/new/deep/AGENTS.md"]);
    rmSync(join(root, "b/src"), { recursive: true });
    write(root, { "b/src/new/": "" });
    await files().toEqual([]);
    write(root, { "b/src/new/.claude/rules/r.md": "x" });
    await files().toEqual(["b/src/new/.claude/rules/r.md"]);
  });

  test("ignore rules, the index and the configuration are followed", async () => {
    const { root, files } = await start({
      ".gitignore": "gen",
      "gen/a/AGENTS.md": "x",
      "keep/AGENTS.md": "x",
    });
    await files().toEqual(["keep/AGENTS.md"]);
    write(root, { ".gitignore": "" });
    await files().toHaveLength(2);
    write(root, { "gen/a/GEMINI.md": "x", "build/AGENTS.md": "x" });
    await files().toHaveLength(3);
    git(root, "add", "build");
    await files().toHaveLength(4);
    write(root, { "lorewalk.config.json": '{"walk": {"exclude": ["gen", "build"]}}' });
    await files().toEqual(["keep/AGENTS.md"]);
  });

  test("a link's new target, and an edit to it, show on both threads", async () => {
    const { root, json, text, until } = await start({
      "CLAUDE.md": link(".x/a.txt"),
      ".x/a.txt": "a1",
      ".x/b.txt": "b1",
    });
    const shows = (word) =>
      Promise.all([
        text().toBe(word),
        until(async () => (await json("merge")).text).toContain(word),
      ]);
    await shows("a1");
    rmSync(join(root, "CLAUDE.md"));
    write(root, { "CLAUDE.md": link(".x/b.txt") });
    await shows("b1");
    write(root, { ".x/b.txt": "b2" });
    await shows("b2");
  });
});

test("when watches run out, it says so and still sees changes", async () => {
  const root = repo(
    Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`p${i}/AGENTS.md`, "x"])),
  );
  const notices = [];
  const { json, settled } = await serve(root, {
    maxWatches: 25,
    onNotice: (text) => notices.push(text),
  });
  await settled();
  expect(await json("health")).toMatchObject({ watching: "polling", notice: notices[0] });
  expect(notices).toEqual([expect.stringContaining("snapshot")]);
  expect((await json("scan")).files).toHaveLength(40);
  write(root, { "p39/deep/AGENTS.md": "x" });
  await expect.poll(async () => (await json("scan")).files.length, PATIENCE).toBe(41);
});

test("clients get an event for a change", async () => {
  const root = repo({ "CLAUDE.md": "one" });
  const { url, settled } = await serve(root);
  await settled();
  const response = await fetch(`${url}/api/events`);
  expect(response.headers.get("content-type")).toBe("text/event-stream");
  write(root, { "CLAUDE.md": "two" });
  let received = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    received += chunk;
    if (received.includes("event: change")) break;
  }
  expect(received).toMatch(/event: ready\n.*event: change\ndata: \{"status":"ok"/s);
});

test("after any burst of changes, warm answers become those of a fresh workspace", async () => {
  const random = seeded(3);
  const root = repo({ "CLAUDE.md": "@a/b/x.md @c/x.md" });
  const { json } = await serve(root);
  const folder = () =>
    Array.from({ length: 1 + random.below(3) }, () => random.pick(["a", "b", "c"])).join("/");
  const file = () => `${folder()}/${random.pick(["CLAUDE.md", "x.md", ".claude/rules/r.md"])}`;
  const edits = [
    () => write(root, { [file()]: `${"word ".repeat(random.below(9))}@x.md` }),
    () => write(root, { [file()]: `${random.below(1000)} @../x.md` }),
    () => write(root, { [file()]: link("../x.md") }),
    () => write(root, { ".gitignore": random.pick(["", "b", "c/a"]) }),
    () => rmSync(join(root, random.pick([folder, file])()), { recursive: true }),
    () => renameSync(join(root, folder()), join(root, folder())),
  ];
  const essence = ([scan, merge, context]) => [
    scan.files,
    merge.text,
    context.launch,
    context.onRead,
  ];
  for (let burst = 0; burst < 25; burst++) {
    for (let i = 0; i < 5; i++) {
      try {
        random.pick(edits)();
      } catch {
        // A random path is often not there.
      }
    }
    const fresh = await openWorkspace(root);
    const expected = await Promise.all([
      fresh.scan(),
      fresh.merge(),
      fresh.context({ read: ["a/b/x.md"] }),
    ]);
    const warm = () =>
      Promise.all(["scan", "merge", "context?read=a/b/x.md"].map(json)).then(essence);
    await expect.poll(warm, PATIENCE).toEqual(essence(expected));
  }
});
