import { testRule } from "../check.ts";
import { lines } from "../trees.ts";

testRule("import-dropped", {
  invalid: [
    {
      name: "punctuation",
      files: { "GEMINI.md": "See @a.md.", "a.md": "A" },
      findings: [{ path: "GEMINI.md", line: 1, says: "@a.md." }],
    },
    {
      name: "an extension",
      files: { "CLAUDE.md": "@a.mdx", "a.mdx": "A" },
      findings: [{ path: "CLAUDE.md", line: 1, says: ".mdx" }],
    },
    {
      name: "an import from above",
      files: { "p/CLAUDE.md": "@../a.md", "a.md": "A" },
      findings: [{ path: "p/CLAUDE.md", line: 1, says: "starts in p" }],
    },
  ],
});

testRule("import-dropped", {
  invalid: [
    {
      name: "a loss that leaves a package with next to nothing",
      files: {
        "CLAUDE.md": "@AGENTS.md\n",
        "AGENTS.md": `${lines(40)}Read web/AGENTS.md too.`,
        "web/AGENTS.md": "Pages.",
        "web/package.json": "{}",
      },
      findings: [{ path: "CLAUDE.md", says: "In web, that leaves it" }],
    },
  ],
});
