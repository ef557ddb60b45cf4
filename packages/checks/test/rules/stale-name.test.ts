import { expect, test } from "vitest";
import { commits, verdicts } from "../history.ts";
import { skill } from "../trees.ts";

const TOOLS = {
  ".claude/skills/stock-taking/SKILL.md": skill("stock-taking"),
  ".claude/agents/till-fixer.md": skill("till-fixer"),
  ".claude/commands/ship.md": "Ship it.",
};

test("a skill, sub-agent or command that was removed is reported where it is named", async () => {
  const text = [
    "Load the skills (stock-taking, pricing) first.",
    "| **till-fixer** | The agent for the till |",
    "Then run `/ship`.",
    "We ship on Fridays, after stock-taking.",
    "The command is `shop stock-taking --all`, or the skill `kit:stock-taking`.",
    "The `till-fixer` agent was retired.",
    "Run /ship last.",
    "The page is at /ship now.",
  ].join("\n\n");
  const root = commits({ "AGENTS.md": text, ...TOOLS }, { ".claude": null });
  expect(await verdicts(root, "stale-name")).toEqual(
    [1, 3, 5, 13].map((line) => `${line} warning removed`),
  );
});

test("one that has moved to another agent's folder is still there", async () => {
  const root = commits(
    { "AGENTS.md": "Load the `stock-taking` skill.", ...TOOLS },
    { ".claude": null, ".agents/skills/stock-taking/SKILL.md": skill("stock-taking") },
  );
  expect(await verdicts(root, "stale-name")).toEqual([]);
});

test.for([
  "Load the `stock-taking` skill, from the shop's plug-in.",
  "Load the `stock-taking` skill.\n\nAll skills arrive via plugins.",
])("one that may come from a plug-in is only info: %s", async (text) => {
  const root = commits({ "AGENTS.md": text, ...TOOLS }, { ".claude": null });
  expect(await verdicts(root, "stale-name")).toEqual(["1 info from-outside"]);
});
