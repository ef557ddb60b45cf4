import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { git, link, repo, seeded, tempDir, tree, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { clearSnapshots } from "../src/index.ts";
import { spoilRacyStamps } from "../src/snapshot/stamps.ts";
import { find, randomFolder, randomIgnoreFile, randomTree, wideTree } from "./helpers.ts";

/** Lets the last change age past the racy window, so that only the stamps can give it away. */
const settle = () => setTimeout(40);
const remove = (path) => fs.rmSync(path, { recursive: true, force: true });
const snapshotFiles = (cacheDir) =>
  fs.readdirSync(join(cacheDir, "snapshots")).map((name) => join(cacheDir, "snapshots", name));
const outcome = ({ files, diagnostics, stats }) => [
  files,
  diagnostics,
  stats.directories,
  stats.truncated,
];

const CHANGES = {
  "a new file": (root) => write(root, { "a/b/c/CLAUDE.md": "" }),
  "a new folder": (root) => write(root, { "a/b/new/deep/CLAUDE.md": "" }),
  "a removed file": (root) => remove(join(root, "a/b/CLAUDE.md")),
  "a removed folder": (root) => remove(join(root, "a/b")),
  "a renamed folder": (root) => fs.renameSync(join(root, "a/b"), join(root, "a/z")),
  "a file edited in place": (root) => write(root, { "a/b/CLAUDE.md": "longer" }),
  "an ignore file edited in place": (root) => write(root, { "a/.gitignore": "b/\n" }),
  "a new ignore file": (root) => write(root, { "twin/.lorewalkignore": "c\n" }),
  "a removed ignore file": (root) => remove(join(root, "a/.gitignore")),
  "an edited info/exclude": (root) => write(root, { ".git/info/exclude": "c\n" }),
  "a new global ignore file": (_, home) => write(home, { ".config/git/ignore": "c\n" }),
  "a folder that becomes a repository": (root) => git(join(root, "a/b"), "init", "-q"),
  "an edited info/exclude of a nested repository": (root) =>
    write(root, { "own/.git/info/exclude": "c\n" }),
  "a .git that becomes a repository": (root) => git(join(root, "a/half"), "init", "-q"),
  "an ignore rule for what is behind a link": (root) =>
    write(root, { "a/.gitignore": "o/\nin/\n" }),
  "a build folder that becomes tracked": (root) => git(root, "add", "a/build"),
  "a retargeted link": (root) => {
    remove(join(root, "a/link"));
    write(root, { "a/link": link("../.two") });
  },
  "a change behind a link": (root) => write(root, { ".one/new/CLAUDE.md": "" }),
  "two folders that swap names": (root) => {
    fs.renameSync(join(root, "a/b"), join(root, "spare"));
    fs.renameSync(join(root, "twin/b"), join(root, "a/b"));
    fs.renameSync(join(root, "spare"), join(root, "twin/b"));
  },
  "a folder moved away and linked to": (root) => {
    fs.renameSync(join(root, "twin/b"), join(root, "moved"));
    write(root, { "twin/b": link("../moved") });
  },
  "a change whose time is set back": (root) => {
    write(root, { "a/b/c/CLAUDE.md": "" });
    fs.utimesSync(join(root, "a/b/c"), 1000, 1000);
  },
};

test.for(Object.keys(CHANGES))("a repeat scan sees %s", async (name) => {
  const root = repo({
    "a/.gitignore": "o/\n",
    "a/b/CLAUDE.md": "",
    "a/b/c/x": "",
    "a/b/o/CLAUDE.md": "",
    "a/link": link("../.one"),
    "twin/b/c/CLAUDE.md": "",
    ".one/in/CLAUDE.md": "",
    ".one/o/CLAUDE.md": "",
    ".two/CLAUDE.md": "",
  });
  write(root, {
    "a/build/CLAUDE.md": "",
    "a/half/.git/": "",
    "a/half/o/CLAUDE.md": "",
    "own/c/CLAUDE.md": "",
  });
  git(join(root, "own"), "init", "-q");
  fs.utimesSync(join(root, "a/b/c"), 1000, 1000);
  const options = { cacheDir: tempDir(), home: tempDir() };
  await settle();
  const before = await find(root, options);
  const again = await find(root, options);
  expect([again.stats.cached, outcome(again)]).toEqual([true, outcome(before)]);
  CHANGES[name](root, options.home);
  await settle();
  const fresh = await find(root, { home: options.home });
  expect(fresh.files).not.toEqual(before.files);
  expect(outcome(await find(root, options))).toEqual(outcome(fresh));
  expect(outcome(await find(root, options))).toEqual(outcome(fresh));
});

test.for([1, 2, 3, 4, 5, 6])(
  "cached and fresh scans agree on a tree that keeps changing (%i)",
  async (seed) => {
    const random = seeded(seed);
    const root = repo({ ...randomTree(random, 40), ".gitignore": "out/b\n" });
    const options = { cacheDir: tempDir(), maxDepth: seed === 6 ? 2 : undefined };
    const somewhere = () => join(root, randomFolder(random));
    const changes = [
      () =>
        write(somewhere(), {
          [random.pick(["CLAUDE.md", ".claude/rules/r/a.md", "build/CLAUDE.md"])]: "x",
        }),
      () =>
        write(join(root, randomFolder(random).split("/")[0]), {
          ".gitignore": randomIgnoreFile(random),
        }),
      () => remove(somewhere()),
      () => fs.renameSync(join(root, randomFolder(random).split("/")[0]), somewhere()),
      () => fs.symlinkSync(somewhere(), somewhere()),
      () => git(root, "add", "-A"),
    ];
    await find(root, options);
    for (let step = 0; step < 40; step++) {
      for (let count = 1 + random.below(3); count > 0; count--) {
        try {
          random.pick(changes)();
        } catch {
          // A random change is often impossible.
        }
      }
      if (random.chance(0.6)) await settle();
      const cached = await find(root, options);
      expect(cached.stats.cached).toBe(true);
      expect(outcome(cached)).toEqual(outcome(await find(root, { maxDepth: options.maxDepth })));
    }
  },
);

test("only the folders on the way to a change are read again", async () => {
  const root = tree(wideTree(50));
  const cacheDir = tempDir();
  await settle();
  let given: string[] = [];
  const strategy = {
    name: "watching",
    async run({ start, visit }) {
      given = start.map(({ path }) => path);
      const queue = [...start];
      for (const folder of queue) queue.push(...visit(folder));
    },
  };
  await find(root, { cacheDir, strategy });
  write(root, { "p1/pkg1/new/CLAUDE.md": "" });
  expect((await find(root, { cacheDir, strategy })).paths).toContain("p1/pkg1/new/CLAUDE.md");
  expect(given).toEqual([join(root, "p1/pkg1/new")]);
});

test("the pool shares the check of a snapshot", async () => {
  const root = tree(wideTree(500));
  const options = { cacheDir: tempDir(), strategy: "parallel", workers: 1 };
  await settle();
  await find(root, options);
  for (let i = 1; i < 500; i += 21) write(root, { [`p${i % 7}/pkg${i}/src/CLAUDE.md`]: "" });
  const repeat = await find(root, options);
  expect(repeat.stats).toMatchObject({ cached: true, workers: 1 });
  expect(outcome(repeat)).toEqual(outcome(await find(root)));
});

test("a stamp from within the clock's last tick is not trusted", () => {
  const began = 1_000_500.5;
  const stamps = [began - 5, began - 100, 999_000, 997_000].flatMap((ctime) => [ctime, 0, 0]);
  spoilRacyStamps(stamps, began);
  expect([0, 3, 6, 9].map((at) => Number.isNaN(stamps[at]))).toEqual([true, false, true, false]);
});

test("other options get another snapshot", async () => {
  const root = tree({ "a/CLAUDE.md": "", "a/AGENTS.md": "" });
  const cacheDir = tempDir();
  await find(root, { cacheDir });
  const other = await find(root, { cacheDir, names: ["AGENTS.md"] });
  expect([other.paths, other.stats.cached]).toEqual([["a/AGENTS.md"], false]);
});

test.for(["cut short", "one bit wrong", "empty", "foreign"])(
  "a snapshot that is %s means a fresh scan",
  async (damage) => {
    const [root, cacheDir, otherCache] = [tree({ "a/CLAUDE.md": "" }), tempDir(), tempDir()];
    await find(root, { cacheDir });
    await find(tree({ "b/CLAUDE.md": "" }), { cacheDir: otherCache });
    const [file] = snapshotFiles(cacheDir);
    const bytes = fs.readFileSync(file);
    const damaged = {
      "cut short": bytes.subarray(0, bytes.length - 9),
      "one bit wrong": bytes.map((byte, i) =>
        i === bytes.indexOf("CLAUDE.md", bytes.indexOf("hits")) ? byte ^ 1 : byte,
      ),
      empty: "",
      foreign: fs.readFileSync(snapshotFiles(otherCache)[0]),
    };
    fs.writeFileSync(file, damaged[damage]);
    expect(await find(root, { cacheDir })).toMatchObject({
      paths: ["a/CLAUDE.md"],
      stats: { cached: false },
    });
    expect((await find(root, { cacheDir })).stats.cached).toBe(true);
  },
);

test("a cache that can't be written costs nothing", async () => {
  const root = tree({ "a/CLAUDE.md": "" });
  expect((await find(root, { cacheDir: join(root, "a/CLAUDE.md/x") })).paths).toEqual([
    "a/CLAUDE.md",
  ]);
});

test("the cache is bounded, and clearing it removes only snapshots", async () => {
  const [root, cacheDir] = [tree({}), tree({ "snapshots/mine.txt": "" })];
  for (let maxDepth = 0; maxDepth < 70; maxDepth++) await find(root, { cacheDir, maxDepth });
  expect(clearSnapshots(cacheDir).files).toBe(64);
  expect(snapshotFiles(cacheDir)).toEqual([join(cacheDir, "snapshots/mine.txt")]);
});
