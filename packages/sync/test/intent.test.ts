import { appendFileSync } from "node:fs";
import { join, relative } from "node:path";
import { link, repo, snapshot } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { guide, rule, skill, sync, text, wordsOf } from "./sync.ts";

const sentences = (from, count) =>
  Array.from(
    { length: count },
    (_, i) => `Keep to house rule number ${from + i} at all times.\n`,
  ).join("");

test("a copy's links and mentions lead to the same files, and its code is untouched", () => {
  const body =
    "<a href='b.mdc'>B</a>\n\nSee [a](mdc:src/a.ts), [b](./b.mdc) and @src/a.ts.\n\n```\n[a](mdc:src/a.ts)\n```\n";
  const root = repo({
    ".cursor/rules/r.mdc": `---\nglobs: src/**\n---\n${body}`,
    ".cursor/rules/b.mdc": "---\ndescription: On request\n---\nB\n",
    "src/a.ts": "",
  });
  sync(root, { agents: ["claude"] });
  expect(text(root, ".claude/rules/r.md")).toContain(
    "<a href='../../.cursor/rules/b.mdc'>B</a>\n\nSee [a](../../src/a.ts), [b](../../.cursor/rules/b.mdc) and [src/a.ts](../../src/a.ts).\n\n```\n[a](mdc:src/a.ts)\n```\n",
  );
});

test("a copy follows a change of white space in its source", () => {
  const root = repo({ ".cursor/rules/r.mdc": rule("globs: *.py", "r"), "a.py": "" });
  appendFileSync(join(root, ".cursor/rules/r.mdc"), "```\nif a:\n  b()\n");
  sync(root, { agents: ["claude"] });
  appendFileSync(join(root, ".cursor/rules/r.mdc"), "  c()\n```\n");
  expect(sync(root, { agents: ["claude"] }).did).toEqual(["translate .claude/rules/r.md"]);
  expect(text(root, ".claude/rules/r.md")).toContain("if a:\n  b()\n  c()\n");
});

test.for([
  ["a site's pages", "docs", { "mkdocs.yml": "" }],
  ["a served folder", "public", {}],
  ["what git calls generated", "api", { ".gitattributes": "api/** linguist-generated\n" }],
  ["a program's prompts", "specs/agent-instructions/critic", {}],
  ["what npm publishes", "presets", { "package.json": '{"files": ["presets"]}' }],
])("no link is put among %s", ([, folder, files]) => {
  const root = repo({ ...files, "AGENTS.md": guide("r"), [`${folder}/AGENTS.md`]: guide("p") });
  expect(sync(root, { agents: ["gemini"], only: ["links"] }).did).toEqual(["link GEMINI.md"]);
});

test("the cost at launch is counted, and a large copy is pointed out and can be left out", () => {
  const root = repo({
    "CLAUDE.md": guide("r"),
    ".cursor/rules/big.mdc": `---\nalwaysApply: true\n---\n${sentences(0, 80)}`,
  });
  const options = { agents: ["claude"], dryRun: true };
  const {
    agents: [{ before, after }],
    large,
  } = sync(root, options);
  expect(after.launchTokens - before.launchTokens).toBeGreaterThan(700);
  expect(large).toMatchObject([{ path: join(root, ".cursor/rules/big.mdc"), agents: ["claude"] }]);
  expect(sync(root, { ...options, exclude: ["big.mdc"] })).toMatchObject({
    did: [],
    left: ["claude in .: left-out .cursor/rules/big.mdc"],
  });
});

test("passages that an agent has count as duplicated, and a near-copy is not passed on", () => {
  const root = repo({
    "CLAUDE.md": sentences(0, 10),
    ".cursor/rules/most.mdc": `---\nalwaysApply: true\n---\n${sentences(1, 10)}`,
    ".cursor/rules/some.mdc": `---\nalwaysApply: true\n---\n${sentences(0, 2)}${sentences(50, 8)}`,
  });
  const { did, left, agents } = sync(root, { agents: ["claude"] });
  expect(did).toEqual(["translate .claude/rules/some.md"]);
  expect(left).toEqual(["claude in .: near-copy .cursor/rules/most.mdc"]);
  expect(agents[0].after.duplicatedTokens).toBeGreaterThan(15);
});

test("a session in a package gets the root's imports and skills, where a layout can give them", () => {
  const root = repo({
    "AGENTS.md": `${guide("r")}\n@docs/style.md\n`,
    "CLAUDE.md": link("AGENTS.md"),
    "docs/style.md": guide("style"),
    ".agents/skills/s/SKILL.md": skill("s"),
    "pkg/AGENTS.md": guide("p"),
    "pkg/package.json": "{}",
  });
  const { left } = sync(root, { agents: ["claude", "gemini", "codex", "opencode"] });
  for (const agent of ["claude", "opencode"])
    expect(wordsOf(root, agent, "pkg"), agent).toEqual(["p", "r", "s", "style"]);
  expect(wordsOf(root, "gemini", "pkg")).toContain("s");
  expect(left).toContain("codex in .: no-imports docs/style.md");
});

test("when an agent is dropped, its files are named and left in place", () => {
  const root = repo({ "AGENTS.md": guide("r"), ".claude/rules/a.md": rule('paths: "*.ts"', "a") });
  sync(root, { agents: ["claude", "gemini", "cursor"] });
  const disk = snapshot(root);
  const { unneeded } = sync(root, { agents: ["claude"] });
  expect(unneeded.map(({ path }) => relative(root, path))).toEqual([
    ".cursor/rules/a.mdc",
    "GEMINI.md",
  ]);
  expect(snapshot(root)).toEqual(disk);
});

const denying = (list, entry) => ({
  ".claude/settings.json": JSON.stringify({ permissions: { [list]: [entry] } }),
});

test.for([
  [".claude", "codex", denying("deny", "Skill(deploy)")],
  [".claude", "codex", denying("ask", "Skill(dep* *)")],
  [".agents", "claude", { ".agents/skills/deploy/.claude-plugin/plugin.json": "{}" }],
  [
    ".agents",
    "claude",
    { ".codex/config.toml": '[[skills.config]]\npath = "deploy/SKILL.md"\nenabled = false' },
  ],
])("a skill in %s is kept from %s by %j", ([home, agent, files]) => {
  const root = repo({
    [`${home}/skills/deploy/SKILL.md`]: skill("deploy"),
    [`${home}/skills/other/SKILL.md`]: skill("other"),
    ...files,
  });
  const store = `.${agent}`;
  expect(sync(root, { agents: [agent] }).did).toEqual([`link ${store}/skills/other`]);
});
