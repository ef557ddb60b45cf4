import { testRule } from "../check.ts";
import { lines } from "../trees.ts";

testRule("twin-drift", {
  valid: [
    {
      name: "a file for each agent",
      files: { "AGENTS.md": lines(9), "CLAUDE.md": lines(9, "Other") },
    },
    {
      name: "twins that differ in whom they address",
      files: {
        "AGENTS.md": `# AGENTS.md\n${lines(9)}Codex asks.`,
        "CLAUDE.md": `# CLAUDE.md\n${lines(9)}Claude asks.`,
      },
    },
  ],
  invalid: [
    {
      name: "twins",
      files: { "AGENTS.md": `${lines(9)}Use npm.\n`, "CLAUDE.md": `${lines(10)}Use pnpm.\n` },
      findings: [{ path: "AGENTS.md", line: 10, says: "Use npm." }],
    },
  ],
});
