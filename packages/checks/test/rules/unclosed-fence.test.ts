import { testRule } from "../check.ts";

testRule("unclosed-fence", {
  invalid: [
    {
      name: "a fence that is never closed",
      files: { "AGENTS.md": "```md\n```ts\na\n```\n```\n\nLint.\n" },
      findings: [{ path: "AGENTS.md", line: 5 }],
    },
    {
      name: "a fence that swallows a section",
      files: { "AGENTS.md": "```\n\n## Tests\n\n```sh\na\n```\n" },
      findings: [{ path: "AGENTS.md", line: 1 }],
    },
  ],
});
