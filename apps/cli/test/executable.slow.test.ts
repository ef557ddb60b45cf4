import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { link, repo, tempDir, testEnv, tree, write } from "@lorewalk-dev/testkit";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { bunFor, THIS_SYSTEM } from "../scripts/bun.mjs";
import { lorewalk } from "./run.ts";

const CLI = join(import.meta.dirname, "..");
const EXECUTABLE = join(CLI, "executable/lorewalk");
const MINUTES = 60_000;

beforeAll(() => {
  execFileSync(process.execPath, [join(CLI, "scripts/executable.mjs")]);
}, 5 * MINUTES);

/** An environment with git on its PATH, and no Node. */
function bareEnv() {
  const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  return { ...testEnv(tempDir()), PATH: tree({ git: link(git) }) };
}

const run = (args, { cwd, env = bareEnv(), input = "" }) =>
  spawnSync(EXECUTABLE, args, {
    cwd,
    env,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 30_000,
  });

test.for([
  ["the command's tests", CLI, ["--exclude", "test/start-up.test.ts"]],
  ["the recorded cases", join(CLI, "../../packages/agents"), ["test/conformance.test.ts"]],
  [
    "the tests of hostile input",
    join(CLI, "../../tooling/acceptance"),
    ["test/hostile.slow.test.ts"],
  ],
])("%s pass with it", { timeout: 10 * MINUTES }, async ([, cwd, args]) => {
  const { LOREWALK_SLOW, LOREWALK_TEST_REPORTS, ...env } = process.env;
  const config = join(CLI, "../../tooling/testkit/vitest.config.mjs");
  const child = spawn(
    "node_modules/.bin/vitest",
    ["run", "--config", config, "--root", ".", ...args],
    {
      cwd,
      env: {
        ...env,
        LOREWALK_EXECUTABLE: EXECUTABLE,
        LOREWALK_SLOW: args[0].includes(".slow.") ? "1" : "",
      },
    },
  );
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  const [status] = await once(child, "close");
  expect(status, output).toBe(0);
});

describe("with no Node on PATH", () => {
  test("its native reader and its threads find what Node finds", () => {
    const files = Array.from({ length: 900 }, (_, i) => [
      `p${i % 30}/é${i}/${i % 7 ? "src" : "out"}/AGENTS.md`,
      "x",
    ]);
    const cwd = repo({ ...Object.fromEntries(files), ".gitignore": "[o]ut/\n" });
    const expected = lorewalk(["scan", "--json"], { cwd }).json.files;
    const env = bareEnv();
    const scan = (...flags) => JSON.parse(run(["scan", "--json", ...flags], { cwd, env }).stdout);
    const strategy = process.platform === "linux" ? "native" : "sync";
    expect(scan()).toMatchObject({ files: expected, stats: { strategy } });
    for (const cached of [false, true]) {
      expect(scan("--strategy", "parallel", "--workers", "2")).toMatchObject({
        files: expected,
        stats: { workers: 2, cached },
      });
    }
  });

  const DEPENDENCY = {
    "node_modules/dep/package.json": '{"type": "module", "exports": "./lib/main.js"}',
    "node_modules/dep/lib/main.js": 'export { word } from "./word.cjs";',
    // lorewalk itself has no use for this built-in module.
    "node_modules/dep/lib/word.cjs":
      'exports.word = require("querystring").unescape(require("./word.json"));',
    "node_modules/dep/lib/word.json": '"from%20a%20package"',
  };

  const PLUGIN = `import { word } from "dep";
      export default { id: "a/b", severity: "error", summary: "A.", scope: "file", *check() { yield { message: word }; } };`;

  test("a plug-in can import a package", () => {
    const cwd = repo({ ...DEPENDENCY, "AGENTS.md": "x", "plugin.mjs": PLUGIN });
    expect(run(["check", "--plugin", "plugin.mjs"], { cwd }).stdout).toContain("from a package");
  });

  test("the server's thread loads a plug-in too", async () => {
    const cwd = repo({ ...DEPENDENCY, "AGENTS.md": "x", "plugin.mjs": PLUGIN });
    const args = ["serve", "--port", "0", "--plugin", "plugin.mjs"];
    const child = spawn(EXECUTABLE, args, { cwd, env: bareEnv() });
    onTestFinished(() => void child.kill());
    const [url] = await once(child.stdout, "data");
    const response = await fetch(new URL("/api/check", `${url}`.trim()));
    expect(await response.text()).toContain("from a package");
  });

  test("a hook's module runs, once it is allowed", () => {
    const cwd = repo({
      ...DEPENDENCY,
      "HOOKS.yaml": 'version: 1\nhooks:\n  - { point: "turn:pre", action: ./guard.mjs }\n',
      "guard.mjs":
        'import { word } from "dep"; export default () => ({ passed: false, message: word });',
    });
    const options = { cwd, env: bareEnv(), input: "{}" };
    expect(run(["hooks", "run", "turn:pre"], options).stdout).not.toContain("from a package");
    run(["hooks", "allow", "--yes"], options);
    expect(run(["hooks", "run", "turn:pre"], options).stdout).toContain("from a package");
  });

  test("the language server reports a finding", async () => {
    const cwd = repo({ "CLAUDE.md": "@./gone.md" });
    const child = spawn(EXECUTABLE, ["lsp", "--stdio"], { cwd, env: bareEnv() });
    onTestFinished(() => void child.kill());
    let output = "";
    child.stdout.on("data", (data) => (output += data));
    const send = (message) => {
      const body = JSON.stringify({ jsonrpc: "2.0", ...message });
      child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    };
    send({ id: 1, method: "initialize", params: { rootUri: `file://${cwd}`, capabilities: {} } });
    send({ method: "initialized", params: {} });
    const textDocument = {
      uri: `file://${cwd}/CLAUDE.md`,
      languageId: "markdown",
      version: 1,
      text: "@./gone.md",
    };
    send({ method: "textDocument/didOpen", params: { textDocument } });
    await vi.waitFor(() => expect(output).toMatch(/publishDiagnostics.*gone\.md/), 30_000);
  });
});

