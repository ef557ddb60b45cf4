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

test.for([
  ["a--b", "a--b", "not a valid name"],
  ["land", "other", "not the name of its folder"],
  ["land", "land", undefined],
])("for Cursor, a skill in %s that is named %s", ([folder, name, says]) => {
  const text = `---\nname: ${name}\ndescription: Merge it.\n---\nMerge it.\n`;
  const messages = check({ [`.cursor/skills/${folder}/SKILL.md`]: text }).map((one) => one.message);
  expect(messages).toEqual(says ? [expect.stringContaining(says)] : []);
});
