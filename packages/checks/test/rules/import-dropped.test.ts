import { testRule } from "../check.ts";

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
