import { printable } from "@lorewalk/core";
import { formatCount, groupBy } from "@lorewalk/core/internal";
import type { BudgetResult, BudgetRow, CostlySection } from "@lorewalk/workspace";
import { WORTH_SPLITTING } from "@lorewalk/workspace/internal";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { bar, type Column, table } from "../../output/layout.ts";
import { formatBytes, plural } from "../../output/numbers.ts";
import { indented } from "../agents/prose.ts";
import { COST_FLAGS, costOptions, TOKENIZER_NOTES } from "./flags.ts";

const DEFAULT_ROWS = 20;
const COSTLY_FILES = 8;
const NEARLY_FULL = 0.9;
const UNITS = { bytes: "B", characters: "chars", lines: "lines" };

const fullness = ({ caps }: BudgetRow): number =>
  Math.max(0, ...caps.map(({ used, limit }) => used / limit));

/** The room under the cap that is nearest to full. */
function room({ caps }: BudgetRow, { style }: Io): string {
  const [cap] = caps.toSorted((a, b) => b.used / b.limit - a.used / a.limit);
  if (!cap) return style.dim("no cap");
  const gap = Math.abs(cap.limit - cap.used);
  const vast = cap.unit === "bytes" && gap >= 2 ** 20;
  const amount = vast ? formatBytes(gap) : `${formatCount(gap)} ${UNITS[cap.unit]}`;
  if (cap.used > cap.limit) return style.red(`${amount} over`);
  return (cap.used > cap.limit * NEARLY_FULL ? style.yellow : style.dim)(`${amount} left`);
}

/** Text that is cut matters more than what any costs, and its rows need not be the costliest. */
function cuts({ rows }: BudgetResult, io: Io): string {
  const lines = [...groupBy(rows, ({ agent }) => agent)].flatMap(([agent, own]) => {
    const cut = own.filter(({ truncated }) => truncated);
    const [worst] = cut.toSorted((a, b) => fullness(b) - fullness(a));
    if (!worst) return [];
    const where = io.short(worst.directory);
    const text = `${io.agent(agent).name} loses text to a cap in ${formatCount(cut.length)} of ${plural(own.length, "folder")}. To see what, run lorewalk context ${where} --agent ${agent}`;
    return indented(text, 0, io, io.style.red);
  });
  return lines.join("\n");
}

function rankedRows({ rows, window }: BudgetResult, limit: number, io: Io): string {
  const most = Math.max(rows[0]?.totalTokens ?? 0, 1);
  const hasLists = rows.some(({ listedTokens, unknown }) => listedTokens + unknown > 0);
  const barWidth = io.columns < 100 ? 8 : 16;
  const columns: Column[] = [
    { title: "Folder", fit: "path" },
    { title: "Agent" },
    { title: "Files", align: "right" },
    { title: "Tokens", align: "right" },
    ...(hasLists ? ["Lists", "Total"] : []).map((title): Column => ({ title, align: "right" })),
    ...(window ? [{ title: "Window", align: "right" as const }] : []),
    { title: "" },
    { title: "Nearest cap", align: "right" },
  ];
  const cells = rows
    .slice(0, limit)
    .map((row) => [
      io.short(row.directory),
      row.agent,
      String(row.files),
      formatCount(row.tokens),
      ...(hasLists
        ? [
            formatCount(row.listedTokens),
            formatCount(row.totalTokens) + (row.unknown > 0 ? "+" : ""),
          ]
        : []),
      ...(row.totalShare === undefined ? [] : [`${(row.totalShare * 100).toFixed(1)}%`]),
      (row.truncated ? io.style.red : io.style.cyan)(bar(row.totalTokens / most, barWidth)),
      room(row, io),
    ]);
  const hidden = rows.slice(limit);
  const more = `${plural(hidden.length, "cheaper row")}; --all shows them.`;
  return table(columns, cells, io) + (hidden.length > 0 ? `\n${io.style.dim(more)}` : "");
}

