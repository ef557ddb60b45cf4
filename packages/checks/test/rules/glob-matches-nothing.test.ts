import { expect, test } from "vitest";
import { check, testRule } from "../check.ts";
import { rule, skill } from "../trees.ts";

testRule("glob-matches-nothing", {
  valid: [
    { name: "a spare extension", files: rule('paths: ["src/*.ts", "src/*.tsx"]') },
    {
      name: "a folder in round brackets",
      files: { ".cursor/rules/a.mdc": "---\nglobs: app/(home)/**\n---\nA", "app/(home)/a.ts": "" },
    },
  ],
  invalid: [
    {
      name: "a dead glob",
      files: rule('paths: "lib/**"'),
      findings: [{ path: ".claude/rules/a.md", line: 2, says: "never loads" }],
    },
    {
      name: "a glob from ./",
      files: rule('paths: "./src/**"'),
      findings: [{ path: ".claude/rules/a.md", line: 2, says: 'Write "src/**"' }],
    },
  ],
});

test("a glob that can reach into a submodule may match", () => {
  const spec = { ".claude/rules/a.md": '---\npaths: ["**/*.rs"]\n---\nA' };
  expect(check(spec, { submodules: () => ["engine"] })).toEqual([]);
});

testRule("glob-matches-nothing", {
  invalid: [
    {
      name: "a skill's glob",
      files: { ".claude/skills/a/SKILL.md": skill("a", 'A\npaths: "lib/**"') },
      findings: [{ path: ".claude/skills/a/SKILL.md", says: "never loads this skill" }],
    },
  ],
});

testRule("glob-matches-nothing", {
  valid: [
    {
      name: "a glob that matches from a nested workspace",
      files: {
        "api/.github/instructions/a.instructions.md": "---\napplyTo: 'mods/**'\n---\nA",
        "api/mods/a.py": "",
      },
    },
  ],
});
