import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, repo, tempDir, testEnv, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { BOT, mockGitHub } from "./github.ts";

const ROOT = join(import.meta.dirname, "../../..");
const read = (...path) => readFileSync(join(...path), "utf8");
const STALE = { "AGENTS.md": "Use tabs.\nSee `src/gone.ts`.\n" };

/** A pull request whose base has moved on, cloned to a depth of one as actions/checkout does. */
function pullRequest(edits, ref = "merge") {
  const origin = repo({ "AGENTS.md": "Use tabs.\n", "src/a.ts": "" });
  git(origin, "checkout", "-qb", "head");
  write(origin, edits);
  commitAll(origin);
  git(origin, "checkout", "-q", "main");
  write(origin, { "p/AGENTS.md": "Only on main.\n" });
  commitAll(origin);
  git(origin, "checkout", "-qb", "merge");
  git(origin, "merge", "-q", "--no-edit", "head");
  const cwd = tempDir();
  git(cwd, "clone", "-q", "--depth=1", "-b", ref, `file://${origin}`, ".");
  const at = (name) => ({ sha: git(origin, "rev-parse", name).trim() });
  return { cwd, event: { pull_request: { number: 7, base: at("main"), head: at("head") } } };
}

async function act({ cwd, event }, github, inputs = {}) {
  const files = tree({ event: JSON.stringify(event), summary: "", output: "" });
  const env = {
    ...testEnv(tempDir()),
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: "o/r",
    GITHUB_EVENT_PATH: join(files, "event"),
    GITHUB_STEP_SUMMARY: join(files, "summary"),
    GITHUB_OUTPUT: join(files, "output"),
    INPUT_TOKEN: "test-token",
    "INPUT_MAX-WARNINGS": "0",
    INPUT_COMMAND: `node ${join(ROOT, "apps/cli/dist/bin.js")}`,
    ...inputs,
  };
  const main = join(ROOT, /main: (.*)/.exec(read(ROOT, "action.yml"))[1]);
  const [status, log] = await new Promise((done) =>
    execFile(process.execPath, [main], { cwd, env }, (error, stdout) =>
      done([error?.code ?? 0, stdout]),
    ),
  );
  return { status, log, summary: read(files, "summary"), output: read(files, "output") };
}

test.for(["merge", "head"])(
  "a shallow checkout of the %s gets one comment, on its own change",
  async (ref) => {
    const [github, pull] = [await mockGitHub(), pullRequest(STALE, ref)];
    const { status, log, output } = await act(pull, github);
    expect([status, output]).toEqual([1, "passed=false\nverdict=fail\n"]);
    expect(log).toContain("::warning file=AGENTS.md,line=2");
    expect(github.comments[0].body).toContain("Fails: 1 new warning; 1 file changed");
    await act(pull, github);
    expect(github.writes).toEqual(["POST"]);
  },
);

test("its comment is found on a later page and replaced, and a person's copy is left alone", async () => {
  const body = "<!-- lorewalk review -->\nOld";
  const people = Array.from({ length: 205 }, (_, id) => ({
    id,
    body,
    user: { login: "someone", type: "User" },
  }));
  const github = await mockGitHub({ comments: [...people, { id: 900, body, user: BOT }] });
  expect((await act(pullRequest({ "src/a.ts": "1" }), github)).status).toBe(0);
  expect(github.comments.filter((comment) => comment.body !== body)).toMatchObject([
    { id: 900, body: expect.stringContaining("Passes") },
  ]);
});

test("a change that no agent sees starts no comment", async () => {
  const github = await mockGitHub();
  const { status, summary } = await act(pullRequest({ "src/a.ts": "1" }), github);
  expect([status, summary.includes("Passes"), github.writes]).toEqual([0, true, []]);
});

test("a fork's 403 leaves the review in the step summary, and the verdict as it is", async () => {
  const github = await mockGitHub({ readOnly: true });
  const { status, log, summary } = await act(pullRequest({ "AGENTS.md": "Use spaces.\n" }), github);
  expect(status).toBe(0);
  expect(log).toContain("may not write");
  expect(summary).toContain("+Use spaces.");
});

test("a short rate limit is waited for, and a long one is not", async () => {
  const usedUp = (seconds) => ({
    status: 403,
    headers: {
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset": Math.floor(Date.now() / 1000) + seconds,
    },
  });
  const pull = pullRequest({ "AGENTS.md": "Use spaces.\n" });
  const short = await mockGitHub({
    limits: [{ status: 429, headers: { "retry-after": "1" } }, usedUp(0)],
  });
  const long = await mockGitHub({ limits: [usedUp(3600)] });
  const [, { status, log }] = await Promise.all([act(pull, short), act(pull, long)]);
  expect([short.writes, long.writes, status]).toEqual([["POST"], [], 0]);
  expect(log).toContain("rate limit");
});

