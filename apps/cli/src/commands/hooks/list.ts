import { printable } from "@lorewalk/core";
import { plural } from "@lorewalk/core/internal";
import type { Hook, HooksListResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { wrap } from "../../output/layout.ts";
import { SEVERITY_COLOURS } from "../../output/style.ts";
import { openHooks, placeOf, SEARCH_FLAGS } from "./shared.ts";

const MAX_WIDTH = 80;
const LABEL_WIDTH = 8;

const word = (value: unknown): string =>
  printable(typeof value === "string" ? value : JSON.stringify(value));

/** A heading, and a labelled line for each fact. A table of them is too wide for a terminal. */
function hookText(hook: Hook, io: Io): string {
  const { bold, dim } = io.style;
  const name = hook.name === undefined ? "" : `  ${bold(word(hook.name))}`;
  const filters = Object.entries(hook.match ?? {}).map(
    ([key, value]) => `${word(key)}: ${[value].flat().map(word).join(", ")}`,
  );
  const facts = [
    ["action", word(hook.action) + (hook.enabled === false ? " (off)" : "")],
    ["at", [hook.point].flat().join(", ")],
    ...[...filters, ...(hook.scope === "folder" ? ["scope: folder"] : [])].map((filter, i) => [
      i === 0 ? "when" : "",
      filter,
    ]),
  ];
  const width = Math.min(io.columns, MAX_WIDTH) - LABEL_WIDTH - 2;
  const lines = facts.flatMap(([label = "", text = ""]) =>
    wrap(text, width).map((line, i) =>
      i === 0
        ? `  ${dim(label.padEnd(LABEL_WIDTH))}${line}`
        : `${" ".repeat(LABEL_WIDTH + 2)}${line}`,
    ),
  );
  return [`${placeOf(hook, io)}${name}`, ...lines].join("\n");
}

const countOf = ({ totalHooks, configs }: HooksListResult): string =>
  `${plural(totalHooks, "hook")} in ${plural(configs.length, "file")}`;

function listText(result: HooksListResult, io: Io): string {
  if (result.configs.length === 0)
    return `No valid hooks file was found in "${io.short(result.root)}".`;
  const waiting = result.trust
    .filter(({ state }) => state !== "allowed")
    .map(({ path, state }) => {
      const why = state === "changed" ? "has changed since it was allowed" : "is not allowed";
      return io.style.yellow(`${io.short(path)} ${why}; see lorewalk hooks allow.`);
    });
  const summary = [`${countOf(result)}.`, ...waiting].join("\n");
  return [...result.hooks.map((hook) => hookText(hook, io)), summary].join("\n\n");
}

function checkText(result: HooksListResult, io: Io): string {
  const { style } = io;
  const lines = result.diagnostics.map(({ path, line, severity, message, rule, hint }) => {
    const label = style[SEVERITY_COLOURS[severity]](severity);
    const head = `${io.short(path)}${line ? `:${line}` : ""}: ${label}: ${printable(message)}`;
    return `${head} ${style.dim(`[${rule}]`)}${hint ? `\n  ${style.dim(printable(hint))}` : ""}`;
  });
  const counts = (["error", "warning"] as const).map((severity) =>
    plural(result.diagnostics.filter((item) => item.severity === severity).length, severity),
  );
  const verdict = lines.length > 0 ? counts.join(", ") : "no problems";
  return [...lines, ...(lines.length > 0 ? [""] : []), `${countOf(result)}: ${verdict}.`].join(
    "\n",
  );
}

export const list = defineCommand({
  args: ["[DIR]"],
  description: "The root file's hooks come first. Nothing is run.",
  flags: SEARCH_FLAGS,
  examples: [
    ["hooks list", "Every hook of this repository, with its file and line"],
    ["hooks list --max-depth 6", "Search deeper"],
  ],
  async run({ args: [dir], flags, io }) {
    const { hooks, search } = await openHooks(dir, flags, io);
    const json = await hooks.list(search);
    return { json, text: () => listText(json, io), exitCode: json.invalidRoot ? 2 : 0 };
  },
});

export const check = defineCommand({
  args: ["[DIR]"],
  description: "Exits 1 if it finds an error. Nothing is run.",
  flags: SEARCH_FLAGS,
  examples: [["hooks check", "Find mistakes that would let a blocked call through"]],
  async run({ args: [dir], flags, io }) {
    const { hooks, search } = await openHooks(dir, flags, io);
    const json = await hooks.check(search);
    const exitCode = json.diagnostics.some(({ severity }) => severity === "error") ? 1 : 0;
    return { json, text: () => checkText(json, io), showsDiagnostics: true, exitCode };
  },
});
