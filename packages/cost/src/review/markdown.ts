import type { AgentId } from "@lorewalk/agents";
import { traitsOf } from "@lorewalk/agents/internal/kinds";
import type { Diagnostic } from "@lorewalk/core";
import {
  formatCount,
  groupBy,
  inWords,
  plural,
  relativePosix,
  signed,
} from "@lorewalk/core/internal";
import { codeBlock, codeSpan, sentence } from "./quote.ts";
import type { ChangedLine, Comparison, FileChange, Hunk, LostText, Reach } from "./types.ts";

/** What the comment shows of an item that a change adds to the audit, or alters in it. */
interface Sensitive {
  kind: string;
  change: string;
  path: string;
  line: number;
  label: string;
  note?: string;
  value: string;
  risks?: readonly { message: string }[];
}

export interface ReviewFacts extends Comparison {
  root: string;
  base: string;
  head: string | null;
  verdict: "fail" | "attention" | "pass";
  /** The kinds of item that the caller fails on, of those that are there. */
  failsOn: readonly string[];
  sensitive: readonly Sensitive[];
  /** The new findings, the worst first. */
  diagnostics: readonly (Diagnostic & { causedBy?: { path: string } })[];
  agentName(id: AgentId): string;
}

/** How much is shown of each list, of each file's diff, and of each line. */
interface Room {
  items: number;
  /** How many changed files are named. */
  names: number;
  lines: number;
  width: number;
}

/** GitHub takes 65,536 characters. Counting bytes is safe however it counts those. */
const MAX_BYTES = 60_000;
const ROOMS: readonly Room[] = [
  { names: 400, items: 25, lines: 40, width: 600 },
  { names: 400, items: 15, lines: 20, width: 300 },
  { names: 300, items: 10, lines: 10, width: 200 },
  { names: 100, items: 5, lines: 5, width: 100 },
  { names: 10, items: 1, lines: 5, width: 100 },
];
const FOLDERS = 3;
const VERDICTS = { fail: "Fails", attention: "Needs attention", pass: "Passes" };
const MARKS = { added: "+", removed: "-", same: " " };
const HOW: Record<Reach["how"], string> = {
  launch: "at launch",
  "on-read": "on reading a matching file",
  listed: "as an entry in a list",
  settings: "as settings",
  injected: "through a hook",
  "on-request": "on request",
  run: "as code that runs",
  unmodelled: "in a way that is not modelled",
};

const isBlankContext = (line?: ChangedLine): boolean =>
  line?.change === "same" && !line.text.trim();

const isOnlyRenamed = ({ from, hunks }: FileChange): boolean =>
  from !== undefined && hunks.length === 0;

function firstOf(items: readonly string[], limit: number): string[] {
  if (items.length <= limit + 1) return [...items];
  return [...items.slice(0, limit), `${formatCount(items.length - limit)} more`];
}

/** A long line is shown from near where it differs from the one that it replaces. */
function fromDifference({ text, change }: ChangedLine, hunk: Hunk, width: number): string {
  if (text.length < width || change === "same") return text;
  const shared = hunk.lines
    .filter((other) => other.change !== change && other.change !== "same")
    .slice(0, 50)
    .map((other) => text.split("").findIndex((char, i) => char !== other.text[i]))
    .map((at) => (at < 0 ? text.length : at));
  const at = Math.max(0, ...shared);
  return at > width / 2 ? `…${text.slice(at - 40)}` : text;
}

class Comment {
  readonly #facts: ReviewFacts;
  readonly #room: Room;

  constructor(facts: ReviewFacts, room: Room) {
    this.#facts = facts;
    this.#room = room;
  }

