import { chmodSync, mkdirSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { commitAll, git, repo, tempDir, testEnv, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { openWorkspace } from "../src/index.ts";

const HOOK = { hooks: { Stop: [{ hooks: [{ type: "command", command: "./stop.sh" }] }] } };

function scene() {
  const root = repo({
    "CLAUDE.md": [
      "Prices come from `priceOf` and `totalOf`.",
      "Read [the guide](docs/guide.md), [the notes](notes/a.md) and [the drafts](empty/drafts/).",
      "See `src/old.ts`.",
    ].join("\n\n"),
    ".claude/settings.json": JSON.stringify(HOOK),
    ".gitignore": ".lorewalkignore\n/lorewalk.*.json\n/private\n",
    "stop.sh": "#!/bin/sh\n",
    "src/price.ts": "export function priceOf() {}\n",
    "src/old.ts": "export function priceOf() {}\nexport function totalOf() {}\n",
    "lib/deep/a.ts": "export const a = 1;\n",
    "pkg/CLAUDE.md": "[Gone](gone.md)\n",
  });
  git(root, "rm", "-q", "src/old.ts");
  git(root, "commit", "-qm", "Remove it");
  write(root, {
    ".lorewalkignore": "\n",
    "lorewalk.config.json": "{}",
    "lorewalk.baseline.json": '{"version": 1, "findings": []}',
    "notes/.gitignore": ".gitignore\n",
    "new/CLAUDE.md": "[Gone](gone.md)\n",
    "private/CLAUDE.md": "[Gone](gone.md)\n",
  });
  mkdirSync(join(root, "empty"));
  const [home, spare] = [tempDir(), tempDir()];
  write(spare, { "deep/a.ts": "export function totalOf() {}\n" });
  const open = (build?: string) =>
    openWorkspace(root, { home, env: testEnv(home), ...(build && { build: () => build }) });
  /** The status, and whether it was worked out. */
  const status = async (build = "one") => {
    let isNew = false;
    const answer = await (await open(build)).status({ onStep: () => (isNew = true) });
    return { answer, isNew };
  };
  return { root, home, spare, open, status };
}

/** A change within a tick of the file system's clock is never trusted. */
const tick = () => setTimeout(40);
const plain = (value) => JSON.parse(JSON.stringify(value));

test("an answer is given again, but not by another build", async () => {
  const { status } = scene();
  await tick();
  const first = await status();
  expect(await status()).toEqual({ answer: plain(first.answer), isNew: false });
  expect([first.isNew, (await status("two")).isNew]).toEqual([true, true]);
});

const accepted = {
  version: 1,
  findings: [{ rule: "stale-path", path: "pkg/CLAUDE.md", subject: "gone.md" }],
};

test.for<[string, (it: ReturnType<typeof scene>) => unknown]>([
  [
    "an edit that keeps the size and the time",
    ({ root }) => {
      const { atime, mtime } = statSync(join(root, "pkg/CLAUDE.md"));
      write(root, { "pkg/CLAUDE.md": "[Gone](lost.md)\n" });
      utimesSync(join(root, "pkg/CLAUDE.md"), atime, mtime);
    },
  ],
  ["an edit to the source", ({ root }) => write(root, { "src/price.ts": "\n" })],
  ["a deleted source file", ({ root }) => rmSync(join(root, "src/price.ts"))],
  ["a new file", ({ root }) => write(root, { "docs/guide.md": "Hi\n" })],
  ["a new empty folder in an empty one", ({ root }) => mkdirSync(join(root, "empty/drafts"))],
  ["a changed mode", ({ root }) => chmodSync(join(root, "stop.sh"), 0o755)],
  ["an ignored file that git now tracks", ({ root }) => git(root, "add", "-f", "private")],
  ["a mode in the index", ({ root }) => git(root, "update-index", "--chmod=+x", "stop.sh")],
  ["another commit", ({ root }) => git(root, "update-ref", "HEAD", "HEAD^")],
  ["an ignored .gitignore", ({ root }) => write(root, { "notes/.gitignore": "*\n" })],
  ["the repository's excludes", ({ root }) => write(root, { ".git/info/exclude": "docs\n" })],
  ["the user's excludes", ({ home }) => write(home, { ".config/git/ignore": "docs\n" })],
  ["an ignored .lorewalkignore", ({ root }) => write(root, { ".lorewalkignore": "new\n" })],
  [
    "an ignored configuration",
    ({ root }) => write(root, { "lorewalk.config.json": '{"check": {"maxTokens": 1}}' }),
  ],
  [
    "an ignored baseline",
    ({ root }) => write(root, { "lorewalk.baseline.json": JSON.stringify(accepted) }),
  ],
  [
    "an older folder in another's place",
    ({ root, spare }) => {
      rmSync(join(root, "lib/deep"), { recursive: true });
      renameSync(join(spare, "deep"), join(root, "lib/deep"));
    },
  ],
])("the last answer is not given after %s", async ([, change]) => {
  const it = scene();
  const check = async (build?: string) => plain(await (await it.open(build)).check());
  await tick();
  const before = await check("one");
  change(it);
  const after = await check("one");
  expect(after).not.toEqual(before);
  await (await it.open()).clearCache();
  expect(after).toEqual(await check());
});

test("an answer that holds lorewalk's own notes is not kept", async () => {
  const { root, open, status } = scene();
  await (await open()).install({ agent: "claude", with: ["memory"], command: ["lorewalk"] });
  commitAll(root);
  await tick();
  await status();
  expect((await status()).isNew).toBe(true);
});

test("what writes is always done", async () => {
  const { root, open } = scene();
  for (const _ of [1, 2]) {
    await tick();
    expect((await (await open("one")).sync({ agents: ["claude", "codex"] })).applied).toBe(true);
    rmSync(join(root, "AGENTS.md"));
  }
});
