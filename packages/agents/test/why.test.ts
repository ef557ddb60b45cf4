import { link, type TreeSpec } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { type AgentId, explainFile } from "../src/index.ts";
import { start } from "./start.ts";

function why(agent: AgentId, file: string, files: TreeSpec, cwd = ".") {
  const options = start(files, cwd);
  return options.short(
    explainFile(agent, { ...options, file: options.at(file), folders: [options.at("pkg")] }),
  );
}

test.for<[AgentId, string]>([
  ["claude", "CLAUDE.md"],
  ["gemini", "GEMINI.md"],
  ["copilot", "AGENTS.md"],
])("%s names the chain of imports by file and line", ([agent, top]) => {
  const verdict = why(agent, "b.md", { [top]: "# T\n\n@a.md", "a.md": "@b.md", "b.md": "b" });
  expect(verdict).toMatchObject({
    loaded: "launch",
    chain: [
      { path: top, line: 3 },
      { path: "a.md", line: 1 },
    ],
  });
  expect(verdict.reason).toContain(`${top}:3 → a.md:1`);
});

test("a scoped rule loads on read, by its glob", () => {
  const verdict = why("claude", ".claude/rules/a.md", {
    ".claude/rules/a.md": '---\npaths: "src/**"\n---\na',
  });
  expect(verdict).toMatchObject({ loaded: "on-read", globs: ["src/**"], by: { line: 2 } });
});

test("a file that only a package's instructions import loads on a read there", () => {
  const verdict = why("claude", "docs/a.md", {
    "pkg/CLAUDE.md": "@../docs/a.md",
    "docs/a.md": "a",
  });
  expect(verdict).toMatchObject({
    loaded: "on-read",
    reason: expect.stringContaining("a file in pkg"),
  });
});

test("a link's target loads under the link's name", () => {
  const verdict = why("claude", "AGENTS.md", { "AGENTS.md": "a", "CLAUDE.md": link("AGENTS.md") });
  expect(verdict.reason).toContain("loads it as CLAUDE.md at launch");
});

test("a cut is part of the verdict", () => {
  const verdict = why("codex", "AGENTS.md", { "AGENTS.md": "1234567\n".repeat(5000) });
  expect(verdict).toMatchObject({
    loaded: "launch",
    reason: expect.stringContaining("cuts it at line 4097"),
  });
});

test.for<[AgentId, string, TreeSpec, string, string, string]>([
  ["claude", "pkg/AGENTS.md", { "CLAUDE.local.md": "a" }, ".", "hidden", "CLAUDE.local.md"],
  ["claude", "a.md", { "CLAUDE.md": "@a.md" }, "pkg", "import-outside", "CLAUDE.md:1"],
  [
    "claude",
    "b.md",
    { "CLAUDE.md": "@a.md", "a.md": "@b.md" },
    "pkg",
    "import-outside",
    "through a.md:1",
  ],
  ["claude", "lib/CLAUDE.md", {}, "pkg", "not-read", "outside the start folder"],
  ["claude", "claude.markdown.md", {}, ".", "not-read", "not among the files"],
  ["codex", "pkg/AGENTS.md", {}, ".", "not-read", "below the start folder"],
  ["codex", "pkg/AGENTS.md", { "AGENTS.md": "a".repeat(40_000) }, "pkg", "cap", "32,768"],
  ["gemini", "AGENTS.md", {}, ".", "not-read", "not a name"],
])(
  "%s never loads %s, for a reason and with a remedy",
  ([agent, file, others, cwd, cause, words]) => {
    expect(why(agent, file, { [file]: "text", ...others }, cwd)).toMatchObject({
      loaded: "never",
      cause,
      reason: expect.stringContaining(words),
      remedy: expect.stringMatching(/\w/),
    });
  },
);

test("a source file gets the instructions that govern it", () => {
  const files = { "CLAUDE.md": "a", "pkg/CLAUDE.md": "b", "other/CLAUDE.md": "c", "pkg/x.ts": "" };
  expect(why("claude", "pkg/x.ts", files).instructions).toMatchObject([
    { path: "CLAUDE.md", loaded: "launch" },
    { path: "pkg/CLAUDE.md", loaded: "on-read" },
  ]);
});
