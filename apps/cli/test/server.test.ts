import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repo, tempDir, testEnv, tree } from "@lorewalk-dev/testkit";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { command, lorewalk } from "./run.ts";

const FILES = {
  "CLAUDE.md": "Root. @docs/a.md @docs/gone.md",
  "AGENTS.md": "For every agent.",
  "docs/a.md": "A.",
  "web/AGENTS.md": "Web only.",
  "web/CLAUDE.md": "@AGENTS.md",
  "web/x.ts": "",
  ".claude/settings.json": '{"model": "small"}',
  "HOOKS.yaml": "version: 1\nhooks: [{point: turn:pre, action: log}]",
};

async function serve(cwd, home = tempDir()) {
  const child = spawn(...command("serve", "--port", "0"), { cwd, env: testEnv(home) });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, url: String((await once(child.stdout, "data"))[0]).trim() };
}

test("each route returns its command's JSON", async () => {
  const [cwd, home] = [repo(FILES), tempDir()];
  const { url } = await serve(cwd, home);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const pairs = {
    "scan?dir=web": "scan web",
    "merge?no-subtree": "merge --no-subtree",
    graph: "graph",
    "context?read=web/x.ts&read=docs/a.md": "context --read web/x.ts --read docs/a.md",
    "context?dir=web&agent=all": "context web --agent all",
    "why?file=web/AGENTS.md&agent=codex": "why web/AGENTS.md --agent codex",
    settings: "settings",
    "budget?agent=codex": "budget --agent codex",
    check: "check",
    hooks: "hooks list",
  };
  for (const [route, line] of Object.entries(pairs)) {
    // `stats` says how the walk went, which a snapshot changes.
    const { stats: _, ...expected } = lorewalk([...line.split(" "), "--json"], { cwd, home }).json;
    const { stats: __, ...answer } = await (await fetch(`${url}/api/${route}`)).json();
    expect(answer, route).toEqual(expected);
  }
});

test.for(["SIGINT", "SIGTERM"])("%s stops it cleanly, with clients connected", async (signal) => {
  const { child, url } = await serve(repo(FILES));
  await fetch(`${url}/api/scan`);
  const events = (await fetch(`${url}/api/events`)).text();
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await events).toContain("event: ready");
});

test("a busy port, or an open address with no token, is one line and status 2", async () => {
  const cwd = tempDir();
  const { port } = new URL((await serve(cwd)).url);
  expect(lorewalk(["serve", "--port", port], { cwd })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^[^\n]*already in use[^\n]*\n$/),
  });
  expect(lorewalk(["serve", "--host", "0.0.0.0"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("token"),
  });
});

