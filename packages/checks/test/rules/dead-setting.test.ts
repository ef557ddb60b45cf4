import { expect, test } from "vitest";
import { check, testRule } from "../check.ts";
import { claude } from "../trees.ts";

test.for([
  [claude({ deny: ["Read(a)"] }), "deny"],
  [claude({ Hooks: {} }), "Hooks"],
  [claude({ permissions: { defaultMode: "bypassPermissions" } }), "permissions.defaultMode"],
  [claude({ claudeMdExcludes: ["old/CLAUDE.md"] }), "old/CLAUDE.md"],
  [claude({ enabledMcpjsonServers: ["db"] }), "db"],
  [{ ".codex/config.toml": "[features]\nproject_doc_max_bytes = 9\n" }, "project_doc_max_bytes"],
  [{ ".codex/config.toml": 'notify = ["x"]\n' }, "notify"],
  [{ ".gemini/settings.json": '{"contextFileName": "AGENTS.md"}' }, "contextFileName"],
  [{ ".gemini/settings.json": '{"context": {"fileName": "NOTES.md"}}' }, "NOTES.md"],
  [
    { "opencode.json": '{"instructions": ["docs/*.md", "rules/*.md"]}', "docs/a.md": "A" },
    "rules/*.md",
  ],
] as const)("%j", ([files, subject]) => {
  expect(check(files).filter(({ severity }) => severity !== "info")).toMatchObject([
    { rule: "dead-setting", subject },
  ]);
});

testRule("dead-setting", {
  invalid: [
    {
      name: "a fallback name with a folder",
      files: {
        "docs/a.md": "A",
        ".codex/config.toml": 'project_doc_fallback_filenames = ["docs/a.md"]',
      },
      findings: [{ says: "without a folder" }],
    },
  ],
});
