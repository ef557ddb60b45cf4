import { testRule } from "../check.ts";
import { lines } from "../trees.ts";

testRule("file-too-large", {
  valid: [
    {
      name: "a large manual rule",
      files: { ".cursor/rules/a.mdc": `---\nalwaysApply: false\n---\n${"Word. ".repeat(8000)}` },
    },
  ],
  invalid: [
    {
      name: "a long file",
      files: { "CLAUDE.md": lines(2500) },
      findings: [{ path: "CLAUDE.md", line: 1, says: "40,000" }],
    },
  ],
});
