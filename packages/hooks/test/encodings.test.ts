import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir, tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { openAllowList } from "../src/index.ts";
import { engineAt, exec, file, PRE, rules } from "./setup.ts";

async function judge(hook, encoding = "latin1") {
  const root = tree({ "sub/HOOKS.yaml": Buffer.from(file([hook]), encoding) });
  const engine = await engineAt(root);
  return (command) => engine.evaluate(PRE, exec(command));
}

test.for([
  { commandPattern: "^cat caf[eé]/menú" },
  { paths: ["../café/**"] },
  { paths: ["../**/menú.*"] },
])("a guard on %j holds in a Latin-1 file, with a warning", async (match) => {
  const run = await judge({ action: "block", match });
  expect((await run("cat café/menú.txt")).blocked).toBe(true);
  const other = await run("cat cafeteria/menu.txt");
  expect([other.blocked, rules(other)]).toEqual([false, ["encoding-unknown"]]);
});

test("a guard whose script is garbled denies, and says why", async () => {
  const run = await judge({ action: "exec_script", script: "! grep -q café" });
  expect((await run("ls")).decidedBy.message).toContain("Save that file as UTF-8");
});

test("a file in UTF-16 with no mark denies, and says why", async () => {
  const run = await judge({ action: "block", match: { commandPattern: "^rm" } }, "utf16le");
  const { decidedBy, diagnostics } = await run("rm x");
  expect(decidedBy.message).toContain("Save that file as UTF-8");
  expect(diagnostics[0].message).toContain("UTF-16 with no byte order mark");
});

test("an approval of a Windows-1252 file in a record of version 1 still holds", () => {
  const path = join(
    tree({ "HOOKS.yaml": Buffer.from("# Caf\xe9 \x80\r\n", "latin1") }),
    "HOOKS.yaml",
  );
  const list = openAllowList(tempDir());
  const hash = createHash("sha256").update('["# Café €\\n",[],[]]').digest("hex");
  list.allow({ path, hash, scripts: [] });
  const text = readFileSync(path, "utf8").replace("\r", "");
  expect(list.stateOf({ path, text, hooks: [], workspaceRoot: "/" })).toBe("allowed");
});
