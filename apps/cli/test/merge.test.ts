import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join, relative } from "node:path";
import { git, link, repo, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { lorewalk } from "./run.ts";

/** `top` holds `home` and the repository `repo`. */
function setUp(files) {
  const top = tree({ "repo/": "", ...files });
  git(join(top, "repo"), "init", "-q");
  const run = (...args) =>
    lorewalk(["merge", ...args], { cwd: join(top, "repo"), home: join(top, "home") });
  const order = (...args) =>
    run("--json", ...args).json.files.map(({ path, scope }) => `${scope} ${relative(top, path)}`);
  const problems = (...args) =>
    run("--json", ...args).json.diagnostics.map(
      ({ rule, path, line }) => `${rule} ${relative(top, path)}${line ? `:${line}` : ""}`,
    );
  return { top, run, order, problems };
}

const each = (...paths) => Object.fromEntries(paths.map((path) => [path, `text of ${path}\n`]));

test("the order is global, the folders down to DIR, then the subtree", () => {
  const expected = [
    "global home/.claude/CLAUDE.md",
    "ancestor CLAUDE.md",
    "ancestor repo/CLAUDE.md",
    "ancestor repo/.claude/CLAUDE.md",
    "ancestor repo/.claude/rules/b.md",
    "ancestor repo/.claude/rules/a/deep.md",
    "ancestor repo/CLAUDE.local.md",
    "ancestor repo/app/AGENTS.md",
    "subtree repo/app/a/GEMINI.md",
    "subtree repo/app/a/.claude/rules/r.md",
    "subtree repo/app/a/CLAUDE.local.md",
    "subtree repo/app/a/b/CLAUDE.md",
    "subtree repo/app/a-b/CLAUDE.md",
  ];
  const leftOut = [
    "repo/AGENTS.md",
    "repo/app/GEMINI.md",
    "repo/other/CLAUDE.md",
    "repo/app/.github/CLAUDE.md",
  ];
  const { order } = setUp({
    ...each(...expected.map((line) => line.split(" ")[1]), ...leftOut),
    "repo/.gitignore": "*.local.md\n.claude/\n",
  });
  expect(order("app")).toEqual(expected);
  expect(order("app", "--order", "breadth").slice(-2)).toEqual(expected.slice(-2).reverse());
  expect(order("app", "--no-global", "--no-subtree")).toEqual(expected.slice(1, 8));
  expect(order("app", "--max-depth", "1")).toEqual(expected.toSpliced(11, 1));
  expect(order("app", "--max-dirs", "2")).toEqual(expected.slice(0, 11));
  expect(order("--name", "AGENTS.md")).toEqual([
    "ancestor repo/AGENTS.md",
    "subtree repo/app/AGENTS.md",
  ]);
});

test("imports are replaced, and each real file appears once", () => {
  const { run } = setUp({
    "home/mine.txt": "from home",
    "home/.claude/CLAUDE.md": "@~/mine.txt",
    "repo/CLAUDE.md": "See @Makefile, and @pkg/CLAUDE.md.\n`@Makefile` @Makefile\n",
    "repo/Makefile": "all:\n",
    "repo/pkg/CLAUDE.md": "package\n",
    "repo/twin/CLAUDE.md": link("../CLAUDE.md"),
  });
  expect(run()).toMatchObject({
    stdout:
      "===== ~/.claude/CLAUDE.md =====\nfrom home\n\n===== CLAUDE.md =====\nSee all:, and package.\n`@Makefile` @Makefile\n",
    stderr: "",
    status: 0,
  });
});

test("a failed import keeps its text and gets its line", () => {
  const hops = Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((n) => [`repo/h${n}.md`, `hop${n}\n@h${n + 1}.md`]),
  );
  const { run, problems } = setUp({
    ...hops,
    "repo/CLAUDE.md": "@gone.md\n@logo.png\n@CLAUDE.md\n@h1.md\nAsk @alice about @types/node.",
    "repo/logo.png": new Uint8Array([137, 0, 1]),
  });
  expect(run().stdout).toContain(
    "@gone.md\n@logo.png\n@CLAUDE.md\nhop1\nhop2\nhop3\nhop4\nhop5\n@h6.md\n",
  );
  expect(problems()).toEqual([
    "import-missing repo/CLAUDE.md:1",
    "import-binary repo/CLAUDE.md:2",
    "import-too-deep repo/h5.md:2",
    "import-cycle repo/CLAUDE.md:3",
  ]);
});