test("report writes one file, or says why it cannot", () => {
  const cwd = repo(FILES);
  const { path } = lorewalk(["report", "--output", "r.html", "--json"], { cwd }).json;
  expect([path, readFileSync(path, "utf8")]).toEqual([
    join(cwd, "r.html"),
    expect.stringContaining("Web only."),
  ]);
  expect(lorewalk(["report", "--output", "no/r.html"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Cannot write"),
  });
});

describe("mcp", () => {
  async function connect(cwd, { home = tempDir(), name = "test" } = {}) {
    const client = new Client({ name, version: "1" });
    await client.connect(
      new StdioClientTransport({
        command: command()[0],
        args: command("mcp")[1],
        cwd,
        env: testEnv(home),
      }),
    );
    onTestFinished(() => client.close());
    const raw = (tool, args = {}) => client.callTool({ name: tool, arguments: args });
    const call = async (tool, args) => JSON.parse((await raw(tool, args)).content[0].text);
    return { client, raw, call };
  }

  test("lists its tools with short descriptions", async () => {
    const { tools } = await (await connect(tempDir())).client.listTools();
    expect(tools.map(({ name }) => name).join()).toBe(
      "context,why,scan,check,audit,split,memory_recall,memory_add,memory_state",
    );
    for (const { description } of tools) expect(description.length).toBeLessThan(2048);
    expect(Object.keys(tools[0].inputSchema.properties)).toContain("path");
  });

  test("gives Codex a package's AGENTS.md, and what its cap would cut", async () => {
    const cwd = repo({
      ...FILES,
      "AGENTS.md": "x".repeat(32_764),
      "web/deep/AGENTS.md": "Deepest.",
    });
    const { call } = await connect(cwd, { name: "codex-mcp-client" });
    expect(await call("context", { path: "web/deep/new/file.ts", onlyMissed: true })).toMatchObject(
      {
        agent: "codex",
        launch: [
          { missed: false, text: "" },
          { missed: true, text: "Web ", cutText: "only." },
        ],
        omitted: expect.arrayContaining([expect.objectContaining({ text: "Deepest." })]),
      },
    );
  });

  test("why, scan and check give the CLI's answers", async () => {
    const cwd = repo(FILES);
    const { call } = await connect(cwd);
    const cli = (...args) => lorewalk([...args, "--json"], { cwd }).json;
    expect(await call("why", { file: "docs/a.md" })).toEqual(cli("why", "docs/a.md"));
    expect(await call("audit")).toEqual(cli("audit"));
    expect(await call("split")).toEqual(cli("split"));
    expect((await call("scan")).files).toEqual(cli("scan").files);
    expect(new Set((await call("check")).diagnostics)).toEqual(new Set(cli("check").diagnostics));
  });

  test("memory is shared with the CLI", async () => {
    const [cwd, home] = [repo(FILES), tempDir()];
    const { call } = await connect(cwd, { home });
    await call("memory_add", {
      name: "deploy",
      body: "Deploy the storefront with the canary script.",
    });
    expect((await call("memory_recall", { query: "canary deploy" })).notes).toMatchObject([
      { name: "deploy" },
    ]);
    await call("memory_state", { key: "task", value: "Ship" });
    expect((await call("memory_state")).state).toEqual({ task: "Ship" });
    expect(lorewalk(["memory", "state", "get", "task"], { cwd, home }).stdout).toBe("Ship\n");
  });

  test("a large result is cut, says so, and keeps the small texts whole", async () => {
    const many = Array.from({ length: 600 }, (_, i) => [`p${i}/AGENTS.md`, "x"]);
    const { raw } = await connect(
      tree({ ...FILES, "CLAUDE.md": 'a "b"\n'.repeat(30_000), ...Object.fromEntries(many) }),
    );
    const [context, scan] = (await Promise.all([raw("context", { path: "web" }), raw("scan")])).map(
      ({ content }) => content[0].text,
    );
    for (const text of [context, scan]) {
      expect(text.length).toBeLessThanOrEqual(40_000);
      expect(JSON.parse(text).truncated).toBe(true);
    }
    expect(context).toContain("Web only.");
    expect(JSON.parse(scan).files.at(-1)).toMatch(/cut: \d+ more items/);
  });

  test.for([
    ["codex-mcp-client", 38_000],
    ["copilot-cli", 20_000],
  ])("%s gets at most %i bytes", async ([name, cap]) => {
    const cwd = repo({ "p/AGENTS.md": "関数は短く保つ。\n".repeat(4000) });
    const { content } = await (await connect(cwd, { name })).raw("context", { path: "p" });
    const bytes = Buffer.byteLength(JSON.stringify(content[0].text));
    expect([bytes <= cap, bytes > cap * 0.9]).toEqual([true, true]);
  });

  test("memory_add takes paths, team and supersedes", async () => {
    const { call } = await connect(repo(FILES));
    await call("memory_add", { name: "old", body: "Use floats.", paths: ["pay/**"] });
    const note = { name: "new", body: "Use cents.", paths: ["pay/**"], team: true };
    await call("memory_add", { ...note, supersedes: "old" });
    expect((await call("memory_recall", { query: "", files: ["pay/a.ts"] })).notes).toMatchObject([
      { name: "new", scope: "team" },
    ]);
  });

  test("private text is withheld, and wrong use is an error that the server outlives", async () => {
    const home = tree({ ".claude/CLAUDE.md": "Private." });
    const { raw, call } = await connect(repo(FILES), { home });
    for (const args of [{ path: home }, { agent: "nobody" }, { pth: "web" }])
      expect((await raw("context", args)).isError).toBe(true);
    expect((await call("context")).launch[0]).toMatchObject({ text: "", withheld: true });
  });

  test("it ends when its input does", () => {
    expect(lorewalk(["mcp"], { cwd: tempDir(), input: "not json\n" })).toMatchObject({
      status: 0,
      stdout: "",
    });
  });
});
