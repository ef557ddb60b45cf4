import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, repo, write } from "@lorewalk-dev/testkit";
import { marked } from "marked";
import { expect, test } from "vitest";
import { lorewalk } from "./run.ts";

const review = (cwd, ...args) =>
  lorewalk(["review", ...(args.length ? args : ["HEAD"]), "--json"], { cwd }).json;
const since = (cwd, ...flags) => lorewalk(["check", "--since", "HEAD", ...flags], { cwd });
const lines = (count, what) =>
  Array.from({ length: count }, (_, i) => `Rule ${i} of ${what} is to be followed.\n`).join("");
const move = (cwd, from, to) => renameSync(join(cwd, from), join(cwd, to));

test("a renamed folder is a rename: its old findings are not new, and the paths into it are", () => {
  const cwd = repo({
    "CLAUDE.md": "See `packages/old/src/a.ts`.\n",
    "packages/old/CLAUDE.md": "See `src/gone.ts`.\n",
    "packages/old/src/a.ts": "a",
    "lorewalk.config.json": '{"check": {"maxTokens": 15}}',
  });
  expect(lorewalk(["check", "--json"], { cwd }).json.counts).toMatchObject({
    error: 1,
    warning: 1,
  });
  move(cwd, "packages/old", "packages/new");
  const uncommitted = review(cwd);
  commitAll(cwd);
  for (const { markdown, diagnostics, tokens, lost } of [
    uncommitted,
    review(cwd, "HEAD^", "HEAD"),
  ]) {
    expect(markdown).toContain(
      "`packages/old` is now `packages/new`: 1 file with the same text.\n",
    );
    expect([tokens, lost]).toEqual([[], []]);
    expect(diagnostics).toMatchObject([
      {
        rule: "stale-path",
        path: join(cwd, "CLAUDE.md"),
        causedBy: { path: join(cwd, "packages/new/src/a.ts") },
      },
    ]);
  }
});

