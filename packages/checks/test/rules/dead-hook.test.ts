import { expect, test } from "vitest";
import { check, problems, testRule } from "../check.ts";
import { hook, inSettings, json, skill } from "../trees.ts";

test.for([
  "Bash(git commit*)",
  "Bash(*)",
  "bash",
  "Edit Bash",
  "bas.*",
  "*.ts",
  'tool == "Bash"',
  "Bash:git",
  "MultiEdit",
  "mcp__memory",
])("the matcher %s never fires", (matcher) =>
  expect(problems(hook({}, matcher))).toEqual(inSettings("dead-hook")),
);

test.for([
  "",
  "*",
  "Edit, Bash",
  "Edit|MultiEdit",
  "Bash(.*)",
  "Bash*",
  "^Bash$",
  "Write|Bash(git *)",
  "Task",
  "mcp__memory__.*",
  "mcp__memory__get",
  "NewerTool",
])("the matcher %s can fire", (matcher) => expect(problems(hook({}, matcher))).toEqual([]));

test.for([
  [{ if: "Bash(git *)" }, undefined, "Stop"],
  [{ if: "Bash(git *" }, undefined, "PreToolUse"],
  [{ if: "Bash(git *)|Bash(ls)" }, undefined, "PreToolUse"],
  [{ if: "Bash(git *)" }, "Write", "PreToolUse"],
  [{ command: " " }, undefined, "PreToolUse"],
  [{ command: "npm test", args: [] }, undefined, "PreToolUse"],
  [{}, "Startup", "SessionStart"],
] as const)("%j with matcher %s does nothing on %s", ([handler, matcher, event]) => {
  expect(problems(hook(handler, matcher, event))).toEqual(inSettings("dead-hook"));
});

test("a script must be executable if it is run by itself", () => {
  const spec = { ...hook({ command: '"$CLAUDE_PROJECT_DIR"/g.sh' }), "g.sh": "exit 2" };
  expect(check(spec, { isExecutable: () => false })).toMatchObject([{ rule: "dead-hook" }]);
  expect(check(spec, { isExecutable: () => true })).toEqual([]);
});

test.for([
  ["sh tools/g.sh", "PreToolUse", 1],
  ["sh tools/g.sh", "SessionStart", 0],
  ['cd "$CLAUDE_PROJECT_DIR" && sh tools/g.sh', "PreToolUse", 0],
  ['sh "$(git rev-parse --show-toplevel)/tools/g.sh"', "PreToolUse", 0],
] as const)("%s on %s is lost after a cd: %i", ([command, event, count]) => {
  const findings = problems({
    ...hook({ command }, undefined, event),
    "tools/g.sh": "exit 2",
  });
  expect(findings).toEqual(count ? inSettings("dead-hook") : []);
});

test.for([
  [{ command: "python3 -B $CLAUDE_PROJECT_DIR/tools/g.py" }, "tools/g.py"],
  [{ command: "cd $CLAUDE_PROJECT_DIR/tools && A=1 ./g.sh" }, "tools/g.sh"],
  [{ command: "jq -r .a | uv run --with x $CLAUDE_PROJECT_DIR/g.py 2>&1" }, "g.py"],
  [{ command: '"$CLAUDE_PROJECT_DIR/dev tools/g.sh"' }, "dev tools/g.sh"],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code fills it in
  [{ command: "node", args: ["${CLAUDE_PROJECT_DIR}/g.mjs"] }, "g.mjs"],
  [{ command: "[ -x tools/g.sh ] && tools/g.sh" }, undefined],
  [{ command: "node -e 'require(\"./a.js\")'" }, undefined],
] as const)("the missing script of %j", ([handler, script]) => {
  expect(check(hook(handler)).map(({ subject }) => subject)).toEqual(script ? [script] : []);
});

const grouped = (event: string, more: object) =>
  json({ hooks: { [event]: [{ hooks: [{ type: "command", command: "true", ...more }] }] } });

testRule("dead-hook", {
  valid: [
    {
      name: "a time limit in milliseconds",
      files: { ".gemini/settings.json": grouped("BeforeTool", { timeout: 5000 }) },
    },
  ],
  invalid: [
    {
      name: "a time limit in seconds, for Gemini CLI",
      files: { ".gemini/settings.json": grouped("BeforeTool", { timeout: 5 }) },
      findings: [{ path: ".gemini/settings.json", says: "write 5000" }],
    },
    {
      name: "a misspelt event of Codex",
      files: { ".codex/hooks.json": grouped("preToolUse", {}) },
      findings: [{ path: ".codex/hooks.json", says: 'Write "PreToolUse"' }],
    },
    {
      name: "Claude Code's variable in Codex",
      files: {
        ".codex/hooks.json": grouped("Stop", { command: "$CLAUDE_PROJECT_DIR/a.sh" }),
        "a.sh": "",
      },
      findings: [{ path: ".codex/hooks.json", says: "is empty here" }],
    },
    {
      name: "a hook of Codex that is in no group",
      files: { ".codex/hooks.json": json({ hooks: { Stop: [{ command: "true" }] } }) },
      findings: [{ path: ".codex/hooks.json", says: "no group" }],
    },
    {
      name: "Copilot's event outside hooks",
      files: { ".github/hooks/a.json": json({ version: 1, sessionStart: [] }) },
      findings: [{ path: ".github/hooks/a.json", says: "Move it" }],
    },
    {
      name: "a skill's own hook",
      files: {
        ".claude/skills/a/SKILL.md": skill(
          "a",
          'A\nhooks:\n  PreToolUse:\n    - {matcher: "Bash(git *)", hooks: [{type: command, command: "true"}]}',
        ),
      },
      findings: [{ path: ".claude/skills/a/SKILL.md", says: "Bash(git *)" }],
    },
  ],
});
