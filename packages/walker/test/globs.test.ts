import { join } from "node:path";
import { git, link, repo, seeded, tempDir, tree, write } from "@lorewalk-dev/testkit";
import picomatch from "picomatch";
import { expect, test } from "vitest";
import { walk } from "../src/index.ts";
import { find, randomIgnoreFile, STRATEGIES } from "./helpers.ts";

const glob = (root, globs, options = {}) => find(root, { names: undefined, globs, ...options });
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));

const FOLDERS = ["a", "b", "src", "out", ".h", "é", "x y", "v1", "v2"];
const FILES = ["a.ts", "b.tsx", "c.js", ".d.ts", "é.ts", "a.test.ts", "README", "v3"];
const FOLDER_PIECES = [
  ...["a", "src", ".h", "*", "*", "**", "**", "**", "{a,b}", "{src,a/b}", "?", "[ab]", "[!a]*"],
  ...["v{1..2}", "@(a|src)", "!(out)", "s*", "x y", ".*", "é", "v[[:digit:]]"],
];
const FILE_PIECES = [
  ...["*", "**", "*.ts", "*.{ts,tsx}", "?.ts", "[a-c].*", "a.ts", ".*", "*.test.*", "*.ts?(x)"],
  ...["!(*.test).ts", "{README,*.js}", "é*", "*.[jt]s", "+(a|b).*", "v3"],
];

const randomPath = (random, folders, files) =>
  [...Array.from({ length: random.below(4) }, () => random.pick(folders)), random.pick(files)].join(
    "/",
  );

test.for(Array.from({ length: 12 }, (_, seed) => seed))(
  "globs find what picomatch picks from git's files (%i)",
  async (seed) => {
    const random = seeded(seed);
    const paths = Array.from({ length: seed === 0 ? 1200 : 150 }, () =>
      randomPath(random, FOLDERS, FILES),
    );
    const root = repo({
      ...empty(...paths),
      ".gitignore": seed % 2 ? randomIgnoreFile(random) : "out\n*.js",
    });
    const listed = git(root, "ls-files", "-z").split("\0").filter(Boolean);
    let found = 0;
    for (let round = 0; round < 40; round++) {
      const some = (count) =>
        Array.from({ length: count }, () => randomPath(random, FOLDER_PIECES, FILE_PIECES));
      const [wanted, unwanted] = [some(1 + random.below(3)), some(random.below(2))];
      const hidden = random.chance(0.3);
      const options = { posix: true, nonegate: true };
      const isWanted = picomatch(wanted, { ...options, dot: hidden });
      // A glob that leaves out a folder leaves out what is in it.
      const isUnwanted = (path) =>
        unwanted.some((pattern) => {
          const matches = picomatch(pattern.replace(/(\/\*\*)+$/, "/**/*"), {
            ...options,
            dot: true,
          });
          return path.split("/").some((_, i, all) => matches(all.slice(0, i + 1).join("/")));
        });
      const expected = listed.filter((path) => isWanted(path) && !isUnwanted(path)).sort();
      const globs = [...wanted, ...unwanted.map((pattern) => `!${pattern}`)];
      const how = round % 7 === 6 ? { tracked: true } : { strategy: STRATEGIES[round % 7] };
      const { paths: actual } = await glob(root, globs, { hidden, ...how });
      expect(actual.sort(), `${globs.join("  ")} ${hidden}`).toEqual(expected);
      found += expected.length;
    }
    expect(found).toBeGreaterThan(0);
  },
);

test("a glob enters only the folders that can lead to a match", async () => {
  const root = tree(empty("packages/a/package.json", "packages/a/src/x/package.json", "docs/b/x"));
  const { paths, files, stats } = await glob(root, ["packages/*/package.json"]);
  expect([paths, stats.directories]).toEqual([["packages/a/package.json"], 3]);
  expect(files[0]).toMatchObject({ folder: root, name: "packages/*/package.json" });
  expect((await glob(root, ["**/package.json", "!**/src/**", "!docs"])).stats.directories).toBe(3);
});

test("a glob leaves out ignored files, and a name lists them", async () => {
  const root = repo({
    ".gitignore": "*.log\n",
    ".lorewalkignore": "own.txt\n",
    ...empty("a.log", "b.log", "own.txt"),
  });
  git(root, "add", "-f", "b.log");
  expect((await glob(root, ["*"])).paths).toEqual(["b.log"]);
  expect((await glob(root, ["*"], { ignore: false })).paths).toEqual(["a.log", "b.log", "own.txt"]);
  expect((await glob(root, ["*"], { names: ["a.log"] })).paths).toEqual(["a.log", "b.log"]);
});

test("names take braces, ? and classes, and still match themselves", async () => {
  const root = tree(
    empty("a/x.ts", "a/y.tsx", "a/z.js", "[id].md", "i.md", ".b/c/r.md", "(shop)/p"),
  );
  const named = async (...names) => (await find(root, { names })).paths;
  expect(await named("*.{ts,tsx}")).toEqual(["a/x.ts", "a/y.tsx"]);
  expect(await named("?.[jt]s")).toEqual(["a/x.ts", "a/z.js"]);
  expect(await named("[id].md", "(shop)/p")).toEqual(["[id].md", "i.md", "(shop)/p"]);
  expect(await named("{.a,.b/c}/*.md")).toEqual([".b/c/r.md"]);
});

test("exclude takes globs, for names too", async () => {
  const root = tree(empty("a/x.ts", "a/x.test.ts", "a/old/x.ts", "b/old/x.ts", "tmp-1/x.ts"));
  const left = async (...exclude) => (await find(root, { names: ["*.ts"], exclude })).paths;
  expect(await left("*.test.ts", "tmp-*", "a/old")).toEqual(["a/x.ts", "b/old/x.ts"]);
  expect(await left("**/old/**", join(root, "a"), "tmp-1/")).toEqual([]);
});