test("the repository's text stays in code, and a secret is not shown", () => {
  const cwd = repo({ "CLAUDE.md": "Root\n", "src/a.ts": "" });
  const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  const markup = "@someone ![x](https://example.com/x.png) <img src=x> #12 www.example.com";
  write(cwd, {
    "CLAUDE.md": `\`\`\`\n${markup}\n\`\`\`\`\`\n${markup} ${token}\n@some/one.md [a](src/@someone.md)\u{e0041}\n`,
    "`@someone\n# <b>/AGENTS.md": "Hidden\n",
    ".claude/settings.json": JSON.stringify({ permissions: { allow: [`\`\n\n${markup}`] } }),
  });
  const { markdown } = review(cwd);
  const outsideCode = marked.parse(markdown).replace(/<code[^>]*>[\s\S]*?<\/code>/g, "");
  expect(outsideCode).not.toMatch(/@|<img|<a |<b>|#12|example/);
  expect([
    markdown.includes(token),
    markdown.includes("@someone"),
    markdown.includes("\\u{e0041}"),
  ]).toEqual([false, true, true]);
});

test("--since fails only on what the change brings, and review exits as it does", () => {
  const cwd = repo({
    "CLAUDE.md": "See `src/gone.ts`.\nRun `npm run lint`.\n",
    "src/a.ts": "",
    ".claude/settings.json": "{//\n}",
    "package.json": '{"scripts": {\n"lint": "",\n"b": ""}}',
  });
  write(cwd, {
    "CLAUDE.md": "First `src/gone.ts`.\nSee `src/gone.ts`.\nRun `npm run lint`.\n",
    "package.json": '{"scripts": {\n"b": ""}}',
  });
  expect(since(cwd, "--json").json.diagnostics).toMatchObject([
    { rule: "stale-path", line: 1 },
    { rule: "stale-script", causedBy: { path: join(cwd, "package.json"), line: 2 } },
  ]);
  const strict = ["--max-warnings", "0"];
  expect(
    [since(cwd), since(cwd, ...strict), lorewalk(["review", "HEAD", ...strict], { cwd })].map(
      ({ status }) => status,
    ),
  ).toEqual([0, 1, 1]);
});

test("what the base branch has gained since the fork is not the change's", () => {
  const cwd = repo({ "AGENTS.md": "See `src/gone.ts`.\n", "src/a.ts": "" });
  git(cwd, "branch", "topic");
  write(cwd, { "AGENTS.md": "Fixed.\n" });
  commitAll(cwd);
  git(cwd, "checkout", "-q", "topic");
  expect(review(cwd, "main")).toMatchObject({ changes: [], diagnostics: [] });
  expect(review(cwd, "main..topic").diagnostics).toHaveLength(1);
});

test("a deleted source file is the cause of the instruction that it makes stale", () => {
  const cwd = repo({ "AGENTS.md": "See `src/a.ts`.\n", "src/a.ts": "a", "src/b.ts": "b" });
  rmSync(join(cwd, "src/a.ts"));
  expect(since(cwd, "--format", "github").stdout).toMatch(
    /^::warning file=src\/a.ts,line=1,title=stale-path::This change affects AGENTS.md:1\./,
  );
});

test("a name that a commit takes from the source is new, and an older one is not", () => {
  const cwd = repo({
    "AGENTS.md": "Call `openLedger()`.\n\nThen `closeLedger()`.\n",
    "src/data.ts": "export const data = 1;\n",
    "src/a.ts": "function openLedger() {}\nfunction closeLedger() {}\n",
  });
  for (const text of ["function closeLedger() {}\n", "function other() {}\n"]) {
    write(cwd, { "src/a.ts": text });
    commitAll(cwd);
  }
  // The search for a name passes over a file whose content this clone lacks.
  const blob = git(cwd, "rev-parse", "HEAD:src/data.ts").trim();
  rmSync(join(cwd, ".git/objects", blob.slice(0, 2), blob.slice(2)));
  for (const range of [["HEAD^"], ["HEAD^", "HEAD"]]) {
    expect(review(cwd, ...range).diagnostics).toMatchObject([
      { rule: "stale-symbol", line: 3, causedBy: { path: join(cwd, "src/a.ts") } },
    ]);
  }
});

test("a path that only history could vouch for is stale when the change removes it", () => {
  const cwd = repo({ "AGENTS.md": "Read `ledger.ts` first.\n", "ledger.ts": "a" });
  rmSync(join(cwd, "ledger.ts"));
  expect(review(cwd).diagnostics).toMatchObject([{ rule: "stale-path", subject: "ledger.ts" }]);
});

test("a larger root is one annotation, on the root, with the total", () => {
  const packages = Array.from({ length: 25 }, (_, i) => [`p${i}/AGENTS.md`, lines(400, i)]);
  const cwd = repo({ "AGENTS.md": "Root\n", ...Object.fromEntries(packages) });
  write(cwd, { "AGENTS.md": `Root\n${lines(600, "all")}` });
  const [first, total, ...rest] = since(cwd, "--format", "github").stdout.trim().split("\n");
  expect(first).toMatch(
    /^::error file=AGENTS.md,line=2,title=context-truncated::.*24 similar findings/,
  );
  expect([total, rest]).toEqual([expect.stringContaining("25 errors"), []]);
  expect(lorewalk(["diff", "HEAD"], { cwd }).stdout).toMatch(/ cut p0\/AGENTS.md/);
});

test("a baseline and --since accept an overrun of today's size, and a baseline with no size any", () => {
  const cwd = repo({
    "AGENTS.md": lines(20, "a"),
    "p/AGENTS.md": "P\n",
    "lorewalk.config.json": '{"check": {"maxTokens": 100}}',
  });
  lorewalk(["check", "--update-baseline"], { cwd });
  const statuses = () => [lorewalk(["check"], { cwd }).status, since(cwd, "--no-baseline").status];
  write(cwd, { "AGENTS.md": lines(19, "a") });
  expect(statuses()).toEqual([0, 0]);
  write(cwd, { "p/AGENTS.md": lines(9, "p") });
  expect(statuses()).toEqual([1, 1]);
  const sized = readFileSync(join(cwd, "lorewalk.baseline.json"), "utf8");
  write(cwd, { "lorewalk.baseline.json": sized.replace(/,\s*"size": \d+/, "") });
  expect(statuses()).toEqual([0, 1]);
});

test("SARIF and GitLab's report give alike findings fingerprints of their own, which outlive edits", () => {
  const text = "See `src/gone.ts`.\nAgain `src/gone.ts`.\n";
  const cwd = repo({ "AGENTS.md": text, "src/a.ts": "" });
  const report = (format) => lorewalk(["check", "--format", format], { cwd }).json;
  const [{ tool, results }] = report("sarif").runs;
  expect(tool.driver.rules.every((rule) => rule.fullDescription.text && rule.help.text)).toBe(true);
  expect(
    new Set(results.map((result) => result.partialFingerprints.primaryLocationLineHash)).size,
  ).toBe(2);
  const [first, second] = report("gitlab");
  expect(first.fingerprint).not.toBe(second.fingerprint);
  write(cwd, { "AGENTS.md": `# Title\n${text}` });
  expect(report("gitlab")[0]).toEqual({
    ...first,
    severity: "minor",
    location: { path: "AGENTS.md", lines: { begin: 2 } },
  });
});
