import { expect, test } from "vitest";
import { check, testRule } from "../check.ts";
import { prose, TOKEN } from "../trees.ts";

testRule("secret", {
  valid: [
    {
      name: "sample passwords",
      files: prose(
        "Connect to postgres://user:password@localhost:5432/db with ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.",
      ),
    },
  ],
  invalid: [
    {
      name: "a key",
      files: { "CLAUDE.md": `# T\nUse ${TOKEN}` },
      findings: [{ path: "CLAUDE.md", line: 2, says: "ghp_…" }],
    },
  ],
});

test("a finding never holds the secret", () => {
  expect(JSON.stringify(check({ "CLAUDE.md": TOKEN }))).not.toContain("a1B2");
});
