import { expect, test } from "vitest";
import { check, testRule } from "../check.ts";
import { rule } from "../trees.ts";

testRule("rule-frontmatter", {
  invalid: [
    {
      name: "an unquoted glob",
      files: rule("paths:\n  - **/*.ts"),
      findings: [{ path: ".claude/rules/a.md", line: 3, says: "always" }],
      output: { ".claude/rules/a.md": '---\npaths:\n  - "**/*.ts"\n---\nBody\n' },
    },
    {
      name: "an unquoted list",
      files: rule("paths: [**/*.ts]"),
      findings: [{ path: ".claude/rules/a.md", line: 2, says: "never loads" }],
    },
    {
      name: "another agent's key",
      files: rule('globs: "src/**"'),
      findings: [{ path: ".claude/rules/a.md", line: 2, says: '"paths"' }],
    },
    {
      name: "late front matter",
      files: { ".claude/rules/a.md": '\n---\npaths: "*.ts"\n---\nBody' },
      findings: [{ path: ".claude/rules/a.md", line: 3, says: "line 1" }],
    },
    {
      name: "a comment above the front matter",
      files: { ".claude/rules/a.md": '<!-- made -->\n---\npaths: ["**"]\n---\nA' },
      findings: [{ path: ".claude/rules/a.md", line: 3 }],
    },
    {
      name: "an unclosed list",
      files: { ".claude/rules/a.md": '---\npaths: ["web/**"\n---\nA' },
      findings: [{ path: ".claude/rules/a.md", line: 2 }],
    },
    {
      name: "a rule of Cursor with no keys",
      files: { ".cursor/rules/a.mdc": "# Commits\n" },
      findings: [{ path: ".cursor/rules/a.mdc", line: 1 }],
    },
  ],
});

testRule("rule-frontmatter", {
  valid: [{ name: "a glob for every file", files: rule('paths: "**"') }],
  invalid: [
    {
      name: "a map for globs",
      files: rule('paths:\n  include: "src/**"'),
      findings: [{ says: "holds no glob" }],
    },
  ],
});

test.for([
  [' "**/*.ts"', 1],
  [' ["**/*.ts"]', 1],
  ["\n  - src/*.ts", 1],
  [" **/*.ts,*.md", 0],
])("Cursor's globs %j get %i info finding, which names its report", ([globs, count]) => {
  const files = {
    ".cursor/rules/a.mdc": `---\nglobs:${globs}\n---\nA\n`,
    "src/a.ts": "",
    "a.md": "",
  };
  const finding = { line: 2, severity: "info", message: expect.stringContaining("public report") };
  expect(check(files)).toMatchObject(Array(count).fill(finding));
});

test("a Cursor glob without a slash gets an info finding where files lie deeper", () => {
  const files = { ".cursor/rules/a.mdc": "---\nglobs: *.md,*.ts\n---\nA\n", "a.md": "" };
  expect(check({ ...files, "a.ts": "" })).toEqual([]);
  expect(check({ ...files, "src/a.ts": "" })).toMatchObject([
    { line: 2, severity: "info", hint: expect.stringContaining('"**/*.ts"') },
  ]);
});
