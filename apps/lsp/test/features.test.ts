import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editor } from "./client.ts";

const FILES = { "CLAUDE.md": "Be brief.\n", "docs/style.md": "Use tabs.\n" };

test("findings follow unsaved text, in UTF-16 columns", async () => {
  const client = await editor(FILES);
  await client.open("CLAUDE.md", "😀 @docs/styl.md\n");
  const range = { start: { line: 0, character: 3 }, end: { line: 0, character: 16 } };
  await client.diagnostics("CLAUDE.md").toMatchObject([{ code: "import-missing", range }]);
  await client.type("CLAUDE.md", "😀 @docs/style.md\n");
  await client.diagnostics("CLAUDE.md").toEqual([]);
});

test("a quick fix puts the likely path in, and keeps CRLF", async () => {
  const client = await editor(FILES);
  await client.open("CLAUDE.md", "# Rules\r\n\r\n@docs/styl.md\r\n");
  const [change, ignore] = await client.actions("CLAUDE.md");
  expect(client.after("CLAUDE.md", change)).toBe("# Rules\r\n\r\n@docs/style.md\r\n");
  await client.type("CLAUDE.md", client.after("CLAUDE.md", ignore));
  expect(await client.actions("CLAUDE.md")).toEqual([]);
});

test("a change on the disk shows in a file that is not open", async () => {
  const client = await editor({ ...FILES, "CLAUDE.md": "@docs/style.md\n" });
  await client.open("docs/style.md");
  await client.diagnostics("docs/style.md").toEqual([]);
  const textDocument = { uri: client.uriOf("docs/style.md") };
  await client.connection.sendNotification("textDocument/didClose", { textDocument });
  rmSync(join(client.root, "docs/style.md"));
  const changes = [{ ...textDocument, type: 3 }];
  await client.connection.sendNotification("workspace/didChangeWatchedFiles", { changes });
  await client.diagnostics("CLAUDE.md").toMatchObject([{ code: "import-missing" }]);
});

test("text that an agent strips is dimmed, and the lens and hover say who gets the file", async () => {
  const client = await editor({ "CLAUDE.md": "Be brief.\n\n<!-- for people -->\n" });
  await client.open("CLAUDE.md");
  await client
    .diagnostics("CLAUDE.md")
    .toMatchObject([{ code: "not-sent", tags: [1], range: { start: { line: 2 } } }]);
  const [{ command }] = await client.ask("codeLens", "CLAUDE.md");
  expect(command.title).toMatch(/^Claude Code: about \d+ tokens at launch/);
  const hover = await client.ask("hover", "CLAUDE.md", { position: { line: 0, character: 0 } });
  expect(hover.contents.value).toBe(command.title);
});

test("an import has a definition and completions", async () => {
  const client = await editor(FILES);
  await client.open("CLAUDE.md", "@docs/style.md\n@docs/");
  const at = (line, character) => ({ position: { line, character } });
  expect(await client.ask("definition", "CLAUDE.md", at(0, 4))).toMatchObject({
    uri: client.uriOf("docs/style.md"),
  });
  expect(await client.ask("completion", "CLAUDE.md", at(1, 6))).toMatchObject([
    { label: "style.md" },
  ]);
});
