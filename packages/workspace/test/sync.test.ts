import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { AGENTS } from "@lorewalk/agents";
import { commitAll, git, link, repo, snapshot, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import { open } from "./check.ts";

const ALL = AGENTS.map(({ id }) => id);
const guide = (word) => `# Notes\n\nRemember WORD_${word} at all times.\n`;
const text = (root, path) => readFileSync(join(root, path), "utf8");

async function sync(root, options = {}) {
  const result = await (await open(root)).sync({ agents: ALL, ...options });
  const did = result.changes.map(({ action, path }) => `${action} ${relative(root, path)}`);
  return { ...result, did };
}

test("it works outside git", async () => {
  const root = tree({
    "CLAUDE.md": guide("root"),
    ".claude/rules/a.md": "---\npaths: src/*.ts\n---\nText.\n",
    "src/x.ts": "",
  });
  expect((await sync(root, { agents: ["cursor"] })).did).toEqual(["translate .cursor/rules/a.mdc"]);
});

test("only the named folder changes, and no path that git ignores", async () => {
  const root = repo({
    ".gitignore": "a/b/GEMINI.md\n",
    ...Object.fromEntries(["", "a/", "a/b/"].map((at) => [`${at}AGENTS.md`, guide(at)])),
  });
  const { did, gaps } = await sync(root, { dir: "a", agents: ["gemini"] });
  expect(did).toEqual(["link a/GEMINI.md"]);
  expect(gaps.map(({ remedy }) => remedy)).toContainEqual(
    expect.stringContaining("ignored by git"),
  );
});

test("the configuration can narrow what is written", async () => {
  const root = repo({
    "lorewalk.config.json": '{"sync": {"only": ["links"], "exclude": ["old/"]}}',
    ...{ "AGENTS.md": guide("root"), "old/AGENTS.md": guide("old") },
    ".claude/skills/a/SKILL.md": "---\nname: a\ndescription: Does a.\n---\nBody\n",
  });
  expect((await sync(root, { agents: ["gemini"] })).did).toEqual(["link GEMINI.md"]);
});

test("undo brings a replaced file back, and leaves one that was edited since", async () => {
  const root = repo({ "AGENTS.md": guide("r"), "CLAUDE.md": "@AGENTS.md\n", "src/x.ts": "" });
  const { did } = await sync(root, { agents: ["claude", "gemini"] });
  expect(did).toEqual(["link CLAUDE.md", "link GEMINI.md"]);
  rmSync(join(root, "GEMINI.md"));
  write(root, { "GEMINI.md": "My own.\n" });
  const workspace = await open(root);
  expect(await workspace.undoSync()).toMatchObject({ edited: [join(root, "GEMINI.md")] });
  expect(git(root, "status", "--porcelain", "--ignored").trim()).toBe("?? GEMINI.md");
  expect(await workspace.undoSync()).toMatchObject({ found: false });
});

describe("imports in place of links", () => {
  const FILES = { "AGENTS.md": guide("root"), "a/CLAUDE.md": guide("a"), "a/src/x.ts": "" };

  test("core.symlinks=false chooses them", async () => {
    const root = repo(FILES);
    git(root, "config", "core.symlinks", "false");
    const { style, did } = await sync(root, { agents: ["claude", "gemini", "codex"] });
    expect(style).toBe("import");
    expect(Object.values(snapshot(root)).filter((content) => typeof content !== "string")).toEqual(
      [],
    );
    expect(did).toContain("import GEMINI.md");
  });

  test("a link that git checked out as a file is reported, and not rewritten", async () => {
    const from = repo({ "AGENTS.md": guide("root"), "GEMINI.md": link("AGENTS.md") });
    const root = tempDir();
    git(root, "clone", "-q", "-c", "core.symlinks=false", from, ".");
    const { diagnostics } = await sync(root, { agents: ["gemini"] });
    expect(text(root, "GEMINI.md")).toBe("AGENTS.md");
    expect(diagnostics).toMatchObject([{ rule: "sync-flat-link", path: join(root, "GEMINI.md") }]);
  });

  test.for([
    ["true", link("AGENTS.md")],
    ["false", "@AGENTS.md\n"],
  ])("check --fix makes the same choice with core.symlinks=%s", async ([value, made]) => {
    const root = repo({
      "AGENTS.md": guide("r"),
      "CLAUDE.md": "@AGENTS.md\n",
      "a/AGENTS.md": guide("a"),
    });
    git(root, "config", "core.symlinks", value);
    await (await open(root)).check({ fix: true });
    expect(snapshot(root)["a/CLAUDE.md"]).toEqual(made);
  });
});

describe("with check", () => {
  const config = JSON.stringify({ agents: ALL });
  const findings = async (root, options) => {
    const { diagnostics, passed } = await (await open(root)).check(options);
    return {
      passed,
      found: diagnostics.map(({ rule, path }) => `${rule} ${relative(root, path)}`),
    };
  };

  test("a new package fails --parity until it is synced, and passes a plain check", async () => {
    const root = repo({ "lorewalk.config.json": config, "AGENTS.md": guide("root") });
    await sync(root);
    commitAll(root);
    write(root, { "new/AGENTS.md": guide("new") });
    expect((await findings(root)).passed).toBe(true);
    const { passed, found } = await findings(root, { parity: true });
    expect([passed, found.filter((line) => line.startsWith("parity"))]).toEqual([
      false,
      ["parity new/AGENTS.md"],
    ]);
    await sync(root);
    expect(await findings(root, { parity: true })).toEqual({ passed: true, found: [] });
  });

  test("a rule whose copy would bring a finding is kept back, and the rest is passed on", async () => {
    const root = repo({
      "lorewalk.config.json": '{"agents": ["claude"]}',
      ".cursor/rules/big.mdc": `---\nglobs: *.ts\n---\n${"Some more words.\n".repeat(2500)}`,
      ".cursor/rules/small.mdc": `---\nglobs: *.ts\n---\n${guide("small")}`,
      "x.ts": "",
    });
    const { did, gaps } = await sync(root, { agents: undefined });
    expect(did).toEqual(["translate .claude/rules/small.md"]);
    expect(gaps).toMatchObject([
      { cause: "would-warn", path: join(root, ".cursor/rules/big.mdc") },
    ]);
  });

  test("a file is not linked if check would then judge it more strictly", async () => {
    const root = repo({
      "CLAUDE.md": `${guide("root")}\n@.tool/CLAUDE.md\n`,
      ".tool/CLAUDE.md": "The plan is in `.tool/docs/plan.md`, which you must read.\n",
      ".tool/docs/other.md": "",
      "src/x.ts": "",
    });
    const before = await findings(root, { agents: ALL });
    await sync(root);
    const after = await findings(root, { agents: ALL });
    const stale = ({ found }) => found.filter((line) => line.startsWith("stale"));
    expect(stale(after)).toEqual(stale(before));
  });

  test("a finding in a rule is not repeated in its copies, unless a copy says more", async () => {
    const body = "# A\n\nOne line.\nTwo lines.\nThree lines.\nA hidden \u2060 character.\n";
    const root = repo({
      "lorewalk.config.json": config,
      ".cursor/rules/r.mdc": `---\nglobs: *.ts\n---\n${body}`,
      "x.ts": "",
    });
    await sync(root);
    expect((await findings(root)).found).toEqual(["invisible-text .cursor/rules/r.mdc"]);
    writeFileSync(join(root, ".cursor/rules/r.mdc"), "---\nglobs: *.ts\n---\nClean.\n");
    expect((await findings(root, { parity: true })).found).toEqual([
      "parity .claude/rules/r.md",
      "invisible-text .claude/rules/r.md",
    ]);
  });
});