test("a glob may start with ./ or with the start folder", async () => {
  const root = tree(empty("src/a.js"));
  for (const pattern of ["./src/*.js", join(root, "**/*.js"), "**/*.js"]) {
    expect((await glob(root, [pattern])).paths).toEqual(["src/a.js"]);
  }
});

test("a glob finds what is in an untracked build folder, unless asked not to", async () => {
  const root = tree(empty("dist/a.ts", "src/build/c.ts", "src/a.ts"));
  const all = ["dist/a.ts", "src/a.ts", "src/build/c.ts"];
  expect((await glob(root, ["**/*.ts"])).paths).toEqual(all);
  const options = { excludeUnlessTracked: ["dist", "build"] };
  expect((await glob(root, ["**/*.ts"], options)).paths).toEqual(["src/a.ts"]);
  expect((await glob(root, ["dist/**"], options)).paths).toEqual(["dist/a.ts"]);
});

test("an exclude with a leading slash is a whole path, or is from the start folder", async () => {
  const root = tree(empty("a/x.ts", "b/x.ts", "b/a/x.ts"));
  for (const entry of ["/a", join(root, "a")]) {
    expect((await glob(root, ["**"], { exclude: [entry] })).paths).toEqual(["b/x.ts", "b/a/x.ts"]);
  }
});

test.for([{}, { strategy: "native" }, { tracked: true }])(
  "folders can be results (%j)",
  async (how) => {
    const root = repo({
      ...empty("packages/a/x", "packages/b/node_modules/m/x", "packages/file", "packages/out/x"),
      ".gitignore": "out\n",
      "packages/link": link("a"),
    });
    const folders = await glob(root, ["packages/*"], { type: "directory", ...how });
    expect(folders.paths).toEqual(["packages/a", "packages/b", "packages/link"]);
    expect(folders.files[0]).toMatchObject({ isDirectory: true, bytes: 0 });
    expect((await glob(root, ["packages/*"], { type: "any", ...how })).paths).toHaveLength(4);
    const files = await glob(root, ["packages/*"], how);
    expect([files.paths, files.problems]).toEqual([["packages/file"], []]);
    expect((await glob(root, ["packages/b/*"], { type: "any", ...how })).paths).toEqual([]);
    const named = await find(root, { names: ["node_modules"], type: "directory", ...how });
    expect(named.paths).toEqual(["packages/b/node_modules"]);
  },
);

test("a glob goes through a link unless the real folder was searched for the same", async () => {
  const root = tree({
    "real/a.ts": "",
    "real/b.md": "",
    alias: link("real"),
    "gone.ts": link("x"),
  });
  expect(await glob(root, ["**/*.ts"])).toMatchObject({
    paths: ["real/a.ts"],
    problems: ["broken-link gone.ts"],
  });
  expect((await glob(root, ["real/*.ts", "alias/*.md"])).paths).toEqual([
    "alias/b.md",
    "real/a.ts",
  ]);
});

test("a snapshot serves globs", async () => {
  const [root, cacheDir] = [tree(empty("p/a/x.ts", "p/a/deep/x.ts")), tempDir()];
  await glob(root, ["p/*/*.ts"], { cacheDir });
  write(root, empty("p/b/y.ts"));
  expect(await glob(root, ["p/*/*.ts"], { cacheDir })).toMatchObject({
    paths: ["p/a/x.ts", "p/b/y.ts"],
    stats: { cached: true },
  });
});

test.for([
  [{}, "names, globs or both"],
  [{ globs: "*.ts" }, "globs must be a list"],
  [{ globs: ["*.{ts,tsx"] }, '"*.{ts,tsx" has a "{" that is never closed'],
  [{ names: ["*.[ch"] }, '"*.[ch" has a "["'],
  [{ globs: ["src\\**\\*.ts"] }, 'Write "/"'],
  [{ globs: ["../*.ts"] }, '"../*.ts" has a ".."'],
  [{ globs: ["/elsewhere/*.ts"] }, '"/elsewhere/*.ts" is not below'],
  [{ globs: [""] }, '"" names nothing'],
  [{ globs: ["!*.ts"] }, '"!*.ts" only leaves files out'],
  [{ globs: ["src/*/"] }, '"src/*/" ends in "/"'],
  [{ globs: ["@(a|b/c)/*"] }, "{a/b,c}"],
  [{ globs: ["[z-a]"] }, '"[z-a]" is not a valid pattern'],
  [{ globs: ["node_modules/x/*.js"] }, '"node_modules" are excluded'],
  [{ globs: ["{a,b}".repeat(40)] }, "more than 4096"],
  [{ names: ["!*.md"] }, "give it as a glob"],
  [{ globs: ["*"], type: "folder" }, "type must be"],
  [{ globs: ["*"], ignore: ["dist"] }, "patterns go in exclude"],
  [{ names: ["x"], dot: true }, 'no option "dot". Use hidden'],
  [{ glob: ["*"] }, 'no option "glob". Use globs'],
  [{ globs: ["**", "!/packages/test/**"] }, "is not below"],
  [{ names: ["x"], absolute: true }, 'no option "absolute"'],
  [{ globs: ["*"], absolute: true }, 'no option "absolute"'],
  [{ globs: ["*"], tracked: true, strategy: "git" }, "takes no strategy"],
])("%j is refused by name", async ([options, message]) => {
  await expect(walk(tempDir(), options)).rejects.toThrow(message);
});
