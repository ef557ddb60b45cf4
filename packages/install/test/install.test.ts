import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MANIFESTS } from "@lorewalk/agents/manifests";
import { findRepository } from "@lorewalk/repo-root";
import { repo, tempDir } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { install, uninstall } from "../src/index.ts";

const GUARDS = { command: ["lorewalk"], with: ["guards"] };

function setUp(files = {}, more = {}) {
  const dir = repo({ "src/a.ts": "", ...files });
  const place = { dir, repository: findRepository(dir), home: tempDir(), env: {}, ...more };
  return { dir, place, read: (file) => readFileSync(join(dir, file), "utf8") };
}

const withHooks = MANIFESTS.filter(({ connect }) => connect?.hooks).map(({ id }) => id);

test.for(withHooks)(
  "guards for %s go in once, and leave no trace, in each scope",
  async (agent) => {
    const { dir, place } = setUp();
    for (const scope of ["project", "user"]) {
      const { changes } = await install(place, { agent, scope, ...GUARDS });
      expect(changes.map(({ path }) => readFileSync(path, "utf8")).join()).toMatch(
        /adapter.{1,3}\w+/,
      );
      expect((await install(place, { agent, scope, ...GUARDS })).changed).toBe(false);
      await uninstall(place, { agent, scope });
      expect(changes.filter(({ path }) => existsSync(path))).toEqual([]);
    }
    expect(readdirSync(dir).sort()).toEqual([".git", "src"]);
  },
);

test.for([
  ["claude", ".claude/settings.local.json", '{"hooks":{}}'],
  ["claude", ".claude/settings.local.json", '\ufeff{"a":"café"}\r\n'],
  [
    "gemini",
    ".gemini/settings.json",
    '{\n  // Mine\n  "mcpServers": {\n    // none yet\n  } // so far\n}\n',
  ],
  ["opencode", "opencode.jsonc", '{\n  "theme": "dark", // at night\n}\n'],
])("%s's %s comes back byte for byte", async ([agent, file, content]) => {
  const { dir, place } = setUp({ [file]: content });
  const { path } = await install(place, { agent, ...GUARDS, command: ["/home/josé/lorewalk"] });
  expect(path).toBe(join(dir, file));
  await uninstall(place, { agent });
  expect(readFileSync(path)).toEqual(Buffer.from(content));
});

test("what the user adds to the server's entry outlives a new install", async () => {
  const entry = '{"command": "old", /* why */ "args": ["mcp", "--with-private"], "env": {}}';
  const { place, read } = setUp({ ".cursor/mcp.json": `{"mcpServers": {"lorewalk": ${entry}}}` });
  await install(place, { agent: "cursor", command: ["lorewalk"] });
  expect(read(".cursor/mcp.json")).toContain(entry.replace("old", "lorewalk"));
  const { path } = await install(place, { agent: "cursor", command: ["lorewalk"], scope: "user" });
  expect(readFileSync(path, "utf8")).toContain("{workspaceFolder}");
});

test("an edited plug-in is left alone, and then nothing else is changed", async () => {
  const { dir, place, read } = setUp();
  await install(place, { agent: "opencode", ...GUARDS });
  const [file, config] = [".opencode/plugins/lorewalk.js", read("opencode.json")];
  writeFileSync(join(dir, file), `${read(file)}// mine\n`);
  await expect(uninstall(place, { agent: "opencode" })).rejects.toThrow(/left alone/);
  expect(read("opencode.json")).toBe(config);
});

test("another scope's hooks are named, and broken settings are not quoted", async () => {
  const { place } = setUp({ ".gemini/settings.json": '{"key": hunter2}' });
  await install(place, { agent: "claude", scope: "project", ...GUARDS });
  for (const run of [install, uninstall]) {
    expect((await run(place, { agent: "claude", ...GUARDS })).diagnostics).toMatchObject([
      { hint: expect.stringContaining("--scope project") },
    ]);
  }
  await expect(install(place, { agent: "gemini", ...GUARDS })).rejects.toThrow(
    /^(?!.*hunter2).*line 1/,
  );
});

test("on Windows a line that needs quotes is PowerShell's, in the start folder", async () => {
  const { dir, place } = setUp({}, { platform: "win32" });
  const inSrc = { ...place, dir: join(dir, "src") };
  const hookFor = async (command) => {
    const { path } = await install(inSrc, { agent: "claude", command });
    expect(path).toBe(join(dir, "src/.claude/settings.local.json"));
    return JSON.parse(readFileSync(path, "utf8")).hooks.Stop.flatMap(({ hooks }) => hooks);
  };
  expect(await hookFor(["C:\\node.exe"])).toEqual([
    { type: "command", command: "C:/node.exe adapter claude --protocol 1", timeout: 180 },
  ]);
  expect(await hookFor(["C:\\Program Files\\node.exe", "C:\\O'Neil\\bin.js"])).toMatchObject([
    {
      command: "& 'C:/Program Files/node.exe' 'C:/O''Neil/bin.js' adapter claude --protocol 1",
      shell: "powershell",
    },
  ]);
});

test("an agent is connected by its manifest alone, and one without says so", async () => {
  const settings = { files: { project: [".toy/mcp.json"] }, key: "servers", form: "args" };
  const toy = {
    id: "toy",
    name: "Toy",
    connect: { userFolder: { path: ".toy" }, mcp: { settings } },
  };
  const { place, read } = setUp({}, { agents: [toy, { id: "bare", name: "Bare" }] });
  await install(place, { agent: "toy", command: ["lorewalk"] });
  expect(JSON.parse(read(".toy/mcp.json")).servers.lorewalk.args).toEqual(["mcp"]);
  await expect(install(place, { agent: "toy", ...GUARDS })).rejects.toThrow(/does not support/);
  await expect(install(place, { agent: "bare", ...GUARDS })).rejects.toThrow(
    /Connecting Bare is not/,
  );
});

test("a settings file that is not valid UTF-8 is left as it is", async () => {
  const [file, bytes] = [".claude/settings.local.json", Buffer.from('{"a":"caf\xe9"}', "latin1")];
  const { dir, place } = setUp({ [file]: bytes });
  await expect(install(place, { agent: "claude", ...GUARDS })).rejects.toThrow(/not UTF-8/);
  expect(readFileSync(join(dir, file))).toEqual(bytes);
});