  #name = (path: string): string => relativePosix(this.#facts.root, path) || ".";
  #path = (path: string): string => codeSpan(this.#name(path));
  #place = ({ path, line }: { path: string; line?: number }): string =>
    codeSpan(`${this.#name(path)}${line ? `:${line}` : ""}`);
  #agents = (ids: readonly AgentId[]): string =>
    inWords(ids.map(this.#facts.agentName)) || "agents with lorewalk's hooks";

  #folders(directories: readonly string[]): string {
    const names = directories.map((path) =>
      path === this.#facts.root ? "the root" : this.#path(path),
    );
    return inWords(firstOf(names, FOLDERS));
  }

  #list(title: string, items: readonly string[], limit = this.#room.items): string[] {
    const rest = items.length > limit ? [`And ${formatCount(items.length - limit)} more.`] : [];
    const lines = [...items.slice(0, limit), ...rest].map((item) => `- ${item}`);
    return items.length > 0 ? [`${title}\n${lines.join("\n")}`] : [];
  }

  #verdict(): string[] {
    const { verdict, failsOn, diagnostics, changes, lost, sensitive } = this.#facts;
    const counts = (["error", "warning"] as const).flatMap((level) => {
      const { length } = diagnostics.filter(({ severity }) => severity === level);
      return length > 0 ? plural(length, `new ${level}`) : [];
    });
    const parts = [
      sensitive.length > 0 && plural(sensitive.length, "sensitive change"),
      counts.length > 0 ? inWords(counts) : "no new findings",
      lost.length > 0 && "agents lose text",
      changes.length > 0
        ? `${plural(changes.length, "file")} changed`
        : lost.length + sensitive.length === 0 && "no agent's file changed",
    ];
    const why = `This check is set to fail on a change to what ${inWords(failsOn)}.`;
    return [
      `### ${VERDICTS[verdict]}: ${parts.filter(Boolean).join("; ")}`,
      ...(failsOn.length > 0 ? [why] : []),
    ];
  }

  /** The risky ones first. The values of one setting are one line, and so are the scripts of one folder. */
  #sensitive(): string[] {
    const { items: limit, width } = this.#room;
    const isFile = ({ path, value }: Sensitive): boolean => value === this.#name(path) || !value;
    const groups = groupBy(this.#facts.sensitive, (item) => {
      const { kind, change, label, note, path, risks } = item;
      return JSON.stringify([
        kind,
        change,
        label,
        note,
        isFile(item) || path,
        risks && [path, item.line],
      ]);
    });
    const byRisk = [...groups.values()].sort(([a], [b]) => Number(!a.risks) - Number(!b.risks));
    const lines = byRisk.map((group) => {
      const [first] = group;
      const { kind, change, label, note, risks = [] } = first;
      const what = `${sentence(label)}${note ? ` (${sentence(note)})` : ""}`;
      const values = inWords(
        firstOf(
          group.map((item) => (isFile(item) ? this.#place(item) : codeSpan(item.value, width / 2))),
          limit,
        ),
      );
      const where = isFile(first) ? "" : `, at ${this.#place(first)}`;
      const isGuard = kind === "silences" && change === "removed";
      const warnings = risks.map(({ message }) => ` **It ${sentence(message)}.**`).join("");
      return `**${kind}**, ${isGuard ? "guard removed" : change}: ${what} ${values}${where}.${warnings}`;
    });
    return this.#list(
      "#### Sensitive changes",
      lines,
      Math.max(limit, Math.floor(this.#room.names / 8)),
    );
  }

  #reach(reach: readonly Reach[]): string {
    const parts = reach.map(
      ({ agents, how, directories }) =>
        `${this.#agents(agents)} ${HOW[how]}, in ${this.#folders(directories)}`,
    );
    return parts.join("; ") || "no agent";
  }

  #reachOf({ change, reach, reachBefore, kind }: FileChange): string {
    if (kind === "unknown") return "In an agent's folder, and not understood.";
    if (change === "removed") return `It reached ${this.#reach(reachBefore)}.`;
    if (kind === "settings" && reach.length === 0) return "Settings.";
    const differs = change !== "added" && this.#reach(reach) !== this.#reach(reachBefore);
    return `Reaches ${this.#reach(reach)}.${differs ? ` Before: ${this.#reach(reachBefore)}.` : ""}`;
  }

  #diff({ hunks, change }: FileChange): string[] {
    const { lines, width } = this.#room;
    // The start of a whole file says what it is, and the pull request shows the rest.
    const limit = change === "added" || change === "removed" ? Math.min(lines, 15) : lines;
    const rows = hunks.flatMap((hunk) => [
      `@@ line ${hunk.line + Number(isBlankContext(hunk.lines[0]))} @@`,
      ...hunk.lines.flatMap((line, i) => {
        const { change, moved } = line;
        if (!moved) {
          if (isBlankContext(line)) return [];
          return MARKS[change] + (i < limit ? fromDifference(line, hunk, width) : line.text);
        }
        // Moved text is shown once, where it is now.
        const shown = change === "added" ? [` ${line.text}`] : [];
        const isAlike = (other?: ChangedLine): boolean =>
          other?.moved === moved && other.change === change;
        if (isAlike(hunk.lines[i - 1])) return shown;
        let count = 1;
        while (isAlike(hunk.lines[i + count])) count++;
        const way = change === "added" ? "here from" : "to";
        return [`# ${plural(count, "line")} moved ${way} ${this.#name(moved)}`, ...shown];
      }),
    ]);
    const rest = rows.length > limit ? [`# and ${plural(rows.length - limit, "more line")}`] : [];
    return rows.length > 0 ? [codeBlock("diff", [...rows.slice(0, limit), ...rest], width)] : [];
  }

  #title({ path, change, from, kind, link, tokens, hunks, unknown }: FileChange): string {
    const notes = [
      from ? `renamed from ${this.#path(from)}` : change,
      kind !== "instructions" && (link ? false : kind),
      hunks.length === 0 && !link && !from && "with no line of text to show",
      link && `a link to ${codeSpan(link)}`,
      tokens !== 0 &&
        traitsOf({ kind }).sent !== "nothing" &&
        `${tokens > 0 ? "+" : "-"}${plural(Math.abs(tokens), "token")}`,
    ];
    return `${this.#path(path)}: ${notes.filter(Boolean).join(", ")}.${unknown && kind !== "unknown" ? ` It ${sentence(unknown)}.` : ""}`;
  }

  /** Files that moved with their folder are one line. */
  #renames(files: readonly FileChange[]): string[] {
    const moveOf = ({ path, from = path }: FileChange): string => {
      const [was, is] = [this.#name(from).split("/"), this.#name(path).split("/")];
      while (was.length > 1 && is.length > 1 && was.at(-1) === is.at(-1)) {
        was.pop();
        is.pop();
      }
      return `${codeSpan(was.join("/"))} is now ${codeSpan(is.join("/"))}`;
    };
    const items = [...groupBy(files, moveOf)].map(([move, group]) => {
      const other = group.find(
        ({ reach, reachBefore }) => this.#reach(reach) !== this.#reach(reachBefore),
      );
      const note = other ? ` ${this.#path(other.path)}: ${this.#reachOf(other)}` : "";
      return `${move}: ${plural(group.length, "file")} with the same text.${note}`;
    });
    return this.#list("#### Renamed", items);
  }

  /** Every changed file, under one sentence for all that reach agents alike. */
  #files(): string[] {
    const { changes } = this.#facts;
    let left = this.#room.names;
    const groups = groupBy(
      changes.filter((file) => !isOnlyRenamed(file)),
      (file) => this.#reachOf(file),
    );
    const blocks = [...groups].flatMap(([reach, files]) => {
      const room = left;
      left -= files.length;
      return room > 0
        ? this.#list(
            reach,
            files.slice(0, room).map((file) => this.#title(file)),
            room,
          )
        : [];
    });
    return [
      ...(blocks.length > 0 ? ["#### Changed files", ...blocks] : []),
      ...(left < 0 ? [`And ${plural(-left, "more file")}.`] : []),
      ...this.#renames(changes.filter(isOnlyRenamed)),
    ];
  }

  /** One diff for each distinct edit. Those of sensitive files are the last to be left off. */
  #diffs(): string[] {
    const { changes, sensitive } = this.#facts;
    const isPlain = ({ path }: FileChange): number =>
      Number(!sensitive.some((item) => item.path === path));
    const editOf = ({ hunks }: FileChange): string =>
      JSON.stringify(hunks.flatMap(({ lines }) => lines.filter(({ change }) => change !== "same")));
    const edited = changes
      .filter(({ hunks }) => hunks.length > 0)
      .sort((a, b) => isPlain(a) - isPlain(b));
    const edits = [...groupBy(edited, editOf).values()];
    const { items } = this.#room;
    const blocks = edits.slice(0, items).flatMap((files) => [
      inWords(
        firstOf(
          files.map(({ path }) => `**${this.#path(path)}**`),
          FOLDERS,
        ),
      ),
      ...this.#diff(files[0]),
    ]);
    const rest = edits.length > items ? [`And ${plural(edits.length - items, "more diff")}.`] : [];
    return blocks.length > 0
      ? ["<details><summary>Diffs</summary>", ...blocks, ...rest, "</details>"]
      : [];
  }

  #lost(): string[] {
    const groups = groupBy(
      this.#facts.lost,
      ({ agents, reason, from }) => `${agents} ${reason} ${from}`,
    );
    const itemOf = ([first, ...others]: [LostText, ...LostText[]]): string => {
      const { agents, path, from, lines, directories, reason } = first;
      const origin = from ? ` that moved from ${this.#path(from)}` : "";
      const more = others.reduce((total, other) => total + other.lines.length, 0);
      const alike =
        others.length > 0
          ? ` The same goes for ${plural(more, "line")} of ${inWords(
              firstOf(
                others.map((other) => this.#path(other.path)),
                FOLDERS,
              ),
            )}.`
          : "";
      return `${this.#agents(agents)} no longer ${agents.length > 1 ? "get" : "gets"} ${plural(lines.length, "line")}${origin}, in ${this.#folders(directories)}: ${this.#path(path)} ${sentence(reason)}. The first is ${codeSpan(lines[0] ?? "", 100)}.${alike}`;
    };
    return this.#list("#### Text that is lost", [...groups.values()].map(itemOf));
  }

  #findings(): string[] {
    const shown = this.#facts.diagnostics.filter(({ severity }) => severity !== "info");
    const groups = groupBy(
      shown,
      ({ rule, severity, path, causedBy }) => `${rule} ${severity} ${causedBy?.path ?? path}`,
    );
    // What is said of many files is said once.
    const alike = groupBy(groups.values(), ([{ rule, severity, message, causedBy }]) =>
      JSON.stringify([rule, severity, message, causedBy?.path]),
    );
    const items = [...alike.values()].map(([[first, ...rest], ...otherFiles]) => {
      const others = [...rest, ...otherFiles.flat()];
      const { severity, rule, message, hint = "", causedBy } = first;
      const cause = causedBy ? ` Caused by the change to ${this.#path(causedBy.path)}.` : "";
      const more =
        others.length > 0 ? ` Also at ${inWords(firstOf(others.map(this.#place), FOLDERS))}.` : "";
      return `**${severity}** ${codeSpan(rule)} at ${this.#place(first)}: ${sentence(`${message} ${hint}`.trim())}${cause}${more}`;
    });
    return this.#list("#### New findings", items);
  }

  toString(): string {
    const { tokens, base, head } = this.#facts;
    const sizes = tokens.map(({ agents, directories, least, most }) => {
      const amount = least === most ? signed(least) : `${signed(least)} to ${signed(most)}`;
      return `${this.#agents(agents)}: ${amount} in ${plural(directories.length, "folder")}`;
    });
    const range = `${base.slice(0, 7)} to ${head?.slice(0, 7) ?? "the working tree"}`;
    return [
      ...this.#verdict(),
      ...this.#sensitive(),
      ...this.#findings(),
      ...this.#lost(),
      ...this.#files(),
      ...this.#list("#### Tokens at launch", sizes),
      ...this.#diffs(),
      `<sub>What coding agents read and run, from ${range}. Tokens are estimates. \`lorewalk review --json\` lists all.</sub>`,
    ].join("\n\n");
  }
}

/** One comment for a pull request, with as much detail as fits. */
export function reviewMarkdown(facts: ReviewFacts): string {
  let text = "";
  for (const room of ROOMS) {
    text = String(new Comment(facts, room));
    if (Buffer.byteLength(text) <= MAX_BYTES) break;
  }
  return text;
}
