import { link } from "@lorewalk-dev/testkit";
import { testRule } from "../check.ts";
import { ALWAYS, lines } from "../trees.ts";

testRule("duplicate-load", {
  valid: [
    {
      name: "a link between the names",
      files: {
        "AGENTS.md": lines(9),
        "CLAUDE.md": link("AGENTS.md"),
        ".github/copilot-instructions.md": "C",
      },
    },
  ],
  invalid: [
    {
      name: "a file imported and read",
      files: {
        "CLAUDE.md": "@AGENTS.md",
        "AGENTS.md": lines(3),
        ".github/copilot-instructions.md": "C",
      },
      findings: [{ path: "CLAUDE.md", line: 1, says: "twice" }],
    },
    {
      name: "a copy in a package",
      files: { "AGENTS.md": lines(3), "p/AGENTS.md": lines(3) },
      findings: [{ path: "p/AGENTS.md", line: 1, says: "twice" }],
    },
    {
      name: "a near-copy of a rule",
      files: { ".cursor/rules/a.mdc": ALWAYS, ".cursor/rules/tool/a.mdc": `${ALWAYS}Five.\n` },
      findings: [{ path: ".cursor/rules/tool/a.mdc", line: 1 }],
    },
  ],
});

testRule("duplicate-load", {
  invalid: [
    {
      name: "rules that two files share",
      files: {
        "CLAUDE.md": lines(20, "Keep the till's rule"),
        "web/CLAUDE.md": `Mind the pages.\n\n${lines(20, "Keep the till's rule")}${lines(9)}`,
      },
      findings: [{ path: "web/CLAUDE.md", line: 3, says: "20 lines" }],
    },
  ],
});
