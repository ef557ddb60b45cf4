import { readFileSync } from "node:fs";
import { join } from "node:path";
import { git, repo, tempDir, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { lorewalk } from "./run.ts";

const fixture = (name) =>
  readFileSync(join(import.meta.dirname, `fixtures/hook-events/${name}.json`), "utf8");
const { files: FILES } = JSON.parse(fixture("repository"));
const AGENTS = ["claude", "gemini", "copilot", "codex", "opencode"];

function setUp(files = FILES) {
  const [cwd, home] = [repo(files), tempDir()];
  const run = (line, more) => lorewalk(line.split(" "), { cwd, home, ...more });
  const ask = (agent, event, env) => {
    const input = typeof event === "string" ? event : JSON.stringify({ cwd, ...event });
    const { status, stdout } = run(`adapter ${agent}`, { input, env });
    expect(status).toBe(0);
    return stdout;
  };
  return { cwd, home, run, ask };
}

const pre = (tool_name, tool_input) => ({ hook_event_name: "PreToolUse", tool_name, tool_input });
const hooksFile = (...hooks) =>
  `version: 1\nhooks:\n${hooks.map((hook) => `  - ${JSON.stringify({ point: "turn:tool:pre", action: "block", ...hook })}\n`).join("")}`;

test.for(AGENTS)("the events of the real %s get the answers that it obeyed", (agent) => {
  const { cwd, home, run, ask } = setUp();
  run("hooks allow");
  const inJson = (path) => JSON.stringify(path).slice(1, -1);
  const recorded = JSON.parse(
    fixture(agent).replaceAll("{{repo}}", inJson(cwd)).replaceAll("{{home}}", inJson(home)),
  );
  const answers = recorded.map(({ event }) => ask(agent, event));
  expect(answers.map((text) => JSON.parse(text))).toEqual(recorded.map(({ answer }) => answer));
  expect(answers.join()).toMatch(/Use trash.*gen\/new.ts.*integer cents/s);
  const audit = readFileSync(join(cwd, "audit.jsonl"), "utf8");
  expect(audit).toMatch(/turn:tool:post.*gone.txt/);
});

const PATCH = "*** Begin Patch\n*** Update File: a.ts\n*** Move to: gen/a.ts\n*** End Patch";

test.for([
  ["claude", pre("Monitor", { command: "rm -r data" })],
  ["claude", pre("NotebookEdit", { notebook_path: "gen/a.ipynb" })],
  ["gemini", { ...pre("replace", { file_path: "gen/old.ts" }), hook_event_name: "BeforeTool" }],
  ["gemini", { ...pre("replace", { file_path: "old.ts" }), hook_event_name: "BeforeTool" }],
  ["copilot", { toolName: "bash", toolArgs: '{"command": "rm -r data"}' }],
  ["copilot", { toolName: "apply_patch", toolArgs: PATCH }],
  ["copilot", pre("Bash", { command: "rm -r data" })],
  [
    "opencode",
    { ...pre("apply_patch", { patchText: PATCH }), hook_event_name: "tool.execute.before" },
  ],
])("%s is denied %j", ([agent, event]) => {
  expect(setUp().ask(agent, event)).toMatch(/"deny".*HOOKS.yaml:[49]\b/);
});

test("an event that cannot be read is denied where a guard might apply, and only there", () => {
  const nested = (depth, tool) =>
    `{"hook_event_name":"PreToolUse","tool_name":"${tool}","tool_input":{"q":${"[".repeat(depth)}${"]".repeat(depth)}}}`;
  const unreadable = [
    "",
    '{"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_in',
    nested(100_000, "Bash"),
    pre("Bash", "rm -r data"),
    pre("Bash", { command: { line: "rm -r data" } }),
    pre(undefined, { command: "rm -r data" }),
  ];
  const [guarded, bare] = [setUp(), setUp({ "HOOKS.yaml": hooksFile({ action: "log" }) })];
  for (const event of unreadable) {
    expect(guarded.ask("claude", event)).toContain('"deny"');
    expect(bare.ask("claude", event)).not.toContain('"deny"');
  }
  for (const event of [
    nested(100, "Bash"),
    nested(100_000, "Glob"),
    '{"hook_event_name": "Stop", "',
  ]) {
    expect(guarded.ask("claude", event)).not.toContain('"deny"');
  }
  for (const agent of AGENTS) expect(guarded.ask(agent, "{")).toContain('"deny"');
});

test("guards hold past an invalid root file, in a model call, and when the start folder is gone", () => {
  const { cwd, ask } = setUp({ "HOOKS.yaml": "hooks: [", "a/HOOKS.yaml": hooksFile({}) });
  const event = pre("Write", { file_path: join(cwd, "a.ts") });
  const gone = join(tempDir(), "gone");
  expect(ask("claude", event)).toMatch(/systemMessage.*HOOKS.yaml.*"deny"/);
  expect(ask("claude", event, { LOREWALK_MODEL_CALL: "1" })).toContain('"deny"');
  expect(ask("claude", { ...event, cwd: gone }, { CLAUDE_PROJECT_DIR: gone })).toContain('"deny"');
});

test("a worktree obeys its own files, with the main checkout's approval", () => {
  const script = { action: "exec_script", script: "exit 1", match: { tool: "exec" } };
  const { cwd, run, ask } = setUp({ "HOOKS.yaml": hooksFile(script) });
  run("hooks allow");
  const side = join(cwd, ".claude/worktrees/side");
  git(cwd, "worktree", "add", "-q", side);
  const inSide = () =>
    ask("claude", { ...pre("Bash", { command: "ls" }), cwd: side }, { CLAUDE_PROJECT_DIR: cwd });
  expect(inSide()).toContain('"deny"');
  write(side, { "HOOKS.yaml": "version: 1\nhooks: []\n" });
  expect(inSide()).toBe("{}\n");
});

test("Copilot's call of Claude Code's hooks is left to its own, once it has them", () => {
  const { cwd, run, ask } = setUp();
  const event = pre("Bash", { command: "rm a" });
  const fromCopilot = (more) => ask("claude", { ...event, ...more }, { COPILOT_PROJECT_DIR: cwd });
  expect(fromCopilot({ timestamp: "2026-01-01" })).toContain('"deny"');
  run("install copilot --with guards");
  expect(fromCopilot({ timestamp: "2026-01-01" })).toBe("{}\n");
  // A Claude Code that was started from Copilot's shell.
  expect(fromCopilot({})).toContain('"deny"');
});

const SECRET = {
  "HOOKS.yaml": hooksFile({ match: { tool: "read", paths: ["config/prod.env"] } }),
  "config/prod.env": "KEY=1\n",
  "src/a.ts": "let a;\n",
};

test.for([
  ["claude", "PreToolUse", "Grep", { pattern: "KEY", output_mode: "content" }, { pattern: "KEY" }],
  ["claude", "PreToolUse", "Bash", { command: "cd config && cat *.env" }, { command: "ls config" }],
  [
    "gemini",
    "BeforeTool",
    "grep_search",
    { pattern: "KEY", dir_path: "config" },
    { pattern: "KEY", include_pattern: "*.ts" },
  ],
  ["gemini", "BeforeTool", "read_many_files", { include: ["**/*.env"] }, { include: ["**/*.ts"] }],
  ["gemini", "BeforeTool", "read_many_files", { include: ["config"] }, { include: ["src"] }],
  ["opencode", "tool.execute.before", "grep", { pattern: "K.Y" }, { pattern: "let" }],
])(
  "in %s, a read guard sees what prints the file (%s, %s)",
  ([agent, hook_event_name, tool, prints, passes]) => {
    const { ask } = setUp(SECRET);
    expect(ask(agent, { ...pre(tool, prints), hook_event_name })).toContain('"deny"');
    expect(ask(agent, { ...pre(tool, passes), hook_event_name })).not.toContain('"deny"');
  },
);

test("Cursor is answered in its own dialect, and by one of its two hooks files", () => {
  const { cwd, run, ask } = setUp();
  run("hooks allow");
  const event = (command) => ({
    hook_event_name: "preToolUse",
    workspace_roots: [cwd],
    tool_name: "Shell",
    tool_input: { command },
  });
  expect(JSON.parse(ask("claude", event("ls; rm a")))).toMatchObject({
    permission: "deny",
    agent_message: expect.stringContaining("Use trash"),
  });
  expect(ask("claude", event("ls"))).toBe("{}\n");
  run("install cursor --with guards --command lorewalk");
  const { version, hooks } = JSON.parse(readFileSync(join(cwd, ".cursor/hooks.json"), "utf8"));
  expect([version, hooks.preToolUse[0].command]).toEqual([
    1,
    expect.stringContaining("lorewalk adapter cursor"),
  ]);
  expect(ask("claude", event("rm a"))).toBe("{}\n");
  expect(ask("cursor", event("rm a"))).toContain('"permission":"deny"');
  // Cursor refuses a file with no version, and then only Claude Code's hooks are left to answer.
  write(cwd, { ".cursor/hooks.json": JSON.stringify({ hooks }) });
  expect(ask("claude", event("rm a"))).toContain('"deny"');
  expect(reasons({ run }, "cursor")[0]).toContain("refuses");
});

test("VS Code is answered by its own names for tools, and once", () => {
  const { run, ask } = setUp();
  run("hooks allow");
  const event = (...call) => ({ ...pre(...call), timestamp: "2026-01-01" });
  const remove = event("run_in_terminal", { command: "rm a" });
  const edits = event("multi_replace_string_in_file", { replacements: [{ filePath: "gen/a.ts" }] });
  for (const agent of ["copilot", "claude"]) {
    expect(JSON.parse(ask(agent, remove)).hookSpecificOutput.permissionDecision).toBe("deny");
  }
  expect(ask("copilot", edits)).toContain('"deny"');
  expect(ask("copilot", event("create_file", { filePath: "src/a.ts" }))).toBe("{}\n");
  run("install copilot --with guards");
  expect(["copilot", "claude"].map((agent) => ask(agent, remove).includes("deny"))).toEqual([
    true,
    false,
  ]);
});

test("a note about a file arrives once for each session and sub-agent", () => {
  const { ask } = setUp();
  const touch = (file_path, more) =>
    ask("claude", {
      ...pre("Edit", { file_path }),
      hook_event_name: "PostToolUse",
      session_id: "s",
      ...more,
    }).includes("integer cents");
  const calls = [["gen/a.ts"], ["pay/a.ts"], ["pay/b.ts"], ["pay/a.ts", { agent_id: "x" }]];
  expect(calls.map((call) => touch(...call))).toEqual([false, true, false, true]);
});

/** Why each hook is not live in `agent`, or true. */
function reasons({ run }, agent, dir = ".") {
  const { guards } = run(`doctor ${dir} --json`).json.agents.find((each) => each.agent === agent);
  return guards.map(({ live, reason }) => live || reason);
}

const like = (...parts) =>
  parts.map((part) => (part === true ? true : expect.stringContaining(part)));

test("doctor says why a hook is not live", () => {
  const context = setUp({
    "HOOKS.yaml": hooksFile(
      { match: { tool: ["exec", "mcp__db__run"] } },
      { enabled: false },
      { action: "exec_script", script: "exit 1" },
      { match: { commandPattern: "(" } },
      { point: "turn:post" },
      { match: { tool: "Bash" } },
      { point: "subagent:tool:pre" },
    ),
    "a/HOOKS.yaml": "hooks: [",
  });
  for (const agent of ["claude", "gemini"]) context.run(`install ${agent} --with guards`);
  const anywhere = [true, "enabled", "hooks allow", "regular expression", "stops no tool call"];
  expect(reasons(context, "claude")).toEqual(like(...anywhere, true, true, "No hook of this file"));
  expect(reasons(context, "gemini")).toEqual(
    like(...anywhere, 'Write "exec"', "never fires", "No hook"),
  );
  context.run("hooks allow");
  expect(reasons(context, "claude")[2]).toBe(true);
  const { stdout } = context.run("doctor");
  expect(stdout).toContain("Claude Code: 4 of 8 hooks live");
  expect(stdout).not.toMatch(/^.{81}/m);
});

test("doctor says why an agent runs no hook", () => {
  const context = setUp({ "HOOKS.yaml": hooksFile({ match: { tool: "write" } }), "src/a": "" });
  const { cwd, home, run } = context;
  const why = (agent, dir) => reasons(context, agent, dir)[0];
  run("install gemini");
  run("install claude --without guards");
  expect(["claude", "gemini", "cursor"].map((agent) => why(agent))).toEqual(
    like("install claude.", "--with guards", "--with guards"),
  );
  for (const agent of AGENTS) run(`install ${agent} --with guards`);
  expect(AGENTS.map((agent) => why(agent))).toEqual(like(true, true, true, "trust", true));
  expect([why("gemini", "src"), why("claude", "src")]).toEqual(like("--scope user", true));

  // Codex 0.177.3 ran this hook with this record.
  const hook = { type: "command", command: "lorewalk adapter codex --protocol 1", timeout: 120 };
  write(cwd, {
    ".codex/hooks.json": JSON.stringify({ hooks: { PreToolUse: [{ hooks: [hook] }] } }),
  });
  const key = JSON.stringify(`${join(cwd, ".codex/hooks.json")}:pre_tool_use:0:0`);
  write(home, {
    ".codex/config.toml": `[hooks.state.${key}]\ntrusted_hash = "sha256:3afcb08deb09eab982e740b5ab5860c54c263fb55d49a1675db0373982bdc554"\n`,
  });
  expect(why("codex")).toBe(true);

  const local = join(cwd, ".claude/settings.local.json");
  write(cwd, {
    ".claude/settings.local.json": readFileSync(local, "utf8").replaceAll('"*"', '"Bash"'),
  });
  expect(why("claude")).toContain("leaves out Write");
  write(cwd, { ".claude/settings.json": '{"disableAllHooks": true}' });
  write(home, { ".gemini/settings.json": '{"hooksConfig": {"enabled": false}}' });
  run(`install copilot --with guards --command ${join(home, "gone")}`);
  expect(["claude", "gemini", "copilot"].map((agent) => why(agent))).toEqual(
    like("hooks off", "hooks off", "does not exist"),
  );
});

test("install all connects the agents in use, and doctor --check holds them to every guard", () => {
  const context = setUp({ "HOOKS.yaml": hooksFile({}), "CLAUDE.md": "a", "GEMINI.md": "a" });
  const { cwd, home, run } = context;
  expect(run("doctor --check").status).toBe(1);
  const { agents } = run("install all --command lorewalk --json").json;
  expect(agents.map(({ agent }) => agent)).toEqual(["claude", "gemini"]);
  expect(run("doctor --check").status).toBe(0);

  const unshared = () =>
    run("doctor --json")
      .json.agents.slice(0, 2)
      .map((agent) => agent.unshared);
  expect(unshared()).toEqual(like("is only yours", "git does not track"));
  git(cwd, "add", ".gemini");
  expect(unshared()[1]).toBeUndefined();

  const { hooks } = JSON.parse(readFileSync(join(cwd, ".gemini/settings.json"), "utf8"));
  const [{ name, command }] = hooks.BeforeTool[0].hooks;
  write(home, {
    ".gemini/settings.json": JSON.stringify({ hooksConfig: { disabled: [name ?? command] } }),
  });
  expect(reasons(context, "gemini")).toEqual(like("hooksConfig.disabled"));
  expect([run("doctor").status, run("doctor --check").status]).toEqual([0, 1]);
});

test("VS Code is connected and judged through Copilot CLI's file", () => {
  const context = setUp({ "HOOKS.yaml": hooksFile({}), ".github/prompts/a.prompt.md": "a" });
  const { cwd, run } = context;
  expect(reasons(context, "vscode")).toEqual(like("install copilot --with guards"));
  run("install all");
  expect(run("doctor --check").status).toBe(0);
  write(cwd, { ".vscode/settings.json": '// Ours\n{"chat.useHooks": false}' });
  expect(reasons(context, "vscode")).toEqual(like(".vscode/settings.json switches"));
});
