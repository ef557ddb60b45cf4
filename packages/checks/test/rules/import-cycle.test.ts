import { testRule } from "../check.ts";

testRule("import-cycle", {
  invalid: [
    {
      name: "a cycle",
      files: { "CLAUDE.md": "@a.md", "GEMINI.md": "@b.md", "a.md": "@b.md", "b.md": "@a.md" },
      findings: [{ path: "b.md", line: 1, says: "a.md → b.md → a.md" }],
    },
  ],
});
