import { repo } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { openWorkspace } from "../src/index.ts";

test("sync adds nothing that VS Code has already, and counts Copilot's rules as its own", async () => {
  const root = repo({
    "AGENTS.md": "Root.\n",
    "web/AGENTS.md": "Web.\n",
    "web/a.ts": "",
    ".github/instructions/ts.instructions.md": '---\napplyTo: "**/*.ts"\n---\nStrict.\n',
  });
  const plan = await (await openWorkspace(root)).sync({ dryRun: true, agents: ["vscode"] });
  expect(plan.changes).toEqual([]);
  expect(JSON.stringify(plan)).not.toContain("ts.instructions.md");
});
