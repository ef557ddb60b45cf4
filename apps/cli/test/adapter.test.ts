import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { link, repo, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { command, lorewalk } from "./run.ts";

/** What the real Claude Code gave its hooks, with the repository at /c/repo. */
const { events } = JSON.parse(
  readFileSync(join(import.meta.dirname, "fixtures/claude-events.json"), "utf8"),
);

const guard = (point, match, rest = "action: block") =>
  `  - { point: ${JSON.stringify(point)}, match: ${JSON.stringify(match)}, ${rest} }\n`;
const hooksFile = (...hooks) => ({ "HOOKS.yaml": `version: 1\nhooks:\n${hooks.join("")}` });
const NO_RM = guard("turn:tool:pre", { tool: "exec", commandPattern: "^rm " });

function setUp(files = {}) {
  const [cwd, home] = [repo({ "src/a.txt": "", ...files }), tempDir()];
  const eventOf = (name) => {
    const inJson = (path) => JSON.stringify(path).slice(1, -1);
    return JSON.parse(
      JSON.stringify(events[name])
        .replaceAll("/c/repo", inJson(cwd))
        .replaceAll("/c/home", inJson(home)),
    );
  };
  const fire = (name, { flags = [], env = {}, ...fields } = {}) => {
    const input = JSON.stringify({ ...eventOf(name), ...fields });
    const result = lorewalk(["adapter", "claude", ...flags], {
      cwd,
      home,
      input,
      env: { CLAUDE_PROJECT_DIR: cwd, ...env },
    });
    expect(result.status).toBe(0);
    return { ...result.json.hookSpecificOutput, ...result.json };
  };
  const memory = (line, input) => lorewalk(["memory", ...line.split(" ")], { cwd, home, input });
  const say = (content) => {
    const { transcript_path: path } = eventOf("Stop");
    write(dirname(path), {
      [path.slice(dirname(path).length)]:
        `${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`,
    });
  };
  return { cwd, home, fire, memory, say };
}

test.for(Object.keys(events))("with nothing to say, %s gets an empty answer", (name) => {
  expect(setUp().fire(name)).toEqual({});
});

test("at start it sends what Claude has not loaded and would not refuse", () => {
  const outside = tree({ "far.md": "NO_unapproved", "linked.md": "NO_linked" });
  const { fire, memory } = setUp({
    "CLAUDE.md": "NO_root @shared.md",
    "shared.md": "NO_shared",
    "api/CLAUDE.md": `YES_api @../shared.md @more.md @${outside}/far.md`,
    "api/more.md": "YES_import",
    "api/.claude/rules/always.md": "YES_rule",
    "api/.claude/rules/sql.md": "---\npaths: '*.sql'\n---\nNO_scoped",
    "same/CLAUDE.md": link("../CLAUDE.md"),
    "out/CLAUDE.md": link(join(outside, "linked.md")),
    "old/CLAUDE.md": "NO_excluded",
    "secret/CLAUDE.md": "NO_denied",
    "web/AGENTS.md": "NO_fallback",
    ".claude/settings.json": JSON.stringify({
      claudeMdExcludes: ["**/old/**"],
      permissions: { deny: ["Read(secret/**)"] },
    }),
  });
  memory("add a", "YES_index");
  memory("state set task YES_state");
  const marks = (name, flags) => fire(name, { flags }).additionalContext.match(/(?:YES|NO)_\w+/g);
  expect(marks("SessionStart startup")).toEqual([
    "YES_state",
    "YES_api",
    "YES_import",
    "YES_rule",
    "YES_index",
  ]);
  expect(
    marks("SessionStart startup", ["--without", "instructions", "--without", "state"]),
  ).toEqual(["YES_index"]);
  expect(marks("SessionStart resume")).toEqual(["YES_state"]);
  expect(fire("SessionStart resume", { source: "fork" }).additionalContext).not.toContain(
    "YES_api",
  );
});

test.for([12, 260])(
  "of %i subfolders the nearest fit in 10,000 characters, and one line names others",
  (count) => {
    const files = Array.from({ length: count }, (_, i) => [
      `a/deep${i}/CLAUDE.md`,
      `Deep ${i} ${"😀".repeat(900)} END`,
    ]);
    const { cwd, fire, memory } = setUp({
      ...Object.fromEntries(files),
      "z/CLAUDE.md": "Nearest",
      "y/CLAUDE.md": "x".repeat(20_000),
    });
    memory(`state set task ${"s".repeat(9000)}`);
    write(cwd, { ".lorewalk/memory/MEMORY.md": `- ${"i".repeat(100)}\n`.repeat(150) });
    const text = fire("SessionStart startup").additionalContext;
    expect(text.length).toBeLessThanOrEqual(10_000);
    expect(text).toMatch(
      /- task: sss[\s\S]*===== z\/CLAUDE.md =====\nNearest\n\n===== a\/deep0[\s\S]*- iii/,
    );
    expect(text.match(/Deep \d/g)).toHaveLength(text.match(/ END/g).length);
    expect(text.match(/^Not included.*/gm)).toEqual([
      expect.stringMatching(/: y\/CLAUDE.md, a\/deep/),
    ]);
  },
);

test("a prompt gets notes within the limit, none twice, and again after compaction", () => {
  const { fire, memory, say } = setUp();
  for (const name of ["a", "b", "c"]) memory(`add ${name}`, `Deploy\n${"word ".repeat(2000)}`);
  const recalled = () => {
    const text = fire("UserPromptSubmit").additionalContext ?? "";
    expect(text.length).toBeLessThanOrEqual(10_000);
    return text.match(/(?<=^name: ).*/gm);
  };
  expect([recalled(), recalled(), recalled()]).toEqual([["a", "b"], ["c"], null]);
  say("Split the form");
  fire("PreCompact");
  expect(fire("SessionStart compact").additionalContext).toContain("Split the form");
  expect(recalled()).toEqual(["a", "b"]);
});

test("guards deny through JSON, by either name of a tool, wherever the agent has gone", () => {
  const { fire } = setUp(
    hooksFile(NO_RM, guard("turn:tool:pre", { tool: "Read", commandPattern: "a.txt" })),
  );
  const denial = { hookEventName: "PreToolUse", permissionDecision: "deny" };
  expect(fire("PreToolUse Bash", { cwd: tempDir() })).toMatchObject({
    ...denial,
    permissionDecisionReason: expect.stringContaining("(HOOKS.yaml:3)"),
  });
  expect(fire("PreToolUse Read")).toMatchObject(denial);
  expect(fire("PreToolUse Bash", { tool_input: { command: "ls" } })).toEqual({});
  expect(fire("PreToolUse Bash", { flags: ["--without", "guards"] })).toEqual({});
});

test("a subagent meets its own guards, and injected text reaches the model", () => {
  const inject = guard(["turn:pre", "subagent:pre"], {}, "action: inject_context, source: tip.md");
  const { fire } = setUp({
    ...hooksFile(guard("subagent:tool:pre", { isSubAgent: true }), inject),
    "tip.md": "A tip",
  });
  expect([fire("PreToolUse Bash"), fire("PreToolUse Bash subagent").permissionDecision]).toEqual([
    {},
    "deny",
  ]);
  for (const name of ["UserPromptSubmit", "SubagentStart"])
    expect(fire(name).additionalContext).toBe("A tip");
});

test("the end of a turn saves what the user said, even if the model fails, but not in a model call", () => {
  const { cwd, home, fire, say } = setUp();
  write(home, {
    ".config/lorewalk/config.json": JSON.stringify({ memory: { modelCommand: "exit 3" } }),
  });
  say("Remember that we use pnpm.");
  expect(fire("Stop", { env: { LOREWALK_MODEL_CALL: "1" } })).toEqual({});
  expect(existsSync(join(cwd, ".lorewalk"))).toBe(false);
  expect(fire("Stop")).toEqual({
    systemMessage: expect.stringMatching(/status 3.*\n.*remembered use-pnpm/),
  });
});

test("the end of a turn consolidates when that is due", () => {
  const { cwd, fire, memory } = setUp({
    "lorewalk.config.json": '{"memory": {"consolidateHours": 0, "consolidateSessions": 0}}',
  });
  memory("log Lunch");
  fire("Stop");
  expect(existsSync(join(cwd, ".lorewalk/memory/logs/folded"))).toBe(true);
});

test("a fault is shown to the user, and costs only its own part", () => {
  const { fire } = setUp({
    ".lorewalk": "a file",
    "api/CLAUDE.md": "A rule",
    "HOOKS.yaml": "hooks: [",
  });
  expect(fire("SessionStart startup")).toMatchObject({
    systemMessage: expect.stringContaining("is not a folder"),
    additionalContext: expect.stringContaining("A rule"),
  });
  expect(fire("PreToolUse Bash")).toEqual({ systemMessage: expect.stringContaining("HOOKS.yaml") });
});

test.for([
  ["junk", ["claude"], "\0{{"],
  ["no input", ["claude"], ""],
  ["no event name", ["claude"], "{}"],
  ["deep JSON", ["claude"], "[".repeat(100_000)],
  ["an unknown flag", ["claude", "--from-the-future"], "{}"],
  ["no agent", [], "{}"],
  ["a missing folder", ["claude"], '{"hook_event_name": "Stop", "cwd": "gone"}'],
])("on %s it exits 0 and tells the user", ([, args, input]) => {
  const { status, json } = lorewalk(["adapter", ...args], { cwd: tempDir(), input });
  expect([status, json]).toEqual([0, { systemMessage: expect.stringMatching(/^lorewalk: /) }]);
});

test.skipIf(process.platform === "win32")(
  "it still guards when its own folder has been deleted",
  () => {
    const { cwd } = setUp(hooksFile(NO_RM));
    const { status, stdout } = spawnSync(
      "/bin/sh",
      [
        "-c",
        'mkdir x && cd x && rmdir ../x && exec "$@"',
        "sh",
        ...command("adapter", "claude").flat(),
      ],
      {
        cwd,
        env: { PATH: process.env.PATH, CLAUDE_PROJECT_DIR: cwd },
        input: JSON.stringify({ ...events["PreToolUse Bash"], cwd: join(cwd, "x") }),
        encoding: "utf8",
      },
    );
    expect([status, JSON.parse(stdout).hookSpecificOutput?.permissionDecision]).toEqual([
      0,
      "deny",
    ]);
  },
);

test("a guard in a nested file denies too", () => {
  const { fire } = setUp({
    ...hooksFile(NO_RM.replace("^rm", "^mv")),
    "a/b/HOOKS.yaml": hooksFile(NO_RM)["HOOKS.yaml"],
  });
  expect(fire("PreToolUse Bash").permissionDecisionReason).toContain("(a/b/HOOKS.yaml:3)");
});
