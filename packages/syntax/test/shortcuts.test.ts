import { seeded } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { lexBlocks } from "../src/markdown/lexer.ts";
import { commandsIn, parsedCommands } from "../src/shell/commands.ts";

const LINES = [
  ...["- a", "- **b** c", "- `d`", "* a", "* *b*", "1. a", "2. [b](c)", "1) a", "+ a", "- a  "],
  ...["- ```", "- # a", "- > a", "- - a", "-", "- ---", "* * *", "- <!-- a -->", "-\ta", "- 1. a"],
  ...["", "", "", "a", "**a**", "# a", "> a", "> - a", "```", "| a |", "  a", "  - a", "    a"],
  ...["---", "===", "  ---", "> ---", " ", "<!-- a -->"],
];

const shapeOf = (tokens) =>
  tokens.map(({ type, raw, items, tokens: inner }) => ({
    type: type === "paragraph" ? "text" : type,
    lines: [raw.trimEnd(), items || /item|quote/.test(type) ? raw.split("\n").length : 0],
    inner: items || /item|quote/.test(type) ? shapeOf(items ?? inner) : [],
  }));

test("the shortcuts give the blocks that marked gives", () => {
  const random = seeded(1);
  for (let i = 0; i < 6000; i++) {
    const some = LINES.slice(0, random.pick([3, 7, LINES.length]));
    const lines = Array.from({ length: 1 + random.below(7) }, () =>
      random.pick(random.pick([some, LINES])),
    );
    const text = lines.join("\n") + random.pick(["", "\n"]);
    expect(shapeOf(lexBlocks(text)), text).toEqual(shapeOf(lexBlocks(text, false)));
  }
});

const WORDS = [
  ...["make", "./a.sh", "src/*.ts", "--out=b", "A=1", "@a/b", "%name%", "a,b", "-", ".", "2", ""],
  ...["#", "a#b", "if", "time", "done", "in", "!", "{", "[[", "'a'", "$a", "a;", "|", ">", "\\"],
];

test("a plain line gives the commands that the parser gives", () => {
  const random = seeded(2);
  for (let i = 0; i < 4000; i++) {
    const line = Array.from({ length: random.below(5) }, () => random.pick(WORDS)).join(" ");
    expect(commandsIn(line), line).toEqual(parsedCommands(line));
  }
});
