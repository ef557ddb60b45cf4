import { renderReport } from "@lorewalk/server";
import { defineCommand } from "../../command.ts";
import { formatBytes } from "../../output/numbers.ts";
import { writeOutput } from "../../output/write-file.ts";
import { commonOptions } from "./common.ts";

const DEFAULT_FILE = "lorewalk-report.html";

export const report = defineCommand({
  args: ["[DIR]"],
  description: "It holds only the files that every clone has, and needs no server or network.",
  flags: {
    output: { help: `The file to write (default: ${DEFAULT_FILE})`, value: "FILE", short: "o" },
  },
  examples: [["report --output lorewalk.html", "Make an artifact for a CI run"]],
  async run({ args: [dir], flags, io }) {
    const path = io.resolve(flags.output ?? DEFAULT_FILE);
    const html = await renderReport(commonOptions(dir, io));
    writeOutput(path, html);
    const json = { path, bytes: Buffer.byteLength(html), diagnostics: [] };
    return { json, text: () => `Wrote ${io.short(path)}: ${formatBytes(json.bytes)}.` };
  },
});
