import { printable } from "@lorewalk/core";
import { relativePosix } from "@lorewalk/core/internal";
import type { ScannedFile, ScanResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { widthOf } from "../../output/layout.ts";
import { formatBytes, plural } from "../../output/numbers.ts";
import { GLOB, WALK_FLAGS, walking } from "./walk-flags.ts";

/** A file, or a folder by its children. */
interface Node {
  name: string;
  file: ScannedFile | undefined;
  children: Node[];
}

/** Files come in path order, so a folder on a file's way is the last that was added there. */
function addFile(top: Node, names: readonly string[], file: ScannedFile): void {
  let node = top;
  for (const name of names) {
    if (node.children.at(-1)?.name !== name)
      node.children.push({ name, file: undefined, children: [] });
    node = node.children.at(-1) as Node;
  }
  node.file = file;
}

function toTree(dir: string, files: readonly ScannedFile[]): Node {
  const top: Node = { name: "", file: undefined, children: [] };
  for (const file of files) addFile(top, relativePosix(dir, file.path).split("/"), file);
  return top;
}

interface Row {
  branch: string;
  name: string;
  file: ScannedFile | undefined;
}

/** A folder with one child shares its line, which keeps deep monorepos short. */
function addRows({ children }: Node, indent: string, rows: Row[]): Row[] {
  for (let i = 0; i < children.length; i++) {
    let node = children[i] as Node;
    let { name } = node;
    while (node.children.length === 1) {
      node = node.children[0] as Node;
      name += `/${node.name}`;
    }
    const last = i === children.length - 1;
    rows.push({ branch: indent + (last ? "└─ " : "├─ "), name: printable(name), file: node.file });
    if (node.children.length > 0) addRows(node, indent + (last ? "   " : "│  "), rows);
  }
  return rows;
}

function summary({ files, stats }: ScanResult): string {
  const bytes = formatBytes(files.reduce((sum, file) => sum + file.bytes, 0));
  const found = files.length > 0 ? `${plural(files.length, "file")}, ${bytes}` : "No files found";
  const cut = stats.truncated ? " (cut short)" : "";
  if (stats.strategy === "tracked") return `${found} in git's index${cut}.`;
  return `${found}; ${plural(stats.directories, "folder")} searched${cut}.`;
}

/** Names are aligned up to this width, so that one long path doesn't push every row out. */
const MAX_NAME_WIDTH = 64;

function render(dir: string, result: ScanResult, io: Io): string {
  const { bold, dim, yellow } = io.style;
  const rows = addRows(toTree(dir, result.files), "", []);
  const widths = rows.map(({ branch, name }) => branch.length + widthOf(name));
  const limit = Math.min(MAX_NAME_WIDTH, io.columns - 26);
  const width = widths.reduce((widest, own) => (own > limit ? widest : Math.max(widest, own)), 0);
  const lines = rows.map(({ branch, name, file }, i) => {
    if (!file) return dim(branch) + bold(`${name}/`);
    const padding = " ".repeat(Math.max(0, width - (widths[i] as number)));
    const facts = `${formatBytes(file.bytes).padStart(10)}  ${file.kind}${file.modelled === false ? "*" : ""}`;
    return `${dim(branch)}${name}${padding} ${dim(facts)}${file.ignored ? yellow(" (ignored)") : ""}`;
  });
  const tree = lines.length > 0 ? [bold(io.short(dir)), ...lines, ""] : [];
  const note = result.files.some(({ modelled }) => modelled === false)
    ? [dim("* When an agent loads this file is not modelled.")]
    : [];
  return [...tree, summary(result), ...note].join("\n");
}

export const scan = defineCommand({
  args: ["[DIR]"],
  description:
    "It follows git's ignore rules, and caches the result so that the next scan is quick.",
  flags: {
    ...GLOB,
    tracked: { help: "Read git's index instead of searching the disk" },
    all: { help: "Also list what these files lead to: imports, scripts and skills' files" },
    ...WALK_FLAGS,
  },
  examples: [
    ["scan", "Show this repository's files as a tree"],
    ["scan packages --name AGENTS.md --json", "List every AGENTS.md below packages/"],
    ["scan --tracked --glob 'packages/*/package.json'", "Find any files, from git's index alone"],
  ],
  async run({ args: [dir], flags, io }) {
    const workspace = await io.open(dir);
    const json = await walking(io, flags, (options) =>
      workspace.scan({ ...options, globs: flags.glob, tracked: flags.tracked, all: flags.all }),
    );
    const hint = `\n${io.style.dim("For a verdict on these files, and what to do next, run lorewalk status.")}`;
    const isForPeople = io.terminal.stdout && !flags.glob;
    return { json, text: () => render(workspace.dir, json, io) + (isForPeople ? hint : "") };
  },
});
