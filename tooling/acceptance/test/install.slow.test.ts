import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { commitAll, git, tempDir, testEnv, tree } from "@lorewalk-dev/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { codeBlocks, copyOfExample, LIBRARIES, projectFiles, ROOT, run } from "./project.ts";

const SLOW = { timeout: 600_000 };
const tarballs = mkdtempSync(join(tmpdir(), "lorewalk-packed-"));
const manifestOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
const tarballOf = ({ name, version }) =>
  join(tarballs, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);

beforeAll(() => {
  run(ROOT, "pnpm", [
    "--filter",
    "./packages/*",
    "--filter",
    "lorewalk",
    "pack",
    "--pack-destination",
    tarballs,
  ]);
}, SLOW.timeout);
afterAll(() => rmSync(tarballs, { recursive: true, force: true }));

function install(...specs) {
  const prefix = tree({ "package.json": "{}" });
  run(prefix, "npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...specs]);
  return prefix;
}

/** A library's tarball with those of the siblings that it needs: npm would ask the registry. */
function withSiblings(library) {
  const manifest = manifestOf(`packages/${library}`);
  const siblings = Object.keys(manifest.dependencies ?? {}).flatMap(
    (name) => /^@lorewalk\/(.*)/.exec(name)?.[1] ?? [],
  );
  return [...new Set([tarballOf(manifest), ...siblings.flatMap(withSiblings)])];
}

const largeTree = () =>
  tree(
    Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`p${i}/src/CLAUDE.md`, "`x` @a.md"])),
  );

function expectWorkingCli(prefix, withKoffi = true) {
  const lorewalk = (cwd, ...args) =>
    JSON.parse(
      run(cwd, join(prefix, "node_modules/.bin/lorewalk"), [...args, "--json"], testEnv(tempDir())),
    );
  const { stats, files } = lorewalk(largeTree(), "scan", "--strategy", "native", "--workers", "1");
  const strategy = withKoffi && process.platform === "linux" ? "native" : "parallel";
  expect([stats.strategy, stats.workers, files.length]).toEqual([strategy, 1, 300]);
  expect(lorewalk(copyOfExample(), "context", "--exact").launch).toHaveLength(3);
}

test.for([true, false])("the CLI installs from its tarball (with koffi: %s)", SLOW, (withKoffi) => {
  const prefix = install(
    tarballOf(manifestOf("apps/cli")),
    ...(withKoffi ? [] : ["--omit=optional"]),
  );
  expect(existsSync(join(prefix, "node_modules/lorewalk/dist/bytecode"))).toBe(false);
  expectWorkingCli(prefix, withKoffi);
  expect(existsSync(join(prefix, "node_modules/piscina"))).toBe(false);
});

test("the CLI installs from a git URL", SLOW, () => {
  const origin = tempDir();
  for (const path of projectFiles().filter((file) => existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, path), join(origin, path));
  }
  git(origin, "init", "-q");
  commitAll(origin);
  expectWorkingCli(install(`git+${pathToFileURL(origin)}`));
});

test.for(LIBRARIES)(
  "@lorewalk/%s installs alone and runs its README's example",
  SLOW,
  (library) => {
    const blocks = codeBlocks(readFileSync(join(ROOT, "packages", library, "README.md"), "utf8"));
    const example = blocks.findIndex(({ language }) => language === "js");
    const script = join(install(...withSiblings(library)), "example.mjs");
    writeFileSync(script, blocks[example].code);
    expect(run(copyOfExample(), process.execPath, [script], testEnv(tempDir()))).toBe(
      blocks[example + 1].code,
    );
    if (library !== "walker") return;

    const options = '{ names: ["CLAUDE.md"], strategy: "parallel", workers: 1 }';
    writeFileSync(
      script,
      `import { walk } from "@lorewalk/walker"; console.log((await walk(".", ${options})).stats.workers);`,
    );
    expect(run(largeTree(), process.execPath, [script], testEnv(tempDir()))).toBe("1\n");
  },
);

test("the walker alone takes under 1.5 MB, without its optional packages", SLOW, () => {
  const modules = join(install(...withSiblings("walker"), "--omit=optional"), "node_modules");
  const sizes = readdirSync(modules, { recursive: true })
    .map((name) => statSync(join(modules, name)))
    .map((stats) => (stats.isFile() ? stats.size : 0));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_500_000);
});
