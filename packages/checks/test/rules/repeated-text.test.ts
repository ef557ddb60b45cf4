import { expect, test } from "vitest";
import { check, testRule } from "../check.ts";
import { lines } from "../trees.ts";

const BUILD = "## Build\n\nAlways build the site after changing the docs.\n\n";
const SAMPLE = `\`\`\`\n${lines(30)}\`\`\`\n`;

testRule("repeated-text", {
  valid: [
    { name: "parallel sections", files: { "AGENTS.md": `# Web\n\n${BUILD}# Docs\n\n${BUILD}` } },
    { name: "samples that are alike", files: { "AGENTS.md": `${SAMPLE}\nOr:\n\n${SAMPLE}` } },
  ],
  invalid: [
    {
      name: "a section",
      files: { "AGENTS.md": `${BUILD}## Tests\n\nRun them.\n\n${BUILD}` },
      findings: [{ line: 9, says: "repeats line 1" }],
    },
    {
      name: "a passage",
      files: { "AGENTS.md": `${lines(25)}\nAlso:\n\n${lines(25)}` },
      findings: [{ line: 29, says: "to line 53" }],
    },
  ],
});

test("a heading or an entry that comes again with other text is info", () => {
  const text = `${BUILD}## Build\n\n- \`web/\` - Pages\n- \`web/\` - The site\n`;
  expect(check({ "AGENTS.md": text, "web/a": "" })).toMatchObject([
    { line: 5, severity: "info" },
    { line: 8, severity: "info" },
  ]);
});
