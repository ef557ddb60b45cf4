import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { diskSource } from "@lorewalk/source";
import { git, link, repo, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import {
  applyChanges,
  applyUndoably,
  arrivalsOf,
  planEdits,
  previewOf,
  sharesOf,
  textsLost,
  undoLastRun,
} from "../src/index.ts";

const plan = (root, edits) =>
  planEdits(
    { source: diskSource(), root },
    edits.map((edit) => ({ ...edit, path: join(root, edit.path) })),
  );
const replace = (line, column, remove, insert, path = "a.md") => ({
  path,
  kind: "edit",
  edits: [{ line, column, remove, insert }],
});
const status = (root) => git(root, "status", "--porcelain", "-uall");
const text = (root, name) => readFileSync(join(root, name), "utf8");

const FILES = { "a.md": "One\nTwo\n", "b é.md": "@a.md", "old/c.md": link("../a.md") };
const EDITS = [
  replace(2, 1, "Two", "2"),
  { path: "b é.md", kind: "link", target: "a.md" },
  { path: "new/er/d.md", kind: "create", text: "New\n" },
  { path: "old/c.md", kind: "remove" },
];

describe("ranges", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  test.for([
    ["UTF-8", (text) => Buffer.from(text)],
    ["a BOM and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16LE and CRLF", (text) => utf16(text.replaceAll("\n", "\r\n"))],
    ["UTF-16BE", (text) => utf16(text).swap16()],
  ])("over several lines keep %s", ([, save]) => {
    const root = tree({ "a.md": save("Café one\ntwo\nthree\n") });
    const edits = [replace(3, 6, "", "!"), replace(1, 6, "one\ntw", "1\n2\n")];
    expect(applyChanges(root, plan(root, edits))).toEqual([]);
    expect(readFileSync(join(root, "a.md"))).toEqual(save("Café 1\n2\no\nthree!\n"));
  });

  test("one that overlaps another, or does not find its text, is left out", () => {
    const root = tree({ "a.md": "abc\r\ndef\n" });
    const edits = [
      replace(1, 1, "ab", "X"),
      replace(1, 2, "bc", "Y"),
      replace(2, 1, "x", "Z"),
      replace(9, 1, "", "W"),
    ];
    expect(String(Buffer.from(plan(root, edits)[0].after))).toBe("Xc\r\ndef\n");
  });
});

test.for([
  ["a range of Latin-1", replace(1, 1, "C", "K", "latin.md")],
  ["the whole of Latin-1", { path: "latin.md", kind: "create", text: "x" }],
  ["a range behind a link", replace(1, 1, "O", "o", "old/c.md")],
  ["a folder", { path: "old", kind: "remove" }],
  ["a path in a linked folder", { path: "via/x.md", kind: "create", text: "x" }],
  ["a path in .git", { path: ".git/hooks/x", kind: "create", text: "x" }],
  ["a path outside", { path: "../x.md", kind: "create", text: "x" }],
  ["what is there already", { path: "a.md", kind: "create", text: FILES["a.md"] }],
])("there is no change to %s", ([, edit]) => {
  const root = tree({ ...FILES, "latin.md": Buffer.from("Café", "latin1"), via: link("old") });
  expect(plan(root, [edit])).toEqual([]);
});

test("the preview, the diff and the disk agree", () => {
  const [root, patched, patch] = [repo(FILES), repo(FILES), join(tempDir(), "patch")];
  const changes = plan(root, EDITS);
  const seen = (source, top) =>
    EDITS.map(({ path }) => [
      source.readLink(join(top, path)),
      String(source.read(join(top, path)).bytes),
    ]);
  const expected = [
    [undefined, "One\n2\n"],
    ["a.md", "One\n2\n"],
    [undefined, "New\n"],
    [undefined, "undefined"],
  ];
  expect(seen(previewOf(diskSource(), changes), root)).toEqual(expected);
  expect(status(root)).toBe("");
  writeFileSync(patch, changes.map(({ diff }) => diff).join(""));
  git(patched, "apply", patch);
  expect(seen(diskSource(), patched)).toEqual(expected);
  expect(applyChanges(root, changes)).toEqual([]);
  expect(seen(diskSource(), root)).toEqual(expected);
  expect(existsSync(join(root, "old"))).toBe(false);
});

