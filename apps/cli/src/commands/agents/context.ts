import { existsSync } from "node:fs";
import { join } from "node:path";
import { defineCommand } from "../../command.ts";
import { contextTable, fullText, sideBySide } from "./context-text.ts";
import { AGENT_FLAG, AGENT_IDS, START_FLAGS, startOptions } from "./flags.ts";

export const context = defineCommand({
  args: ["[DIR]"],
  description: "Lists, in order, the files that an agent started in DIR gives its model.",
  flags: {
    agent: {
      help: "The agent, or all side by side. Default: claude",
      ...AGENT_FLAG,
      choices: [...AGENT_IDS, "all"],
    },
    read: {
      help: "Also show what loads when the agent reads this file",
      value: "FILE",
      repeat: true,
    },
    text: { help: "Print the full text that the model gets" },
    exact: { help: "Count tokens with the o200k tokenizer instead of estimating" },
    ...START_FLAGS,
  },
  examples: [
    ["context", "What Claude Code loads here"],
    ["context apps/web --agent codex", "What Codex loads in a package"],
    ["context --read src/db.ts", "What arrives once that file is read"],
    ["context --agent all", "Every agent, side by side"],
  ],
  async run({ args: [dir], flags, io }) {
    const workspace = await io.open(dir);
    // A file that is not in the current folder is looked for in DIR.
    const read = flags.read?.map((file) =>
      existsSync(io.resolve(file)) || !existsSync(join(workspace.dir, file))
        ? io.resolve(file)
        : file,
    );
    const options = {
      ...startOptions(flags, io),
      read,
      exact: flags.exact,
    };
    if (flags.agent !== "all") {
      const json = await workspace.context({ ...options, agent: flags.agent });
      return { json, text: () => (flags.text ? fullText : contextTable)(json, io) };
    }
    const json = await workspace.contexts(options);
    const texts = (): string =>
      json.agents.map((one) => `##### ${one.name} #####\n\n${fullText(one, io)}`).join("\n\n");
    return { json, text: flags.text ? texts : () => sideBySide(json, io) };
  },
});