test("a file saved with a mark, CRLF or as UTF-16 merges like a clean one", () => {
  const text = "# Café\n\n```\n@no.md\n```\n@my\\ notes.md\n";
  const outputs = [
    text,
    `\ufeff${text.replaceAll("\n", "\r\n")}`,
    Buffer.from(`\ufeff${text}`, "utf16le"),
  ].map((saved) => setUp({ "repo/CLAUDE.md": saved, "repo/my notes.md": "notes" }).run().stdout);
  expect(outputs).toEqual(
    Array(3).fill("===== CLAUDE.md =====\n# Café\n\n```\n@no.md\n```\nnotes\n"),
  );
});

test.for([
  ["an import", { "repo/CLAUDE.md": "@~/.ssh/id" }],
  ["a link", { "repo/CLAUDE.md": link("../home/.ssh/id") }],
  [
    "an import of a link with a Markdown name",
    { "repo/CLAUDE.md": "@a.md", "repo/a.md": link("../home/.ssh/id") },
  ],
  ["a linked rule", { "repo/pkg/.claude/rules/a.md": link("../../../../home/.ssh/id") }],
  ["outside Markdown that imports it", { "repo/CLAUDE.md": "@../a.md", "a.md": "@home/.ssh/id" }],
  [
    "a file that the user's own imports",
    { "home/.claude/CLAUDE.md": "@../../repo/a.md", "repo/a.md": "@~/.ssh/id" },
  ],
  ["git's own folder", { "repo/CLAUDE.md": "@.git/token", "repo/.git/token": "PRIVATE" }],
])("a clone cannot pull in a key through %s", ([, files]) => {
  const { run } = setUp({ "home/.ssh/id": "PRIVATE", ...files });
  const refused = run();
  expect(refused.stdout).not.toContain("PRIVATE");
  expect(refused.stderr).toContain("--allow-outside");
  expect(run("--allow-outside").stdout).toContain("PRIVATE");
});

test("outside Markdown is merged, and named on stderr", () => {
  const { run, top } = setUp({ "shared/a.md": "shared text", "repo/CLAUDE.md": "@../shared/a.md" });
  expect(run()).toMatchObject({
    stdout: expect.stringContaining("shared text"),
    stderr: expect.stringContaining(join(top, "shared/a.md")),
  });
});

test("bad files get diagnostics, and the rest is merged", () => {
  const { top, order, problems } = setUp({
    ...each("repo/AGENTS.md", "repo/huge/CLAUDE.md", "repo/z/CLAUDE.md"),
    "repo/dir/CLAUDE.md/": "",
    "repo/gone/CLAUDE.md": link("nowhere"),
    "repo/loop": link("."),
  });
  execFileSync("mkfifo", [join(top, "repo/CLAUDE.md")]);
  truncateSync(join(top, "repo/huge/CLAUDE.md"), 9 << 20);
  expect(order()).toEqual(["ancestor repo/AGENTS.md", "subtree repo/z/CLAUDE.md"]);
  expect(problems().sort()).toEqual([
    "broken-link repo/gone/CLAUDE.md",
    "file-over-limit repo/huge/CLAUDE.md",
    "link-loop repo/loop",
    "not-a-file repo/CLAUDE.md",
    "not-a-file repo/dir/CLAUDE.md",
  ]);
});

test("--output replaces its file, and a place that can't be written is one line", () => {
  const cwd = repo({ "CLAUDE.md": "new", "out/all.md": "old" });
  expect(lorewalk(["merge", "--output", "out/all.md"], { cwd })).toMatchObject({
    status: 0,
    stdout: "",
  });
  expect(readFileSync(join(cwd, "out/all.md"), "utf8")).toBe("===== CLAUDE.md =====\nnew\n");
  expect(readdirSync(join(cwd, "out"))).toEqual(["all.md"]);
  expect(lorewalk(["merge", "-o", "none/all.md"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^lorewalk: Cannot write .*\n$/),
  });
});

test("limits come from the configuration", () => {
  const cwd = repo({ "CLAUDE.md": "@a.md", "a.md": "a", "b/CLAUDE.md": "b".repeat(50) });
  write(cwd, { "lorewalk.config.json": '{ "limits": { "importHops": 0, "outputBytes": 60 } }' });
  const { diagnostics } = lorewalk(["merge", "--json"], { cwd }).json;
  expect(diagnostics.map(({ rule }) => rule)).toEqual(["import-too-deep", "output-over-limit"]);
});