test("a path that changed after the plan was made is left, and the rest is written", () => {
  const root = tree(FILES);
  const changes = plan(root, EDITS);
  write(root, { "b é.md": "Mine", "new/er/d.md": "Mine" });
  expect(applyChanges(root, changes).map(({ cause }) => cause)).toEqual(["changed", "changed"]);
  expect(["a.md", "b é.md", "new/er/d.md"].map((name) => text(root, name))).toEqual([
    "One\n2\n",
    "Mine",
    "Mine",
  ]);
});

describe("undo", () => {
  const journalOf = (root) => ({ root, record: join(tempDir(), "undo", "run.json") });

  test("puts back files, links and modes, and removes only the folders that the run made", () => {
    const root = repo({ ...FILES, "new/": "" });
    chmodSync(join(root, "b é.md"), 0o640);
    const journal = journalOf(root);
    applyUndoably(journal, plan(root, EDITS));
    applyUndoably(journal, []);
    expect(undoLastRun(journal, { dryRun: true }).changes).toHaveLength(4);
    expect(status(root)).not.toBe("");
    expect(undoLastRun(journal)).toMatchObject({ edited: [], failures: [] });
    expect([status(root), readdirSync(join(root, "new"))]).toEqual(["", []]);
    expect(statSync(join(root, "b é.md")).mode & 0o777).toBe(0o640);
    expect(undoLastRun(journal)).toBeUndefined();
  });

  test("leaves what was edited since", () => {
    const root = repo(FILES);
    const journal = journalOf(root);
    applyUndoably(journal, plan(root, EDITS));
    write(root, { "new/er/d.md": "Mine" });
    expect(undoLastRun(journal).edited).toEqual([join(root, "new/er/d.md")]);
    expect(status(root)).toBe("?? new/er/d.md\n");
  });

  test("takes back only the last run of its own record", () => {
    const root = repo(FILES);
    const [own, other] = [journalOf(root), journalOf(root)];
    for (const [journal, path] of [
      [own, "1.md"],
      [own, "2.md"],
      [other, "3.md"],
    ])
      applyUndoably(journal, plan(root, [{ path, kind: "create", text: "x" }]));
    undoLastRun(own);
    expect(status(root)).toBe("?? 1.md\n?? 3.md\n");
  });

  test("reads version 1, and counts a killed run and the next as one", () => {
    const root = repo(FILES);
    const journal = { root, record: join(tempDir(), "run.json") };
    const changes = [
      { path: "a.md", before: { base64: "T25lClR3bwo=" }, after: { base64: "Mg==" }, mode: 0o644 },
      { path: "never.md", after: { link: "a.md" } },
    ];
    writeFileSync(
      journal.record,
      JSON.stringify({ version: 1, finished: false, changes, folders: [] }),
    );
    write(root, { "a.md": "2" });
    applyUndoably(journal, plan(root, [replace(1, 1, "2", "3"), EDITS[2]]));
    expect(undoLastRun(journal).edited).toEqual([]);
    expect(status(root)).toBe("");
  });

  test.for([
    ['{"version": 2}', "newer lorewalk"],
    ['{"version": 1, "chan', "damaged"],
  ])("refuses the record %s", ([content, cause]) => {
    const root = tree({ "run.json": content });
    expect(() => undoLastRun({ root, record: join(root, "run.json") })).toThrow(cause);
  });

  test("nothing is changed if the record cannot be written", () => {
    const root = repo(FILES);
    const journal = { root, record: join(tree({ file: "" }), "file", "run.json") };
    expect(() => applyUndoably(journal, plan(root, EDITS))).toThrow("could not be written");
    expect(status(root)).toBe("");
  });
});

test("a text is lost if it is cut or waits for a glob, and not if it comes by another way", () => {
  const shares = (...launch) => sharesOf(arrivalsOf({ launch, onRead: [] }), (path) => [path]);
  const before = shares({ realPath: "a" }, { realPath: "b" }, { realPath: "c" });
  const after = shares(
    { realPath: "a", cut: { keptBytes: 1, totalBytes: 2 } },
    { realPath: "b", globs: ["*.ts"] },
    { realPath: "d", inlined: [{ realPath: "c" }] },
  );
  expect(textsLost(before, after)).toEqual(["a", "b"]);
});
