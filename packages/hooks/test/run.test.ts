import { readFileSync } from "node:fs";
import { join } from "node:path";
import { link, tree } from "@lorewalk-dev/testkit";
import { describe, expect, test } from "vitest";
import { LifecycleGateEngine } from "../src/index.ts";
import { engineAt, exec, file, PRE, rules, setUp } from "./setup.ts";

const lines = (root, name) =>
  readFileSync(join(root, name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("filters", () => {
  test.for([
    [{ tool: "exec" }, exec("x"), true],
    [{ tool: "Exec" }, exec("x"), false],
    [{ commandPattern: "^rm(?! -i)" }, exec("rm -rf x"), true],
    [{ commandPattern: "^rm(?! -i)" }, exec("rm -i x"), false],
    [{ commandPattern: "(?<=cp )(\\w+) \\1$" }, exec("cp a a"), true],
    [{ commandPattern: "env" }, { toolArgs: { command: 3, file_path: ".env" } }, true],
    [{ commandPattern: "env" }, { toolArgs: { path: "a" }, prompt: "env" }, false],
    [{ commandPattern: "env" }, { prompt: "env" }, true],
    [{ commandPattern: "^$" }, {}, true],
    [{ topicId: 42 }, { topicId: "42" }, true],
    [{ topicId: "*" }, { topicId: 0 }, true],
    [{ topicId: "*" }, { topicId: null }, false],
    [{ isSubAgent: true }, { sessionKey: "a:subagent:b" }, true],
    [{ isSubAgent: false }, { sessionKey: "a:subagent:b" }, false],
    [{ sessionPattern: "^main", tool: "exec" }, exec("x", { sessionKey: "other" }), false],
  ])("%j on %j: %s", async ([match, event, fires]) => {
    const { run } = await setUp([{ action: "block", match }]);
    expect((await run(event)).blocked).toBe(fires);
  });

  test("only the boolean false disables a hook", async () => {
    const { run } = await setUp([
      { action: "log", enabled: false },
      { action: "block", enabled: "false" },
    ]);
    expect((await run()).results).toMatchObject([{ action: "block" }]);
  });

  test("a bad pattern warns and does not fire", async () => {
    const result = await (await setUp([{ action: "block", match: { commandPattern: "(" } }])).run();
    expect([result.blocked, rules(result)]).toEqual([false, ["hook-bad-pattern"]]);
  });

  test("a guard whose pattern times out blocks, and other hooks do not fire", async () => {
    const match = { commandPattern: "^(a+)+$" };
    const hooks = [
      ...Array(200).fill({ action: "log", match }),
      { action: "block", match: { ...match, topicId: 1 } },
      { action: "block", name: "guard", match },
    ];
    const { run } = await setUp(hooks, { patternTimeoutMs: 200 });
    const { results } = await run(exec(`${"a".repeat(60)}!`));
    expect(results).toMatchObject([
      { name: "guard", passed: false, message: expect.stringContaining("timed out") },
    ]);
  });

  test("a custom filter decides, and matches when it breaks", async () => {
    const files = {
      "f.mjs":
        "export default (c) => { if (c.prompt) throw new Error('no'); return c.topicId === 1 }",
    };
    const { run } = await setUp([{ action: "block", match: { custom: "f.mjs" } }], { files });
    const verdicts = await Promise.all([{ topicId: 1 }, { topicId: 2 }, { prompt: "x" }].map(run));
    expect(verdicts.map(({ blocked }) => blocked)).toEqual([true, false, true]);
  });

  test.for([
    [{ toolArgs: { file_path: "api/new/file.ts" } }, true],
    [{ toolArgs: { file_path: "api-docs/a.md" } }, false],
    [{ toolArgs: { path: "../web/a" }, cwd: "api" }, false],
    [{ toolArgs: { path: "alias/a" } }, true],
    [exec("ls", { cwd: "api/src" }), true],
    [exec("rm -rf 'api/src'"), true],
    [exec("rm -rf web"), false],
  ])("scope: folder on %j: %s", async ([event, fires]) => {
    const root = tree({
      "api/HOOKS.yaml": file([{ action: "block" }], { scope: "folder" }),
      alias: link("api"),
    });
    expect((await (await engineAt(root)).evaluate(PRE, event)).blocked).toBe(fires);
  });

  test("an event field of the wrong type is refused", async () => {
    const { run } = await setUp([]);
    await expect(run({ toolArgs: "rm -rf /" })).rejects.toThrow('"toolArgs" must be an object');
    await expect(run({ timestamp: "soon" })).rejects.toThrow("timestamp");
  });
});

describe("policies", () => {
  const defaults = { onFailure: { action: "block" } };
  test.for([
    [{ action: "block" }, {}, true],
    [{ action: "block" }, { onFailure: { action: "continue" } }, true],
    [{ action: "block", onFailure: { action: "continue" } }, {}, false],
    [{ action: "block", onFailure: { action: "notify" } }, {}, false],
    [{ action: "block", onFailure: { action: "retry", retries: 1 } }, {}, false],
    [{ action: "blok" }, {}, false],
    [{ action: "blok" }, defaults, true],
    [{ action: "blok", onFailure: { action: "continue" } }, defaults, false],
    [{ action: "exec_script" }, {}, true],
  ])("%j with defaults %j blocks: %s", async ([hook, defaults, blocks]) => {
    const result = await (await setUp([hook, { action: "log" }], { top: { defaults } })).run();
    expect([result.blocked, result.results.length]).toEqual([blocks, blocks ? 1 : 2]);
    expect(rules(result)).toEqual(blocks ? [] : ["hook-failed"]);
  });

  test("retry stops at the first success", async () => {
    const script = "echo 1 >> runs; [ $(wc -l < runs) -eq 2 ]";
    const { root, run } = await setUp([
      { action: "exec_script", script, onFailure: { action: "retry" } },
    ]);
    expect(rules(await run())).toEqual([]);
    expect(lines(root, "runs")).toHaveLength(2);
  });

  test("a block has the hook's own message, and can tell the user", async () => {
    const told = [];
    const hook = {
      action: "block",
      notifyUser: true,
      onFailure: { action: "block", message: "No {tool}{topicId}." },
    };
    const { run } = await setUp([hook], { notify: ({ message }) => told.push(message) });
    expect((await run({ toolName: "{point}$&" })).decidedBy.message).toBe("No {point}$&.");
    expect(told).toEqual(["No {point}$&."]);
  });
});

describe("actions", () => {
  test("log appends a line with long values cut and secrets removed", async () => {
    const { root, run } = await setUp([{ action: "log", target: "logs/{topicId}.jsonl" }]);
    const token = ["ghp", "aB3dE5fG7hI9jK1lM2nO4pQ6rS8tU0vWxYz1"].join("_");
    await run(exec("x".repeat(300), { topicId: 7, timestamp: 0, prompt: `use ${token}` }));
    const [line] = lines(root, "logs/7.jsonl");
    expect(line).toMatchObject({
      timestamp: "1970-01-01T00:00:00.000Z",
      tool: "exec",
      args: { command: `${"x".repeat(100)}…` },
    });
    expect(line.prompt).not.toContain(token);
  });

  test("summaries go to a log, whose last lines can be injected", async () => {
    const hooks = [
      { action: "summarize_and_log", target: "s.jsonl" },
      { action: "inject_context", source: "s.jsonl", lastN: 2 },
    ];
    const summarize = ({ context, model }) => `${model} saw ${context.prompt}`;
    const { run } = await setUp(hooks, { summarize, top: { defaults: { model: "m" } } });
    for (const prompt of ["a", "b"]) await run({ prompt });
    expect((await run({ prompt: "c" })).context).toMatch(
      /^\[.+\] turn:tool:pre: m saw b\n.+ m saw c$/,
    );
  });

  test("a log past the size limit is injected from its end", async () => {
    const files = {
      "s.jsonl": Array.from({ length: 500 }, (_, i) => `{"summary":"n${i}"}\n`).join(""),
    };
    const { run } = await setUp([{ action: "inject_context", source: "s.jsonl", lastN: 1 }], {
      files,
      maxBytes: 500,
    });
    expect((await run()).context).toBe("n499");
  });

  test("with no model or notifier, a plain line is written and the result says so", async () => {
    const printed = [];
    const { run } = await setUp([{ action: "summarize_and_log" }, { action: "notify_user" }], {
      print: (line) => printed.push(line),
    });
    const { results } = await run(exec("ls"));
    expect(results.map(({ message }) => message)).toEqual([
      expect.stringContaining("No model"),
      expect.stringContaining("No notifier"),
    ]);
    expect(printed).toEqual(Array(2).fill(expect.stringContaining("exec: ls")));
  });

  test("a source is tried beside its file, then at the root", async () => {
    const hooks = ["both.md", "root.md", "none.md"].map((source) => ({
      action: "inject_context",
      source,
    }));
    const root = tree({
      "a/HOOKS.yaml": file(hooks),
      "a/both.md": "near",
      "both.md": "far",
      "root.md": "root",
    });
    const result = await (await engineAt(root)).evaluate(PRE);
    expect([result.context, result.blocked, rules(result)]).toEqual([
      "near\n\nroot",
      false,
      ["hook-missing-file"],
    ]);
  });

  test("many hooks cannot multiply one large file", async () => {
    const hooks = Array(500).fill({ action: "inject_context", source: "big.md" });
    const result = await (await setUp(hooks, { files: { "big.md": "x".repeat(3e6) } })).run();
    expect(result.context.length).toBeLessThan(1e7);
    expect(result.diagnostics[0].message).toContain("this event has had over");
  });

  test("inject_origin tags only a spawn's task", async () => {
    const { run } = await setUp([{ action: "inject_origin" }]);
    const event = { toolArgs: { task: "Go" }, topicId: 1, sender: "ci", sessionKey: "main" };
    expect((await run(event)).modifiedParams).toBeUndefined();
    expect((await run({ ...event, toolName: "sessions_spawn" })).modifiedParams).toEqual({
      task: "Go\n\n[origin: topic=1, sender=ci, parent=main]",
    });
  });

  test("a module gets the hook and the event, and gives the result", async () => {
    const files = {
      "m.cjs":
        "module.exports = (h, c) => { console.log('noise'); return {passed: false, message: h.name + c.prompt} }",
    };
    const { run } = await setUp([{ action: "./m.cjs", name: "n" }], { files });
    expect((await run({ prompt: "p" })).decidedBy).toMatchObject({
      action: "./m.cjs",
      message: "np",
    });
  });

  test("a module that never returns is stopped", async () => {
    const files = { "m.mjs": "export default () => { for (;;); }" };
    const { run } = await setUp([{ action: "m.mjs", onFailure: { action: "block" } }], {
      files,
      scriptTimeoutMs: 500,
    });
    expect((await run()).decidedBy.message).toContain("timed out");
  });
});

test("an engine with nothing loaded gives no results", async () => {
  expect(await new LifecycleGateEngine().execute(PRE, exec("ls"))).toEqual([]);
});
