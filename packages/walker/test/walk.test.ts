import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { git, link, repo, tree, write } from "@lorewalk-dev/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { walk } from "../src/index.ts";
import { find, STRATEGIES } from "./helpers.ts";

describe.for(STRATEGIES)("%s", (strategy) => {
  const run = (root, options = {}) => find(root, { strategy, ...options });

  test("orders by segment and code point, a folder's own files first", async () => {
    const folders = ["", "B/", "a/", "a/b/", "a-b/", "a.b/", "é/", "\uffee/", "😀/"];
    const paths = folders.map((folder) => `${folder}CLAUDE.md`);
    const root = repo(Object.fromEntries(paths.toReversed().map((path) => [path, ""])));
    expect((await run(root)).paths).toEqual(paths);
  });

  test("ignore rules hide folders, not wanted files or an agent's folder", async () => {
    const root = repo({
      ".gitignore": "CLAUDE.md\n.claude/\nout/\n",
      "CLAUDE.md": "",
      ".claude/rules/deep/a.md": "",
      ".claude/worktrees/x/CLAUDE.md": "",
      "out/CLAUDE.md": "",
      "kept/CLAUDE.md": "",
    });
    git(root, "add", "-f", "kept/CLAUDE.md");
    const { paths, files } = await run(root);
    expect(paths).toEqual(["CLAUDE.md", ".claude/rules/deep/a.md", "kept/CLAUDE.md"]);
    expect(files.map(({ ignored }) => ignored)).toEqual([true, true, false]);
    expect(files[1].folder).toBe(root);
    expect((await run(root, { ignore: false })).paths).toContain("out/CLAUDE.md");
  });

  test(".lorewalkignore works like .gitignore, however it is saved", async () => {
    const root = repo({
      ".gitignore": "b/\n",
      ".lorewalkignore": Buffer.from("\ufeffa/\r\n!b/\r\n", "utf16le"),
      "a/CLAUDE.md": "",
      "b/CLAUDE.md": "",
    });
    expect((await run(root)).paths).toEqual(["b/CLAUDE.md"]);
  });

  test("skips node_modules and hidden folders, and dist or build unless tracked", async () => {
    const root = repo({ "build/x.ts": "", "node_modules/a/CLAUDE.md": "", ".other/CLAUDE.md": "" });
    write(root, { "build/CLAUDE.md": "", "dist/CLAUDE.md": "", "pkg/build/CLAUDE.md": "" });
    expect((await run(root)).paths).toEqual(["build/CLAUDE.md"]);
    const all = await run(root, { hidden: true, exclude: [], excludeUnlessTracked: [] });
    expect(all.paths).toHaveLength(5);
  });

  test("follows links to folders once, and the real path wins", async () => {
    const outside = tree({ "sub/CLAUDE.md": "" });
    const root = repo({
      "a-link": link("real"),
      "real/CLAUDE.md": "",
      "real/up": link(".."),
      out1: link(join(outside, "sub")),
      out2: link(outside),
      self: link("self"),
    });
    const { paths, problems } = await run(root);
    expect(paths).toEqual(["out1/CLAUDE.md", "real/CLAUDE.md"]);
    expect(problems).toEqual(["link-loop real/up", "broken-link self"]);
    expect((await run(root, { followLinks: false })).paths).toEqual(["real/CLAUDE.md"]);
  });

  test("finds rules through a link to a folder that was also searched by its own name", async () => {
    const root = repo({
      "shared/a.md": "",
      "shared/CLAUDE.md": "",
      ".claude/rules": link("../shared"),
      "pkg/.claude": link("../.claude"),
    });
    expect((await run(root)).paths).toEqual([
      ".claude/rules/CLAUDE.md",
      ".claude/rules/a.md",
      "shared/CLAUDE.md",
    ]);
  });

  test("a link that the caller declines is reported, not followed", async () => {
    const [near, far] = [tree({ "CLAUDE.md": "" }), tree({ "CLAUDE.md": "" })];
    const root = repo({ near: link(near), far: link(far) });
    const { paths, problems } = await run(root, { followLinks: ({ target }) => target !== far });
    expect([paths, problems]).toEqual([["near/CLAUDE.md"], ["link-not-followed far"]]);
  });

  test("a depth limit is reported, and an agent's folder adds no depth", async () => {
    const root = repo({ "a/CLAUDE.md": "", "a/.claude/rules/r.md": "", "a/b/CLAUDE.md": "" });
    const cut = await run(root, { maxDepth: 1 });
    expect(cut.paths).toEqual(["a/CLAUDE.md", "a/.claude/rules/r.md"]);
    expect([cut.stats.truncated, cut.problems]).toEqual([true, ["walk-truncated "]]);
    expect((await run(root, { maxDepth: 2 })).stats.truncated).toBe(false);
  });

  test("a folder limit keeps the shallowest folders", async () => {
    const root = repo({
      "a/a/CLAUDE.md": "",
      "b/CLAUDE.md": "",
      "c/CLAUDE.md": "",
      "CLAUDE.md": "",
    });
    const three = await run(root, { maxDirs: 3 });
    expect(three.paths).toEqual(["CLAUDE.md", "b/CLAUDE.md"]);
    expect(three.stats).toMatchObject({ directories: 3, truncated: true });
    expect((await run(root, { maxDirs: 4 })).stats.truncated).toBe(true);
    expect((await run(root, { maxDirs: 5 })).stats.truncated).toBe(false);
  });

  test("what is wrongly named gets a diagnostic, and the rest is found", async () => {
    const root = repo({
      "dir/CLAUDE.md/": "",
      "gone/CLAUDE.md": link("x"),
      "ok/CLAUDE.md": "",
      "pipe/": "",
    });
    execFileSync("mkfifo", [join(root, "pipe/CLAUDE.md")]);
    if (process.platform === "linux") mkdirSync(Buffer.from(`${root}/z\xff`, "latin1"));
    const { paths, problems } = await run(root);
    expect(paths).toEqual(["ok/CLAUDE.md"]);
    expect(problems.slice(0, 3)).toEqual([
      "not-a-file dir/CLAUDE.md",
      "broken-link gone/CLAUDE.md",
      "not-a-file pipe/CLAUDE.md",
    ]);
    if (process.platform === "linux") expect(problems[3]).toBe("name-not-utf8 z\ufffd");
  });

  test("goes 900 folders deep", async () => {
    const path = `${"d/".repeat(900)}CLAUDE.md`;
    expect((await run(tree({ [path]: "", ".gitignore": "**/d/**/x\n" }))).paths).toEqual([path]);
  });
});

