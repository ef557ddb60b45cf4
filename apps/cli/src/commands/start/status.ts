import { defineCommand } from "../../command.ts";
import { withProgress } from "../../output/progress.ts";
import { statusText } from "./status-text.ts";

export const status = defineCommand({
  args: ["[DIR]"],
  description: "It sums up check, budget and audit on one screen, and changes nothing.",
  flags: {},
  examples: [["status", "Start here, in any repository"]],
  async run({ args: [dir], io }) {
    const workspace = await io.open(dir);
    // Its steps are few and long, so the first is shown at once.
    const json = await withProgress(io, (onStep) => workspace.status({ onStep }), { atOnce: true });
    return { json, text: () => statusText(json, io, dir) };
  },
});
