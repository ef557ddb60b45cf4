import { commitAll, repo, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { found } from "../history.ts";

test("a name that has left every file is an info finding", async () => {
  const root = repo({
    "AGENTS.md": "Use `roundToCents()`, `keptName`, `movedName` and `useEffect`.\n",
    "src/money.ts": "roundToCents; keptName; movedName;\n",
  });
  write(root, { "src/money.ts": "roundMoney; keptName;\n", "names.yaml": "movedName: 1\n" });
  commitAll(root);
  expect(await found(root, "stale-symbol")).toMatchObject([
    { subject: "roundToCents", severity: "info", column: 6 },
  ]);
});
