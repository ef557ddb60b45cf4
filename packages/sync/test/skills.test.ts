import { rmSync } from "node:fs";
import { join } from "node:path";
import { repo } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { ALL, skill, sync, wordsOf } from "./sync.ts";

test("one link serves every agent that reads a shared folder", () => {
  const root = repo({
    ".claude/skills/a/SKILL.md": skill("a"),
    ".claude/skills/b/SKILL.md": skill("b"),
  });
  expect(sync(root)).toMatchObject({ did: ["link .agents/skills"], left: [] });
  for (const agent of ALL) expect(wordsOf(root, agent), agent).toEqual(["a", "b"]);
});

test("skills in two folders are linked one by one, and a link goes with its skill", () => {
  const root = repo({
    ".claude/skills/a/SKILL.md": skill("a"),
    ".agents/skills/b/SKILL.md": skill("b"),
  });
  expect(sync(root).did).toEqual(["link .agents/skills/a", "link .claude/skills/b"]);
  for (const agent of ALL) expect(wordsOf(root, agent), agent).toEqual(["a", "b"]);
  rmSync(join(root, ".claude/skills/a"), { recursive: true });
  expect(sync(root).did).toEqual(["remove .agents/skills/a"]);
});
