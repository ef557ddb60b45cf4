import { chmodSync, existsSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { git, link, repo, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { noFolders } from "../src/folder-list.ts";
import { compareStrategies } from "../src/index.ts";
import { Job } from "../src/job.ts";
import { makePlan } from "../src/plan.ts";
import { Pool } from "../src/pool.ts";
import { diskReader } from "../src/reader.ts";
import { runStrategy } from "../src/strategies/run.ts";
import { Visitor } from "../src/visit.ts";
import { find, NAMES, STRATEGIES, wideTree } from "./helpers.ts";

test("the pool takes part, and every worker count gives the same result", async () => {
  const root = tree(wideTree());
  const alone = await find(root, { strategy: "sync" });
  expect(alone.paths).toHaveLength(100);
  for (const workers of [0, 1, 3]) {
    const { files, stats } = await find(root, { strategy: "parallel", workers });
    expect(files).toEqual(alone.files);
    expect(stats).toMatchObject({
      strategy: "parallel",
      workers,
      directories: alone.stats.directories,
    });
  }
});

test("a small tree starts no worker", async () => {
  const root = tree({ "a/CLAUDE.md": "" });
  expect((await find(root, { strategy: "parallel" })).stats.workers).toBe(0);
  expect((await find(root)).stats).toMatchObject({ strategy: "sync", workers: 0 });
});

test.for([
  [
    "exits after taking work",
    "export const walk = (round) => { Atomics.add(round.counters, 0, 50); process.exit(1); };",
  ],
  ["throws", "export const walk = () => { throw new Error('broken'); };"],
  ["cannot load", "this is not JavaScript"],
])("a worker that %s costs no results", async ([, code]) => {
  const root = tree(wideTree());
  const options = { names: NAMES, strategy: "parallel", workers: 2 };
  const job = new Job(new Visitor(makePlan(root, options), diskReader), options);
  job.pool = new Pool(2, pathToFileURL(join(tree({ "worker.mjs": code }), "worker.mjs")).href);
  const globs = job.visitor.globs.start.key;
  await runStrategy(job, [{ path: root, depth: 0, ignored: false, searched: true, globs }]);
  job.pool.close();
  const { folders, notes } = job.visitor.findings;
  expect(job.pool.failed).toBe(true);
  expect(folders.count).toBe((await find(root)).stats.directories);
  expect(notes.flatMap(({ hits = [] }) => hits)).toHaveLength(100);
});

test("closing the pool lets a worker finish its call", async () => {
  const pool = new Pool(1);
  const none = { folders: noFolders(), stamps: new Float64Array(), verdicts: new Uint8Array() };
  const reply = pool.run("check", { ...none, next: new Int32Array(1), native: true });
  pool.close();
  expect(await reply).toMatchObject({ checked: 0 });
});

test.for(STRATEGIES)("%s reports progress, and stops when aborted", async (strategy) => {
  const root = repo(wideTree(500));
  const counts = [];
  const { stats } = await find(root, {
    strategy,
    onProgress: ({ directories }) => counts.push(directories),
  });
  expect(counts.length).toBeGreaterThan(1);
  expect(counts.at(-1)).toBe(stats.directories);

  const stop = new AbortController();
  const aborted = find(root, { strategy, signal: stop.signal, onProgress: () => stop.abort() });
  await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
});

test("git sees what has changed since the index was written", async () => {
  const root = repo({
    ".gitignore": "*.local/\nignored/CLAUDE.md\n",
    ...Object.fromEntries(
      ["gone", "ignored", "new", "retyped", "assumed", "nested"].map((name) => [`${name}/x`, ""]),
    ),
    "gone/CLAUDE.md": "",
    "assumed/CLAUDE.md": "",
    "nested/a.local/CLAUDE.md": "",
  });
  git(root, "config", "core.untrackedCache", "true");
  git(root, "status");
  git(root, "update-index", "--assume-unchanged", "assumed/CLAUDE.md");
  for (const path of ["gone/CLAUDE.md", "retyped/x", "assumed/CLAUDE.md"]) rmSync(join(root, path));
  write(root, {
    "ignored/CLAUDE.md": "",
    "new/CLAUDE.md": "",
    "retyped/x": link(tree({ "CLAUDE.md": "" })),
  });
  git(join(root, "nested"), "init", "-q");
  const { files, paths, stats, diagnostics } = await find(root, { strategy: "git" });
  expect(stats.strategy).toBe("git");
  expect(paths).toEqual([
    "ignored/CLAUDE.md",
    "nested/a.local/CLAUDE.md",
    "new/CLAUDE.md",
    "retyped/x/CLAUDE.md",
  ]);
  expect({ files, diagnostics }).toEqual({ files: (await find(root)).files, diagnostics: [] });
});

test("git hands over outside a repository", async () => {
  const { paths, stats } = await find(tree({ "a/CLAUDE.md": "" }), { strategy: "git" });
  expect([paths, stats.strategy]).toEqual([["a/CLAUDE.md"], "sync"]);
});

test.for(["plain", "a=b"])(
  "git runs no program that the repository names (filter %s)",
  async (filter) => {
    const root = repo({ ".gitattributes": `* filter=${filter}\n`, "a/CLAUDE.md": "x" });
    const ran = join(tempDir(), "ran");
    const program = join(root, ".git/hooks/post-index-change");
    write(root, { ".git/hooks/post-index-change": `#!/bin/sh\ntouch '${ran}'\n` });
    chmodSync(program, 0o755);
    for (const key of ["core.fsmonitor", "core.pager", `filter.${filter}.clean`])
      git(root, "config", key, program);
    utimesSync(join(root, "a/CLAUDE.md"), 1, 1);
    expect((await find(root, { strategy: "git" })).paths).toEqual(["a/CLAUDE.md"]);
    expect(existsSync(ran)).toBe(false);
    git(root, "status");
    expect(existsSync(ran)).toBe(true);
  },
);

test("a comparison takes a user's strategy, and catches one that loses files", async () => {
  const breadthFirst = (name, limit) => ({
    name,
    async run({ start, visit }) {
      const queue = [...start];
      for (const folder of queue) if (queue.length < limit) queue.push(...visit(folder));
    },
  });
  const strategies = ["sync", breadthFirst("whole", Infinity), breadthFirst("lazy", 5)];
  const { results, diagnostics } = await compareStrategies(
    tree(wideTree(30)),
    strategies.map((strategy) => ({ strategy })),
    { names: NAMES, runs: 2 },
  );
  expect(results).toMatchObject([
    { strategy: "sync", files: 10, agrees: true },
    { strategy: "whole", files: 10, agrees: true },
    { strategy: "lazy", agrees: false },
  ]);
  expect(diagnostics).toMatchObject([{ rule: "strategies-disagree" }]);
});
