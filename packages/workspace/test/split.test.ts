import { appendFileSync, lstatSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { commitAll, link, snapshot } from "@lorewalk-dev/testkit";
import { prose, read, shop } from "@lorewalk-dev/testkit/shop";
import { describe, expect, test } from "vitest";
import { open } from "./check.ts";
import { split } from "./split.ts";

const TOP = `# Shop\n\n${prose("general")}\n`;
const API = `## Orders (\`packages/api\`)\n\n${prose("order")}`;
const TO_API = ["Orders (`packages/api`) → packages/api/AGENTS.md"];
const NAMES_API = `See \`packages/api/src/orders.ts\` and \`placeOrder\`.\n${prose("c")}`;
const item = (lead, word) => `- ${lead} ${prose(word, 8).replaceAll("\n", " ").trim()}\n`;

describe("where a passage belongs", () => {
  test.for([
    [
      "paths",
      "## Orders\n\nSee `packages/api/src/orders.ts`, and keep `src/orders.ts` pure.",
      "packages/api/AGENTS.md",
    ],
    [
      "symbols",
      "## Orders\n\nCall `placeOrder` with `cartTotal`, through `withRetry` and `orderQueue`.",
      "packages/api/AGENTS.md",
    ],
    ["a package", "## Styling `@shop/web`\n\nBe brief.", "packages/web/AGENTS.md"],
    [
      "a command",
      "## Badges\n\nTry `CartBadge` with `pnpm --filter @shop/web dev`.",
      "packages/web/AGENTS.md",
    ],
    ["a folder's name", "## Web development\n\nBe brief.", "packages/web/AGENTS.md"],
    ["a type of file", "## SQL style\n\nBe brief.", ".claude/rules/sql.md"],
    [
      "two folders",
      "## Carts in `packages/api` and `packages/web`\n\nBe brief.",
      ".claude/rules/api-web.md",
    ],
  ])("is told by %s", async ([, start, to]) => {
    const root = shop(`${TOP}${start}\n${prose("own")}`);
    const { moves } = await split(root);
    expect(moves).toMatchObject([{ line: 8, endLine: 14, to: join(root, to) }]);
    expect(moves[0].evidence).not.toEqual([]);
  });

  test("a path with a placeholder is quoted whole", async () => {
    const paths = ["packages/api/src/<name>", "packages/api/src/[id]"];
    const root = shop(`${TOP}## Orders\n\nAdd \`${paths.join("` or `")}\`.\n${prose("own")}`);
    const { moves } = await split(root);
    expect(moves[0].evidence.map(({ text }) => text)).toEqual(expect.arrayContaining(paths));
  });

  test("the items of a long list go their own ways", async () => {
    const items = [
      item("`packages/api/src`:", "a"),
      item("Always.", "b"),
      item("`packages/web/src`:", "c"),
      item("Too.", "d"),
    ];
    const root = shop(`${TOP}## Gotchas\n\n${items.join("")}`);
    await split(root, { write: true });
    expect(read(root, "AGENTS.md")).toContain(`## Gotchas\n\n${items[1]}${items[3]}`);
    expect(read(root, "packages/web/AGENTS.md")).toBe(`## Gotchas\n\n${items[2]}`);
  });

  test.for([
    [
      "a map",
      `## Parts\n\n- \`packages/api\`: orders\n- \`packages/web\`: the shop\n- \`db\`: tables\n`,
    ],
    [
      "how to commit",
      `## Commits\n\nName \`packages/api/src/orders.ts\` and \`placeOrder\`.\n${prose("c")}`,
    ],
    ["a list of decisions", `## Key design decisions\n\n${NAMES_API}`],
    ["an order of reading", `## Read order\n\n${NAMES_API}`],
    ["an index of skills", `## Skills (project)\n\n${NAMES_API}`],
    [
      "comments in no code block",
      `## Commands\n\nmake\n# Start it first\n# It is in packages/api/src/orders.ts\n\n## Style\n\n${prose("s")}`,
    ],
    [
      "commands that only a folder's other name places",
      `## Commands\n\n### Frontend\n\n${prose("expo")}`,
    ],
    ["a backlog", `## Backlog\n\n${NAMES_API}`],
    ["a tool's block", `<!-- BEGIN tool -->\n${API}<!-- END tool -->\n`],
    ["half of an element", `<rules>\n\n${API}\n## Other\n\n${prose("other")}\n</rules>\n`],
  ])("%s stays", async ([, text]) => {
    expect((await split(shop(TOP + text))).did).toEqual([]);
  });

  test("a move names each section that it takes along", async () => {
    const parts = ["Orders", "Refunds"].map(
      (name) => `### ${name}\n\n${prose(name)}\n#### Detail\n\nIn ${name}.\n\n`,
    );
    const ban = "Never run `pnpm deploy`.\n\n";
    const { moves } = await split(
      shop(`${TOP}## API (\`packages/api\`)\n\n${ban}${parts.join("")}`),
    );
    expect(moves).toMatchObject([{ heading: "Orders", laterHeadings: ["Refunds"] }]);
  });

  test("a guide to tests goes to their folder if most are there, and else to a rule", async () => {
    const guide = `${TOP}## Testing\n\nUse \`fake\`, \`seed\`, \`at\` and \`on\`.\n${prose("test", 25)}`;
    const beside = { "packages/api/src/a.test.ts": "", "packages/web/src/b.test.ts": "" };
    expect((await split(shop(guide, { "test/helpers.ts": "" }))).did).toEqual([
      "Testing → test/AGENTS.md",
    ]);
    const { moves } = await split(shop(guide, { "test/helpers.ts": "", ...beside }));
    expect(moves.map(({ globs }) => globs.toSorted())).toEqual([["**/*.test.ts", "**/test/**"]]);
  });

  test.for([
    ["a test", 1],
    ["a schema", 0],
  ])("advice on what to do to tests after a change to %s makes %i moves", async ([what, count]) => {
    const text = `## Test payloads\n\nWhen you modify ${what}, see to \`sent\` and \`wanted\` in the tests.\n${prose("t", 9)}`;
    const { did } = await split(shop(TOP + text, { "tests/a.test.ts": "", "tests/b.test.ts": "" }));
    expect(did).toHaveLength(count);
  });

  test("a forbidden command stays under its heading, and the rest moves", async () => {
    const warning = "Never run `pnpm reset` here.\n";
    const root = shop(`${TOP}${API}\n${warning}`);
    await split(root, { write: true });
    expect(read(root, "AGENTS.md")).toContain(`## Orders (\`packages/api\`)\n\n${warning}`);
    expect(read(root, "packages/api/AGENTS.md")).toBe(API);
  });

  test.for([
    ["an unclosed code block", `${TOP}${API}\`\`\`\ncode\n`, /never closed/],
    ["a merge conflict", `${TOP}${API}\n<<<<<<< ours\n`, /merge conflict/],
    ["bytes that are no UTF-8", Buffer.from(`${TOP}${API}é\n`, "latin1"), /encoding/],
    ["a generator's mark", `<!-- Generated by a tool. Do not edit. -->\n${TOP}${API}`, /generated/],
  ])("a file with %s is left whole", async ([, text, reason]) => {
    const { did, diagnostics } = await split(shop(text));
    expect(did).toEqual([]);
    expect(diagnostics).toMatchObject([
      { rule: "split-left-whole", message: expect.stringMatching(reason) },
    ]);
  });
});

describe("what is written", () => {
  test("each agent gets the text, or a pointer that is counted", async () => {
    const root = shop(TOP + API, {
      "CLAUDE.md": link("AGENTS.md"),
      "GEMINI.md": link("AGENTS.md"),
    });
    const disk = snapshot(root);
    const options = { agents: ["claude", "gemini", "codex"] };
    const { agents, did } = await split(root, options);
    expect([did, snapshot(root)]).toEqual([TO_API, disk]);
    expect(agents.map(({ pointedTo }) => pointedTo.length)).toEqual([0, 0, 1]);
    await split(root, { ...options, write: true });
    expect(snapshot(root)).toMatchObject({
      "AGENTS.md": `${TOP}- Before you work in \`packages/api/\`, read \`packages/api/AGENTS.md\`.\n`,
      "packages/api/AGENTS.md": API,
      "packages/api/CLAUDE.md": link("AGENTS.md"),
      "packages/api/GEMINI.md": link("AGENTS.md"),
    });
    const workspace = await open(root);
    const { rows } = await workspace.budget({ agent: "codex" });
    expect(rows.find(({ directory }) => directory === root).tokens).toBe(
      agents[2].after.launchTokens,
    );
    expect((await workspace.review({ base: "HEAD" })).lost).toEqual([]);
  });

  test("review finds no loss where an agent is pointed to a rule, and one without the pointer", async () => {
    const root = shop(`${TOP}## SQL style\n\n${prose("sql")}`, { "CLAUDE.md": link("AGENTS.md") });
    await split(root, { write: true });
    const lost = async () => (await (await open(root)).review({ base: "HEAD" })).lost;
    expect(await lost()).toEqual([]);
    writeFileSync(join(root, "AGENTS.md"), TOP);
    expect(await lost()).toMatchObject([{ agents: ["codex"] }]);
  });

  test("a file that is too large does not hand its warning on to a new one", async () => {
    const parts = ["a", "b", "c"].map((word) => `\n### Part ${word}\n\n${prose(word, 300)}`);
    const root = shop(TOP + API + parts.join(""));
    const { did } = await split(root, { agents: ["claude"], write: true });
    expect(did).toEqual([...TO_API, "Part c → .claude/rules/api.md"]);
    const { diagnostics } = await (await open(root)).check({ agents: ["claude"] });
    expect(diagnostics.filter(({ rule }) => rule === "file-too-large")).toEqual([]);
  });

  test("links, imports and anchors lead to the same places", async () => {
    const links =
      "See [the notes](docs/api.md), [the top](#shop), [cents][c] and `[x](docs/api.md)`.\n@docs/api.md\n";
    const rest =
      "\n## Other\n\nMind [orders](#orders-packagesapi) and [cents][c].\n\n[c]: docs/api.md\n";
    const root = shop(TOP + API + links + rest, {
      "docs/guide.md": "[Orders](../AGENTS.md#orders-packagesapi)\n",
    });
    await split(root, { agents: ["codex"], write: true });
    expect(read(root, "packages/api/AGENTS.md")).toBe(
      `${API}See [the notes](../../docs/api.md), [the top](../../AGENTS.md#shop), [cents][c] and \`[x](docs/api.md)\`.\n@../../docs/api.md\n\n[c]: ../../docs/api.md\n`,
    );
    expect(read(root, "AGENTS.md")).toContain(rest.replace("(#", "(packages/api/AGENTS.md#"));
    expect(read(root, "docs/guide.md")).toBe(
      "[Orders](../packages/api/AGENTS.md#orders-packagesapi)\n",
    );
  });

  test("two files that say much the same give up one text", async () => {
    const root = shop(TOP + API, { "CLAUDE.md": `${TOP}For Claude alone.\n\n${API}` });
    await split(root, { write: true });
    expect(read(root, "packages/api/AGENTS.md")).toBe(API);
    for (const name of ["AGENTS.md", "CLAUDE.md"])
      expect(read(root, name)).not.toContain("order habit");
  });

  test("of two such files, one may have the pointer to a line that both bring", async () => {
    const root = shop(`${TOP}${API}\nFor example:\n\n- Sell.\n`, {
      "CLAUDE.md": `# Shop\n\n${prose("own")}\n## Orders (\`packages/api\`)\n\n${prose("refund")}\nFor example:\n\n- Repay.\n`,
      ".claude/rules/web.md": '---\npaths: "packages/web/**"\n---\nKeep pages small.\n',
    });
    const { did } = await split(root, { agents: ["claude", "codex"] });
    expect(did).toEqual(Array(2).fill("Orders (`packages/api`) → .claude/rules/api.md"));
  });

  test("a folder that costs no more than the root is not among the costliest", async () => {
    const root = shop(TOP + API, { "db/AGENTS.md": prose("table") });
    const { agents } = await split(root, { agents: ["codex", "gemini"] });
    const rows = agents.map(({ folders }) =>
      folders.map(({ directory }) => relative(root, directory)).sort(),
    );
    expect(rows).toEqual([["db", "packages/api"], ["packages/api"]]);
  });

  test("in a file with several titles, the pointers stand below the first", async () => {
    const root = shop(
      `${TOP}${API}\n# Policy\n\n${prose("policy")}`.replace(
        "## Orders",
        `## Aims\n\nSell.\n\n## Orders`,
      ),
    );
    await split(root, { write: true });
    expect(read(root, "AGENTS.md").startsWith(`${TOP}- Before you work in`)).toBe(true);
  });

  test("a rule is written where no agent gets it twice", async () => {
    const root = shop(TOP + API, {
      "CLAUDE.md": link("AGENTS.md"),
      ".github/instructions/web.instructions.md":
        '---\napplyTo: "packages/web/**"\n---\nKeep pages small.\n',
    });
    const { did } = await split(root, { agents: ["claude", "copilot", "vscode"] });
    expect(did).toEqual(["Orders (`packages/api`) → .claude/rules/api.md"]);
  });

  test("undo takes all back, but nothing once the text could not return", async () => {
    const root = shop(TOP + API);
    const disk = snapshot(root);
    await split(root, { write: true });
    await (await open(root)).undoSplit();
    expect(snapshot(root)).toEqual(disk);
    await split(root, { write: true });
    appendFileSync(join(root, "AGENTS.md"), "More.\n");
    expect(await (await open(root)).undoSplit()).toMatchObject({
      changes: [],
      edited: [join(root, "AGENTS.md")],
    });
    expect(read(root, "packages/api/AGENTS.md")).toBe(API);
  });
});

describe("the proof", () => {
  const EXCLUDED = {
    "CLAUDE.md": link("AGENTS.md"),
    ".claude/settings.json": '{"claudeMdExcludes": ["**/packages/api/**"]}',
  };

  test("a proposed move that an agent would lose becomes a suggestion", async () => {
    const { did, suggestions } = await split(shop(TOP + API, EXCLUDED));
    expect(did).toEqual([]);
    expect(suggestions).toMatchObject([
      { kind: "move", reason: expect.stringContaining("Claude Code would lose") },
    ]);
  });

  test("no saving is quoted for it", async () => {
    const workspace = await open(shop(TOP + API, EXCLUDED));
    expect(await workspace.splitSaving()).toEqual({ tokens: 0, moves: 0 });
  });

  test("a chosen move that fails is not written", async () => {
    const root = shop(TOP + API, EXCLUDED);
    const disk = snapshot(root);
    const { proof, applied } = await split(root, { move: ["8=packages/api"], write: true });
    expect([proof.passed, applied, snapshot(root)]).toEqual([false, false, disk]);
  });

  const FULL = { "packages/api/AGENTS.md": prose("filler", 700).slice(0, 39_600) };
  const MORE = `\n## Refunds (\`packages/api\`)\n\n${prose("refund")}`;

  test("what would make a file too large goes to a rule for the same folder", async () => {
    const { moves, did } = await split(shop(TOP + API + MORE, FULL), { agents: ["claude"] });
    expect(did).toEqual([...TO_API, "Refunds (`packages/api`) → .claude/rules/api.md"]);
    expect(moves.flatMap(({ globs = [] }) => globs)).toEqual(["packages/api/**"]);
  });

  test("where there can be no rule, as much moves as fits, and no more the next time", async () => {
    const root = shop(TOP + API + MORE, { ...FULL, ".gitignore": ".claude/\n" });
    const { did, suggestions } = await split(root, { agents: ["claude"], write: true });
    expect(did).toEqual(TO_API);
    expect(suggestions[0].reason).toMatch(/file-too-large.*rules is ignored by git/);
    expect((await split(root, { agents: ["claude"] })).did).toEqual([]);
  });

  test("a section for which there is no room stays whole", async () => {
    const text = Array.from({ length: 24 }, (_, i) => prose(`part${i}`, 9)).join("\n");
    const root = shop(`${TOP}## Refunds (\`packages/api\`)\n\n${text}`, {
      "packages/api/AGENTS.md": prose("filler", 700).slice(0, 33_000),
      ".gitignore": ".claude/\n",
    });
    const { did, suggestions } = await split(root, { agents: ["claude"] });
    expect([did, suggestions.length]).toEqual([[], 1]);
  });

  test("only the passage that fails stays, and the others for its file move", async () => {
    const root = shop(`${TOP}${API}${MORE}@docs/api.md\n`);
    const { did, suggestions } = await split(root, { agents: ["claude"] });
    expect(did).toEqual(TO_API);
    expect(suggestions).toMatchObject([{ heading: "Refunds (`packages/api`)" }]);
  });

  test("where a cap cannot be raised, the text goes to a rule", async () => {
    const root = shop(TOP + API, {
      "packages/api/AGENTS.md": prose("filler", 545),
      ".gitignore": "/.codex/*\n",
    });
    expect((await split(root)).did).toEqual(["Orders (`packages/api`) → .claude/rules/api.md"]);
  });

  test("a file that git ignores is named as the reason", async () => {
    const root = shop(TOP + API + prose("more", 9), { ".gitignore": "packages/*/AGENTS.md\n" });
    const { suggestions } = await split(root, { agents: ["codex"] });
    expect(suggestions[0].reason).toContain("packages/api/AGENTS.md is ignored by git");
  });

  test("a cap is raised where the moved text would be cut off", async () => {
    const root = shop(TOP + API, { "packages/api/AGENTS.md": prose("filler", 560) });
    const { did, changes } = await split(root, { agents: ["codex"] });
    expect(did).toEqual(TO_API);
    expect(changes.map(({ path }) => relative(root, path))).toContain(".codex/config.toml");
  });

  test("where git ignores the cap's file, neither a saving nor sync's help is promised", async () => {
    const root = shop(TOP + API, {
      "packages/api/AGENTS.md": prose("filler", 700),
      ".gitignore": "/.codex/*\n",
    });
    const options = { agents: ["codex"] };
    const { moves, suggestions } = await split(root, options);
    expect(moves).toEqual([]);
    expect(suggestions[0].reason).toContain(".codex/config.toml is ignored by git");
    const workspace = await open(root);
    expect(await workspace.splitSaving(options)).toEqual({ tokens: 0, moves: 0 });
    const { diagnostics } = await workspace.check(options);
    const { hint } = diagnostics.find(({ rule }) => rule === "context-truncated");
    expect(hint).toContain("Git ignores that file");
    expect(hint).not.toContain("lorewalk sync");
  });
});

describe("a user's choice", () => {
  const GUIDE = `${TOP}${API}\n## Web development\n\n${prose("web")}\n## Colours\n\n${prose("colour")}`;

  test.for([
    [{ only: ["web development"] }, ["Web development → packages/web/AGENTS.md"]],
    [
      { only: ["8"], move: ["Colours=packages/web/src"] },
      [...TO_API, "Colours → packages/web/src/AGENTS.md"],
    ],
    [{ move: ["Colours=**/*.tsx"] }, ["Colours → .claude/rules/colours.md"]],
  ])("%j moves only that", async ([options, did]) => {
    expect(await split(shop(GUIDE), options)).toMatchObject({ did, proof: { passed: true } });
  });

  test.for([
    [{ only: ["Colors"] }, 'Did you mean "Colours"?'],
    [{ only: ["Colours"] }, "No move is proposed"],
    [{ move: ["Colours=../elsewhere"] }, "outside"],
    [{ move: ["Colours=docs/api.md"] }, "no folder, instruction file or glob"],
    [{ move: ["Colours"] }, "WHAT=PLACE"],
    [{ file: "docs/api.md" }, "no instruction file"],
  ])("%j is refused", async ([options, message]) => {
    await expect(split(shop(GUIDE), options)).rejects.toThrow(message);
  });
});

test("it suggests a skill, an import to read on demand, and a repeat to delete", async () => {
  const steps = prose("step", 20).replace(/^(?=.)/gm, "1. ");
  const root = shop(
    `${TOP}@docs/big.md\n\n## Releasing\n\n${steps}\n## Again\n\n${prose("twice")}`,
    {
      "docs/big.md": prose("big", 30),
      "packages/api/AGENTS.md": prose("twice"),
    },
  );
  const { suggestions } = await split(root);
  expect(suggestions.map(({ kind }) => kind)).toEqual(["import", "skill", "duplicate"]);
});

test("beside a short AGENTS.md, the text of CLAUDE.md stays Claude Code's own", async () => {
  const root = shop("Be brief.\n", { "CLAUDE.md": `${TOP}${API}${prose("own", 9)}` });
  const { changes } = await split(root);
  expect(changes.map(({ path }) => relative(root, path)).sort()).toEqual([
    "CLAUDE.md",
    "packages/api/CLAUDE.md",
  ]);
});

test.for([
  ["an import", "@AGENTS.md\n", false],
  ["a link", link("AGENTS.md"), true],
])("where CLAUDE.md is %s, so is the new one", async ([, content, isLink]) => {
  const root = shop(`${TOP}${API}${prose("own", 9)}`, { "CLAUDE.md": content });
  expect((await split(root, { write: true })).did).toEqual(TO_API);
  expect(lstatSync(join(root, "packages/api/CLAUDE.md")).isSymbolicLink()).toBe(isLink);
});

test("the quoted saving is the proved one, and check names split for a large file", async () => {
  const root = shop(
    `${TOP}${API}${prose("own", 9)}\n## More\n\n${prose("more", 700)}\n## One\n\nA.\n\n## Two\n\nB.\n`,
  );
  commitAll(root);
  const workspace = await open(root);
  const { tokens } = await workspace.splitSaving({ agents: ["claude"] });
  const [{ before, after }] = (await split(root, { agents: ["claude"] })).agents;
  expect([tokens > 0, tokens]).toEqual([true, before.launchTokens - after.launchTokens]);
  const { diagnostics } = await workspace.check();
  const hinted = diagnostics.filter(({ hint }) => hint?.includes("lorewalk split AGENTS.md"));
  expect(hinted.map(({ rule }) => rule).sort()).toEqual(["context-truncated", "file-too-large"]);
});
