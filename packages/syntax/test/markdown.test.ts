import { expect, test } from "vitest";
import { blocksOf, codeSpansIn, linesOf, linksIn, sectionsOf } from "../src/markdown/index.ts";

const kinds = (text) => linesOf({ text }).map(({ kind }) => kind[0]);

test.for([
  ["a fence", "a\n```sh\nb\n```\nc", "pocop"],
  ["a fence in a quote", "> a\n> ```\n> b\n> ```\nc", "pocop"],
  ["a fence in a list", "- a\n  - b\n    ```\n    c\n    ```\n- d", "ppocop"],
  ["a fence that holds a shorter one", "````\n```\nb\n```\n````", "occco"],
  ["a fence right under a tag", "<rules>\n```\nb\n```\n</rules>", "pocop"],
  ["indented code", "a\n\n    b\n\nc", "ppcpp"],
  ["an indented item", "- a\n\n    - b", "ppp"],
  ["front matter and a comment", "---\na: 1\n---\n<!-- b\nc -->\nd", "ooooop"],
  ["a definition that is given twice", "[a]: b\n\n[a]: c\n\n```\nd\n```", "ppppoco"],
  ["a quote with a lazy line", "> - a\nb\n> - c\n\n```\nd\n```", "ppppoco"],
])("the lines of %s", ([, text, expected]) => {
  expect(kinds(text).join("")).toBe(expected);
});

test("a fence knows its language, and whether it is closed", () => {
  const fences = blocksOf({ text: "~~~Sh\na\n~~~\n\n```\nb\n" }).map(({ fence }) => fence);
  expect(fences).toEqual([
    { line: 1, language: "sh", mark: "~~~", isClosed: true },
    { line: 5, language: "", mark: "```", isClosed: false },
  ]);
});

test("a list's items have their own lines", () => {
  const [, list] = blocksOf({ text: "# A\n\n- one\n  more\n\n- two\n" });
  expect(list.children).toMatchObject([
    { line: 3, endLine: 4 },
    { line: 6, endLine: 6 },
  ]);
});

test("sections cover every line, and code starts none", () => {
  const text = "---\na: 1\n---\nTop\n\nOne\n===\n```\n# no\n```\n## Two ##\nend\n";
  expect(sectionsOf({ text })).toEqual([
    { heading: "", depth: 0, line: 1, endLine: 5 },
    { heading: "One", depth: 1, line: 6, endLine: 10 },
    { heading: "Two", depth: 2, line: 11, endLine: 12 },
  ]);
  expect(linesOf({ text })[8].heading).toBe("One");
});

test("a link in code is no link", () => {
  const line = "See [a](<x.md>), `[b](y.md)` and ![c](z(1).png).";
  expect(linksIn(line)).toEqual([
    { text: "x.md", column: 10 },
    { text: "z(1).png", column: 39 },
  ]);
  expect(codeSpansIn(line)).toEqual([{ text: "[b](y.md)", column: 19 }]);
});
