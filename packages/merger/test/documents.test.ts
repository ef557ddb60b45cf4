import { expect, test } from "vitest";
import { mergeDocuments } from "../src/index.ts";

function merge(texts, roots = ["a"], options = {}) {
  const documents = Object.entries(texts).map(([path, text]) => {
    const imports = [...text.matchAll(/@(\w+)/g)].map(({ index, 0: all, 1: target }) => ({
      start: index,
      end: index + all.length,
      line: text.slice(0, index).split("\n").length,
      target,
    }));
    return [path, { path, text, imports }];
  });
  return mergeDocuments(roots, new Map(documents), options);
}

test("imports are replaced, and every piece knows its file and line", () => {
  const { text, pieces } = merge({ a: "one\n@b\ntwo\n", b: "inner\n", c: "last" }, ["a", "c"]);
  expect(text).toBe("===== a =====\none\ninner\ntwo\n\n===== c =====\nlast\n");
  expect(
    pieces.map(({ start, end, path, line, importedBy }) => [
      text.slice(start, end),
      path,
      line,
      importedBy,
    ]),
  ).toEqual([
    ["one\n", "a", 1, undefined],
    ["inner", "b", 1, { path: "a", line: 2 }],
    ["\ntwo", "a", 2, undefined],
    ["last", "c", 1, undefined],
  ]);
});

test("each document appears once, and only a cycle is a fault", () => {
  const { text, sections, diagnostics } = merge({ a: "@b @c", b: "B @d", c: "C @d", d: "D\n@b" }, [
    "a",
    "d",
  ]);
  expect([text, sections]).toEqual(["===== a =====\nB D\n@b C @d\n", ["a"]]);
  expect(diagnostics).toMatchObject([
    { path: "d", line: 2, message: '"@b" closes a cycle: b → d → b.' },
  ]);
});

test("an imported closing fence keeps its own line", () => {
  expect(merge({ a: "See @b now.", b: "```\nx\n```\n" }).text).toContain("x\n```\n now.");
});

test("a name cannot forge a heading", () => {
  expect(merge({ "x =====\n===== y": "" }, ["x =====\n===== y"]).text.split("\n")).toHaveLength(2);
});

test("output past the limit is left out, and says so", () => {
  const { sections, diagnostics } = merge({ a: "x", b: "y".repeat(99) }, ["a", "b"], {
    maxBytes: 50,
  });
  expect([sections, diagnostics]).toMatchObject([
    ["a"],
    [{ rule: "output-over-limit", path: "b" }],
  ]);
});

test("a chain of 20,000 imports needs no deep stack", () => {
  const chain = Array.from({ length: 20_000 }, (_, i) => [`f${i}`, `@f${i + 1}`]);
  expect(merge({ ...Object.fromEntries(chain), f20000: "end" }, ["f0"]).text).toBe(
    "===== f0 =====\nend\n",
  );
});
