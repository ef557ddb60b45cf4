import { parseYaml } from "@lorewalk/core";
import { seeded } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { stripComments } from "../src/claude/document.ts";
import { hasPlainImports, plainBlocks } from "../src/claude/shortcut.ts";
import { importsAmong, lex, possibleTargets } from "../src/claude/syntax.ts";
import { parseKeys } from "../src/engine/rule.ts";
import { codeRegions } from "../src/gemini/syntax.ts";

const ROUNDS = Number(process.env.LOREWALK_FUZZ ?? 3000);

function* samples(pieces: string[], joiner: string, most: number) {
  const random = seeded(7);
  for (let round = 0; round < ROUNDS; round++) {
    let serial = 0;
    const text = Array.from({ length: 1 + random.below(most) }, () => random.pick(pieces)).join(
      joiner,
    );
    yield text.replaceAll("X", () => `@f${serial++}.md`);
  }
}

const LINES = [
  ...[
    "",
    "",
    "",
    "",
    " ",
    "text",
    "X",
    "X",
    "see X.",
    "**bold** X",
    "*X*",
    "a_b X c_d",
    "`X`",
    "a ` b",
  ],
  ...[
    "- item",
    "- X",
    "1. X",
    "  X",
    "    X",
    "  - X",
    "> X",
    ">X",
    "> text",
    "# X",
    "---",
    "===",
    "-     X",
  ],
  ...[
    "```",
    "```",
    "```js",
    "  ```",
    "  ```",
    "~~~",
    "````",
    "- ```",
    "<!-- c -->",
    "<!-- X -->",
    "<!--",
    "-->",
  ],
  ...["<div>", "[a]: X", "[X](b)", "![a", "X](b)", "\tX", "a@b.md"],
];

test("the shortcut past the lexer finds the same text and imports as the lexer", () => {
  let taken = 0;
  for (const body of samples(LINES, "\n", 7)) {
    const blocks = plainBlocks(body);
    const tokens = lex(body) ?? [];
    if (!blocks) continue;
    taken++;
    const words = (from: typeof tokens) => stripComments(from).text.split(/\s+/).filter(Boolean);
    expect(words(blocks), JSON.stringify(body)).toEqual(words(tokens));
    const targets = (from: typeof tokens) => importsAmong(from, 1).map(({ target }) => target);
    if (hasPlainImports(blocks))
      expect(targets(blocks), JSON.stringify(body)).toEqual(targets(tokens));
  }
  expect(taken).toBeGreaterThan(ROUNDS / 10);
});

test("every import is among the possible targets, which decide whether to lex", () => {
  const pieces = [
    "X",
    "X",
    " ",
    "*",
    "**",
    "_",
    "`",
    "[",
    "](a)",
    "<b>",
    "\\ ",
    ".",
    ")",
    "#",
    "\n",
    "- ",
    "/",
    "\\/",
    "&amp;",
    "!",
    "a",
  ];
  for (const body of samples(pieces, "", 9)) {
    const targets = importsAmong(lex(body) ?? [], 1).map(({ target }) => target);
    expect(possibleTargets(body), JSON.stringify(body)).toEqual(expect.arrayContaining(targets));
  }
});

test("front matter gives what a YAML parser gives, or fails when it fails", () => {
  const lines = [
    "paths:",
    "paths: a/*",
    'paths: "a"',
    "paths: 'a'",
    "paths: true",
    "a: Null",
    "b: x: y",
    "b: x # y",
    "- a",
    "  - a/**",
    '  - "*"',
    "    - b",
    "  more",
    "",
  ];
  for (const yaml of samples(lines, "\n", 4)) {
    const full = parseYaml(yaml, { duplicateKeys: "last-wins" });
    const keys =
      full.ok && typeof full.value === "object" && !Array.isArray(full.value) ? full.value : null;
    expect(parseKeys(yaml), JSON.stringify(yaml)).toEqual(
      full.ok ? { keys: keys ?? {} } : { fault: expect.anything() },
    );
  }
});

test("Gemini CLI's code regions are a run of backticks, the shortest text, and that run again", () => {
  for (const text of samples(["`", "`", "``", "a", "\n"], "", 14)) {
    const expected = [...text.matchAll(/(`+).*?\1/gs)].map(({ index, 0: code }) => [
      index,
      index + code.length,
    ]);
    expect(codeRegions(text), JSON.stringify(text)).toEqual(expected);
  }
});
