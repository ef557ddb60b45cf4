import { repo, tempDir, write } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { open } from "./check.ts";

const claude = (settings: object) => ({ ".claude/settings.json": JSON.stringify(settings) });

test("settings shows only what applies", async () => {
  const home = tempDir();
  write(home, claude({ fallbackModel: ["a"], permissions: { defaultMode: "plan" } }));
  const run = (script: string) => ({ type: "command", command: "node", args: [script] });
  const root = repo(
    claude({
      fallbackModel: ["b"],
      allowManagedHooksOnly: true,
      permissions: { defaultMode: "auto", deny: ["Read(a", "Read(b)"] },
      hooks: {
        PreToolUse: [
          { hooks: [run("a.js"), run("b.js")] },
          { matcher: "bash", hooks: [run("c.js")] },
        ],
      },
    }),
  );
  const { settings, hooks, disabledHooks } = await (await open(root, { home })).settings();
  const { hooks: _, ...values } = settings;
  expect(values).toEqual({
    fallbackModel: ["b"],
    permissions: { defaultMode: "plan", deny: ["Read(b)"] },
  });
  expect(hooks.map(({ args }) => args)).toEqual([["a.js"], ["b.js"]]);
  expect(disabledHooks).toMatchObject([
    { args: ["c.js"], reason: `"bash" matches no tool's name` },
  ]);
});
