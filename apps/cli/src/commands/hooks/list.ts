import { printable } from "@lorewalk/core";
import type { Hook, HooksListResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { table } from "../../output/layout.ts";
import { plural } from "../../output/numbers.ts";
import { SEVERITY_COLOURS } from "../../output/style.ts";
import { openHooks, placeOf, SEARCH_FLAGS } from "./shared.ts";

const word = (value: unknown): string =>
  printable(typeof value === "string" ? value : JSON.stringify(value));

function rowOf(hook: Hook, io: Io): string[] {
  const filters = Object.entries(hook.match ?? {}).map(([key, value]) => `${key}=${word(value)}`);
  if (hook.scope === "folder") filters.push("scope=folder");
  return [
    placeOf(hook, io),
    hook.name === undefined ? "" : word(hook.name),
    [hook.point].flat().join(" "),
    word(hook.action) + (hook.enabled === false ? " (off)" : ""),
    filters.join(" ") || io.style.dim("every event"),
  ];
}

const countOf = ({ totalHooks, configs }: HooksListResult): string =>
  `${plural(totalHooks, "hook")} in ${plural(configs.length, "file")}`;

function listText(result: HooksListResult, io: Io): string {
  if (result.configs.length === 0) return `No hooks file loads in ${io.short(result.root)}.`;
  const columns = [
    { title: "Source", fit: "path" },
    { title: "Name" },
    { title: "Point", fit: "wrap" },
    { title: "Action" },
    { title: "Match", fit: "wrap" },
  ] as const;
  const rows = result.hooks.map((hook) => rowOf(hook, io));
  const waiting = result.trust
    .filter(({ state }) => state !== "allowed")
    .map(({ path, state }) => {
      const why = state === "changed" ? "has changed since it was allowed" : "is not allowed";
      return io.style.yellow(`${io.short(path)} ${why}; see lorewalk hooks allow.`);
    });
  const summary = [`${countOf(result)}.`, ...waiting].join("\n");
  return rows.length > 0 ? `${table(columns, rows, io)}\n\n${summary}` : summary;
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
  examples: [["hooks check", "Find the guards that would let a call through"]],
  async run({ args: [dir], flags, io }) {
    const { hooks, search } = await openHooks(dir, flags, io);
    const json = await hooks.check(search);
    const exitCode = json.diagnostics.some(({ severity }) => severity === "error") ? 1 : 0;
    return { json, text: () => checkText(json, io), showsDiagnostics: true, exitCode };
  },
});
