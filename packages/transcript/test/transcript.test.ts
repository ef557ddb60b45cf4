import { join } from "node:path";
import { tree } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { eventOf, rowOf, TranscriptFile } from "../src/index.ts";

function linesIn(content, from = 0) {
  const file = new TranscriptFile(join(tree({ "log.jsonl": content }), "log.jsonl"));
  const lines = [...file.lines(from)];
  file.close();
  return lines;
}

test("lines have their offsets, and a torn last one is marked", () => {
  expect(linesIn('{"a":1}\n{"é":2}\n{"b', 8)).toEqual([
    { text: '{"é":2}', start: 8, end: 17, complete: true },
    { text: '{"b', start: 17, end: 20, complete: false },
  ]);
  expect(rowOf('{"b')).toBeUndefined();
});

test("a line with bytes that are not valid costs only itself", () => {
  const lines = linesIn(Buffer.from("caf\xe9\nok\n", "latin1"));
  expect(lines.map(({ text }) => text)).toEqual([undefined, "ok"]);
});

test("a sub-agent's tool call is an event", () => {
  const content = [{ type: "tool_use", name: "Read", input: { file_path: "a.ts" } }];
  const row = { type: "assistant", isSidechain: true, sessionId: "s", message: { content } };
  expect(eventOf(row)).toMatchObject({
    role: "assistant",
    session: "s",
    isSubAgent: true,
    tools: [{ name: "Read", input: { file_path: "a.ts" } }],
  });
});

test("a row of an unknown type is kept whole", () => {
  const row = { type: "attachment", attachment: { type: "nested_memory", path: "CLAUDE.md" } };
  expect(eventOf(row)).toMatchObject({ role: "other", text: "", row });
});
