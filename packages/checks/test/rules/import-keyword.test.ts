import { testRule } from "../check.ts";

testRule("import-keyword", {
  invalid: [
    {
      name: "@import",
      files: { "CLAUDE.md": "@import a.md\n", "a.md": "A" },
      findings: [{ path: "CLAUDE.md", line: 1 }],
    },
  ],
});
