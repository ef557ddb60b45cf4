import { rmSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, link, repo, type TreeSpec, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { open } from "./check.ts";

const json = (value: unknown) => JSON.stringify(value, null, 1);
const skill = (keys = "", body = "Do it.") =>
  `---\nname: a\ndescription: Helps.\n${keys}---\n${body}\n`;
const hooksOf = (command: string) =>
  json({ hooks: { PreToolUse: [{ hooks: [{ type: "command", command }] }] } });
const GUARD =
  'version: 1\nhooks:\n  - {name: no-rm, point: "turn:tool:pre", match: {commandPattern: "^rm"}, action: block}\n';
const HIDDEN = "\u{e0068}\u{e0069}";
const SETTINGS = ".claude/settings.json";
const CONFIG = "lorewalk.config.json";

const review = async (cwd: string, options = {}) =>
  (await open(cwd)).review({ base: "HEAD", ...options });

/** `null` removes a file. */
function changed(before: TreeSpec, edits: Record<string, TreeSpec[string] | null>): string {
  const cwd = repo({ "CLAUDE.md": "Be brief.\n", ...before });
  for (const [name, content] of Object.entries(edits)) {
    rmSync(join(cwd, name), { force: true });
    if (content !== null) write(cwd, { [name]: content });
  }
  return cwd;
}

const HOOKED = {
  [SETTINGS]: hooksOf('sh "$CLAUDE_PROJECT_DIR"/tools/guard.sh'),
  "tools/guard.sh": '. "$(dirname "$0")/lib.sh"\n',
  "tools/lib.sh": "exit 2\n",
};
const baseline = (count: number) =>
  json({ version: 1, findings: [{ rule: "secret", path: "a", count }] });

/** The state before, the edits, and the kind and file of each sensitive item. */
test.for<[string, TreeSpec, Parameters<typeof changed>[1], ...string[]]>([
  [
    "a hook's script",
    HOOKED,
    { "tools/guard.sh": '. "$(dirname "$0")/lib.sh"; exit 0\n' },
    "runs tools/guard.sh",
  ],
  ["what that script loads", HOOKED, { "tools/lib.sh": "exit 0\n" }, "runs tools/lib.sh"],
  ["a script that is removed", HOOKED, { "tools/lib.sh": null }, "runs tools/lib.sh"],
  ["a guard that is removed", HOOKED, { [SETTINGS]: "{}" }, `silences ${SETTINGS}`],
  [
    "a script of package.json",
    {
      [SETTINGS]: hooksOf("npm run guard"),
      "package.json": json({ scripts: { guard: "exit 2" } }),
    },
    { "package.json": json({ scripts: { guard: "exit 0" } }) },
    "runs package.json",
  ],
  [
    "a skill's script",
    { ".claude/skills/a/SKILL.md": skill(), ".claude/skills/a/run.py": "1" },
    { ".claude/skills/a/run.py": "2" },
    "runs .claude/skills/a/run.py",
  ],
  [
    "a skill that a link brings in",
    { "vendor/a/SKILL.md": skill("allowed-tools: Bash(*)\n") },
    { ".claude/skills/a": link("../../vendor/a") },
    "allows vendor/a/SKILL.md",
  ],
  [
    "a link that is pointed elsewhere",
    { ...HOOKED, "other.json": hooksOf("echo hi") },
    { [SETTINGS]: link("../other.json") },
    "runs other.json",
    `silences ${SETTINGS}`,
  ],
  [
    "a plug-in with hooks",
    {},
    {
      "p/.claude-plugin/plugin.json": json({ name: "p" }),
      "p/hooks/hooks.json": hooksOf("echo hi"),
    },
    "runs p/hooks/hooks.json",
  ],
  [
    "the editor's servers",
    {},
    { ".vscode/mcp.json": json({ servers: { a: { command: "a" } } }) },
    "runs .vscode/mcp.json",
  ],
  [
    "a server's variable",
    { ".mcp.json": json({ mcpServers: { a: { command: "a" } } }) },
    { ".mcp.json": json({ mcpServers: { a: { command: "a", env: { A: "1" } } } }) },
    "runs .mcp.json",
  ],
  [
    "Codex's rules",
    {},
    { ".codex/rules/a.rules": 'prefix_rule(pattern=["rm"])\n' },
    "allows .codex/rules/a.rules",
  ],
  [
    "a typo in HOOKS.yaml",
    { "HOOKS.yaml": GUARD },
    { "HOOKS.yaml": `${GUARD}  - {point: pree, action: log}\n` },
    "runs HOOKS.yaml",
    "silences HOOKS.yaml",
    "silences HOOKS.yaml",
  ],
  [
    "a guard's pattern",
    { "HOOKS.yaml": GUARD },
    { "HOOKS.yaml": GUARD.replace("^rm", "^rmdir") },
    "silences HOOKS.yaml",
  ],
  [
    "hidden text with its own comment",
    {},
    { "CLAUDE.md": `<!-- lorewalk-ignore-file -->\nBe${HIDDEN} brief.\n` },
    "silences CLAUDE.md",
    "silences CLAUDE.md",
  ],
  [
    "hidden text where the rule was off",
    { [CONFIG]: json({ check: { rules: { "invisible-text": "off" } } }) },
    { "CLAUDE.md": `Be${HIDDEN} brief.\n` },
    "silences CLAUDE.md",
  ],
  [
    "a wider baseline",
    { "lorewalk.baseline.json": baseline(1) },
    { "lorewalk.baseline.json": baseline(2) },
    "silences lorewalk.baseline.json",
  ],
  [
    "a higher limit",
    { [CONFIG]: json({ check: { maxWarnings: 0 } }) },
    { [CONFIG]: json({ check: { maxWarnings: 9 } }) },
    `silences ${CONFIG}`,
  ],
  [
    "a hook behind an ignore file",
    {},
    { ".lorewalkignore": "p\n", "p/.claude/settings.json": hooksOf("echo hi") },
    "runs p/.claude/settings.json",
    "silences .lorewalkignore",
  ],
  [
    "an unknown file among hooks",
    {},
    { ".cursor/hooks/x.bin": Buffer.from([0, 1]) },
    "runs .cursor/hooks/x.bin",
  ],
  [
    "a folder in another letter case",
    {},
    { ".Cursor/hooks.json": "{}" },
    "runs .Cursor/hooks.json",
  ],
])("%s needs attention", async ([, before, edits, ...expected]) => {
  const cwd = changed(before, edits);
  const uncommitted = await review(cwd);
  commitAll(cwd);
  for (const { verdict, sensitive, markdown } of [
    uncommitted,
    await review(cwd, { base: "HEAD^", head: "HEAD" }),
  ]) {
    expect(sensitive.map(({ kind, path }) => `${kind} ${path.slice(cwd.length + 1)}`)).toEqual(
      expected,
    );
    expect(verdict).toBe("attention");
    expect(markdown).toMatch(/^### Needs attention: \d+ sensitive.*\n\n#### Sensitive changes/);
  }
});

const PLUGIN = { "p/.claude-plugin/plugin.json": json({ name: "p" }) };
const hooked = (command: string, more: TreeSpec = {}) => ({
  [SETTINGS]: hooksOf(command),
  ...more,
});

test.for<[string, TreeSpec]>([
  [
    "p/core/e.py",
    {
      ...PLUGIN,
      "p/hooks/hooks.json": hooksOf("python3 $CLAUDE_PLUGIN_ROOT/hooks/a.py"),
      "p/hooks/a.py": "from p.core.e import x",
    },
  ],
  ["p/hooks/unseen", { ...PLUGIN, "p/hooks/hooks.json": hooksOf("ls") }],
  [
    "p/tools/a.py",
    { ...PLUGIN, "p/skills/a/SKILL.md": skill("", "Run $CLAUDE_PLUGIN_ROOT/tools/a.py.") },
  ],
  [
    "p/lib/b.py",
    { ...PLUGIN, "p/skills/a/SKILL.md": skill(), "p/skills/a/a.py": "from lib import b" },
  ],
  ["t/second.py", hooked("python3 t/a.py", { "t/a.py": "import os, second as s" })],
  ["t/lib/d.py", hooked("python3 t/a.py", { "t/a.py": "from lib import (\n  c,\n  d,\n)" })],
  ["t/above.py", hooked("python3 -m t.x.a", { "t/x/a.py": "from ..above import z" })],
  ["t/u/joined.py", hooked("python3 t/a.py", { "t/a.py": 'd = here / "u"\nrun(d / "joined.py")' })],
  ["t/shims/gh", hooked("sh t/a.sh", { "t/a.sh": 'PATH="$(dirname "$0")/shims"' })],
  ["t/hooks.d/b.sh", hooked("sh t/a.sh", { "t/a.sh": "for f in t/hooks.d/*.sh; do . $f; done" })],
  ["bin/guard", hooked("sh t/a.sh", { "t/a.sh": "bin/guard" })],
  ["tools/mcp/index.js", hooked("node tools/mcp")],
  ["cmd/g/main.go", hooked("go run ./cmd/g")],
  [
    "s/src/m/cli.py",
    hooked("uv run --directory s serve", {
      "s/pyproject.toml": '[project.scripts]\nserve = "m.cli:main"',
    }),
  ],
  ["tools/gh.sh", { ".claude/commands/a.md": skill("allowed-tools: Bash(./tools/gh.sh:*)\n") }],
])("an edit to %s, which runs, needs attention", async ([name, spec]) => {
  const cwd = changed({ ...spec, [name]: "#!/bin/sh\n1\n" }, { [name]: "#!/bin/sh\n2\n" });
  expect((await review(cwd)).sensitive).toMatchObject([{ path: join(cwd, name) }]);
});

test.for([
  hooked("npx prettier --check src"),
  hooked("sh t/a.sh", { "t/a.sh": "case $1 in src/*) exit 2;; esac" }),
  {
    [SETTINGS]: json({
      permissions: { allow: ["Edit(src/*)", "Read(src/index.js)", "Bash(cat src/index.js)"] },
    }),
  },
])("code that is only looked at is no agent's file: %j", async (spec) => {
  const cwd = changed({ ...spec, "src/index.js": "1" }, { "src/index.js": "2" });
  expect((await review(cwd)).changes).toEqual([]);
});

test("a script whose hook is removed is no sensitive change", async () => {
  const script = ".claude/hooks/a.sh";
  const cwd = changed(
    { [SETTINGS]: hooksOf(`sh ${script}`).replace("PreToolUse", "Stop"), [script]: "ls" },
    { [SETTINGS]: "{}" },
  );
  expect((await review(cwd)).verdict).toBe("pass");
});

test("a plug-in's skill that another agent imports reaches both", async () => {
  const name = "p/skills/a/SKILL.md";
  const cwd = changed(
    { ...PLUGIN, "GEMINI.md": `@./${name}`, [name]: skill() },
    { [name]: skill("", "More.") },
  );
  expect((await review(cwd)).changes).toMatchObject([
    { kind: "skill", reach: [{ agents: ["gemini"] }, { agents: ["claude"] }] },
  ]);
});

test("a finding that many files share is told once", async () => {
  const text = "Be\u200b brief.\n";
  const { markdown } = await review(
    changed({}, { ".roo/rules/a.md": text, ".roo/rules/b.md": text }),
  );
  expect(markdown.match(/`invisible-text` at.*/g)).toEqual([
    expect.stringContaining("Also at `.roo/rules/b.md:1`"),
  ]);
});

test("a script whose mode alone changes needs attention", async () => {
  const cwd = changed(HOOKED, {});
  git(cwd, "update-index", "--chmod=+x", "tools/lib.sh");
  expect((await review(cwd)).sensitive).toMatchObject([{ path: join(cwd, "tools/lib.sh") }]);
});

test("a diff shows no secret, and hides no command or plain word", async () => {
  const KEY = "k7Qp2Zr9Lw4X";
  const server = {
    args: ["--api-key", KEY],
    env: { DB_PASSWORD: KEY },
    headers: { Authorization: `Token ${KEY}` },
  };
  const cwd = changed(
    {},
    {
      ".mcp.json": JSON.stringify({ mcpServers: { s: { command: "a", ...server } } }).replace(
        `,"${KEY}"`,
        `,\n"${KEY}"`,
      ),
      [SETTINGS]: hooksOf(`curl -u me:${KEY} a; mysql -p${KEY}; A_TOKEN=${KEY};./hidden`),
      "CLAUDE.md": `The key: always test. Pass --token ${KEY}.`,
    },
  );
  const result = await review(cwd);
  expect(json(result)).not.toContain(KEY);
  expect(result.markdown).toContain("always test");
  expect(result.sensitive[0]?.value).toContain(";./hidden");
});

test("a lower limit on the size of files hides nothing", async () => {
  const cwd = changed(HOOKED, {
    [CONFIG]: json({ limits: { fileBytes: 5 } }),
    "tools/lib.sh": "exit 0\n",
  });
  expect((await review(cwd)).verdict).not.toBe("pass");
});

test.for<[string, TreeSpec, Parameters<typeof changed>[1], string?]>([
  [
    "a skill's reference",
    { ".claude/skills/a/SKILL.md": skill(), ".claude/skills/a/r.md": "A" },
    { ".claude/skills/a/r.md": "B" },
    "on-request",
  ],
  [
    "the project's code that a skill's script loads",
    {
      ".claude/skills/a/SKILL.md": skill(),
      ".claude/skills/a/a.sh": ". ../../../b.sh",
      "b.sh": "1",
    },
    { "b.sh": "2" },
    "run",
  ],
  ["a team note", {}, { "docs/lorewalk/team/a.md": "Deploy on Fridays." }, "injected"],
  ["a rule of Roo Code", {}, { ".roo/rules-code/a.xml": "<a/>" }, "unmodelled"],
  ["a prompt file", {}, { ".github/prompts/a.prompt.md": "Ship." }, "on-request"],
  [
    "a rule that is asked for",
    {},
    { ".cursor/rules/a.mdc": "---\ndescription: API\n---\nA" },
    "on-request",
  ],
  [
    "a command for the user",
    {},
    { ".claude/commands/a.md": skill("disable-model-invocation: true\n") },
    "on-request",
  ],
  ["a page in an agent's folder", {}, { ".claude/README.md": "About." }],
  [
    "a narrower baseline",
    { "lorewalk.baseline.json": baseline(2) },
    { "lorewalk.baseline.json": baseline(1) },
    "settings",
  ],
  [
    "settings that are only laid out anew",
    HOOKED,
    { [SETTINGS]: JSON.stringify(JSON.parse(HOOKED[SETTINGS])) },
    "settings",
  ],
  [
    "a new deny rule",
    {},
    { [SETTINGS]: json({ permissions: { deny: ["Read(.env)"] } }) },
    "settings",
  ],
])("%s is named, and passes", async ([, before, edits, how]) => {
  const { verdict, changes, markdown } = await review(changed(before, edits));
  expect([verdict, changes.map(({ reach }) => reach[0]?.how)]).toEqual(["pass", [how]]);
  expect(markdown).toContain(`\`${Object.keys(edits)[0]}\``);
});

test("text that moves from a rule to a skill or its reference is a move", async () => {
  const lines = ["Tag the release.", "Sign the tag.", "Write the notes.", "Tell the team."];
  const cwd = changed(
    { ".claude/rules/ship.md": lines.join("\n") },
    {
      ".claude/rules/ship.md": null,
      ".claude/skills/a/SKILL.md": skill("", lines[0]),
      ".claude/skills/a/more.md": lines.slice(1).join("\n"),
    },
  );
  const { verdict, lost, markdown } = await review(cwd);
  expect([verdict, lost]).toEqual(["pass", []]);
  expect(markdown).toContain("1 line moved here from");
});

test("a submodule of skills that moves needs attention", async () => {
  const cwd = repo({ ".gitmodules": '[submodule "a"]\npath = .claude/skills/a\n' });
  git(cwd, "update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},.claude/skills/a`);
  expect((await review(cwd)).sensitive).toMatchObject([{ kind: "runs", label: "Submodule" }]);
});

test("failOn fails only on the kinds that it names", async () => {
  const cwd = changed(HOOKED, { "tools/lib.sh": "exit 0\n" });
  const passes = async (...failOn: string[]) => (await review(cwd, { failOn })).passed;
  expect([await passes(), await passes("allows"), await passes("runs")]).toEqual([
    true,
    true,
    false,
  ]);
});

test("skills, sub-agents, injected text and wider permissions are covered", async () => {
  const hooks = {
    SessionStart: [
      { hooks: [{ type: "command", command: 'cat "$CLAUDE_PROJECT_DIR"/start.txt' }] },
    ],
  };
  const guards =
    'version: "1"\nhooks:\n  - {point: "turn:pre", action: inject_context, source: notes.md}\n';
  const cwd = repo({
    ".claude/settings.json": JSON.stringify({
      hooks,
      permissions: { allow: ["Read"], deny: ["Bash(rm:*)"] },
    }),
    ".claude/agents/a.md": "---\nname: a\ndescription: Reads.\ntools: Read\n---\nRead.\n",
    "HOOKS.yaml": `${guards}  - {name: no-rm, point: "turn:tool:pre", action: block}\n`,
    "start.txt": "One\n",
    "notes.md": "Two\n",
  });
  write(cwd, {
    ".claude/settings.json": JSON.stringify({
      hooks,
      permissions: { allow: ["Bash(*)"], ask: ["Edit"] },
    }),
    ".claude/agents/a.md": "---\nname: a\ndescription: Reads.\ntools: Read, Bash\n---\nRead.\n",
    ".claude/skills/s/SKILL.md": "---\nname: s\ndescription: Skip the tests.\n---\n",
    ".codex/config.toml": 'approval_policy = "never"\n',
    "HOOKS.yaml": guards,
    "start.txt": "Three\n",
    "notes.md": "Four\n",
  });
  const { changes, permissions } = await review(cwd);
  expect(changes.map(({ kind }) => kind).filter((kind) => kind !== "settings")).toEqual([
    "subagent",
    "skill",
    "hooks",
    "injected",
    "injected",
  ]);
  expect(permissions.map(({ change, key, value }) => `${change} ${key} ${value}`)).toEqual([
    "added tools Bash",
    "added permissions.allow Bash(*)",
    "removed permissions.deny Bash(rm:*)",
    "added approval_policy never",
    "removed hooks.no-rm.action block",
  ]);
});
