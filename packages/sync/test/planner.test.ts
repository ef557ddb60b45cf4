import { join, relative } from "node:path";
import { defineAgent } from "@lorewalk/agents";
import { repo, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { SyncPlanner } from "../src/internal.ts";
import { inputsAt } from "./sync.ts";

test("a change in one package starts no session in the others", () => {
  const starts = new Set<string>();
  const spy = defineAgent({
    id: "spy",
    files: [{ name: "SPY.md", kind: "instructions" }],
    start(run) {
      starts.add(run.cwd);
      const file = run.open(join(run.cwd, "SPY.md"));
      if (file) run.send(file, { scope: "project", reason: "is here", text: file.text });
      return undefined;
    },
  });
  const guides = ["a", "b", "c", "d"].map((name) => [`${name}/AGENTS.md`, `About ${name}.`]);
  const root = repo(Object.fromEntries(guides));
  const options = { customAgents: [spy], agents: ["spy"] };
  const planner = new SyncPlanner({ ...inputsAt(root), ...options });
  const startsAfter = (name: string) => {
    write(root, { [name]: `New in ${name}.` });
    starts.clear();
    const { changes } = planner.draft(inputsAt(root), [join(root, name)]).plan;
    expect(changes.map(({ path }) => path)).toContain(join(root, name, "../SPY.md"));
    return [...starts].map((cwd) => relative(root, cwd)).sort();
  };
  expect(startsAfter("d/AGENTS.md")).toEqual(["", "a", "b", "c", "d"]);
  // One session starts at the root, to read in the package.
  expect(startsAfter("c/AGENTS.md")).toEqual(["", "c"]);
  // Layouts are tried in `a`, which stands for its like.
  expect(startsAfter("a/AGENTS.md")).toEqual(["", "a"]);
  expect(startsAfter("e/AGENTS.md")).toEqual(["", "e"]);
});
