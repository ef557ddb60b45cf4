import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { UsageError } from "@lorewalk/core";
import { isReport, renderReport } from "@lorewalk/server";
import { defineCommand } from "../../command.ts";
import { formatBytes } from "../../output/numbers.ts";
import { writeOutput } from "../../output/write-file.ts";
import { commonOptions } from "./common.ts";

const DEFAULT_FILE = "lorewalk-report.html";
/** No string is longer. */
const MAX_REPORT_BYTES = 500_000_000;

/** An earlier report, or an empty file that no agent reads, such as mktemp makes. A pipe holds nothing. */
function isReplaceable(path: string): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats?.isFile()) return true;
  if (stats.size === 0) return !/\.(?:mdc?|jsonc?|toml|ya?ml)$/i.test(realpathSync(path));
  return stats.size < MAX_REPORT_BYTES && isReport(readFileSync(path, "latin1"));
}

export const report = defineCommand({
  args: ["[DIR]"],
  description: "It holds only the files that every clone has, and needs no server or network.",
  flags: {
    output: { help: `The file to write (default: ${DEFAULT_FILE})`, value: "FILE", short: "o" },
  },
  examples: [["report --output lorewalk.html", "Make an artifact for a CI run"]],
  async run({ args: [dir], flags, io }) {
    const path = io.resolve(flags.output ?? DEFAULT_FILE);
    if (!isReplaceable(path)) {
      throw new UsageError(`${path} exists and is no report, so it was not replaced.`);
    }
    const html = await renderReport(commonOptions(dir, io));
    writeOutput(path, html);
    const json = { path, bytes: Buffer.byteLength(html), diagnostics: [] };
    return { json, text: () => `Wrote ${io.short(path)}: ${formatBytes(json.bytes)}.` };
  },
});
