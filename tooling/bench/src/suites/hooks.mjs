// `hooks run` comes before every tool call, so it is measured against a bare start of Node.
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const EXAMPLE = join(import.meta.dirname, "../../../../examples/shop");
const EVENT = JSON.stringify({ toolName: "exec", toolArgs: { command: "ls src" } });
const hook = (fields) => `version: 1\nhooks:\n  - { point: "turn:tool:pre", ${fields} }\n`;

export default function ({ compare, target, lorewalk, bareNode, scratch, repos }) {
  if (!repos) console.log("\nSkipping real repositories: name a folder of them with --repos.");
  const originals = repos ? readdirSync(repos).map((name) => join(repos, name)) : [EXAMPLE];
  const commands = {};
  for (const original of originals) {
    const cwd = join(scratch, "hooks", basename(original));
    cpSync(original, cwd, { recursive: true, verbatimSymlinks: true });
    mkdirSync(join(cwd, "guarded"));
    writeFileSync(join(cwd, "HOOKS.yaml"), hook("action: log"));
    writeFileSync(
      join(cwd, "guarded/HOOKS.yaml"),
      hook("action: block, match: { commandPattern: '^rm\\s' }"),
    );
    commands[basename(original)] = {
      argv: lorewalk("hooks", "run", "turn:tool:pre"),
      cwd,
      input: EVENT,
    };
  }
  const time = compare("hooks run, with two hooks files", { "bare node": bareNode, ...commands });
  for (const name of Object.keys(commands)) {
    target(`${name} / bare node`, time[name] / time["bare node"], { atMost: 3 });
  }
  rmSync(join(scratch, "hooks"), { recursive: true });
}
