import { testRule } from "../check.ts";

testRule("personal-file-committed", {
  invalid: [
    {
      name: "a personal file",
      files: { "CLAUDE.md": "A", "CLAUDE.local.md": "B" },
      findings: [{ path: "CLAUDE.local.md", line: 1, says: "tracked" }],
    },
  ],
});
