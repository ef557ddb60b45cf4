import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { git, link, repo, tempDir, testEnv } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { BIN, EXECUTABLE, lorewalk } from "./run.ts";

const LOCAL = ".claude/settings.local.json";

function setUp(files = {}) {
  const cwd = repo({ "src/a.ts": "", ...files });
  const run = (line) => lorewalk(line.split(" "), { cwd });
  const read = (file = LOCAL) => readFileSync(join(cwd, file), "utf8");
  return { cwd, run, read };
}

test("install shows its change, changes nothing the second time, and uninstall leaves no trace", () => {
  const { cwd, run, read } = setUp();
  expect(run("install claude --dry-run").stdout).toMatch(
    /^\+ +"PreToolUse": \[$[\s\S]*Would change/m,
  );
  expect(existsSync(join(cwd, ".claude"))).toBe(false);
  expect(run("install claude src --json").json).toMatchObject({
    path: join(cwd, LOCAL),
    changed: true,
  });
  const once = read();
  expect(run("settings --json").json.diagnostics).toEqual([]);
  expect([run("install claude --json").json.changed, read()]).toEqual([false, once]);
  expect(run("uninstall claude").stdout).toMatch(/^- +"PreToolUse"/m);
  expect(existsSync(join(cwd, ".claude"))).toBe(false);
  expect(run("uninstall claude --json").json.changed).toBe(false);
});

const MINE = {
  env: { A: "1" },
  hooks: { Stop: [{ hooks: [{ type: "command", command: "say done" }] }] },
};

test.for([
  ["tabs, CRLF and a BOM", `\ufeff${JSON.stringify(MINE, null, "\t").replaceAll("\n", "\r\n")}`],
  ["mixed line ends", '{\r\n  "a": 1,\n  "b": 2\r\n}\n'],
  ["nothing in them", "{}\n"],
  ["nothing, not even a line end", "{}"],
  ["one line", JSON.stringify(MINE)],
  ["a layout of its own", '{\n    "9": 12345678901234567890,\n    "1": [ "\\u00e9" ]\n}\n'],
])("settings with %s come back byte for byte", ([, text]) => {
  const { run, read } = setUp({ [LOCAL]: text });
  run("install claude");
  const parse = (json) => JSON.parse(json.replace("\ufeff", ""));
  const { hooks, ...others } = parse(text);
  expect(parse(read())).toMatchObject({ ...others, hooks: { Stop: [...(hooks?.Stop ?? []), {}] } });
  run("install claude --without guards");
  run("uninstall claude");
  expect(read()).toBe(text);
});

test.for(['{ // mine\n"a": 1 }', "[]", '{"hooks": []}', '{"hooks": {"Stop": 1}}'])(
  "%j is left alone",
  (text) => {
    const { run, read } = setUp({ [LOCAL]: text });
    const { status, stderr } = run("install claude");
    expect([status, read()]).toEqual([2, text]);
    expect(stderr).toContain("was left alone");
  },
);

test("a link leads no write out of the repository", () => {
  const outside = tempDir();
  const { status } = setUp({ ".claude": link(outside) }).run("install claude");
  expect([status, readdirSync(outside)]).toEqual([2, []]);
});

test("parts that are left out lose their events, and a second install replaces the first", () => {
  const { run, read } = setUp();
  run("install claude");
  run("install claude --without guards --without summary --command lorewalk");
  const { hooks } = JSON.parse(read());
  expect(Object.keys(hooks)).toEqual([
    "SessionStart",
    "UserPromptSubmit",
    "PostToolUse",
    "PostToolUseFailure",
    "Stop",
  ]);
  // The notes about a file still need these.
  expect(hooks.PostToolUse).toMatchObject([
    { matcher: "Read|Grep|Write|Edit|MultiEdit|NotebookEdit" },
  ]);
  const command = "lorewalk adapter claude --protocol 1 --without guards --without summary";
  expect(hooks.Stop).toMatchObject([{ hooks: [{ command }] }]);
});

test("from a worktree, it edits the file that every worktree reads", () => {
  const { cwd } = setUp();
  const side = join(tempDir(), "side");
  git(cwd, "worktree", "add", "-q", side);
  expect(lorewalk(["install", "claude", "--json"], { cwd: side }).json.path).toBe(join(cwd, LOCAL));
});

test.skipIf(process.platform === "win32")(
  "the hook runs from an awkward path, with no PATH",
  () => {
    const { cwd, read } = setUp({ "src/CLAUDE.md": "Use tabs." });
    const copy = join(tempDir(), "it's a $place");
    if (EXECUTABLE) cpSync(EXECUTABLE, join(copy, "lorewalk"));
    else cpSync(dirname(BIN), copy, { recursive: true });
    const [program, ...args] = EXECUTABLE
      ? [join(copy, "lorewalk")]
      : [process.execPath, join(copy, "bin.js")];
    const env = { ...testEnv(tempDir()), PATH: "" };
    spawnSync(program, [...args, "install", "claude"], { cwd, env });
    const { command } = JSON.parse(read()).hooks.SessionStart[0].hooks[0];
    const input = JSON.stringify({ hook_event_name: "SessionStart", cwd });
    expect(command).toContain("a $place");
    expect(spawnSync(command, { shell: true, cwd, env, input, encoding: "utf8" }).stdout).toContain(
      "Use tabs.",
    );
  },
);

test.for([
  [
    "gemini",
    ".gemini/settings.json",
    { mcpServers: { lorewalk: { command: "lorewalk", args: ["mcp"] } } },
  ],
  [
    "cursor",
    ".cursor/mcp.json",
    { mcpServers: { lorewalk: { command: "lorewalk", args: ["mcp"] } } },
  ],
  [
    "opencode",
    "opencode.json",
    { mcp: { lorewalk: { type: "local", command: ["lorewalk", "mcp"] } } },
  ],
])("%s gets the MCP server in %s", ([agent, file, added]) => {
  const { run, read } = setUp({ [file]: '{\n  "theme": "dark"\n}\n' });
  expect(run(`install ${agent}`).stderr).toContain("only on this machine");
  expect(run(`install ${agent} --command lorewalk`).stderr).toBe("");
  expect(JSON.parse(read(file))).toEqual({ theme: "dark", ...added });
  expect(run(`install ${agent} --command lorewalk --json`).json.changed).toBe(false);
  run(`uninstall ${agent}`);
  expect(read(file)).toBe('{\n  "theme": "dark"\n}\n');
});

test("for Codex it prints how, and a typo gets a suggestion", () => {
  const { cwd, run } = setUp();
  expect(run("install codex --command lorewalk").stdout).toContain(
    "codex mcp add lorewalk -- lorewalk mcp",
  );
  expect(run("install cluade").stderr).toContain('Did you mean "claude"?');
  expect(git(cwd, "status", "--porcelain")).toBe("");
});
