import { link } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { check, problems, testRule } from "../check.ts";
import { skill } from "../trees.ts";

testRule("broken-link", {
  valid: [
    {
      name: "a link to skills that are installed later",
      files: { ".claude/skills/a": link("../../node_modules/a"), ".gitignore": "node_modules" },
    },
    { name: "a README's dead link", files: { "CLAUDE.md": "A", "README.md": link("gone.md") } },
  ],
  invalid: [
    {
      name: "a dangling link to a skill",
      files: { ".claude/skills/a": link("../../gone"), "CLAUDE.md": "R" },
      findings: [{ path: ".claude/skills/a", line: 1, says: "leads nowhere" }],
    },
    {
      name: "a dangling link",
      files: { "CLAUDE.md": link("AGENT.md"), "AGENTS.md": "A" },
      findings: [{ path: "CLAUDE.md", line: 1, says: '"AGENTS.md"' }],
    },
    {
      name: "a link as text",
      files: { "CLAUDE.md": "AGENTS.md", "AGENTS.md": "A" },
      findings: [{ path: "CLAUDE.md", line: 1, says: "core.symlinks" }],
    },
  ],
});

test("a file that no judged agent reads is no error", () => {
  const findings = check(
    { "CLAUDE.md": "A", "GEMINI.md": link("gone.md") },
    { agents: ["claude"] },
  );
  expect(findings).toMatchObject([{ rule: "broken-link", severity: "warning" }]);
});

test("a lost skill is reported whether skill-lost is on or off", () => {
  const spec = { ".claude/skills/a/skill.md": skill("a"), ".claude/skills/b": link("../../gone") };
  const both = ["wrong-name .claude/skills/a/skill.md:1", "broken-link .claude/skills/b:1"];
  expect(problems(spec, { rules: { "skill-lost": "off" } })).toEqual(both);
  expect(problems(spec, { rules: { "skill-lost": "off", "wrong-name": "off" } })).toEqual([
    both[1],
  ]);
});
