import { testRule } from "../check.ts";
import { GUARD, json } from "../trees.ts";

testRule("settings-not-inherited", {
  invalid: [
    {
      name: "Gemini's names, lost in a package",
      files: {
        "AGENTS.md": "R",
        "p/AGENTS.md": "P",
        ".gemini/settings.json": json({ context: { fileName: "AGENTS.md" } }),
      },
      findings: [{ path: ".gemini/settings.json", line: 3, says: "Started in p" }],
    },
    {
      name: "a package without the guards",
      files: { ".claude/settings.json": GUARD, "p/.claude/settings.json": "{}" },
      findings: [{ path: "p/.claude/settings.json", line: 1, says: "Read(./.env)" }],
    },
  ],
});
