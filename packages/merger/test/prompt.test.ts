import { expect, test } from "vitest";
import { assemblePrompt, type PromptSections } from "../src/index.ts";

test("sections come in the fixed order, with the stable ones before the boundary", () => {
  const order =
    "prefix introduction system tasks tools context memory outputStyle language mcpInstructions append".split(
      " ",
    );
  const prompt = assemblePrompt(Object.fromEntries(order.toReversed().map((name) => [name, name])));
  expect(prompt.text).toBe(order.join("\n\n"));
  expect(prompt.boundary).toBe(5);
  expect(prompt.blocks.map(({ cacheScope }) => cacheScope)).toEqual([
    ...Array(5).fill("global"),
    ...Array(6).fill("session"),
  ]);
});

test("files are set under their paths, and blank parts are dropped", () => {
  const context = [{ path: "a.md", text: "One\n" }, { path: "b.md", text: " " }, "Two"];
  expect(assemblePrompt({ system: "", context })).toMatchObject({
    boundary: 0,
    blocks: [{ section: "context", text: "Contents of a.md:\n\nOne\n\nTwo", paths: ["a.md"] }],
  });
});

test("a misspelt section is refused, not lost", () => {
  expect(() => assemblePrompt({ sytem: "x" } as PromptSections)).toThrow('Did you mean "system"?');
});
