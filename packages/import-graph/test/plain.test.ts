import { seeded } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { plainDialect } from "../src/index.ts";

const pathsIn = (text) => plainDialect.find(text).map(({ readings }) => readings[0].path);

const IMPORTS = [
  "@a.md",
  "See @a.md.",
  "Is it @a.md?!",
  "(@a.md)",
  "(see @a.md), then",
  '"@a.md"',
  "**@a.md**",
  "_@a.md_",
  "[@a.md](https://example.com)",
  "- one\n  - two\n    - @a.md",
  "> @a.md",
  "# @a.md",
  "| x |@a.md|",
  "<rules>\n@a.md\n</rules>",
  "text\n    @a.md",
  "`code` @a.md `code`",
  "a stray ` and @a.md",
  "<!-- note --> @a.md",
  "参照：@a.md。",
];
const NOT_IMPORTS = [
  "`@a.md`",
  "`cat @a.md now`",
  "- `cat @a.md now`",
  "`` ` @a.md ``",
  "`one\n@a.md`",
  "```\n@a.md\n```",
  "~~~sh\n@a.md\n~~~",
  "````\n```\n@a.md\n```\n````",
  "- item\n\n  ```\n  @a.md\n  ```",
  "> ```\n> @a.md\n> ```",
  "    @a.md",
  "<details>\n`x @a.md`\n</details>",
  "<pre>\n@a.md\n</pre>",
  "<!-- @a.md -->",
  "text <!-- @a.md -->",
  "bob@a.md",
  "bob_@a.md",
  "https://example.com/@a.md",
  "\\@a.md",
];

test.for(IMPORTS)("%j imports a.md", (text) => expect(pathsIn(text)).toEqual(["a.md"]));
test.for(NOT_IMPORTS)("%j imports nothing", (text) => expect(pathsIn(text)).toEqual([]));

test("front matter holds no imports", () => {
  expect(pathsIn("---\nabout: @a.md\n---\n@b.md")).toEqual(["b.md"]);
});

test("any name can be imported", () => {
  const names = [
    "__init__.md",
    "日本語.md",
    "app/(home)/[id]/x.md",
    "Makefile",
    "~/x",
    "/abs/x",
    "@scope/x.md",
  ];
  expect(pathsIn(`\`x\` ${names.map((name) => `@${name},`).join(" ")} @my\\ notes.md`)).toEqual([
    ...names,
    "my notes.md",
  ]);
});

test("only what is clearly a file is certain", () => {
  const certain = (word) => plainDialect.find(`@${word}`)[0].certain;
  const prose = [
    "alice",
    "john.doe",
    "types/node",
    "/mocks",
    "/lib/x.ts",
    "pytest.mark.slow",
    "scope/chart.js",
  ];
  expect(prose.filter(certain)).toEqual([]);
  expect(
    ["a.md", "./a", "../a", "~/a", "/etc/a.md", "package.json", "a.md#top"].every(certain),
  ).toBe(true);
});

test("in random documents, exactly the imports outside code are found, at their offsets", () => {
  const random = seeded(5);
  for (let round = 0; round < 300; round++) {
    const expected = [];
    const blocks = Array.from({ length: 1 + random.below(8) }, (_, i) => {
      const real = random.chance(0.5);
      if (real) expected.push(`f${i}.md`);
      return random.pick(real ? IMPORTS : NOT_IMPORTS).replace("a.md", `f${i}.md`);
    });
    const text = blocks.join("\n\n## Next\n\n");
    const found = plainDialect
      .find(text)
      .map(({ start, readings }) => text.slice(start + 1, readings[0].end));
    expect(found, text).toEqual(expected);
  }
});

test.for([
  ["unclosed emphasis and links", "[*a_".repeat(50_000)],
  ["nested quotes", "> ".repeat(20_000)],
  ["nested lists", "- ".repeat(20_000)],
  ["backticks", "`` ` ".repeat(40_000)],
  ["at signs", "@".repeat(200_000)],
])("%s do not stop it", ([, tangle]) => {
  const paths = pathsIn(`@a.md \`x @no.md\`\n\n${tangle} @b.md\n\n@c.md`);
  expect(paths.filter((path) => path.endsWith(".md"))).toEqual(["a.md", "b.md", "c.md"]);
});
