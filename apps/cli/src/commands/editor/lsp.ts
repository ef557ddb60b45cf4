import { defineCommand } from "../../command.ts";
import { VERSION } from "../../version.ts";

export const lsp = defineCommand({
  args: [],
  description: "Your editor starts it, and tells it which folders to check.",
  flags: {
    stdio: { help: "Has no effect. It is accepted because editors pass it" },
    clientProcessId: { help: "End when this process, the editor, has ended", value: "PID", min: 0 },
  },
  examples: [["lsp --stdio", "The command to give your editor"]],
  async run({ io }) {
    if (io.terminal.stdin) io.err("Waiting for an editor on stdin. See lorewalk lsp --help.\n");
    // Once it is loaded, its library watches the process of --clientProcessId, and keeps ours alive.
    const { serveLsp } = await import("@lorewalk/lsp");
    const { home, env, plugins } = io;
    serveLsp({
      input: process.stdin,
      output: process.stdout,
      version: VERSION,
      home,
      env,
      plugins,
    });
    return undefined;
  },
});
