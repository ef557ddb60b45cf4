import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { link, seeded, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import {
  diskSource,
  layerSources,
  overlaySource,
  readText,
  restrictSource,
  writeFileAtomic,
} from "../src/index.ts";
import { oncePerFile } from "../src/internal.ts";

const namesIn = (source, dir) => source.list(dir).map(({ name }) => name);

test("whatever is not a readable text file says why", () => {
  const root = tree({
    "dir/": "",
    loop: link("loop"),
    gone: link("x"),
    device: link("/dev/zero"),
    binary: new Uint8Array([0, 1, 2]),
    huge: "",
  });
  execFileSync("mkfifo", [join(root, "pipe")]);
  fs.truncateSync(join(root, "huge"), 3 * 2 ** 30);
  const source = diskSource();
  const names = ["none", "dir", "loop", "gone", "device", "pipe", "binary", "huge"];
  expect(names.map((name) => readText(source, join(root, name)).problem)).toEqual([
    ...[
      "missing",
      "directory",
      "broken-link",
      "broken-link",
      "special",
      "special",
      "binary",
      "too-large",
    ],
  ]);
});

test("links resolve as the kernel resolves them", () => {
  const random = seeded(3);
  const route = () =>
    Array.from({ length: 1 + random.below(3) }, () =>
      random.pick(["a", "b", "l", "m", "f", "..", "."]),
    ).join("/");
  let resolved = 0;
  for (let round = 0; round < 30; round++) {
    const links = ["l", "m", "a/l", "a/b/m"].map((path) => [`top/${path}`, link(route())]);
    const root = join(
      tree({ "top/a/b/f": "", "top/f": "", "top/b/": "", ...Object.fromEntries(links) }),
      "top",
    );
    const source = diskSource();
    for (let i = 0; i < 40; i++) {
      const path = join(root, route());
      const real = fs.existsSync(path) ? fs.realpathSync.native(path) : undefined;
      expect(source.realPath(path), path).toBe(real);
      if (real && real !== path) resolved++;
    }
  }
  expect(resolved).toBeGreaterThan(20);
});

test("answers are kept until their path is invalidated", () => {
  const root = tree({ "a/one": "1", two: "2", way: link("a") });
  const source = diskSource();
  let runs = 0;
  const parse = oncePerFile(() => ++runs);
  const look = (name) => [
    readText(source, join(root, name)).text,
    parse(source.read(join(root, name)).bytes),
  ];
  expect([look("a/one"), look("way/one"), look("two"), namesIn(source, root)]).toEqual([
    ["1", 1],
    ["1", 1],
    ["2", 2],
    ["a", "two", "way"],
  ]);
  write(root, { "a/one": "new", two: "new", b: "" });
  source.invalidate(join(root, "a"));
  expect([look("way/one"), look("two"), namesIn(source, root)]).toEqual([
    ["new", 3],
    ["2", 2],
    ["a", "b", "two", "way"],
  ]);
});

test("a restricted view hides entries, also behind links", () => {
  const root = tree({ "secret/key": "", way: link("secret/key"), open: "" });
  const view = restrictSource(diskSource(), (path) => !path.endsWith("secret"));
  expect(namesIn(view, root)).toEqual(["open", "way"]);
  expect(view.read(join(root, "way")).problem).toBe("broken-link");
});

test("an overlay shows edits without making them", () => {
  const root = tree({ old: "old", kept: "kept" });
  const edits = { old: null, "new/file": Buffer.from("new"), way: { link: "kept" } };
  const view = overlaySource(
    diskSource(),
    new Map(Object.entries(edits).map(([name, edit]) => [join(root, name), edit])),
  );
  expect(namesIn(view, root)).toEqual(["kept", "new", "way"]);
  expect(["new/file", "way"].map((name) => readText(view, join(root, name)).text)).toEqual([
    "new",
    "kept",
  ]);
  expect(fs.readdirSync(root)).toEqual(["kept", "old"]);
});

test("layers show the lower source only where allowed", () => {
  const root = tree({ a: "", b: "", c: "" });
  const top = restrictSource(diskSource(), (path) => !/\/[bc]$/.test(path));
  expect(
    namesIn(
      layerSources(top, diskSource(), (path) => path.endsWith("c")),
      root,
    ),
  ).toEqual(["a", "c"]);
});

test("an atomic write swaps the file whole, keeps its mode and leaves nothing behind", () => {
  const root = tree({ file: "old", "dir/x": "" });
  const path = join(root, "file");
  fs.chmodSync(path, 0o640);
  const reader = fs.openSync(path, "r");
  writeFileAtomic(path, "new");
  expect([fs.readFileSync(reader, "utf8"), fs.readFileSync(path, "utf8")]).toEqual(["old", "new"]);
  fs.closeSync(reader);
  expect(fs.statSync(path).mode & 0o777).toBe(0o640);
  expect(() => writeFileAtomic(path, "x", { exclusive: true })).toThrow("EEXIST");
  expect(() => writeFileAtomic(join(root, "dir"), "x")).toThrow();
  expect(fs.readdirSync(root)).toEqual(["dir", "file"]);
});

test("a new file is listed once it is invalidated, although it was looked at before", () => {
  const root = tree({ "a/old.md": "" });
  const source = diskSource();
  expect(source.list(join(root, "a"))).toHaveLength(1);
  write(root, { "a/b/new.md": "" });
  expect(source.lstat(join(root, "a/b/new.md"))?.type).toBe("file");
  source.invalidate(join(root, "a/b/new.md"));
  expect(source.list(join(root, "a"))?.map(({ name }) => name)).toEqual(["b", "old.md"]);
});
