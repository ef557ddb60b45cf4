import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { RULES } from "../src/index.ts";
import { problems } from "./check.ts";
import { json } from "./trees.ts";

test("every rule has a test file of its name", () => {
  const files = readdirSync(new URL("rules", import.meta.url));
  expect(files.sort()).toEqual(
    Object.keys(RULES)
      .map((id) => `${id}.test.ts`)
      .sort(),
  );
});

test.for<[string, (text: string) => string]>([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a BOM", (text) => `\ufeff${text}`],
])("%s changes no finding", ([, save]) => {
  const spec = {
    "CLAUDE.md": "# T\n\n@gone.md\nSee `src/b.ts`.\n",
    ".claude/rules/a.md": "---\npaths:\n  - **/*.ts\n---\nBody\n",
    "src/a.ts": "",
  };
  const saved = Object.fromEntries(Object.entries(spec).map(([path, text]) => [path, save(text)]));
  expect(problems(saved)).toEqual(problems(spec));
  expect(problems(spec)).toHaveLength(3);
});

test("hostile text is judged to the end", () => {
  const runs = [
    "[*a_",
    "](",
    "`a/",
    "a/",
    " ",
    "\t",
    "npm --a ",
    "e.g. ",
    "<!--",
    "@a.md ",
    "\u200b",
    "`src/x1.ts` ",
    "React 1 ",
  ];
  const text = runs
    .flatMap((run) => [run.repeat(20_000), ...Array(20).fill(run.repeat(3900 / run.length))])
    .join("\n\n");
  const found = problems({
    "CLAUDE.md": text,
    "GEMINI.md": `${text}\nMore`,
    "package.json": json({ scripts: { a: "x" } }),
    "build.gradle": "a".repeat(200_000),
  });
  expect(found).toContain("file-too-large CLAUDE.md:1");
});
