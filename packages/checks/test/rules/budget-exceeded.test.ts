import { testRule } from "../check.ts";
import { lines } from "../trees.ts";

testRule("budget-exceeded", {
  invalid: [
    {
      name: "the highest folder that is over",
      files: { "CLAUDE.md": lines(5), "p/CLAUDE.md": lines(30, "Own"), "p/q/CLAUDE.md": "More" },
      findings: [{ path: "p/CLAUDE.md", line: 1 }],
      options: { maxTokens: 100 },
    },
  ],
});
