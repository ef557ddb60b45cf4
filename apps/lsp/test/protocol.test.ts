import { expect, test } from "vitest";
import { connect, editor, FULL_CLIENT } from "./client.ts";

const TOP = { position: { line: 0, character: 0 } };

test("it answers only between initialize and shutdown, and then exits 0", async () => {
  const client = connect({ "CLAUDE.md": "Be brief.\n" });
  const hover = () => client.ask("hover", "CLAUDE.md", TOP);
  await client.open("CLAUDE.md");
  await expect(hover()).rejects.toMatchObject({ code: -32002 });
  await client.initialize();
  // The file was opened too soon, so the server has not heard of it.
  expect(await hover()).toBeNull();
  await expect(client.initialize()).rejects.toMatchObject({ code: -32600 });
  await client.connection.sendRequest("shutdown");
  await expect(hover()).rejects.toMatchObject({ code: -32600 });
  await client.connection.sendNotification("exit");
  expect((await client.exited)[0]).toBe(0);
});

test("a client gets only the edits, kinds and tags that it has declared", async () => {
  const files = { "CLAUDE.md": "<!-- for people -->\n@\n", "pkg/AGENTS.md": "Use cents.\n" };
  const creates = async (capabilities) => {
    const client = await editor(files, capabilities);
    await client.open("pkg/AGENTS.md");
    return (await client.actions("pkg/AGENTS.md")).map(({ edit }) => "documentChanges" in edit);
  };
  expect(await creates(FULL_CLIENT)).toEqual([true, false]);
  expect(await creates({ textDocument: FULL_CLIENT.textDocument })).toEqual([false]);

  const bare = connect(files);
  expect((await bare.initialize({})).capabilities.codeActionProvider).toBeUndefined();
  await bare.open("CLAUDE.md");
  await bare.diagnostics("CLAUDE.md").toContainEqual(expect.objectContaining({ code: "not-sent" }));
  await bare.diagnostics("CLAUDE.md").not.toContainEqual(expect.objectContaining({ tags: [1] }));
  const items = await bare.ask("completion", "CLAUDE.md", { position: { line: 1, character: 1 } });
  expect(items).toContainEqual(expect.objectContaining({ label: "pkg/", kind: 17 }));
});

test("a request for other kinds of action gets no quick fix", async () => {
  const client = await editor({ "CLAUDE.md": "@gone.md\n" });
  await client.open("CLAUDE.md");
  const range = { start: TOP.position, end: TOP.position };
  const count = async (only) =>
    (await client.ask("codeAction", "CLAUDE.md", { range, context: { diagnostics: [], only } }))
      .length;
  expect([await count(["quickfix"]), await count(["source.fixAll"])]).toEqual([1, 0]);
});

test("in front matter, the comment that ignores a finding has a line of its own", async () => {
  const rule = ".cursor/rules/a.mdc";
  const text = "---\r\nglobs: lib/**/*.ts,src/**/*.ts\r\n---\r\nUse strict types.\r\n";
  const client = await editor({ "src/a.ts": "", [rule]: text });
  await client.open(rule);
  const after = client.after(rule, (await client.actions(rule)).at(-1));
  expect(after).toBe(
    text.replace("globs", "# lorewalk-ignore-next-line glob-matches-nothing\r\nglobs"),
  );
  await client.type(rule, after);
  expect(await client.actions(rule)).toEqual([]);
});
