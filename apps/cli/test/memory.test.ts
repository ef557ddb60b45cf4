import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { git, link, repo, tempDir, testEnv, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { command, lorewalk } from "./run.ts";

function setUp(files = {}, { home = tempDir(), env = {} } = {}) {
  const cwd = repo({ "src/a.ts": "", ...files });
  const memory = (line, input = "", ...more) =>
    lorewalk(["memory", ...line.split(" "), ...more], { cwd, home, env, input });
  return { cwd, home, memory };
}

const config = (memory) => ({ "lorewalk.config.json": JSON.stringify({ memory }) });
const rules = ({ json }) => json.diagnostics.map(({ rule }) => rule);

test("each command prints the fields that scripts rely on", () => {
  const { cwd, memory } = setUp({ "chat.txt": "Remember that we use pnpm.\n" });
  const path = join(cwd, ".lorewalk/memory/deploys.md");
  const text = expect.stringContaining("Fridays");
  const results = [
    memory("add deploys --type feedback --description When --json", "Not on Fridays."),
    ...["list", "show deploys", "index", "recall friday --session s", "state set task tax"].map(
      (line) => memory(`${line} --json`),
    ),
    ...["state get task", "extract chat.txt", "consolidate", "consolidate --force"].map((line) =>
      memory(`${line} --json`),
    ),
    memory("decide Postgres --json", "It has transactions."),
  ];
  expect(results.map(({ json }) => json)).toMatchObject(
    [
      { path, redactions: 0 },
      {
        directory: dirname(path),
        notes: [
          {
            name: "deploys",
            path,
            type: "feedback",
            description: "When",
            modified: expect.any(String),
          },
        ],
      },
      { name: "deploys", text },
      { text: "- [deploys](deploys.md) — When", truncated: false },
      { notes: [{ name: "deploys", path, text, truncated: false }], sessionBytes: 71 },
      { state: { task: "tax" } },
      { state: { task: "tax" } },
      { saved: ["use-pnpm"] },
      { ran: false, reason: expect.stringContaining("not due") },
      { ran: true },
      { path: expect.stringMatching(/decisions.\d{4}-\d\d-\d\d-postgres\.md$/) },
    ].map((fields) => ({ ...fields, diagnostics: [] })),
  );
  git(cwd, "clean", "-fdxq");
  expect(memory("list").stderr).toContain("lorewalk memory restore");
  expect(memory("restore --json").json.restored).toEqual(["deploys", "use-pnpm"]);
});

test.for([
  ["add ../out", "x", /can't name a note/],
  ["add a", "", /has no body/],
  ["add a", "\0\0\0", /binary/],
  ["add a", "x".repeat(2 ** 20 + 1), /over the limit of 1048576/],
  ["show none", "", /There is no note "none"/],
  ["extract none.jsonl", "", /Cannot read the transcript/],
  ["import", "{}", /has no version/],
  ["act none", "", /no open plan/],
])(
  "memory %s with bad input exits 2 in one line, and makes no store (%#)",
  ([line, input, message]) => {
    const { cwd, memory } = setUp();
    const { status, stdout, stderr } = memory(line, input);
    expect([status, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
    expect(stderr).toMatch(message);
    expect(existsSync(join(cwd, ".lorewalk"))).toBe(false);
  },
);

test("a note's control characters don't reach the terminal, and UTF-16 input is read", () => {
  const { memory } = setUp();
  memory("add a", Buffer.from("\ufeffCafé \x1b[2J here\r\n", "utf16le"));
  for (const line of ["show a", "recall cafe"])
    expect(memory(line).stdout).toContain("Café \\u001b[2J here\n");
});

test("an export goes through a pipe to another repository", () => {
  const [from, to] = [setUp(), setUp()];
  from.memory("add a", "Alpha");
  expect(to.memory("import", from.memory("export").stdout).stdout).toBe("Imported 1 note.\n  a\n");
});

test("the repository's configuration sets limits and folders", () => {
  const { cwd, memory } = setUp(
    config({ recallNotes: 1, folders: { decisions: ".lorewalk/memory/adr" } }),
  );
  memory("add a", "Postgres");
  expect(dirname(memory("decide Postgres --json", "Yes").json.path)).toBe(
    join(cwd, ".lorewalk/memory/adr"),
  );
  expect(memory("recall postgres --json").json.notes).toHaveLength(1);
  expect(git(cwd, "status", "--porcelain")).toBe("");
});

test("the repository's configuration leads no write outside the working tree", () => {
  const outside = tempDir();
  for (const decisions of [outside, "../out", "away/below", ".git/hooks", "src/../.GIT"]) {
    const { cwd, memory } = setUp({ away: link(outside), ...config({ folders: { decisions } }) });
    const result = memory("decide A --json", "B");
    expect([dirname(result.json.path), rules(result)]).toEqual([
      join(cwd, "docs/lorewalk/decisions"),
      ["config-invalid"],
    ]);
  }
  expect(readdirSync(outside)).toEqual([]);
});

test("the model command comes from a flag or the user, never from the repository", () => {
  const script = 'require("fs").writeFileSync("ran", ""); console.log(\'["a.md"]\')';
  const modelCommand = `"${process.execPath}" model.cjs`;
  const { cwd, home, memory } = setUp({ "model.cjs": script, ...config({ modelCommand }) });
  memory("add a", "Alpha");
  const recalled = (...flags) => memory("recall zebra --json", "", ...flags).json.notes.length;
  expect([recalled(), rules(memory("list --json"))]).toEqual([0, ["config-invalid"]]);
  write(home, {
    "model.cjs": script,
    ".config/lorewalk/config.json": JSON.stringify({ memory: { modelCommand } }),
  });
  expect([recalled(), recalled("--no-model")]).toEqual([1, 0]);
  expect([existsSync(join(home, "ran")), existsSync(join(cwd, "ran"))]).toEqual([true, false]);
  expect([recalled("--model-command", modelCommand), existsSync(join(cwd, "ran"))]).toEqual([
    1,
    true,
  ]);
});

test.for([
  ["by default", "app", {}, {}],
  ["for a very long path", `${"é-long".repeat(36)}`, {}, {}],
  ["with autoMemoryDirectory", "app", { autoMemoryDirectory: "~/notes" }, {}],
  [
    "with its own variables",
    "app",
    {},
    { CLAUDE_CONFIG_DIR: "../config", CLAUDE_CODE_PROJECT_DIR_NAME: "named" },
  ],
])("--store claude writes the index that Claude Code loads, %s", ([, folder, settings, env]) => {
  const home = tree({ ".claude/settings.json": JSON.stringify(settings), [`${folder}/src/`]: "" });
  git(join(home, folder), "init", "-q");
  const options = { cwd: join(home, folder, "src"), home, env };
  const { path } = lorewalk(["memory", "add", "a", "--store", "claude", "--json"], {
    ...options,
    input: "Alpha",
  }).json;
  const index = join(dirname(path), "MEMORY.md");
  expect(lorewalk(["context", "--json"], options).json.launch).toMatchObject([
    { path: index, text: readFileSync(index, "utf8").trim() },
  ]);
  expect(readdirSync(dirname(path)).sort()).toEqual(["MEMORY.md", "a.md"]);
});

test.for([
  ["true", true],
  ["0", false],
])("with CLAUDE_CODE_DISABLE_AUTO_MEMORY=%s, memory agrees with context", ([value, isOff]) => {
  const options = {
    cwd: repo({ "a.txt": "" }),
    home: tempDir(),
    env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: value },
  };
  const added = lorewalk(["memory", "add", "a", "--store", "claude", "--json"], {
    ...options,
    input: "Alpha",
  });
  const { launch } = lorewalk(["context", "--json"], options).json;
  expect([added.stdout.includes("memory-switched-off"), launch.length === 0]).toEqual([
    isOff,
    isOff,
  ]);
});

test.skipIf(process.platform === "win32")("Ctrl-C ends the model command too", async () => {
  const cwd = repo({ "a.txt": "" });
  const model = "for i in $(seq 1500); do printf . >> pulse; sleep 0.02; done";
  const args = ["memory", "consolidate", "--force", "--model-command", model];
  const child = spawn(...command(...args), { cwd, env: testEnv(tempDir()) });
  const pulses = () => statSync(join(cwd, "pulse"), { throwIfNoEntry: false })?.size;
  await expect.poll(pulses, { timeout: 20_000 }).toBeDefined();
  child.kill("SIGINT");
  const [, signal] = await once(child, "close");
  const before = pulses();
  await sleep(300);
  expect([signal, pulses()]).toEqual(["SIGINT", before]);
});
