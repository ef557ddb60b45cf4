import { spawnSync } from "node:child_process";
import { tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { wideTree } from "./helpers.ts";

// It is a race: without the gate, one try in a few aborts.
test("a host may exit while workers are in native code", () => {
  const root = tree(wideTree(6000));
  const script = `
    const { walk } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});
    setTimeout(() => process.exit(0), Number(process.argv[1]));
    for (;;) await walk(".", { names: ["CLAUDE.md"], strategy: "native", workers: 3 });`;
  const statuses = Array.from({ length: 20 }, (_, i) => {
    const args = ["--input-type=module", "-e", script, `${200 + i * 37}`];
    return spawnSync(process.execPath, args, { cwd: root }).status;
  });
  expect(statuses).toEqual(Array(20).fill(0));
});
