import { defineCommand } from "../../command.ts";
import { auditText } from "./audit-text.ts";

export const audit = defineCommand({
  args: ["[DIR]"],
  description:
    "Says what happens if you open this repository with an agent. It runs nothing, and prints no secret.",
  flags: {
    all: { help: "Show every item in full" },
    "with-private": { help: "Also read the ignored files, such as your local settings" },
  },
  examples: [
    ["audit", "See what a fresh clone would run, before you start an agent in it"],
    ["audit --json", "List every item with its file, line and agents"],
  ],
  async run({ args: [dir], flags, io }) {
    const json = await (await io.open(dir)).audit({ withPrivate: flags["with-private"] });
    return { json, text: () => auditText(json, io, flags.all ?? false) };
  },
});