test("a change to what runs is told, and fails if the input says so", async () => {
  const [github, pull] = [
    await mockGitHub(),
    pullRequest({ ".mcp.json": '{"mcpServers": {"a": {"command": "a"}}}' }),
  ];
  expect(await act(pull, github)).toMatchObject({
    status: 0,
    output: "passed=true\nverdict=attention\n",
  });
  expect((await act(pull, github, { "INPUT_FAIL-ON": "allows, runs" })).status).toBe(1);
  expect(github.comments[0].body).toContain("set to fail");
});

/** A branch whose first commit leaves a stale path, and whose last is harmless, cloned into a subfolder. */
function pushed(...flags) {
  const origin = repo({ "AGENTS.md": "Use tabs.\n", "src/a.ts": "" });
  git(origin, "checkout", "-qb", "topic");
  for (const edits of [STALE, { "src/a.ts": "1" }]) {
    write(origin, edits);
    commitAll(origin);
  }
  const cwd = tempDir();
  git(cwd, "clone", "-q", ...flags, `file://${origin}`, "app");
  const at = (name) => git(origin, "rev-parse", name).trim();
  return { cwd, origin, at, checkout: join(cwd, "app") };
}

const NEW = "0".repeat(40);

test.for([
  ["a new branch", () => [{ before: NEW, repository: { default_branch: "main" } }]],
  ["a push from its first commit", (at) => [{ before: NEW, commits: [{ id: at("topic^") }] }]],
  [
    "a push whose old commit is gone",
    () => [{ before: "1".repeat(40), repository: { default_branch: "main" } }],
  ],
  ["a push to a branch", (at) => [{ before: at("main") }]],
  ["a base by its name", () => [{}, { INPUT_BASE: "main", INPUT_PATH: "app" }]],
  ["a base some steps back", () => [{}, { INPUT_BASE: "HEAD~2" }]],
])("a shallow checkout in a subfolder is judged whole, for %s", async ([, given]) => {
  const { cwd, at } = pushed("--depth=1");
  const [event, inputs] = given(at);
  expect((await act({ cwd, event }, {}, inputs)).summary).toContain("Fails: 1 new warning");
});

test("a full checkout stays full when an old commit is fetched", async () => {
  const { cwd, origin, at, checkout } = pushed();
  git(origin, "commit", "-q", "--allow-empty", "-m", "Dropped by a forced push");
  await act({ cwd, event: { before: at("HEAD") } }, {});
  git(checkout, "cat-file", "-e", at("HEAD"));
  expect(git(checkout, "rev-parse", "--is-shallow-repository")).toBe("false\n");
});

/** Runs lines of an example with the built CLI in place of an installed one. */
function shell(script, cwd, env) {
  const own = script.replaceAll("npx --no lorewalk", `node ${join(ROOT, "apps/cli/dist/bin.js")}`);
  return spawnSync("sh", ["-ec", own], { cwd, env: { ...testEnv(tempDir()), ...env } }).status;
}

test.for([
  [
    "a merge request",
    (at) => ({ CI_MERGE_REQUEST_DIFF_BASE_SHA: at("main"), CI_COMMIT_BEFORE_SHA: NEW }),
  ],
  ["a new branch", () => ({ CI_COMMIT_BEFORE_SHA: NEW, CI_DEFAULT_BRANCH: "main" })],
])("the GitLab job judges all of %s, and keeps the history", ([, variables]) => {
  const { checkout, at } = pushed("--single-branch");
  const lines = read(ROOT, "examples/ci/gitlab-ci.yml").match(/(?<=^ {4}- )(?!if:|npm ci).*/gm);
  expect(shell(lines.join("\n"), checkout, variables(at))).toBe(1);
  expect(read(checkout, "lorewalk.json")).toContain("src/gone.ts");
  expect(git(checkout, "rev-parse", "--is-shallow-repository")).toBe("false\n");
});

test("the pre-push hook judges all commits of a push, and of a first one", () => {
  const { checkout, at } = pushed();
  const [entry] = read(ROOT, "examples/ci/pre-commit-config.yaml").match(/(?<=entry: )sh -c.*/);
  const from = (name) => ({ PRE_COMMIT_FROM_REF: at(name), PRE_COMMIT_TO_REF: at("topic") });
  expect([from("topic^"), from("main"), {}].map((env) => shell(entry, checkout, env))).toEqual([
    0, 1, 1,
  ]);
});

const hasActionlint = spawnSync("actionlint", ["-version"]).status === 0;

test.skipIf(!hasActionlint)("actionlint accepts action.yml and the example workflow", () => {
  const workflow = read(ROOT, "examples/ci/github-workflow.yml").replace(
    "OWNER/lorewalk@TAG",
    "./",
  );
  const lint = (text) =>
    spawnSync("actionlint", {
      cwd: repo({
        "action.yml": read(ROOT, "action.yml"),
        "apps/action/src/main.mjs": "",
        ".github/workflows/w.yml": text,
      }),
      encoding: "utf8",
    });
  expect(lint(workflow)).toMatchObject({ status: 0, stdout: "" });
  expect(lint(`${workflow}          unknown: 1\n`).stdout).toContain("max-warnings");
});
