import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  commitAll,
  git,
  repo,
  type TreeSpec,
  tempDir,
  testEnv,
  write,
} from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import { openWorkspace } from "../src/index.ts";
import { open } from "./check.ts";

const CODE = "export const total = (items) => items.reduce((sum, item) => sum + item.price, 0);\n";

/** A repository in which `gone` was removed after the rest was written. */
function after(spec: TreeSpec, ...gone: string[]) {
  const root = repo({ ...spec, ...Object.fromEntries(gone.map((path) => [path, `${path}\n`])) });
  git(root, "rm", "-q", "--", ...gone);
  commitAll(root);
  return root;
}

async function found(root: string, rule = "stale-path") {
  const { diagnostics } = await (await open(root)).check();
  return diagnostics.filter((finding) => finding.rule === rule);
}

const subjects = async (root: string) => (await found(root)).map(({ subject }) => subject);

test("a stale path is still reported after the text has moved to another agent's file", async () => {
  const root = after({ "CLAUDE.md": "`mail.py` is slow.\n" }, "qa/mail.py");
  git(root, "mv", "CLAUDE.md", "AGENTS.md");
  commitAll(root);
  expect(await subjects(root)).toEqual(["mail.py"]);
});

describe("stale lines that move to another file", () => {
  const LINES = "Send with `sendWelcomeMail`.\n\nSee `qa/mail.py` first.\n";
  const stale = ({ diagnostics }) =>
    diagnostics.flatMap(({ severity, subject }) => (severity === "warning" ? subject : []));

  async function moved({ keeps = false, accepts = false } = {}) {
    const root = repo({
      "AGENTS.md": `# Rules\n\n${LINES}`,
      "qa/mail.py": "def sendWelcomeMail():\n    pass\n",
      "qa/other.py": "",
    });
    git(root, "rm", "-q", "qa/mail.py");
    if (accepts) {
      commitAll(root);
      await (await open(root)).check({ updateBaseline: true });
    }
    commitAll(root);
    write(root, { "qa/AGENTS.md": LINES, ...(!keeps && { "AGENTS.md": "# Rules\n" }) });
    return root;
  }

  test("keep their proof before the move is committed, and after", async () => {
    const root = await moved();
    expect(stale(await (await open(root)).check())).toEqual(["sendWelcomeMail", "qa/mail.py"]);
    commitAll(root);
    expect(stale(await (await open(root)).check())).toEqual(["sendWelcomeMail", "qa/mail.py"]);
  });

  test.for([
    ["--since", { since: "HEAD" }, false],
    ["the baseline", {}, true],
  ] as const)("are not new to %s, though a copy is", async ([, options, accepts]) => {
    expect(stale(await (await open(await moved({ accepts }))).check(options))).toEqual([]);
    const copied = await open(await moved({ accepts, keeps: true }));
    expect(stale(await copied.check(options))).toContain("qa/mail.py");
    expect(stale(await copied.check({ ...options, dir: "qa" }))).toContain("qa/mail.py");
  });
});

test("unsaved text is excused by the source, as saved text is", async () => {
  const root = repo({ "qa/keep.txt": "", "make.py": 'open("qa/table.json", "w")\n' });
  const overlay = { "AGENTS.md": "Read `qa/table.json` and `qa/other.json`.\n" };
  const { diagnostics } = await (await open(root)).check({ overlay });
  expect(diagnostics.map(({ subject }) => subject)).toEqual(["qa/other.json"]);
});

test("--fix follows renames, from the folder that each path is written from", async () => {
  const root = repo({
    "web/AGENTS.md":
      "`src/sum.ts` adds, as [this](../web/src/sum.ts) and `web/src/sum.ts:3` show.\n",
    "web/src/sum.ts": CODE,
    "web/src/other.ts": "",
  });
  for (const [from, to] of [
    ["sum", "add"],
    ["add", "total"],
  ]) {
    git(root, "mv", `web/src/${from}.ts`, `web/src/${to}.ts`);
    commitAll(root);
  }
  await (await open(root)).check({ fix: true });
  expect(readFileSync(join(root, "web/AGENTS.md"), "utf8")).toBe(
    "`src/total.ts` adds, as [this](src/total.ts) and `web/src/total.ts:3` show.\n",
  );
});

test.for([
  ["shallow", "--depth=1"],
  ["partial", "--filter=blob:limit=1k"],
])("a %s clone gives what needs no history, and says so", async ([cause, flag]) => {
  const origin = after({ "AGENTS.md": "`mail.py`, `src/gone.ts`\n", "src/a.ts": "" }, "qa/mail.py");
  git(origin, "config", "uploadpack.allowFilter", "true");
  const root = tempDir();
  git(root, "clone", "-q", flag as string, pathToFileURL(origin).href, ".");
  const { diagnostics, withoutHistory } = await (await open(root)).check();
  expect(diagnostics.map(({ subject }) => subject)).toEqual(["src/gone.ts"]);
  expect(withoutHistory?.cause).toBe(cause);
});

