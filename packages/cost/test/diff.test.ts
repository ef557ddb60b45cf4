import { join } from "node:path";
import { repo, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { diffOf } from "../src/internal.ts";
import { changeAt } from "./change.ts";

const lines = (count) => `${"rule".padEnd(99, " x")}\n`.repeat(count);

function diff(root) {
  const { before, after, plan } = changeAt(root);
  return diffOf(before.surveyor, after.surveyor, plan);
}

test("the folders that a root edit reaches are grouped, with the lines that Codex loses", () => {
  const cwd = repo({
    "AGENTS.md": lines(200),
    "a/AGENTS.md": lines(1),
    "b/AGENTS.md": lines(1),
    "full/AGENTS.md": lines(120),
  });
  write(cwd, { "AGENTS.md": lines(220) });
  const { changes, groups } = diff(cwd);
  expect(changes[1]).toMatchObject({
    directory: join(cwd, "a"),
    agent: "codex",
    added: [],
    removed: [],
    changed: [join(cwd, "AGENTS.md")],
  });
  expect(groups.map(({ directories, linesLost }) => [directories.length, linesLost])).toEqual([
    [1, 13],
    [3, 0],
  ]);
});

test("a rule that waits for a file is a change on a read, and none at launch", () => {
  const cwd = repo({ "CLAUDE.md": "Root" });
  write(cwd, { ".claude/rules/sql.md": '---\npaths: "*.sql"\n---\nrule' });
  expect(diff(cwd)).toMatchObject({
    changes: [],
    onRead: [{ agent: "claude", path: join(cwd, ".claude/rules/sql.md"), change: "added" }],
  });
});
