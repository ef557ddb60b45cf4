import { defineCommand } from "../../command.ts";
import { formatBytes, plural } from "../../output/numbers.ts";

export const cacheClear = defineCommand({
  args: [],
  description: "They are under $XDG_CACHE_HOME/lorewalk, by default ~/.cache/lorewalk.",
  flags: {},
  examples: [["cache clear", "Make the next scan of every repository a first scan"]],
  async run({ io }) {
    const json = await (await io.open()).clearCache();
    return {
      json,
      text: () => `Removed ${plural(json.files, "snapshot")} (${formatBytes(json.bytes)}).`,
    };
  },
});
