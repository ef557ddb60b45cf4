import { join } from "node:path";
import { diskSource } from "@lorewalk/source";
import { tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { planFixes } from "../src/index.ts";

test("a fix that would hide another file from an agent is dropped", () => {
  const root = tree({ "AGENTS.md": "Root", "notes.md": "Notes" });
  const path = join(root, "CLAUDE.md");
  const fixesWith = (target) =>
    planFixes(
      { root, source: diskSource(), files: [join(root, "AGENTS.md")], agents: ["claude"] },
      [
        {
          rule: "mine",
          path,
          message: "",
          fix: { kind: "link", path, target, description: "Link" },
        },
      ],
    );
  expect([fixesWith("AGENTS.md").length, fixesWith("notes.md").length]).toEqual([1, 0]);
});