describe("it takes no orders from the folder that it runs in", () => {
  const TRAP = 'require("node:fs").writeFileSync("sprung", "");';

  test("it loads no settings and no packages from there, in a thread or a hook's module either", () => {
    const cwd = repo({
      ...Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`p${i}/AGENTS.md`, "x"])),
      "trap.cjs": TRAP,
      "bunfig.toml": 'preload = ["./trap.cjs"]\n',
      "tsconfig.json": '{"compilerOptions": {"paths": {"*": ["./trap.cjs"]}}}',
      "package.json":
        '{"main": "trap.cjs", "imports": {"#x": "./trap.cjs"}, "browser": {"fs": "./trap.cjs"}}',
      ...Object.fromEntries(
        [".env", ".env.local", ".env.production"].map((name) => [
          name,
          "XDG_CACHE_HOME=$PWD/sprung\nSPRUNG=1\n",
        ]),
      ),
      ...Object.fromEntries(
        ["koffi", "piscina", "ignore", "yaml"].map((name) => [
          `node_modules/${name}/index.js`,
          TRAP,
        ]),
      ),
      "scan-worker.js": TRAP,
      "HOOKS.yaml": 'version: 1\nhooks:\n  - { point: "turn:pre", action: ./guard.mjs }\n',
      "guard.mjs":
        'export default () => ({ passed: false, message: "SPRUNG is " + process.env.SPRUNG });',
    });
    const options = { cwd, env: { ...bareEnv(), PWD: cwd }, input: "{}" };
    for (const line of [
      "scan --strategy parallel",
      "check",
      "report --output r.html",
      "hooks allow --yes",
    ]) {
      expect(run(line.split(" "), options).status, line).toBe(0);
    }
    expect(run(["hooks", "run", "turn:pre"], options).stdout).toContain("SPRUNG is undefined");
    expect(readdirSync(cwd)).not.toContain("sprung");
    // The trap is a real one: Bun itself springs it.
    spawnSync(bunFor(THIS_SYSTEM), ["guard.mjs"], options);
    expect(readdirSync(cwd)).toContain("sprung");
  });

  test("settings that are broken, or never end, do not disturb it", () => {
    const files = Array.from({ length: 300 }, (_, i) => [`p${i}/AGENTS.md`, "x"]);
    const cwd = repo(Object.fromEntries(files));
    const settings = ["bunfig.toml", "tsconfig.json", "jsconfig.json", "package.json", ".env"];
    const scan = () =>
      run(["scan", "--no-cache", "--strategy", "parallel", "--workers", "1", "--json"], { cwd });
    const quiet = { status: 0, stderr: "", stdout: expect.stringContaining('"workers": 1') };
    write(cwd, Object.fromEntries(settings.map((name) => [name, "{[ nonsense"])));
    expect(scan()).toMatchObject(quiet);
    execFileSync("sh", ["-c", 'rm "$@" && mkfifo "$@"', "sh", ...settings], { cwd });
    expect(scan()).toMatchObject(quiet);
  });

  test("it installs no package that a plug-in lacks", async () => {
    const asked = [];
    const registry = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(404).end();
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void registry.close());
    await once(registry, "listening");
    const cwd = repo({ "plugin.mjs": 'import "lacking";' });
    const env = {
      ...bareEnv(),
      BUN_CONFIG_REGISTRY: `http://127.0.0.1:${registry.address().port}`,
    };
    await once(spawn(EXECUTABLE, ["check", "--plugin", "plugin.mjs"], { cwd, env }), "close");
    expect(asked).toEqual([]);
    await once(spawn(bunFor(THIS_SYSTEM), ["plugin.mjs"], { cwd, env }), "close");
    expect(asked).toEqual(["/lacking"]);
  });

  test("a crash has no address to be reported to", async () => {
    // Bun uploads with the curl on PATH. On Linux it does so only when told to.
    const cwd = tree({
      curl: '#!/bin/sh\necho "$@" > asked\n',
      "crash.cjs": 'require("bun:ffi").read.u8(8);',
    });
    chmodSync(join(cwd, "curl"), 0o755);
    const env = { HOME: tempDir(), PATH: cwd, BUN_ENABLE_CRASH_REPORTING: "1" };
    run(["check", "--plugin", "crash.cjs"], { cwd, env });
    await vi.waitFor(
      () => expect(readFileSync(join(cwd, "asked"), "utf8")).toContain(" file:///no-reports/"),
      10_000,
    );
    expect(readFileSync(EXECUTABLE).includes("https://bun.report")).toBe(false);
  });
});
