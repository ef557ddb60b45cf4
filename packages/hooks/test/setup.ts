import { chmodSync } from "node:fs";
import { join } from "node:path";
import { tempDir, testEnv, tree } from "@lorewalk-dev/testkit";
import { LifecycleGateEngine } from "../src/index.ts";

export const PRE = "turn:tool:pre";

/** JSON is YAML too. Each hook is on a line of its own, from line 3. */
export const file = (hooks, top = {}) =>
  `${JSON.stringify({ version: "1", ...top }).slice(0, -1)},\n"hooks": [\n${hooks
    .map((hook) => JSON.stringify({ point: PRE, ...hook }))
    .join(",\n")}\n]}\n`;

export const exec = (command, rest = {}) => ({ toolName: "exec", toolArgs: { command }, ...rest });

export async function engineAt(root, options = {}) {
  const engine = new LifecycleGateEngine({ allow: true, env: testEnv(tempDir()), ...options });
  await engine.loadConfigWithDiscovery(undefined, root);
  return engine;
}

/** A workspace whose root file holds `hooks`. Its .sh files are executable. */
export async function setUp(hooks, { files = {}, top = {}, ...options } = {}) {
  const root = tree({ "HOOKS.yaml": file(hooks, top), ...files });
  for (const name of Object.keys(files))
    if (name.endsWith(".sh")) chmodSync(join(root, name), 0o755);
  const engine = await engineAt(root, options);
  return { root, engine, run: (event = {}) => engine.evaluate(PRE, event) };
}

export const rules = ({ diagnostics }) => diagnostics.map(({ rule }) => rule);
