/* Each view holds its command's result, and its command's warnings. */
import { relative } from "node:path";
import { openWorkspace } from "@lorewalk/workspace";
import { link, logged, repo, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { serve } from "./setup.ts";

const FILES = {
  // Every command reports this mistake.
  "lorewalk.config.json": '{"chekc": {}}',
  "CLAUDE.md": "Use tabs.\n@gone.md\n",
  "AGENTS.md": "Use tabs.\n",
  "GEMINI.md": link("nowhere.md"),
  "api/CLAUDE.md": "# API\nValidate every request.\n",
  "web/CLAUDE.md": "# Web\nKeep it small.\n",
  ".claude/rules/sql.md": '---\npaths: ["**/*.sql"]\n---\nName each column.\n',
  ".claude/settings.json": JSON.stringify({ model: "opus", apiKeyHelper: "key" }),
  ".mcp.json": JSON.stringify({ mcpServers: { db: { command: "db" } } }),
  "HOOKS.yaml": "version: 1\nhooks:\n  - {point: turn:tool:pre, action: block}\n",
  "a.sql": "",
};

const pick = (key) => (items) => items.map((item) => item[key]);
const [tokens, lines, reasons] = ["tokens", "line", "reason"].map(pick);

test.for([
  [
    "status",
    (w) => w.status(),
    ({ counts, next, agents }) => [counts, next, pick("launchTokens")(agents)],
  ],
  [
    "explore?path=api&agent=claude&from=.",
    (w) => w.context({ dir: "api" }),
    (r) => tokens(r.launch ?? r.pieces),
  ],
  [
    "why?path=api/CLAUDE.md&from=.",
    (w) => w.why({ file: "api/CLAUDE.md" }),
    (r) => reasons(r.verdicts),
  ],
  [
    "search?text=use+tabs&from=.",
    (w) => w.whyText({ text: "use tabs" }),
    (r) => r.matches.map((one) => reasons(one.verdicts)),
  ],
  [
    "budget?agent=claude",
    (w) => w.budget({ agent: "claude" }),
    (r) => r.rows.map((row) => [row.totalTokens, row.unknown]),
  ],
  [
    "costly?agent=claude&by=section&path=api",
    (w) => w.budget({ agent: "claude", by: "section", dir: "api" }),
    (r) => pick("heading")(r.sections ?? r.rows),
  ],
  ["sync?agent=codex", (w) => w.sync({ dryRun: true }), (r) => pick("diff")(r.changes)],
  [
    "sync?agent=cursor",
    (w) => w.sync({ dryRun: true, agents: ["cursor"] }),
    (r) => pick("diff")(r.changes),
  ],
  ["imports", (w) => w.graph(), (r) => lines([...r.edges, ...(r.missing ?? [])])],
  ["audit", (w) => w.audit(), (r) => pick("value")(r.items)],
  ["settings?path=.", (w) => w.settings(), (r) => pick("scope")(r.layers)],
  ["hooks?agent=claude", (w) => w.hooks.list(), (r) => pick("action")(r.hooks)],
  ["problems", (w) => w.check(), (r) => r.findings?.some(Boolean) ?? r.diagnostics.some(Boolean)],
])("%s", async ([view, command, gist]) => {
  const root = repo(FILES);
  const [shown, result] = [
    await (await serve(root)).json(`page/${view}`),
    await command(await openWorkspace(root)),
  ];
  expect(gist(shown)).toEqual(gist(result));
  expect(gist(shown)).not.toEqual([]);
  const warned = result.diagnostics.map(({ rule, path }) => `${rule} ${relative(root, path)}`);
  expect(shown.findings.map(({ rule, path }) => `${rule} ${path}`)).toEqual(
    expect.arrayContaining(warned),
  );
  expect(JSON.stringify(shown)).toContain("config-invalid");
});

test("Coverage has the verdicts of why", async () => {
  const root = repo(FILES);
  const [{ json }, workspace] = [await serve(root), await openWorkspace(root)];
  const { rows } = await json("page/coverage?start=root");
  expect(rows.length).toBeGreaterThan(4);
  for (const { path, reach } of rows)
    expect(reach, path).toEqual(pick("loaded")((await workspace.why({ file: path })).verdicts));
});

test("a folder that is gone has no answers", async () => {
  const { ask } = await serve(repo(FILES));
  for (const view of [
    "coverage?start=root&from=gone",
    "search?text=tabs&from=gone",
    "budget?agent=claude&path=gone",
    "settings?path=gone",
  ]) {
    expect(await ask(`/api/page/${view}`), view).toMatchObject({
      status: 404,
      body: expect.stringContaining("no folder or file"),
    });
  }
});

test("a hook of HOOKS.yaml says whether the agent would run it, and where", async () => {
  const root = repo({ ...FILES, "web/HOOKS.yaml": `scope: folder\n${FILES["HOOKS.yaml"]}` });
  const { json } = await serve(root);
  const states = async (path) =>
    pick("state")((await json(`page/hooks?agent=claude&path=${path}`)).hooks);
  expect(await states("api")).toEqual(["not run", "not run"]);
  await (await openWorkspace(root)).install({ agent: "claude", command: ["lorewalk"] });
  await expect.poll(() => states("api"), { timeout: 20_000 }).toEqual(["live", "not here"]);
  expect(await states("web")).toEqual(["live", "live"]);
});

test("the lines that an agent is sent have the numbers that they have in the file", async () => {
  const root = repo({ "a.md": "Pasted.\nSame.\n" });
  write(root, {
    "CLAUDE.md": "Same.\r\n\r\n<!--\r\nHidden.\r\n-->\r\nSame.\r\n",
    "GEMINI.md": "Top.\n@a.md\nEnd.\n",
  });
  const { json } = await serve(root);
  const numbered = async (agent) => {
    const { pieces, leftOut } = await json(`page/explore?path=.&from=.&agent=${agent}`);
    const [{ text, lines }] = pieces;
    const all = text.split("\n").map((line, i) => `${lines[i]} ${line.trim()}`);
    return [
      ...all.filter((line) => line.endsWith(".")),
      ...reasons(leftOut.filter(({ isPart }) => isPart)),
    ];
  };
  expect(await numbered("claude")).toEqual([
    "1 Same.",
    "6 Same.",
    "loses its HTML comments, on lines 3-5",
  ]);
  expect(await numbered("gemini")).toEqual(["1 Top.", "0 Pasted.", "0 Same.", "3 End."]);
});

test("Sessions has the figures of sessions, and nothing of the conversation or the user's files", async () => {
  const { root, home } = logged(["claude-work-older"]);
  const shown = await (await serve(root, { home })).json("page/sessions?since=2025-01-01");
  const { files } = await (await openWorkspace(root, { home })).sessions({ since: "2025-01-01" });
  expect(shown).toMatchObject({
    total: 1,
    withheld: 1,
    edits: { total: 2 },
    differences: [{ path: "docs/tests.md", agent: "Claude Code 2.1.287" }],
  });
  expect(tokens(shown.files)).toEqual(tokens(files.filter(({ path }) => path.startsWith(root))));
  expect(JSON.stringify(shown)).not.toMatch(new RegExp(`SECRET|${home}`));
});

test("of the files with a typed name, the one nearest the root comes first", async () => {
  const root = repo({ "a/__mocks__/db.ts": "", "a/adb.ts": "", "a/db.ts": "" });
  const { entries } = await (await serve(root)).json("page/complete?path=db.ts:12");
  expect(entries.map(({ path }) => path)).toEqual(["a/db.ts", "a/__mocks__/db.ts", "a/adb.ts"]);
});
