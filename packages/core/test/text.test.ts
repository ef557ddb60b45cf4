import { win32 } from "node:path";
import { expect, test } from "vitest";
import { printable, uniqueDiagnostics } from "../src/index.ts";
import {
  ancestorsOf,
  compareCodePoints,
  comparePaths,
  isInside,
  nearest,
  positionFinder,
  relativePosix,
} from "../src/internal.ts";

test("order is by code point, and paths by segment", () => {
  expect(["😀", "\uffee", "é", "a", "B"].sort(compareCodePoints)).toEqual([
    "B",
    "a",
    "é",
    "\uffee",
    "😀",
  ]);
  expect(["/a-b", "/a/z", "/a", "/a b"].sort(comparePaths)).toEqual(["/a", "/a/z", "/a b", "/a-b"]);
});

test("a path is inside a folder only by whole segments", () => {
  const inside = ["/r", "/r/a", "/r/..a", "/r2", "/"].map((path) => isInside(path, "/r"));
  expect(inside).toEqual([true, true, true, false, false]);
});

test("Windows paths: separators, drive letters and letter case", () => {
  expect(isInside("c:\\Repo\\a", "C:\\repo", win32)).toBe(true);
  expect(isInside("D:\\repo\\a", "C:\\repo", win32)).toBe(false);
  expect(relativePosix("C:\\repo", "C:\\repo\\a\\b.md", win32)).toBe("a/b.md");
  expect(ancestorsOf("C:\\a\\b", win32)).toEqual(["C:\\", "C:\\a", "C:\\a\\b"]);
});

test("what a terminal would act on is spelled out", () => {
  expect(printable("a\x1b[2J\n\u202eé")).toBe("a\\u001b[2J\\n\\u202eé");
  expect(printable("a\r\n\tb\rc", { multiline: true })).toBe("a\r\n\tb\\rc");
});

test("a suggestion is close, or there is none", () => {
  const words = ["scan", "merge", "max-depth", "settings"];
  const typed = ["scna", "marge", "maxdepth", "set", "frobnicate", "x"];
  expect(typed.map((word) => nearest(word, words))).toEqual([
    "scan",
    "merge",
    "max-depth",
    "settings",
    undefined,
    undefined,
  ]);
});

test("offsets become lines and columns", () => {
  expect([0, 2, 3, 5].map(positionFinder("ab\n\ncd"))).toEqual([
    { line: 1, column: 1 },
    { line: 1, column: 3 },
    { line: 2, column: 1 },
    { line: 3, column: 2 },
  ]);
});

test("repeated diagnostics are dropped", () => {
  const one = { rule: "r", severity: "info", path: "/a", message: "m" };
  expect(uniqueDiagnostics([one, { ...one }, { ...one, line: 2 }])).toHaveLength(2);
});
