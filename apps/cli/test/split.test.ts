import { repo, snapshot } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { lorewalk } from "./run.ts";

const lines = Array.from(
  { length: 200 },
  (_, i) => `Order rule ${i} holds whatever the hurry may be.\n`,
);

test("budget names split, which writes only when told to and can be undone", () => {
  const cwd = repo({
    "AGENTS.md": `# Shop\n\nBe kind.\n\n## Orders \u001b[2J (\`api/\`)\n\n${lines.join("")}`,
    "api/orders.ts": "",
  });
  const disk = snapshot(cwd);
  expect(lorewalk(["budget"], { cwd }).stdout).toContain("lorewalk split could move about");
  const { stdout, stderr } = lorewalk(["split", "--dry-run"], { cwd });
  expect(stdout).toContain("+++ b/api/AGENTS.md");
  expect(stderr).toMatch(/→ api\/AGENTS.md[\s\S]*Codex would not load/);
  expect([stderr.includes("\u001b"), snapshot(cwd)]).toEqual([false, disk]);
  expect(lorewalk(["split", "--write"], { cwd }).stdout).toContain("Made 1 move");
  expect(lorewalk(["split", "--undo"], { cwd }).status).toBe(0);
  expect(snapshot(cwd)).toEqual(disk);
});