describe("stale-symbol", () => {
  const renamed = () => {
    const root = repo({
      "AGENTS.md": "Use `roundToCents()`, `keptName`, `movedName` and `useEffect`.\n",
      "src/money.ts": "let roundToCents = 1;\nlet keptName = 2;\nlet movedName = 3;\n",
    });
    write(root, { "src/money.ts": "roundMoney; keptName;\n", "names.yaml": "movedName: 1\n" });
    commitAll(root);
    return root;
  };

  test("finds names outside a sparse checkout", async () => {
    const root = renamed();
    git(root, "sparse-checkout", "set", "docs");
    expect(await found(root, "stale-symbol")).toMatchObject([{ subject: "roundToCents" }]);
  });

  test("an open workspace follows edits to the source", async () => {
    const root = renamed();
    const workspace = await open(root);
    const names = async () => (await workspace.check()).diagnostics.map(({ subject }) => subject);
    expect(await names()).toEqual(["roundToCents"]);
    writeFileSync(join(root, "src/money.ts"), "roundToCents;\n");
    workspace.invalidate([join(root, "src/money.ts")]);
    expect(await names()).toEqual(["keptName"]);
  });
});

test("a second run at the same commit asks git nothing, and still sees edits", async () => {
  const text = "`mail.py` calls `sendAll()`.\n";
  const root = after({ "AGENTS.md": text, "a.py": "def sendAll(): pass\n" }, "qa/mail.py");
  write(root, { "a.py": "" });
  commitAll(root);
  const home = tempDir();
  const run = async () => (await openWorkspace(root, { home, env: testEnv(home) })).check();
  const first = await run();
  expect(first.diagnostics.map(({ signal }) => signal)).toEqual(["removed", "removed"]);
  // Only the newest commit can be read from here on.
  const parent = git(root, "rev-parse", "HEAD~1").trim();
  rmSync(join(root, ".git/objects", parent.slice(0, 2), parent.slice(2)));
  expect(await run()).toEqual(first);
  write(root, { "a.py": "sendAll = 1\n" });
  expect((await run()).diagnostics).toMatchObject([{ subject: "mail.py" }]);
});

test("past the first key, typing in a file asks git nothing", async () => {
  const root = after({ "AGENTS.md": "`mail.py` is slow.\n" }, "qa/mail.py");
  const workspace = await open(root);
  await workspace.check({ overlay: { "AGENTS.md": "`n.py`\n\n`mail.py` is slow.\n" } });
  // From here on, any question to git would fail.
  renameSync(join(root, ".git/objects"), join(root, ".git/away"));
  mkdirSync(join(root, ".git/objects"));
  const overlay = { "AGENTS.md": "`new.py` has `someName`.\n\n`mail.py` is slow.\n" };
  const result = await workspace.check({ files: ["AGENTS.md"], overlay });
  expect(result.diagnostics).toMatchObject([{ subject: "mail.py", line: 3 }]);
  expect(result.withoutHistory).toBeUndefined();
  rmSync(join(root, ".git/away"), { recursive: true });
});

test("a hook's script is executable by its mode", async () => {
  const hooks = { Stop: [{ hooks: [{ type: "command", command: '"$CLAUDE_PROJECT_DIR"/g.sh' }] }] };
  const root = repo({ ".claude/settings.json": JSON.stringify({ hooks }), "g.sh": "exit 2" });
  expect((await (await open(root)).check()).diagnostics).toMatchObject([{ rule: "dead-hook" }]);
  chmodSync(join(root, "g.sh"), 0o755);
  expect((await (await open(root)).check()).diagnostics).toEqual([]);
});

test("a glob that can reach into a submodule may match", async () => {
  const root = repo({ ".claude/rules/a.md": '---\npaths: ["**/*.rs"]\n---\nA' });
  git(root, "update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},engine`);
  expect((await (await open(root)).check()).diagnostics).toEqual([]);
});

test("check and budget judge the same agents", async () => {
  const workspace = await open(repo({ "CLAUDE.md": "A", "templates/x/GEMINI.md": "B" }));
  expect((await workspace.check()).agents).toEqual(["claude"]);
  expect(new Set((await workspace.budget()).rows.map(({ agent }) => agent))).toEqual(
    new Set(["claude"]),
  );
});
