import { basename, join } from "node:path";
import { git, repo, seeded, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { nestScope, ScopeParser } from "../src/ignore/scope.ts";
import { openGitView } from "../src/index.ts";
import {
  find,
  randomFolder,
  randomIgnoreFile,
  randomPattern,
  randomTree,
  STRATEGIES,
} from "./helpers.ts";

const listedByGit = (dir) =>
  git(dir, "ls-files", "-z", "-co", "--exclude-standard")
    .split("\0")
    .filter((path) => path.endsWith("CLAUDE.md"))
    .sort();

/** With an index, however small, `native` sweeps from the first folder on. */
function init(root) {
  git(root, "init", "-q");
  git(root, "read-tree", "--empty");
}

const notIgnored = ({ files, paths }) => paths.filter((_, i) => !files[i].ignored).sort();

test.for(Array.from({ length: 40 }, (_, seed) => seed))("random tree %i", async (seed) => {
  const random = seeded(seed);
  // Every eighth tree is large enough for the pool.
  const spec = randomTree(random, seed % 8 === 0 ? 500 : 40);
  const root = tree(seed % 8 === 0 ? { ...spec, ".gitignore": "out/b\n" } : spec);
  init(root);
  if (seed % 5 === 0) write(root, { ".git/info/exclude": randomIgnoreFile(random) });
  if (seed % 2 === 0) git(root, "add", "-A");
  else if (seed % 3 === 0) git(root, "config", "core.ignorecase", "true");

  const expected = listedByGit(root);
  const first = await find(root, { strategy: "sync" });
  expect(notIgnored(first)).toEqual(expected);
  for (const strategy of STRATEGIES) {
    const { files, stats } = await find(root, { strategy, workers: 2 });
    expect(files).toEqual(first.files);
    expect(stats.directories).toBe(first.stats.directories);
    if (["parallel", "native"].includes(strategy) && seed % 8 === 0)
      expect(stats.workers).toBeGreaterThan(0);
  }

  expect((await find(root, { strategy: "native" })).files).toEqual(first.files);

  const view = openGitView(root);
  const wanted = Object.keys(spec).filter((path) => path.endsWith("CLAUDE.md"));
  expect(wanted.filter((path) => !view.isIgnored(join(root, path), false)).sort()).toEqual(
    expected,
  );

  const below = join(root, wanted[0].split("/")[0]);
  expect(notIgnored(await find(below))).toEqual(listedByGit(below));
});

test.for([1, 2, 3, 4, 5, 6])("rules about any part of long names (%i)", async (seed) => {
  const random = seeded(seed);
  const word = () =>
    Array.from({ length: 1 + random.below(9) }, () => random.pick([..."ab-.é"])).join("");
  const names = Array.from({ length: 30 }, () => random.pick(["a", "b", "-"]) + word());
  function pattern() {
    const name = random.pick(names);
    const cut = 1 + random.below(name.length);
    const [head, tail] = [name.slice(0, cut), name.slice(-cut)];
    const middle = name.slice(cut - 1, cut + 2);
    const own = random.pick([
      name,
      `${head}*`,
      `*${tail}`,
      `*${middle}*`,
      `${head}*${name.at(-1)}`,
    ]);
    return random.pick(["", "", "!", "**/"]) + own + random.pick(["", "", "/", "/*", "/**"]);
  }
  const spec = {};
  for (let i = 0; i < 300; i++) {
    const path = Array.from({ length: 2 + random.below(4) }, () => random.pick(names));
    spec[`${path.join("/")}/CLAUDE.md`] = "";
    spec[`${path[0]}/.gitignore`] ??= `${pattern()}\n${pattern()}\n`;
  }
  const root = tree(spec);
  init(root);
  const expected = listedByGit(root);
  expect(expected.length).toBeGreaterThan(100);
  expect(expected.length).toBeLessThan(290);
  for (const strategy of ["sync", "native"]) {
    expect(notIgnored(await find(root, { strategy }))).toEqual(expected);
  }
});

test("one pattern's verdicts are git's, and the filter never rules out a match", () => {
  const random = seeded(7);
  const root = repo({});
  const paths = Array.from({ length: 80 }, () => `./${randomFolder(random)}`);
  let matches = 0;
  for (let i = 0; i < 400; i++) {
    const ending = random.pick(["", "", "", "/*", "/**", "/?*", "/**t", "/*.*", "/**/*"]);
    const pattern = randomPattern(random).replace(/^!|\/? *$/g, "") + ending;
    // The last line clears the parents, so only a path's own name can match.
    const text = `always\n${pattern}\n!*/\n`;
    write(root, { ".gitignore": text });
    const ignored = git(root, "-c", "core.quotepath=off", "check-ignore", "always", ...paths);
    const rules = new ScopeParser().parse(nestScope(undefined, root, `${pattern}\n`));
    const ours = paths.filter((path) => rules.ignores(join(root, path), basename(path), false));
    expect(ours, pattern).toEqual(ignored.split("\n").slice(1, -1));
    matches += ours.length;
  }
  expect(matches).toBeGreaterThan(200);
});

test("a folder that a nested file re-includes is searched whole", async () => {
  const root = repo({
    ".gitignore": "out\n",
    "pkg/.gitignore": "!out\n",
    "pkg/out/deep/CLAUDE.md": "",
    "out/CLAUDE.md": "",
  });
  expect((await find(root)).paths).toEqual(["pkg/out/deep/CLAUDE.md"]);
});

test.for([
  ["the default place", { ".config/git/ignore": "a/\n" }],
  ["core.excludesFile", { ".gitconfig": "[core]\n excludesFile = ~/mine\n", mine: "a/\n" }],
  [
    "an included configuration",
    {
      ".gitconfig": "[include]\npath=more",
      more: '[Core]\nexcludesfile="~/my file" ; x',
      "my file": "a",
    },
  ],
])("the global excludes file counts, from %s", async ([, files]) => {
  const root = tree({ "a/CLAUDE.md": "", "b/CLAUDE.md": "" });
  git(root, "init", "-q");
  expect((await find(root, { home: tree(files) })).paths).toEqual(["b/CLAUDE.md"]);
  expect((await find(root, { home: tempDir() })).paths).toHaveLength(2);
});

test("a nested repository starts its own rules", async () => {
  const root = repo({ ".gitignore": "a/\n" });
  write(root, {
    "inner/a/CLAUDE.md": "",
    "inner/b/CLAUDE.md": "",
    "hollow/.git/": "",
    "hollow/a/CLAUDE.md": "",
  });
  git(join(root, "inner"), "init", "-q");
  write(root, { "inner/.git/info/exclude": "b\n" });
  expect((await find(root)).paths).toEqual(["inner/a/CLAUDE.md"]);
});
