import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  answering,
  contents,
  names,
  rules,
  scriptedModel,
  setUp,
  TOKEN,
  transcript,
  user,
} from "./setup.ts";

const OUTSIDE = {
  notes: [{ name: "../../out", body: "x" }],
  fold: [{ entry: 1, note: "../../out" }],
};

test.for([
  ["hangs", "setInterval(() => {}, 1000)", /no answer within 1 s/, 1],
  ["fails", 'console.error("no credit"); process.exit(3)', /status 3: "no credit"/],
  ["prints junk", 'console.log("I am a teapot")', /printed "I am a teapot"/],
  ["prints nothing", "", /printed ""/],
  [
    "prints without end",
    'for (;;) try { fs.writeSync(1, "y".repeat(9999)) } catch {}',
    /more than/,
  ],
  [
    "names a file outside",
    `console.log(/^Choose/.test(prompt) ? '["../../out.md"]' : '${JSON.stringify(OUTSIDE)}')`,
    /\.\.\/out/,
  ],
])(
  "a model that %s changes nothing and gets a diagnostic",
  async ([, script, message, seconds]) => {
    const { root, memory, open } = setUp();
    await memory.add({ name: "deploys", body: "Not on Fridays." });
    await memory.log({ text: "An entry" });
    const markdown = () => Object.entries(contents(root)).filter(([file]) => file.endsWith(".md"));
    const before = markdown();
    const asking = open({ model: scriptedModel(script, seconds).model });
    const path = transcript(user("Remember that tabs are banned."));
    const results = await Promise.all([
      asking.recall({ query: "deploying" }),
      asking.extract({ transcript: path }),
      asking.consolidate({ force: true }),
      asking.summarize({ transcript: path, force: true }),
    ]);
    expect(results).toMatchObject([
      { notes: [{ name: "deploys" }] },
      { saved: [] },
      { ran: false },
      { updated: false },
    ]);
    for (const { diagnostics } of results) {
      expect(diagnostics).toMatchObject([
        { rule: "model-failed", message: expect.stringMatching(message) },
      ]);
    }
    expect(markdown()).toEqual(before);
    expect((await memory.extract({ transcript: path })).saved).toEqual(["tabs-banned"]);
  },
);

test("after three failures in a row a session leaves the model alone, and others don't", async () => {
  const calls = 'fs.readFileSync("prompts", "utf8").trim().split("\\n").length';
  const { model, prompts } = scriptedModel(`console.log(${calls} === 3 ? "[]" : "junk")`);
  const { memory } = setUp({}, { model });
  await memory.add({ name: "a", body: "Alpha" });
  for (let i = 0; i < 6; i++) await memory.recall({ query: "zebra", session: "s" });
  const spared = await memory.recall({ query: "alpha", session: "s" });
  expect([prompts().length, names(spared), rules(spared)]).toEqual([6, ["a"], ["model-disabled"]]);
  await memory.recall({ query: "alpha", session: "other" });
  expect(prompts()).toHaveLength(7);
});

test.skipIf(process.platform !== "linux")(
  "a timeout also ends what the command started",
  async () => {
    const { model, cwd } = scriptedModel("");
    const { memory } = setUp(
      {},
      {
        model: {
          ...model,
          env: process.env,
          timeoutSeconds: 2,
          command: "sleep 60 & echo $! > pid; wait",
        },
      },
    );
    await memory.add({ name: "a", body: "Alpha" });
    await memory.recall({ query: "alpha" });
    const stat = `/proc/${readFileSync(join(cwd, "pid"), "utf8").trim()}/stat`;
    await expect.poll(() => !existsSync(stat) || / Z /.test(readFileSync(stat, "utf8"))).toBe(true);
  },
);

test("a model's facts are redacted and added, and replace nothing; it is shown no secret", async () => {
  const { model, prompts } = answering([
    { name: "deploys", body: `Use ${TOKEN}` },
    { name: "editor", type: "user", body: "Uses vim." },
  ]);
  const { memory, read } = setUp({}, { model });
  await memory.add({ name: "deploys", body: "Not on Fridays." });
  const { saved } = await memory.extract({
    transcript: transcript(user(`I use vim, and ${TOKEN}`)),
  });
  expect(saved).toEqual(["deploys", "editor"]);
  expect(read("deploys.md")).toMatch(/Not on Fridays\.\n\nUse \[REDACTED:github-token\]\n$/);
  expect(prompts()[0]).toContain("I use vim, and [REDACTED");
});

test("a model says where logs go and what to merge, and no line is lost", async () => {
  const { model } = answering({
    fold: [{ entry: 1, note: "vpn" }],
    merge: [{ keep: "a.md", drop: "b.md" }],
  });
  const { memory, read } = setUp({}, { model });
  await memory.add({ name: "a", body: "Alpha" });
  await memory.add({ name: "b", body: "Beta" });
  await memory.log({ text: "Connect first" });
  await memory.consolidate({ force: true });
  expect(names(await memory.list())).toEqual(["a", "vpn"]);
  expect(read("a.md") + read("vpn.md")).toMatch(/Alpha\n\nBeta\n[\s\S]*: Connect first\n$/);
});

test("a model writes the summary from the one before, and knows that it is a model call", async () => {
  const { model, prompts } = scriptedModel(
    'console.log("# Session summary\\n## State\\nMark " + process.env.LOREWALK_MODEL_CALL)',
  );
  const { memory } = setUp({}, { model });
  const options = { transcript: transcript(user("Split the form")), force: true };
  expect((await memory.summarize(options)).text).toBe("# Session summary\n## State\nMark 1\n");
  await memory.summarize(options);
  expect(prompts()[1]).toContain("Mark 1");
});

test.for([
  "b.md\na.md",
  "b, a",
  "These help:\n- `b.md`\n- `a.md`",
  "```\n1. b.md\n2. a.md\n```",
  "[project] b.md (2026-01-01T00:00:00.000Z): Beta\n[project] a.md (2026-01-01T00:00:00.000Z): Alpha",
  '[{"filename": "b.md"}, {"filename": "a.md"}]',
  'Of the [project] notes:\n```json\n["b.md", "a.md"]\n```',
])("a model may choose its notes as %j", async (answer) => {
  const { memory } = setUp({}, { model: answering(answer).model });
  await memory.add({ name: "a", body: "Alpha" });
  await memory.add({ name: "b", body: "Beta" });
  const result = await memory.recall({ query: "zebra" });
  expect([names(result), rules(result)]).toEqual([["b", "a"], []]);
});

test("a model may give a single fact without its list", async () => {
  const { memory } = setUp({}, { model: answering({ name: "editor", body: "Uses vim." }).model });
  const { saved } = await memory.extract({ transcript: transcript(user("I use vim.")) });
  expect(saved).toEqual(["editor"]);
});
