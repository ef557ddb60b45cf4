import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { link, repo, tempDir, testEnv, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { BIN } from "./project.ts";

/** With this set, the tests are of the executable. */
const EXECUTABLE = process.env.LOREWALK_EXECUTABLE;

const GUARD =
  'version: "1"\nhooks:\n  - {name: good-guard, point: "turn:tool:pre", action: block}\n';
const aliasBomb = [
  "l0: &l0 x",
  ...Array.from({ length: 30 }, (_, i) => `l${i + 1}: &l${i + 1} [${`*l${i},`.repeat(9)}]`),
].join("\n");
const nested = (open, close = "") => open.repeat(100_000) + close.repeat(100_000);
const forty = Array.from({ length: 40 }, (_, i) => `f${i}.md`);

/** The same text as each agent's file in `bad/`. */
const instructions = (content) =>
  Object.fromEntries(["CLAUDE", "AGENTS", "GEMINI"].map((name) => [`bad/${name}.md`, content]));
const rules = (yaml) =>
  Object.fromEntries(
    [
      [".claude/rules/a.md", "paths"],
      [".cursor/rules/a.mdc", "globs"],
      [".github/instructions/a.instructions.md", "applyTo"],
    ].map(([path, key]) => [`bad/${path}`, `---\n${yaml(key)}\n---\nrule\n`]),
  );
const SETTINGS = [
  ".claude/settings.json",
  ".gemini/settings.json",
  "opencode.json",
  "package.json",
  "HOOKS.yaml",
];

const INPUTS = {
  "an import of a device": {
    ...instructions("@/dev/zero @zero.md @pipe.md"),
    "bad/zero.md": link("/dev/zero"),
    "bad/CLAUDE.local.md": link("/dev/zero"),
  },
  "a 3 GB sparse file": {
    ...instructions("@huge.md"),
    "bad/huge.md": "",
    "bad/sub/AGENTS.md": link("../huge.md"),
    "bad/sub/CLAUDE.md": link("../huge.md"),
    "bad/HOOKS.yaml": link("huge.md"),
  },
  "40 files that all import each other": {
    ...instructions("@f0.md"),
    ...Object.fromEntries(
      forty.map((name) => [`bad/${name}`, forty.map((other) => `@${other}`).join("\n")]),
    ),
  },
  "unclosed emphasis and links": instructions(`@a.md \`x\` ${"[*a_".repeat(50_000)} @b.md`),
  "20,000 nested quotes": instructions(`${">".repeat(20_000)} \`x\` @a.md <!-- x -->`),
  "a YAML alias bomb": {
    ...rules((key) => `${aliasBomb}\n${key}: *l30`),
    "bad/HOOKS.yaml": aliasBomb,
  },
  "a brace bomb": {
    ...rules((key) => `${key}: "${"{a,b}".repeat(60)}"`),
    "bad/opencode.json": JSON.stringify({ instructions: ["{a,b}".repeat(60)] }),
    "bad/.claude/settings.json": JSON.stringify({
      claudeMdExcludes: ["{a,b}".repeat(60), `/${"*a".repeat(40)}b`],
    }),
  },
  "JSON nested 100,000 deep": {
    ...Object.fromEntries(SETTINGS.map((path) => [`bad/${path}`, nested("[", "]")])),
    "lorewalk.config.json": nested('{"a":'),
    "bad/.codex/config.toml": `a = ${nested("[", "]")}`,
  },
  "900 nested folders": {
    [`bad/${"d/".repeat(900)}CLAUDE.md`]: "deep",
    [`bad/.claude/rules/${"d/".repeat(900)}a.md`]: "deep",
  },
  "control characters in names": {
    "bad/\x1b[2J\n::error::x/CLAUDE.md": "@gone\x1b[2J.md",
    "bad/\x1b[2J\n::error::x/AGENTS.md": "See `src/\x1b[2J.ts`",
    "bad/\x1b[2J\n/HOOKS.yaml": 'version: 1\nhooks: [{point: "\\e[2J"}]',
    "bad/.claude/rules/\x1b[2J\r.md": '---\npaths: "\\e[2J"\n---\nrule',
    "bad/.claude/settings.json": '{"env": {"\\u001b[2J": "\\u001b[2J"}}',
  },
};

/** Each command, and a sign in its output that the good files still gave their results. */
const COMMANDS = [
  ["scan", "good/CLAUDE.md"],
  ["merge", "good text"],
  ["graph", "good/more.md"],
  ["context bad --agent all --read bad/sub/a.ts", "CLAUDE.md"],
  ["why bad/sub/a.ts --from bad", "CLAUDE.md"],
  ["settings bad", "started in bad"],
  ["check", "good/CLAUDE.md"],
  ["check --format github", "good/CLAUDE.md"],
  ["budget --all", "good"],
  ["diff HEAD", "good"],
  ["hooks check", "1 hook"],
  ["hooks run turn:tool:pre", "good-guard"],
  ["report --output ../report.html", "Wrote"],
  ["status", "Claude Code"],
  ["audit", "ran nothing"],
  ["adapter claude", "good text"],
];

test.for(Object.keys(INPUTS))("every command survives %s", { timeout: 300_000 }, (name) => {
  const home = tempDir();
  const cwd = repo({
    "CLAUDE.md": "root",
    "AGENTS.md": "root",
    "GEMINI.md": "root",
    "HOOKS.yaml": GUARD,
  });
  write(cwd, {
    "good/CLAUDE.md": "good text @more.md @./missing.md",
    "good/more.md": "more",
    "bad/sub/a.ts": "",
    ...INPUTS[name],
  });
  if (name.includes("sparse")) truncateSync(join(cwd, "bad/huge.md"), 3 * 2 ** 30);
  if (name.includes("device")) execFileSync("mkfifo", [join(cwd, "bad/pipe.md")]);
  for (const [line, sign] of COMMANDS) {
    const args = line.replace("../report.html", join(home, "report.html")).split(" ");
    const event = {
      sessionKey: "s",
      toolName: "exec",
      hook_event_name: "SessionStart",
      session_id: "s",
      cwd,
    };
    // The time limit only turns a hang into a failure.
    const { status, stdout, stderr } = spawnSync(
      EXECUTABLE ?? process.execPath,
      EXECUTABLE ? args : ["--max-old-space-size=1024", BIN, ...args],
      {
        cwd,
        env: { ...testEnv(home), LOREWALK_DEBUG: "1" },
        input: JSON.stringify(event),
        encoding: "utf8",
        maxBuffer: 1 << 28,
        timeout: 60_000,
      },
    );
    expect([0, 1], `${line}: ${stderr.slice(0, 500)}`).toContain(status);
    expect(stderr, line).not.toMatch(/^\s+at .*:\d+/m);
    expect(stdout.includes(sign), `${line}: ${stdout.slice(0, 500)}`).toBe(true);
    // A piped merge is the document itself, byte for byte.
    expect((line === "merge" ? stderr : stdout + stderr).includes("\x1b"), line).toBe(false);
    expect(/^::error::x/m.test(stdout), line).toBe(false);
  }
  expect(readFileSync(join(home, "report.html"), "utf8").includes("good text")).toBe(true);
});
