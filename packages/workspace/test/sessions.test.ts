/* On logs that the real agents wrote: see tooling/recorders/record-logs.mjs. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { git, snapshot, write } from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import { scenes } from "./scenes.ts";

const loadedIn = ({ loaded }) =>
  loaded.map(({ path, when, inferred }) => `${when}${inferred ? "?" : ""} ${path}`);
const byPath = (rows, pick) => Object.fromEntries(rows.map((row) => [row.path, pick(row)]));

describe("sessions", () => {
  test("Claude Code: files, uses, what never came, and an edit before its instructions", async () => {
    const { sessions, top } = scenes(["claude-work", "claude-package"]);
    const before = snapshot(join(top, "home/.claude"));
    const result = await sessions();
    const work = result.sessions.find(({ directory }) => directory === ".");
    expect(work).toMatchObject({
      agent: "claude",
      version: "2.1.358",
      differences: [],
      skippedRows: 0,
    });
    expect(work.subagents.sort()).toEqual(["Explore", "critic"]);
    expect(loadedIn(work)).toEqual([
      "launch ../home/.claude/CLAUDE.md",
      "launch CLAUDE.md",
      "launch docs/style.md",
      "launch docs/tests.md",
      "on-read pkg/CLAUDE.md",
      "on-read .claude/rules/types.md",
      "on-read web/CLAUDE.md",
    ]);
    expect(
      byPath(result.files, ({ kind, sessions, uses }) => `${kind} ${sessions} ${uses}`),
    ).toEqual({
      "../home/.claude/CLAUDE.md": "instructions 2 0",
      "CLAUDE.md": "instructions 2 0",
      "pkg/CLAUDE.md": "instructions 2 0",
      "web/CLAUDE.md": "instructions 1 0",
      "docs/style.md": "import 1 0",
      "docs/tests.md": "import 1 0",
      ".claude/rules/types.md": "rule 2 0",
      ".claude/rules/sql.md": "rule 0 0",
      ".claude/skills/ship/SKILL.md": "skill 2 1",
      ".claude/skills/idle/SKILL.md": "skill 2 0",
      ".claude/commands/fix.md": "command 2 1",
      ".claude/agents/critic.md": "subagent 2 1",
    });
    expect(result).toMatchObject({
      starts: [{ directory: "." }, { directory: "pkg" }],
      neverUsed: [".claude/skills/idle/SKILL.md"],
      neverLoaded: [".claude/rules/sql.md"],
      edits: { total: 2, uninstructed: 1, missed: [{ path: "web/CLAUDE.md", edits: 1 }] },
      differences: [],
      diagnostics: [],
    });
    expect(snapshot(join(top, "home/.claude"))).toEqual(before);
  });

  test("an older version differs, and what is known of it says why", async () => {
    const { differences } = await scenes(["claude-work-older"]).sessions();
    expect(differences).toMatchObject([
      {
        path: "docs/tests.md",
        kind: "missing",
        version: "2.1.287",
        explanation: expect.stringContaining("punctuation"),
      },
    ]);
  });

  test("a difference that nothing explains is listed too", async () => {
    const without = (row) =>
      row.includes('"nested_memory"') && row.includes("types.md") ? "" : row;
    const { differences } = await scenes(["claude-package"], without).sessions();
    expect(differences).toEqual([
      expect.objectContaining({ path: ".claude/rules/types.md", kind: "missing" }),
    ]);
    expect(differences[0].explanation).toBeUndefined();
  });

  test.for([true, false])("later changes are no difference (committed: %s)", async (commits) => {
    const { sessions, change } = scenes(["claude-work", "codex-work", "gemini-work"]);
    const before = await sessions();
    const files = {
      "CLAUDE.md": "All new.\n@docs/new.md\n",
      "AGENTS.md": "All new.\n",
      "GEMINI.md": "All new.\n",
      "docs/new.md": "New.\n",
      ".claude/rules/all.md": "New.\n",
      ".claude/skills/new/SKILL.md": "---\ndescription: New.\n---\n",
    };
    change(files, { commits });
    const after = await sessions();
    expect(after.differences).toEqual([]);
    expect(after.sessions.map(loadedIn)).toEqual(before.sessions.map(loadedIn));
    expect(after.edits).toEqual(before.edits);
  });

  test("AGENTS.md arrives by a route of its own, and an empty launch is no fault", async () => {
    const { sessions } = await scenes(["claude-agents-md"]).sessions();
    expect(loadedIn(sessions[0])).toEqual(["launch AGENTS.md", "on-read pkg/AGENTS.md"]);
    expect(await scenes(["claude-bare"]).sessions()).toMatchObject({
      sessions: [{ loaded: [] }],
      diagnostics: [],
    });
  });

  test("Codex: its joined text is told apart, and a skill counts whether typed or read", async () => {
    const result = await scenes(["codex-work"]).sessions();
    expect(result.sessions).toMatchObject([
      { version: "0.177.3", differences: [], skippedRows: 0 },
    ]);
    expect(loadedIn(result.sessions[0])).toEqual([
      "launch ../home/.codex/AGENTS.md",
      "launch AGENTS.md",
    ]);
    expect(byPath(result.files, ({ uses }) => uses)).toMatchObject({
      ".agents/skills/typed/SKILL.md": 1,
      ".agents/skills/ship/SKILL.md": 1,
    });
    expect(result).toMatchObject({
      neverUsed: [".agents/skills/idle/SKILL.md"],
      neverLoaded: ["pkg/AGENTS.md", "web/AGENTS.md"],
      edits: { total: 1, missed: [{ path: "web/AGENTS.md" }] },
    });
  });

  test("Gemini CLI: repeated rows count once, and what it does not log is inferred", async () => {
    const result = await scenes(["gemini-work"]).sessions();
    expect(result.sessions).toMatchObject([{ version: null, differences: [], skippedRows: 0 }]);
    expect(loadedIn(result.sessions[0])).toEqual([
      "launch? ../home/.gemini/GEMINI.md",
      "launch GEMINI.md",
      "launch docs/style.md",
      "on-read pkg/GEMINI.md",
      "on-read docs/tests.md",
      "on-read web/GEMINI.md",
    ]);
    expect(byPath(result.files, ({ uses, inferred }) => [uses, inferred])).toMatchObject({
      ".gemini/skills/ship/SKILL.md": [1, 0],
      ".gemini/skills/idle/SKILL.md": [0, 1],
    });
    expect(result.edits).toMatchObject({ total: 2, uninstructed: 1 });
  });

  test("a worktree's sessions count under this checkout's paths", async () => {
    const inWorktree = (row) => row.replaceAll("{{root}}/repo", "{{root}}/other");
    const { root, top, sessions } = scenes(["codex-work"], inWorktree);
    expect((await sessions()).sessions).toEqual([]);
    git(root, "worktree", "add", "-q", join(top, "other"));
    const result = await sessions();
    expect(result).toMatchObject({
      sessions: [{ directory: "../other" }],
      starts: [{ directory: "." }],
      differences: [],
    });
    expect(result.files).toContainEqual(
      expect.objectContaining({ path: "AGENTS.md", sessions: 1 }),
    );
  });

  test("a nested repository's log is read no further than its head", async () => {
    const { root, log, sessions } = scenes(["claude-package"]);
    appendFileSync(log, "not JSON\n".repeat(500));
    git(join(root, "pkg"), "init", "-q");
    expect(await sessions()).toMatchObject({ sessions: [], skippedRows: 0, diagnostics: [] });
  });

  test("a log from another machine is taken to be of this repository, which is said", async () => {
    const { log, sessions } = scenes(["claude-package"], (row) =>
      row.replaceAll("{{root}}", "/elsewhere"),
    );
    expect(await sessions({ logs: [log] })).toMatchObject({
      sessions: [{ directory: "/elsewhere/repo/pkg", differences: [] }],
      starts: [{ directory: "pkg" }],
      diagnostics: [{ rule: "log-elsewhere" }],
    });
  });

  test("since and agents choose, and refuse what they cannot take", async () => {
    const { sessions } = scenes(["claude-bare", "codex-work"]);
    const count = async (options) => (await sessions(options)).sessions.length;
    expect([
      await count({ since: "2d" }),
      await count({ since: "2025-01-16" }),
      await count({ agents: ["codex"] }),
    ]).toEqual([2, 0, 1]);
    await expect(sessions({ since: "soon" })).rejects.toThrow("30d");
    await expect(sessions({ agents: ["cursor"] })).rejects.toThrow("are not read");
  });
});

describe("a damaged log", () => {
  test("a setting's text among the launch's files is no damage", async () => {
    const labelled = (row) => row.replace("{{root}}/home/.claude/CLAUDE.md", "<managed-settings>");
    const result = await scenes(["claude-package"], labelled).sessions();
    expect(result).toMatchObject({ skippedRows: 0, diagnostics: [] });
  });

  test("unknown rows are counted, and a torn last line is not", async () => {
    const { log, sessions } = scenes(["claude-package"]);
    const whole = await sessions();
    appendFileSync(
      log,
      '{"type":"novel"}\nSECRET\n[1]\n\n{"type":"user","message":{"content":"SECR',
    );
    expect(await sessions()).toMatchObject({ files: whole.files, skippedRows: 3, diagnostics: [] });
  });

  test.for(["a BOM", "CRLF", "UTF-16"])("%s changes nothing", async (form) => {
    const { log, sessions } = scenes(["claude-package"]);
    const [whole, text] = [await sessions(), readFileSync(log, "utf8")];
    const forms = {
      "a BOM": `\ufeff${text}`,
      CRLF: text.replaceAll("\n", "\r\n"),
      "UTF-16": Buffer.from(`\ufeff${text}`, "utf16le"),
    };
    writeFileSync(log, forms[form]);
    expect(await sessions()).toEqual(whole);
  });

  test.for([
    ["prose", "SECRET words\nand more\n"],
    ["another form", '{"kind":"SECRET"}\n'],
    ["binary", Buffer.from([0, 1, 2, 0, 0, 255, 0, 3])],
  ])("%s gets a diagnostic, and the other logs are read", async ([, content]) => {
    const { log, sessions } = scenes(["claude-package"]);
    write(dirname(log), { "bad.jsonl": content });
    const named = { logs: [log, join(dirname(log), "bad.jsonl")] };
    for (const result of [await sessions(), await sessions(named)])
      expect(result).toMatchObject({
        sessions: [{ agent: "claude" }],
        diagnostics: [{ rule: "log-unreadable" }],
      });
  });

  test("one with no record of the launch is not taken for nothing loaded", async () => {
    const renamed = (row) => row.replace('"type":"instructions"', '"type":"guidance"');
    const { sessions, why } = scenes(["claude-package"], renamed);
    const result = await sessions();
    expect(loadedIn(result.sessions[0])).toContain("launch? CLAUDE.md");
    expect(result).toMatchObject({ differences: [], diagnostics: [{ rule: "log-incomplete" }] });
    expect(await why("CLAUDE.md")).toMatchObject({
      loaded: "launch",
      observed: expect.stringContaining("cannot show"),
    });
  });
});

describe("why --session", () => {
  test.for([
    ["claude-work", "CLAUDE.md:3", "launch", undefined, "arrived at launch"],
    ["claude-work", "CLAUDE.md:5", "never", "stripped", "HTML comment"],
    ["claude-work", "pkg/CLAUDE.md", "on-read", undefined, "on a read, at 2025-01-15"],
    ["claude-work", ".claude/rules/sql.md", "never", "conditional", "No file that it read"],
    ["claude-work", ".claude/skills/ship/SKILL.md:5", "on-read", undefined, "used once"],
    ["claude-work", ".claude/skills/idle/SKILL.md:3", "launch", undefined, "never used"],
    ["claude-work", ".claude/skills/idle/SKILL.md:5", "never", "on-request", "body"],
    ["claude-work-older", "docs/tests.md", "never", "version", "punctuation"],
    ["claude-package", "web/CLAUDE.md", "never", "not-read", "start folder"],
    ["claude-package", "docs/style.md", "never", "import-outside", "start folder"],
    ["claude-compact", "pkg/CLAUDE.md", "on-read", "compaction", "not sent again"],
    ["claude-compact", "CLAUDE.md", "launch", undefined, "arrived at launch"],
    ["codex-work", "web/AGENTS.md", "never", "not-read", "below the start folder"],
    ["codex-work", "web/x.ts", "never", "not-instructions", "web/AGENTS.md did not arrive"],
    ["codex-cut", "pkg/AGENTS.md:2", "launch", undefined, "arrived at launch"],
    ["codex-cut", "pkg/AGENTS.md:3", "never", "cap", "cuts the file"],
    ["gemini-work", "docs/tests.md:1", "on-read", undefined, "on a read"],
  ])("%s: %s", async ([scene, asked, loaded, cause, says]) => {
    const verdict = await scenes([scene]).why(asked);
    expect([verdict.loaded, verdict.cause, verdict.reason]).toEqual([
      loaded,
      cause,
      expect.stringContaining(says),
    ]);
  });

  test("sub-agents: one ran without the file, and what one reads stays with it", async () => {
    const unread = (row) =>
      row.includes('"isSidechain":false') && /nested_memory|pkg\/a\.ts/.test(row) ? "" : row;
    const { why } = scenes(["claude-work"], unread);
    expect(await why("CLAUDE.md")).toMatchObject({
      loaded: "launch",
      subagentsWithout: ["Explore"],
    });
    expect(await why("CLAUDE.md", { subagent: "Explore" })).toMatchObject({
      loaded: "never",
      cause: "subagent",
    });
    expect(await why("pkg/CLAUDE.md")).toMatchObject({ loaded: "never", cause: "subagent" });
  });

  test.for([true, false])(
    "what was written later is said to be (committed: %s)",
    async (commits) => {
      const { why, change } = scenes(["claude-work"]);
      change(
        {
          "CLAUDE.md": "Sign each commit.\n@web/notes.md\n",
          "web/notes.md": "N\n",
          ".claude/rules/new.md": "New.\n",
        },
        { commits },
      );
      for (const asked of [
        "CLAUDE.md:1",
        { text: "sign each commit" },
        ".claude/rules/new.md",
        "web/notes.md",
      ])
        expect(await why(asked), JSON.stringify(asked)).toMatchObject({
          loaded: "never",
          cause: "written-later",
        });
      // It has been taken out since, but the log has it.
      expect(await why({ text: "never push to main" })).toMatchObject({ loaded: "launch" });
    },
  );

  test("a session is named by its log, or the start of its id", async () => {
    const { why, sessions, log } = scenes(["claude-package", "gemini-work"]);
    const { id } = (await sessions({ agents: ["gemini"] })).sessions[0];
    expect((await why("GEMINI.md", { session: id.slice(0, 8) })).agent).toBe("gemini");
    expect((await why("CLAUDE.md", { session: log })).agent).toBe("claude");
    await expect(why("CLAUDE.md", { session: "nosuch" })).rejects.toThrow("No session");
  });
});
