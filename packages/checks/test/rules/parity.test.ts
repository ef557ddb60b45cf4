import { expect, test } from "vitest";
import { runChecks } from "../../src/index.ts";
import { optionsFor } from "../check.ts";

test("a gap that sync would close is an error, and there is none without a plan", () => {
  const options = optionsFor({ "CLAUDE.md": "A" });
  const {
    root: directory,
    files: [path = ""],
  } = options;
  const closed = [{ path, agent: "codex", directory, reason: "is not read" }];
  expect(runChecks(options).findings).toEqual([]);
  expect(runChecks({ ...options, parity: { closed, stale: [] } }).findings).toMatchObject([
    { rule: "parity", severity: "error", path, agents: ["codex"] },
  ]);
});