test.for(["sync", "native"])("under %s an unreadable folder gets a diagnostic", (strategy) => {
  const root = tree({ "locked/CLAUDE.md": "", "open/CLAUDE.md": "" });
  chmodSync(root, 0o755);
  chmodSync(join(root, "locked"), 0);
  onTestFinished(() => chmodSync(join(root, "locked"), 0o755));
  // Root reads anything, so a child gives that up once the code is loaded.
  const script = `
    const { walk } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});
    const options = { names: ["CLAUDE.md"], strategy: "${strategy}" };
    await walk(process.argv[1], options);
    if (process.getuid() === 0) process.setuid(65534);
    console.log(JSON.stringify(await walk(process.argv[1], options)));`;
  const result = JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", script, root]).toString(),
  );
  expect(result.files).toHaveLength(1);
  expect(result.diagnostics).toMatchObject([
    { rule: "folder-unreadable", message: expect.stringContaining("permission denied") },
  ]);
});

test("a folder that vanishes during the walk gets a diagnostic", async () => {
  const root = tree({ "a/CLAUDE.md": "", "b/CLAUDE.md": "" });
  const strategy = {
    name: "slow",
    async run({ start, visit }) {
      const below = visit(start[0]);
      rmSync(join(root, "a"), { recursive: true });
      for (const folder of below) visit(folder);
    },
  };
  const { paths, problems, stats } = await find(root, { strategy });
  expect([paths, problems, stats.strategy]).toEqual([
    ["b/CLAUDE.md"],
    ["folder-unreadable a"],
    "slow",
  ]);
});

test("an ignore file past the size limit is reported, not read", async () => {
  const root = tree({ "a/CLAUDE.md": "" });
  writeFileSync(join(root, ".gitignore"), Buffer.alloc(9 << 20, "a\n"));
  expect(await find(root)).toMatchObject({
    paths: ["a/CLAUDE.md"],
    problems: ["file-over-limit .gitignore"],
  });
});

test("wrong options are refused", async () => {
  const root = tree({ file: "" });
  await expect(find(join(root, "file"))).rejects.toThrow("is not a folder");
  await expect(find(root, { strategy: "quick" })).rejects.toThrow('no strategy "quick"');
  await expect(find(root, { maxDirs: 0 })).rejects.toThrow("maxDirs");
  await expect(find(root, { names: ["../x"] })).rejects.toThrow("not a file name");
});

test.for([
  [["a", "a/b", "a b", "a-b", "é", "\uff21"]],
  [["a", "a/b", "a b", "\uff21", "\u{1f600}"]],
])("results come segment by segment, in code point order: %j", async ([folders]) => {
  const root = tree(Object.fromEntries(folders.map((folder) => [`${folder}/x.md`, ""])));
  const { files } = await walk(root, { names: ["x.md"] });
  expect(files.map(({ folder }) => folder)).toEqual(folders.map((folder) => join(root, folder)));
});
