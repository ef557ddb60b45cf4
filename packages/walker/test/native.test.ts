import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { link, tree } from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import { loadLibc } from "../src/native/libc.ts";
import { nativeReaderOf } from "../src/native/reader.ts";
import { diskReader } from "../src/reader.ts";
import { find, wideTree } from "./helpers.ts";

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

  test("asks Node where the file system gives no types", () => {
    const libc = loadLibc();
    const buffers = new Map();
    const typeless = {
      ...libc,
      addressOf(buffer) {
        buffers.set(libc.addressOf(buffer), Buffer.from(buffer.buffer));
        return libc.addressOf(buffer);
      },
      getdents64(folder, address, room) {
        const [size, bytes] = [libc.getdents64(folder, address, room), buffers.get(address)];
        for (let at = 0; at < size; at += bytes.readUInt16LE(at + 16)) bytes[at + 18] = 0;
        return size;
      },
    };
    const root = oddFolder();
    expect(listed(nativeReaderOf(typeless), root)).toEqual(listed(diskReader, root));
  });

  test("takes the same stamps as Node", () => {
    const [root, ours, nodes] = [tree({}), [], []];
    nativeReaderOf(loadLibc()).list(root, undefined, ours);
    diskReader.list(root, undefined, nodes);
    expect(ours).toEqual(nodes);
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
