import { expect, test } from "vitest";
import { check } from "../check.ts";

test("a skill that only Claude Code forgives gets info findings", () => {
  const findings = check({
    ".claude/skills/ship/SKILL.md": "---\nname: Ship It\nargument-hint: [a] <b>\n---\nShip.\n",
  });
  const own = findings.filter(({ rule }) => rule === "skill-frontmatter");
  expect(own.map(({ line, subject }) => `${line} ${subject}`)).toEqual([
    "1 description",
    "2 name",
    "3 yaml",
  ]);
});
