import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { link, seeded } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { exec, rules, setUp } from "./setup.ts";

const script = (text, options) =>
  setUp([{ action: "exec_script", script: text, injectOutput: true }], options);
const NASTY = `a'; touch pwned; '"; touch pwned; " $(touch pwned) \`touch pwned\` * \\\nEOF\ntouch pwned\nz`;

test.for([
  "printf %s {tool}",
  'printf %s "{tool}"',
  "printf %s '{tool}'",
  "# it's a comment\nprintf %s '{tool}'",
  `printf %s "$(printf %s '{tool}')"`,
  'x=`printf %s {tool}`; printf %s "$x"',
  "cat <<EOF\n{tool}\nEOF",
  "cat <<-'EOF'\n\t{tool}\n\tEOF",
  "cat >/dev/null <<EOF\nit's\nEOF\nprintf %s {tool}",
  '#!/usr/bin/env bash\nif [[ -n "{tool}" ]]; then printf %s "{tool}"; fi',
])("event text arrives whole, as data, in %j", async (text) => {
  const { root, run } = await script(text);
  expect((await run({ toolName: NASTY })).context).toBe(NASTY);
  expect(readdirSync(root)).toEqual(["HOOKS.yaml"]);
});

test.for([
  'eval "echo {tool}"',
  "sh -c 'echo {tool}'",
  'bash -e -c "echo {tool}"',
  "echo 'echo {tool}' | sh",
  "sh <<EOF\necho {tool}\nEOF",
  `node -e "console.log('{tool}')"`,
  "#!/usr/bin/env node\nconsole.log('{tool}')",
])("event text is reduced where it would be read again, in %j", async (text) => {
  const { root, run } = await script(text);
  const result = await run({ toolName: "a';touch pwned;'" });
  expect([result.context, rules(result)]).toEqual(["a__touch_pwned__", ["hook-value-changed"]]);
  expect(readdirSync(root)).toEqual(["HOOKS.yaml"]);
});

test("the rest of a script keeps its meaning", async () => {
  const { run } = await script(
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the shell's syntax
    "tool=mine; echo ${tool} $(( {topicId} + 1 ))\ncat <<'E'\n$HOME `x` {topicId}\nE",
  );
  expect((await run({ topicId: 4 })).context).toBe("mine 5\n$HOME `x` 4");
});

test("no mixture of quotes lets event text run", async () => {
  const random = seeded(9);
  const pieces = [
    "'",
    '"',
    "\\",
    " ",
    "\n",
    "#",
    "{tool}",
    "{tool}",
    "$(echo ",
    ")",
    "`",
    "<<E\n",
    "<<'E'\n",
    "\nE\n",
  ];
  const hooks = Array.from({ length: 80 }, () => ({
    action: "exec_script",
    script: `echo ${Array.from({ length: 7 }, () => random.pick(pieces)).join("")}`,
    onFailure: { action: "continue" },
  }));
  const { root, run } = await setUp(hooks);
  expect((await run({ toolName: NASTY })).results).toHaveLength(80);
  expect(readdirSync(root)).toEqual(["HOOKS.yaml"]);
});

test.for(["../x", "..", "/x", "", "a/../../x"])(
  "the topic %j cannot steer a path",
  async (topicId) => {
    const targets = ["logs/{topicId}/a", "logs/{topicId}.b", "logs/.{topicId}/c"];
    const { root, run } = await setUp(targets.map((target) => ({ action: "log", target })));
    expect(rules(await run({ topicId }))).toEqual([]);
    expect(readdirSync(root).sort()).toEqual(["HOOKS.yaml", "logs"]);
  },
);

test("an empty value makes no absolute path, and a value cannot pick a link that leads out", async () => {
  const files = { "notes/x.md": link("../secret.md"), "secret.md": "secret", "a.md": "a" };
  const sources = ["{tool}/a.md", "notes/{topicId}.md"];
  const { run } = await setUp(
    sources.map((source) => ({ action: "inject_context", source })),
    { files },
  );
  expect((await run({ topicId: "x" })).context).toBe("a");
});

test("a target gets the event in variables and on stdin, and its status decides", async () => {
  const files = {
    "g.sh": '#!/bin/sh\necho "$HOOK_TOOL $HOOK_ARGS $HOOK_SUBAGENT $(grep -c traceId)" >&2; exit 3',
  };
  const { run } = await setUp([{ action: "exec_script", target: "g.sh", script: "true" }], {
    files,
  });
  expect((await run(exec("ls"))).decidedBy.message).toBe(
    'The script "g.sh" exited with status 3: exec {"command":"ls"} false 1',
  );
});

test.for([
  ["/tmp/../usr/bin/rm", "refused"],
  ["missing.sh", "could not start"],
])("the target %s fails", async ([target, why]) => {
  const { run } = await setUp([{ action: "exec_script", target }]);
  expect((await run()).decidedBy.message).toContain(why);
});

test("a huge value is cut with a warning, and a NUL is dropped", async () => {
  const { run } = await script('echo "$HOOK_TOOL $HOOK_TRUNCATED"');
  const result = await run(exec("x".repeat(500_000), { toolName: "a\0b" }));
  expect([result.context, rules(result)]).toEqual(["ab HOOK_ARGS", ["hook-value-changed"]]);
});

test("endless output is stopped", async () => {
  expect((await (await script("yes")).run()).decidedBy.message).toContain("limit of 1 MiB");
});

/** A killed process with no parent left to collect it stays in the table as a zombie. */
function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test.skipIf(!existsSync("/proc/self")).for([
  ["exits", "", false],
  ["times out", "sleep 100", true],
])("a script that %s leaves no child", async ([, last, blocked]) => {
  const start = "sleep 100 & echo $! > pids; setsid sleep 100 & echo $! >> pids; sleep 0.2";
  const { root, run } = await script(`${start}; ${last}`, {
    scriptTimeoutMs: blocked ? 2000 : 30_000,
  });
  expect((await run()).blocked).toBe(blocked);
  const pids = readFileSync(join(root, "pids"), "utf8").trim().split("\n");
  expect(pids).toHaveLength(2);
  await expect.poll(() => pids.filter(isRunning), { timeout: 5000 }).toEqual([]);
});