function costlyFiles({ files }: BudgetResult, limit: number, io: Io): string {
  const columns: Column[] = [
    { title: "Costliest files", fit: "path" },
    { title: "Tokens", align: "right" },
    { title: "Folders", align: "right" },
    { title: "Agents", fit: "wrap" },
  ];
  const cells = files
    .slice(0, limit)
    .map((file) => [
      io.short(file.path),
      formatCount(file.tokens),
      formatCount(file.folders),
      file.agents.join(", "),
    ]);
  return table(columns, cells, io);
}

function costlySections(sections: readonly CostlySection[], limit: number, io: Io): string {
  const columns: Column[] = [
    { title: "Section", fit: "wrap" },
    { title: "File", fit: "path" },
    ...["Tokens", "Folders", "Product"].map((title): Column => ({ title, align: "right" })),
  ];
  const cells = sections
    .slice(0, limit)
    .map(({ heading, path, line, tokens, folders }) => [
      printable(heading) || io.style.dim("(before any heading)"),
      `${io.short(path)}:${line}`,
      ...[tokens, folders, tokens * folders].map(formatCount),
    ]);
  const rest = sections.length - limit;
  return (
    table(columns, cells, io) +
    (rest > 0 ? `\n${io.style.dim(`${plural(rest, "more section")}; --all shows them.`)}` : "")
  );
}

function render(result: BudgetResult, all: boolean, io: Io): string {
  if (result.files.length === 0) return "No agent loads anything here at launch.";
  const { window, sections, rows } = result;
  if (sections)
    return `${costlySections(sections, all ? Infinity : DEFAULT_ROWS, io)}\n\n${TOKENIZER_NOTES[result.tokenizer]}`;
  const unknown = rows.some((row) => row.unknown > 0)
    ? " A + marks MCP servers or hooks, whose cost is unknown."
    : "";
  const usable = window
    ? ` Of the ${formatCount(window.tokens)}-token window, ${formatCount(window.usable)} are usable before compaction.`
    : "";
  return [
    cuts(result, io),
    rankedRows(result, all ? Infinity : DEFAULT_ROWS, io),
    costlyFiles(result, all ? Infinity : COSTLY_FILES, io),
    [
      `${TOKENIZER_NOTES[result.tokenizer]} Each agent's own prompt and tools are not counted.${unknown}${usable}`,
      ...result.assumptions,
    ]
      .map((text) => indented(text, 0, io))
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const budget = defineCommand({
  args: ["[DIR]"],
  description:
    "There is a row for each agent in each folder that has instructions, the largest first.",
  flags: {
    ...COST_FLAGS,
    by: {
      help: "Rank folders, or the headings in the files. Default: folder",
      choices: ["folder", "section"],
    },
    all: { help: `Show every row and file, not the first ${DEFAULT_ROWS}` },
  },
  examples: [
    ["budget", "Find the folders in which agents load the most tokens"],
    ["budget --by section", "Find the headings that are most worth cutting"],
    [
      "budget --agent codex --window 200000",
      "See how close Codex is to its size limit, and how full its context window is",
    ],
  ],
  async run({ args: [dir], flags, io }) {
    const workspace = await io.open(dir);
    const json = await workspace.budget({ ...costOptions(flags), by: flags.by });
    const isCostly =
      !flags.json && json.rows.some(({ tokens }) => tokens >= WORTH_SPLITTING.launch);
    // For the agents that `split` would take with the same flag.
    const agents = flags.agent && [...new Set(json.rows.map(({ agent }) => agent))];
    const { tokens = 0 } = isCostly ? await workspace.splitSaving(agents ? { agents } : {}) : {};
    const advice = `\n\nlorewalk split could move about ${formatCount(tokens)} tokens out of a session at the root.`;
    return {
      json,
      text: () =>
        render(json, flags.all === true, io) + (tokens >= WORTH_SPLITTING.saving ? advice : ""),
    };
  },
});
