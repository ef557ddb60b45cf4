import { testRule } from "../check.ts";

testRule("context-truncated", {
  invalid: [
    {
      name: "a cut, once for all folders below",
      files: {
        "AGENTS.md": `${"1234567\n".repeat(4096)}## Releases\n`,
        "a/AGENTS.md": "A",
        "b/AGENTS.md": "B",
      },
      findings: [{ path: "AGENTS.md", line: 4097, says: 'Lost: "Releases". 2 files' }],
    },
    {
      name: "a cap that ends between files",
      files: { "AGENTS.md": "1234567\n".repeat(4096), "a/AGENTS.md": "A" },
      findings: [{ path: "a/AGENTS.md", line: 1, says: "32,768" }],
    },
  ],
});

testRule("context-truncated", {
  invalid: [
    {
      name: "one remedy for every cut",
      files: {
        "AGENTS.md": "x".repeat(32_000),
        "a/AGENTS.md": "y".repeat(900),
        "b/AGENTS.md": "z".repeat(2000),
      },
      findings: [{ says: "to 34000 or more" }, { says: '"lorewalk sync"' }],
    },
  ],
});
