import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { link, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { pathsOf } from "../src/folder-list.ts";
import { isAllOnExt4 } from "../src/native/file-system.ts";
import { loadLibc } from "../src/native/libc.ts";
import { nativeReaderOf } from "../src/native/reader.ts";
import { diskReader } from "../src/reader.ts";
import { Search } from "../src/search.ts";
import { depthFirst } from "../src/strategies/slices.ts";
import { theDisk } from "../src/walk.ts";
import { find, NAMES, wideTree } from "./helpers.ts";

const listed = (reader, path) =>
  reader
    .list(path)
    .map((entry) => [entry.name, entry.isFile(), entry.isDirectory(), entry.isSymbolicLink()])
    .sort();

describe.runIf(process.platform === "linux")("the native reader", () => {
  const oddFolder = () => {
    const names = Array.from({ length: 1500 }, (_, i) => `${"n".repeat(i % 200)}${i}`);
    const files = [...names, ".a", "...", "..a", "a.", "é😀", "x".repeat(255)];
    const root = tree({
      ...Object.fromEntries(files.map((name) => [name, ""])),
      "d/": "",
      l: link("d"),
    });
    execFileSync("mkfifo", [join(root, "pipe")]);
    return root;
  };

  test("lists what Node lists, in a folder of several buffers", () => {
    const root = oddFolder();
    expect(listed(nativeReaderOf(loadLibc()), root)).toEqual(listed(diskReader, root));
  });

  /** libc, with each listing passed through `change` along with where its entries start. */
  function changing(change) {
    const libc = loadLibc();
    const buffers = new Map();
    return {
      ...libc,
      addressOf(buffer) {
        buffers.set(libc.addressOf(buffer), Buffer.from(buffer.buffer));
        return libc.addressOf(buffer);
      },
      getdents64(folder, address, room) {
        const [size, bytes] = [libc.getdents64(folder, address, room), buffers.get(address)];
        const entries = [];
        for (let at = 0; at < size; at += bytes.readUInt16LE(at + 16)) entries.push(at);
        change(bytes, entries);
        return size;
      },
    };
  }

  /** As on a file system that gives no type for the last entry of every `nth` listing, or for `all`. */
  function withoutTypes(nth, all = false) {
    let calls = 0;
    return changing((bytes, entries) => {
      const last = entries.findLast((at) => bytes[at + 19] !== 46) ?? 0;
      if (all) for (const at of entries) bytes[at + 18] = 0;
      if (++calls % nth === 0) bytes[last + 18] = 0;
    });
  }

  test.for([true, false])("asks Node where the file system gives no types (all: %s)", (all) => {
    const root = oddFolder();
    expect(listed(nativeReaderOf(withoutTypes(1, all)), root)).toEqual(listed(diskReader, root));
  });

  test("leaves no trace of a folder that it had to hand to Node", async () => {
    const root = tree(wideTree(60));
    const visit = (reader) => {
      const storage = { ...theDisk(), reader };
      const { job, top } = new Search(storage, root, { names: NAMES, cacheDir: tempDir() });
      job.runSync(depthFirst(job.visitor, [top]));
      const { folders, stamps } = job.visitor.findings;
      return pathsOf(folders)
        .map((path, i) => [path, ...stamps.slice(i * 3, i * 3 + 3)])
        .sort();
    };
    expect(visit(nativeReaderOf(withoutTypes(3)))).toEqual(visit(diskReader));
  });

  test("reads on past the largest offset, on a file system that is not known to end there", () => {
    const root = oddFolder();
    const odd = changing((bytes, entries) => {
      for (const at of entries) bytes.writeBigInt64LE(2n ** 63n - 1n, at + 8);
    });
    expect(listed(nativeReaderOf(odd), root)).toEqual(listed(diskReader, root));
    // Other file systems are mounted below the root, whatever its own is.
    expect(["/", "/proc"].map(isAllOnExt4)).toEqual([false, false]);
  });

  test("takes the same stamps as Node", () => {
    const [root, ours, nodes] = [tree({}), [], []];
    nativeReaderOf(loadLibc()).list(root, undefined, ours);
    diskReader.list(root, undefined, nodes);
    expect(ours).toEqual(nodes);
  });

  const SHAPES = {
    "more levels than it holds open": () => tree({ [`${"d/".repeat(70)}CLAUDE.md`]: "" }),
    "more subfolders than it has room for": () =>
      tree(
        Object.fromEntries(
          Array.from({ length: 700 }, (_, i) => [
            `a/${"n".repeat(240)}${i}/${i % 2 ? "CLAUDE.md" : "x/"}`,
            "",
          ]),
        ),
      ),
    "a name that is not UTF-8": () => {
      const root = tree({ "a/b/CLAUDE.md": "" });
      mkdirSync(Buffer.concat([Buffer.from(`${root}/a/n`), Buffer.from([0xff])]));
      return root;
    },
    "a path past the system's limit": () => {
      const root = tree({ "a/CLAUDE.md": "" });
      execFileSync("mkdir", ["-p", "d/".repeat(5) + `${"n".repeat(255)}/`.repeat(17)], {
        cwd: root,
      });
      onTestFinished(() => execFileSync("rm", ["-r", "d"], { cwd: root }));
      return root;
    },
  };

  test.for(Object.keys(SHAPES))("sweeps a tree with %s as Node walks it", async (shape) => {
    const root = SHAPES[shape]();
    // An index makes the walk go depth first, and so sweep, from its start.
    write(root, { ".git/index": "x" });
    for (const maxDepth of [undefined, 1, 2, 20]) {
      const { files, diagnostics, stats } = await find(root, { strategy: "sync", maxDepth });
      expect(await find(root, { strategy: "native", maxDepth })).toMatchObject({
        files,
        diagnostics,
        stats: { ...stats, strategy: "native" },
      });
    }
  });

  test("reports a wanted file whose name is not UTF-8, and does not list it", async () => {
    const root = tree({ "é.md": "" });
    writeFileSync(Buffer.from([...Buffer.from(`${root}/n`), 0xff, ...Buffer.from(".md")]), "");
    const { paths, problems } = await find(root, { globs: ["**/*.md"], strategy: "native" });
    expect([paths, problems.length]).toEqual([["é.md"], 1]);
  });

  test("does the work, on the pool too, and leaves no descriptor open", async () => {
    const root = tree({ ...wideTree(), ".gitignore": `${"# padding\n".repeat(8000)}out/\n` });
    const { files } = await find(root, { strategy: "sync" });
    const open = readdirSync("/proc/self/fd").length;
    expect(await find(root)).toMatchObject({ files, stats: { strategy: "native", workers: 0 } });
    expect(readdirSync("/proc/self/fd").length).toBeLessThanOrEqual(open);
    expect(await find(root, { strategy: "native", workers: 2 })).toMatchObject({
      files,
      stats: { strategy: "native", workers: 2 },
    });
  });
});

test("where no addon can be loaded, the portable reader gives the same answer", async () => {
  const root = tree(wideTree());
  const script = `
    const { walk } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});
    console.log(JSON.stringify(await walk(process.argv[1], { names: ["CLAUDE.md"], strategy: "native" })));`;
  const args = ["--no-addons", "--input-type=module", "-e", script, root];
  const { files, stats } = JSON.parse(execFileSync(process.execPath, args).toString());
  expect([files, stats.strategy]).toEqual([(await find(root)).files, "sync"]);
});
