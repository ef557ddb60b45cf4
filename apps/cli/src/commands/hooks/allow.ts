import { printable } from "@lorewalk/core";
import { plural } from "@lorewalk/core/internal";
import type { HooksAllowResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { ask } from "../../output/ask.ts";
import { indent, openHooks, SEARCH_FLAGS } from "./shared.ts";

const VERBS = {
  script: "runs",
  "inline-script": "runs this script:",
  module: "runs the module",
  write: "writes to",
  inject: "injects",
};

function describe(files: HooksAllowResult["files"], io: Io): string {
  const sections = files.map(({ path, grants, scripts }) => {
    const lines = grants.map(({ kind, text, line }) => {
      const what = kind === "inline-script" ? `\n${indent(text, "    | ")}` : ` ${printable(text)}`;
      return `  line ${line} ${VERBS[kind]}${what}`;
    });
    const covered = scripts.map((script) => `  with ${io.short(script)} as it is now`);
    if (lines.length === 0) lines.push("  runs nothing and writes nothing");
    return [io.short(path), ...lines, ...covered].join("\n");
  });
  return sections.join("\n");
}

export const allow = defineCommand({
  args: ["[DIR]"],
  description:
    "It stores a hash of each file and of the scripts that it names, in your home folder. If one of them changes, run this again. On a terminal it asks first.",
  flags: {
    ...SEARCH_FLAGS,
    yes: { help: "Do not ask", short: "y" },
    revoke: { help: "Withdraw what was allowed" },
  },
  examples: [
    ["hooks allow", "See what the hooks would run, and allow it"],
    ["hooks allow --revoke", "Take that back"],
  ],
  async run({ args: [dir], flags, io }) {
    const { hooks, search } = await openHooks(dir, flags, io);
    const asks = io.terminal.stdin && io.terminal.stderr && !flags.yes;
    const confirm = (files: HooksAllowResult["files"]): Promise<boolean> => {
      io.err(`${describe(files, io)}\n\n`);
      return ask(`Allow ${plural(files.length, "file")}?`);
    };
    const json = await hooks.allow({ ...search, revoke: flags.revoke, ...(asks && { confirm }) });
    const summary = flags.revoke
      ? `Revoked ${plural(json.revoked.length, "file")}.`
      : `Allowed ${plural(json.allowed.length, "file")}.`;
    const text = (): string =>
      [asks ? "" : describe(json.files, io), summary].filter(Boolean).join("\n\n");
    return { json, text };
  },
});
