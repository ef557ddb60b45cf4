// The adapter and `hooks run` come before every tool call, so they are measured against a bare start of Node.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const EXAMPLE = join(import.meta.dirname, "../../../../examples/shop");
const LS = { command: "ls src" };
const hook = (fields) => `version: 1\nhooks:\n  - { point: "turn:tool:pre", ${fields} }\n`;

const NOTE = '---\npaths: ["guarded/**"]\n---\nA note about one folder.\n';

/** What is timed: a title, its arguments, its event in `cwd`, and the most that it may take on Node. */
const CALLS = [
  ["hooks run", ["hooks", "run", "turn:tool:pre"], () => ({ toolName: "exec", toolArgs: LS }), 3],
  [
    "adapter, before a command",
    ["adapter", "claude"],
    (cwd) => ({ hook_event_name: "PreToolUse", cwd, tool_name: "Bash", tool_input: LS }),
    2.5,
  ],
  [
    "adapter, after an edit",
    ["adapter", "claude"],
    (cwd) => ({
      hook_event_name: "PostToolUse",
      cwd,
      session_id: "s",
      tool_name: "Edit",
      tool_input: { file_path: join(cwd, "a.ts") },
    }),
    2.5,
  ],
];

export default function ({
  compare,
  target,
  ratio,
  runtimes,
  bareNode,
  scratch,
  repos,
  repositories,
}) {
  if (!repos) console.log("\nSkipping real repositories: name a folder of them with --repos.");
  const originals = repos ? repositories : [EXAMPLE];
  const copies = originals.map((original) => {
    const cwd = join(scratch, "hooks", basename(original));
    cpSync(original, cwd, { recursive: true, verbatimSymlinks: true });
    for (const [file, text] of Object.entries({
      "HOOKS.yaml": hook("action: log"),
      "guarded/HOOKS.yaml": hook("action: block, match: { commandPattern: '^rm\\s' }"),
      "docs/lorewalk/team/guarded.md": NOTE,
    })) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), text);
    }
    return cwd;
  });
  for (const [title, args, eventIn, onNode] of CALLS) {
    for (const cwd of copies) {
      const input = JSON.stringify(eventIn(cwd));
      const commands = Object.entries(runtimes).map(([name, start]) => [
        name,
        { argv: start(...args), cwd, input },
      ]);
      compare(`${title}, in ${basename(cwd)}`, {
        "bare node": bareNode,
        ...Object.fromEntries(commands),
      });
      for (const [name] of commands) {
        target(`${title}, ${name} / bare node`, ratio(name, "bare node"), {
          atMost: name === "Node" ? onNode : 1,
        });
      }
    }
  }
  rmSync(join(scratch, "hooks"), { recursive: true });
}
