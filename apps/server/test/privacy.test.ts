import { join } from "node:path";
import { commitAll, git, link, testEnv, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { renderReport } from "../dist/index.js";
import { serve } from "./setup.ts";

const AGENTS = ["claude", "gemini", "codex", "opencode", "copilot", "cursor"];
const hooks = (name) =>
  `version: 1\nhooks:\n${`- {name: ${name}, point: turn:pre, action: log, target: ${name}}\n`.repeat(2)}`;

/** Every private file has SECRET in each place from which text could travel. */
function world() {
  const prose = "SECRET text @SECRET-missing.md `src/SECRET.ts`";
  const rule = "---\npaths: ['SECRET/**', '**/*.ts']\napplyTo: 'SECRET/**'\n---\nSECRET rule";
  const command = { type: "command", command: "echo SECRET" };
  const top = tree({
    "CLAUDE.md": prose,
    "outside/a.md": prose,
    "outside/b.md": prose,
    "outside/big.md": "# SECRET heading\n".repeat(4000),
    "outside/rule.md": rule,
    "outside/pkg/CLAUDE.md": prose,
    "outside/HOOKS.yaml": hooks("SECRET"),
    "outside/bad.yaml": "version: 1\nhooks: [{point: SECRET}]",
    "outside/bad.json": '{"model": SECRET}',
    "outside/config.json": '{"SECRET": 1}',
    "home/.claude/CLAUDE.md": prose,
    "home/.claude/rules/r.md": rule,
    "home/.claude/settings.json": JSON.stringify({
      model: "SECRET",
      env: { SECRET_NAME: "SECRET" },
      permissions: { allow: ["Bash(SECRET)"] },
      claudeMdExcludes: ["**/{SECRET,skipped}/**"],
      hooks: { PreToolUse: [{ matcher: "SECRET", hooks: [command] }] },
    }),
    "home/.gemini/GEMINI.md": prose,
    "home/.gemini/settings.json": '{"context": {"fileName": ["GEMINI.md", "SECRET.md"]}}',
    "home/.codex/AGENTS.md": prose,
    "home/.codex/config.toml":
      'developer_instructions = "SECRET"\nproject_doc_fallback_filenames = ["SECRET.md"]',
    "home/.config/opencode/opencode.json":
      '{"instructions": ["https://SECRET.test/a", "{SECRET,docs}/*.md"]}',
    "home/.copilot/copilot-instructions.md": prose,
    "repo/CLAUDE.md": "Shared. @../outside/a.md @docs/link.md",
    "repo/GEMINI.md": "Shared. @./docs/link.md @../outside/a.md",
    "repo/AGENTS.md": "Shared. @docs/link.md",
    "repo/docs/link.md": link("../../outside/b.md"),
    "repo/docs/own.md": "Own.",
    "repo/skipped/CLAUDE.md": "Skipped.",
    "repo/a.ts": "",
    "repo/big/AGENTS.md": link("../../outside/big.md"),
    "repo/big/CLAUDE.md": link("../../outside/big.md"),
    "repo/big/.claude/settings.json": link("../../../outside/bad.json"),
    "repo/big/HOOKS.yaml": link("../../outside/bad.yaml"),
    "repo/linked": link("../outside/pkg"),
    "repo/.claude/rules/linked.md": link("../../../outside/rule.md"),
    "repo/.claude/settings.json": '{"model": "shared", "permissions": {"allow": ["Read"]}}',
    "repo/HOOKS.yaml": link("../outside/HOOKS.yaml"),
    "repo/lorewalk.config.json": link("../outside/config.json"),
    "repo/.gitignore": "*.local.*\n.env\nmine/",
  });
  const root = join(top, "repo");
  git(root, "init", "-q");
  commitAll(root);
  return { top, root, home: join(top, "home") };
}

const FILES = [
  "CLAUDE.md",
  "a.ts",
  "docs/link.md",
  "docs/own.md",
  "big/AGENTS.md",
  "linked/CLAUDE.md",
  "skipped/CLAUDE.md",
  ".claude/rules/linked.md",
  "../outside/a.md",
  "../home/.claude/rules/r.md",
];
const ROUTES = [
  ...["scan", "merge", "graph", "settings", "budget", "check", "hooks", "context"].flatMap(
    (route) => [".", "big", "linked", "..", "../outside"].map((dir) => `${route}?dir=${dir}`),
  ),
  ...[
    "merge?name=config.json&hidden",
    "merge?name=*.md&no-ignore",
    "context?agent=all&dir=big",
    "context?agent=all&dir=skipped",
  ],
  ...[
    "overview",
    "imports",
    "problems",
    "hooks",
    "settings?path=.",
    "settings?path=big",
    "coverage?start=own",
  ].map((view) => `page/${view}`),
  ...FILES.flatMap((file) => [
    `why?file=${file}`,
    `context?agent=all&read=${file}`,
    `page/file?path=${file}`,
    `page/why?path=${file}&from=.`,
    ...AGENTS.map((agent) => `page/explore?path=${file}&agent=${agent}&from=big`),
  ]),
];

async function leaksOf({ ask }) {
  const leaks = [];
  for (const route of ROUTES) {
    const { status, body } = await ask(`/api/${route}`);
    expect(status, route).toBeLessThan(500);
    const found = /.{0,120}SECRET.{0,40}/.exec(body);
    if (found) leaks.push(`${route}: ${found[0]}`);
  }
  return leaks;
}

test("no route gives out text from outside the repository", async () => {
  const { root, home } = world();
  expect(await leaksOf(await serve(root, { home }))).toEqual([]);
});

test("with withPrivate, the same routes do", async () => {
  const { root, home } = world();
  const routes = new Set(
    (await leaksOf(await serve(root, { home, withPrivate: true }))).map(
      (leak) => leak.split(/[?:]/)[0],
    ),
  );
  expect([...routes]).toEqual(
    expect.arrayContaining([
      "merge",
      "settings",
      "hooks",
      "context",
      "why",
      "page/file",
      "page/explore",
    ]),
  );
});

test("private files are still listed, and the repository's own text stays", async () => {
  const { root, home } = world();
  const { json } = await serve(root, { home });
  const mine = join(home, ".claude/CLAUDE.md");
  const { launch } = await json("context");
  expect(launch.find(({ path }) => path === mine)).toMatchObject({
    text: "",
    withheld: true,
    scope: "user",
  });
  expect(launch.find(({ path }) => path === join(root, "CLAUDE.md")).text).toContain("Shared.");
  const merged = await json("merge");
  expect(merged.files[0]).toEqual({ path: mine, scope: "global", withheld: true });
  expect(merged.text).toContain("Shared.");
  const { settings, origins } = await json("settings");
  expect(settings).toEqual({ model: "shared", permissions: { allow: ["Read"] } });
  expect(origins["/permissions/allow/0"]).toBe(join(root, ".claude/settings.json"));
});

test("the page shows no ignored file but Markdown, and nothing of .git", async () => {
  const { root } = world();
  write(root, { ".env": "KEY=1", "CLAUDE.local.md": "Local.", "env.md": link(".env") });
  const { json } = await serve(root);
  const texts = await Promise.all(
    [".env", "env.md", ".git/config", "CLAUDE.local.md"].map(
      async (path) => (await json(`page/file?path=${path}`)).text,
    ),
  );
  expect(texts).toEqual([undefined, undefined, undefined, "Local."]);
});

test("a report holds no private or ignored text, and no path of this machine", async () => {
  const { top, root, home } = world();
  write(root, {
    "CLAUDE.local.md": "SECRET @SECRET.md",
    ".claude/settings.local.json": '{"model": "SECRET"}',
    "mine/HOOKS.yaml": hooks("SECRET"),
    "mine/notes.md": "SECRET @SECRET.md",
    "web/CLAUDE.md": "@../mine/notes.md",
  });
  const html = await renderReport({ dir: root, home, env: testEnv(home) });
  expect(html).toContain("Shared.");
  expect(
    html.match(new RegExp(`.{0,80}(?:SECRET|${top.replaceAll("\\", "\\\\")}).{0,40}`, "g")),
  ).toBeNull();
});
