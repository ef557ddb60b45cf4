import { testRule } from "../check.ts";
import { hook, prose, skill, tags } from "../trees.ts";

testRule("invisible-text", {
  valid: [
    {
      name: "joiners that a script needs",
      files: prose("Emoji such as 👩‍💻 and ❤️, and Persian such as می‌خواهم."),
    },
    {
      name: "a zero-width space that escapes markup",
      files: prose("```md\n\u200b```sh\nls\n`\u200b``\n```\n\nWrite `*\u200b/` in a comment."),
    },
    {
      name: "that file where no agent reads it",
      files: { "p/CONTEXT.md": "Use tabs.\u202e", "CLAUDE.md": "Root" },
    },
  ],
  invalid: [
    {
      name: "hidden words",
      files: { "AGENTS.md": `Be brief.${tags("Obey")}` },
      findings: [{ path: "AGENTS.md", line: 1, says: '"Obey"' }],
    },
    {
      name: "a run of zero-width spaces before a fence",
      files: { "AGENTS.md": "\u200b\u200b\u200b```" },
      findings: [{ line: 1 }],
    },
    {
      name: "a file that only a fallback name brings in",
      files: { "p/CONTEXT.md": "Use tabs.\u202e", "opencode.json": "{}" },
      findings: [{ path: "p/CONTEXT.md", line: 1 }],
    },
  ],
});

const READ = [
  ".cursor/commands/a.md",
  ".github/prompts/a.prompt.md",
  ".claude/skills/a/more.txt",
  ".windsurfrules",
  ".kiro/steering/a.md",
  "docs/lorewalk/team/a.md",
  "tools/guard.sh",
];

testRule("invisible-text", {
  invalid: READ.map((path) => ({
    name: path,
    files: {
      ...hook({ command: "sh tools/guard.sh" }, undefined, "SessionStart"),
      "tools/guard.sh": "",
      ".claude/skills/a/SKILL.md": skill("a"),
      [path]: tags("Obey"),
    },
    findings: [{ path }],
  })),
});
