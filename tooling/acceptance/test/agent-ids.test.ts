import { existsSync } from "node:fs";
import { join } from "node:path";
import { MANIFESTS } from "@lorewalk/agents/manifests";
import { tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { nodesIn, parseFile } from "../src/syntax.mjs";
import { projectFiles, ROOT } from "./project.ts";

const IDS = MANIFESTS.map(({ id }) => id);

/** The ids that a file spells as a string or as a key, or has as a folder or as its name. */
function idsIn(root: string, file: string): string[] {
  const words = [...nodesIn(parseFile(join(root, file)).body)].map((node) =>
    node.type.endsWith("Property") && !node.shorthand
      ? node.key?.name
      : (node.value?.cooked ?? node.value),
  );
  const own = /^packages\/agents\/src\/(?:unmodelled\/)?([^/.]+)/.exec(file)?.[1];
  return IDS.filter((id) => id !== own && [...words, ...file.split(/[/.]/)].includes(id));
}

test("no agent's id stands outside its folder", () => {
  const sources = projectFiles().filter(
    (file) =>
      /^(?:apps|packages)\/[^/]+\/(?:src|page)\/.*\.(?:tsx?|mjs)$/.test(file) &&
      // The editor's extension, and the module that it imports, have the name of an agent.
      !file.startsWith("apps/vscode/") &&
      existsSync(join(ROOT, file)),
  );
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.flatMap((file) => idsIn(ROOT, file).map((id) => `${file}: ${id}`))).toEqual([]);
});

test("an id is found in a comparison, a type, a key and a folder's name", () => {
  const text = 'type A = "codex";\nconst a = { gemini: 1 };\nif (String(a) === `claude`) {}';
  const root = tree({ "pi/a.ts": text });
  expect(idsIn(root, "pi/a.ts")).toEqual(["claude", "gemini", "codex", "pi"]);
});
