import { testRule } from "../check.ts";

testRule("import-eager", {
  valid: [
    {
      name: "a wish in another item",
      files: { "CLAUDE.md": "1. `a.md` (read on demand)\n2. @b.md\n", "a.md": "A", "b.md": "B" },
    },
  ],
  invalid: [
    {
      name: "a wish for lazy loading",
      files: { "CLAUDE.md": "Read these only when needed:\n\n- @a.md", "a.md": "A" },
      findings: [{ path: "CLAUDE.md", line: 3, says: "@a.md" }],
    },
    {
      name: "an import in a scoped rule",
      files: { ".claude/rules/a.md": '---\npaths: ["*.md"]\n---\n@../../b.md', "b.md": "B" },
      findings: [{ path: ".claude/rules/a.md", line: 4 }],
    },
  ],
});
