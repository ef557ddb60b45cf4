import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repo, tempDir, testEnv, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { BIN, command, lorewalk } from "./run.ts";

const DOCS = readFileSync(join(import.meta.dirname, "../../../docs/hooks.md"), "utf8");
const RM = '{"toolName": "exec", "toolArgs": {"command": "rm -rf data"}, "timestamp": 0}';
const PRE = ["hooks", "run", "turn:tool:pre"];
const one = (fields) => `version: 1\nhooks:\n  - {point: "turn:tool:pre", ${fields}}\n`;

/** The three files of the manual's example. */
function example() {
  const blocks = [...DOCS.matchAll(/```yaml\n(# (\S*HOOKS\.yaml)\n[^`]+)```/g)];
  const files = Object.fromEntries(blocks.map(([, text, name]) => [name, text]));
  return repo({ ...files, "project2/tools/notes.md": "Prefer the small tools." });
}

test("the manual's example prints what the manual says", () => {
  const cwd = example();
  const [listed, ran] = [...DOCS.matchAll(/```text\n([^`]+)```/g)].map(([, text]) => text);
  expect(lorewalk(["hooks", "list"], { cwd }).stdout).toBe(listed);
  expect(lorewalk(PRE, { cwd, input: RM })).toMatchObject({ status: 1, stdout: ran, stderr: "" });
  expect(lorewalk(PRE, { cwd, input: RM.replace("rm ", "ls ") }).status).toBe(0);
  expect(lorewalk(["hooks", "check"], { cwd }).stdout).toBe("3 hooks in 3 files: no problems.\n");
  expect(lorewalk(["hooks", "run", "turn:pre", "--json"], { cwd, input: "{}" }).json).toMatchObject(
    {
      blocked: false,
      context: "Prefer the small tools.",
      results: [{ passed: true, _source: join(cwd, "project2/tools/HOOKS.yaml") }],
    },
  );
});

test("guards hold from any folder of the repository", () => {
  const cwd = example();
  expect(lorewalk([...PRE, "project2/tools"], { cwd, input: RM }).status).toBe(1);
  expect(lorewalk(PRE, { cwd: join(cwd, "project2"), input: RM }).status).toBe(1);
});

test("a script runs only between allow and the next change or revocation", () => {
  const cwd = repo({ "HOOKS.yaml": one("action: exec_script, script: sh g.sh"), "g.sh": "exit 1" });
  const options = { cwd, home: tempDir(), input: "{}" };
  const status = () => lorewalk(PRE, options).status;
  expect(lorewalk(PRE, options)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("hooks allow"),
  });
  expect(lorewalk(["hooks", "allow"], options).stdout).toContain("| sh g.sh");
  expect(status()).toBe(1);
  write(cwd, { "g.sh": "exit 2" });
  expect(status()).toBe(0);
  expect(lorewalk(["hooks", "list"], options).stdout).toContain("has changed");
  expect(lorewalk(["hooks", "allow", "--json"], options).json.allowed).toEqual([
    join(cwd, "HOOKS.yaml"),
  ]);
  expect(status()).toBe(1);
  lorewalk(["hooks", "allow", "--revoke"], options);
  expect(status()).toBe(0);
  expect(readdirSync(cwd).sort()).toEqual([".git", "HOOKS.yaml", "g.sh"]);
});

test("an invalid root file fails check and stops list and run", () => {
  const cwd = repo({ "HOOKS.yaml": one("action: 3") });
  expect(lorewalk(["hooks", "check", "--json"], { cwd })).toMatchObject({ status: 1 });
  expect(lorewalk(["hooks", "list"], { cwd }).status).toBe(2);
  const { status, stderr } = lorewalk(PRE, { cwd, input: "{}" });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^[^\n]+:3: "hooks\[0\]\.action"[^\n]+\n$/),
  ]);
});

test.for([
  ["turn:tool:pr", "{}", '"turn:tool:pre"'],
  ["turn:pre", "{", "JSON"],
  ["turn:pre", "[]", "object"],
])("run %s with %s is wrong use", ([point, input, words]) => {
  const { status, stderr } = lorewalk(["hooks", "run", point], { cwd: tempDir(), input });
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test("the user's commands write the summary and send it", () => {
  const cwd = repo({ "HOOKS.yaml": one("action: notify_user, model: small") });
  const flags = ["--model-command", 'echo "by $HOOK_MODEL"', "--notify-command", "cat > sent"];
  lorewalk([...PRE, ...flags], { cwd, input: "{}" });
  expect(readFileSync(join(cwd, "sent"), "utf8")).toBe("by small\n");
});

test("the configuration sets the depth", () => {
  const cwd = repo({ "a/b/c/d/e/HOOKS.yaml": one("action: log") });
  const total = () => lorewalk(["hooks", "list", "--json"], { cwd }).json.totalHooks;
  expect(total()).toBe(0);
  write(cwd, { "lorewalk.config.json": '{"hooks": {"maxDepth": 5}}' });
  expect(total()).toBe(1);
});

test("a signal ends the running script too", async () => {
  const cwd = repo({
    "HOOKS.yaml": one('action: exec_script, script: "echo $$ > p; mv p pid; sleep 100"'),
  });
  const home = tempDir();
  lorewalk(["hooks", "allow"], { cwd, home });
  const child = spawn(...command(...PRE), {
    cwd,
    env: testEnv(home),
    stdio: "ignore",
  });
  await expect.poll(() => existsSync(join(cwd, "pid")), { timeout: 20_000 }).toBe(true);
  child.kill("SIGTERM");
  expect((await once(child, "exit"))[0]).toBe(2);
  expect(() => process.kill(Number(readFileSync(join(cwd, "pid"), "utf8")), 0)).toThrow("ESRCH");
});

test("the schema ships with the CLI", () => {
  const schema = JSON.parse(readFileSync(join(BIN, "../hooks.schema.json"), "utf8"));
  expect(schema.required).toEqual(["version", "hooks"]);
});

test("a large event is read whole", () => {
  const cwd = repo({ "HOOKS.yaml": one('action: block, match: {commandPattern: "end$"}') });
  expect(
    lorewalk(PRE, { cwd, input: JSON.stringify({ prompt: `${"é".repeat(200_000)}end` }) }).status,
  ).toBe(1);
});

test("hooks test runs the manual's tests, and exits 1 on a failure or an invalid file", () => {
  const cwd = example();
  const run = () => lorewalk(["hooks", "test", "--json"], { cwd });
  const _source = join(cwd, "project1/HOOKS.yaml");
  expect(run()).toMatchObject({ status: 0, json: { tests: [{ passed: true, _source }, {}] } });
  write(cwd, { "HOOKS.yaml": one("action: block") });
  expect(run()).toMatchObject({
    status: 1,
    json: { tests: [{ passed: true }, { passed: false }] },
  });
  write(cwd, { "HOOKS.yaml": "hooks: [" });
  expect(run().status).toBe(1);
});
