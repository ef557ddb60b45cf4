import { basename, dirname, join } from "node:path";
import { AUDIT_KINDS } from "@lorewalk/agents/manifests";
import { printable } from "@lorewalk/core";
import {
  clip,
  formatCount,
  groupBy,
  inWords,
  plural,
  relativePosix,
} from "@lorewalk/core/internal";
import type { AuditItem, AuditKind, AuditResult } from "@lorewalk/workspace";
import type { Io } from "../../io.ts";

/** The rows that each kind gets without --all, so that a usual repository fits one screen. */
const ROWS: Record<AuditKind, number> = { runs: 18, allows: 7, redirects: 6, silences: 5 };
const TITLES: Record<AuditKind, string> = {
  runs: "Runs",
  allows: "Allowed without asking",
  redirects: "Redirects",
  silences: "Silences",
};
const UNKNOWN_ROWS = 3;
const MAX_WIDTH = 140;
/** A longer command is told by the scripts that it runs. */
const MAX_COMMAND = 90;
/** More servers than this in one file share a row. */
const MAX_SERVERS = 4;
const SERVER = /^MCP server /;

type Group = [AuditItem, ...AuditItem[]];

/** What waits for a skill, a command or a plug-in matters less than what runs unasked. */
const isOnRequest = ({ path, plugin, label }: AuditItem): boolean =>
  plugin !== undefined ||
  (label === "Script" ? /[\\/]skills?[\\/]/.test(path) : path.endsWith(".md"));

/** A plug-in's hooks and servers still run unasked, once it is enabled. */
const rankOf = ([item]: Group): number =>
  item.risks ? 0 : !isOnRequest(item) ? 1 : item.path.endsWith(".json") ? 2 : 3;

/** A rule for a whole tool, such as `Bash` or `Bash(*)`, must not be the part that is clipped. */
const narrownessOf = (rule: string): number =>
  /^(?:bash|shell)(?:\(:?\*\))?$/i.test(rule) ? 0 : /^\w+(?:\([*/:]*\))?$/.test(rule) ? 1 : 2;

class AuditText {
  readonly #result: AuditResult;
  readonly #io: Io;
  readonly #showsAll: boolean;

  constructor(result: AuditResult, io: Io, showsAll: boolean) {
    this.#result = result;
    this.#io = io;
    this.#showsAll = showsAll;
  }

  #fit(text: string, indent: number): string {
    const line = printable(text.replace(/\s*\n\s*/g, " ⏎ "));
    return (
      " ".repeat(indent) +
      (this.#showsAll
        ? line
        : clip(line, Math.max(40, Math.min(this.#io.columns, MAX_WIDTH) - indent - 1)))
    );
  }

  #rows(group: Group): string[] {
    const [{ kind, label, note, line, path, risks = [] }] = group;
    const { dim, red } = this.#io.style;
    const isFile = label === "Script";
    const isServers = group.length > 1 && SERVER.test(label);
    const briefOf = ({ label, value, scripts: [script] = [] }: AuditItem): string => {
      if (isServers) return label.replace(SERVER, "");
      if (isFile) return basename(value);
      const isLong = !this.#showsAll && value.length > MAX_COMMAND;
      if (!isLong || kind !== "runs") return value;
      return script
        ? `a long command that runs ${this.#io.short(script)}`
        : value.replace(/^(?:[ \t]*#.*\n)+/, "");
    };
    const values = [...new Set(group.map(briefOf))];
    if (kind === "allows") values.sort((a, b) => narrownessOf(a) - narrownessOf(b));
    const title = isServers ? "MCP server" : label;
    const count = group.length > 1 ? ` ×${formatCount(group.length)}` : "";
    const isOneFile = group.every((item) => item.path === path) && !isFile;
    const number = dim((isOneFile ? String(line) : "").padStart(7));
    const where = (script?: string): string =>
      script && script !== path ? ` (in ${this.#io.short(script)})` : "";
    return [
      number +
        this.#fit(
          `${title}${count}${note && !isServers ? ` (${note})` : ""}: ${values.join(", ")}`,
          9,
        ).slice(7),
      ...risks.map((risk) => red(this.#fit(`! It ${risk.message}${where(risk.path)}.`, 9))),
    ];
  }

  /** Without --all, what waits to be asked for is told by the folder that holds it. */
  #placeOf(item: AuditItem): string {
    const { root } = this.#result;
    if (this.#showsAll || item.risks || !isOnRequest(item)) return item.path;
    const route = relativePosix(root, item.path);
    const top = /^(?:.*?\/)?\.[^/]+\/[^/]+(?=\/)/.exec(route)?.[0];
    return item.plugin && item.plugin !== root
      ? item.plugin
      : top
        ? join(root, top)
        : dirname(item.path);
  }

  #section(kind: AuditKind): string {
    const { bold, dim } = this.#io.style;
    const { items: all, agentNames } = this.#result;
    const items = all.filter((item) => item.kind === kind);
    const servers = groupBy(
      items.filter(({ label }) => SERVER.test(label)),
      ({ path }) => path,
    );
    const keyOf = (item: AuditItem): string =>
      SERVER.test(item.label) && (servers.get(item.path)?.length ?? 0) > MAX_SERVERS
        ? `${item.path} servers`
        : `${this.#placeOf(item)} ${item.label} ${item.note}`;
    const groups = [
      ...groupBy(items, (item) => (this.#showsAll || item.risks ? item : keyOf(item))).values(),
    ];
    const placeOf = (group: Group): string =>
      group.every(({ path }) => path === group[0].path) ? group[0].path : this.#placeOf(group[0]);
    const [kept, places] = [new Set<Group>(), new Set<string>()];
    for (const group of groups.toSorted((a, b) => rankOf(a) - rankOf(b))) {
      // A risk is never left off.
      if (!this.#showsAll && !group[0].risks && kept.size + places.size >= ROWS[kind]) break;
      kept.add(group);
      places.add(placeOf(group));
    }
    const lines = [
      ...groupBy(
        groups.filter((group) => kept.has(group)),
        placeOf,
      ),
    ].flatMap(([place, own]) => {
      const agents = [...new Set(own.flat().flatMap((item) => item.agents))].map(
        (id) => agentNames[id] ?? id,
      );
      const scope = own[0][0].plugin ? ", where the plug-in is enabled" : "";
      return [
        `  ${this.#io.short(place)}  ${dim(agents.join(", ") + scope)}`,
        ...own.flatMap((group) => this.#rows(group)),
      ];
    });
    const rest = groups.filter((group) => !kept.has(group)).flat().length;
    const more = rest > 0 ? [dim(`  ${formatCount(rest)} more; --all lists them.`)] : [];
    return items.length > 0
      ? [bold(`${TITLES[kind]} (${formatCount(items.length)})`), ...lines, ...more].join("\n")
      : "";
  }

  #unknown(): string {
    const { bold, dim, yellow } = this.#io.style;
    const { unknown } = this.#result;
    const shown = this.#showsAll
      ? unknown
      : unknown.filter(({ mayRun }) => mayRun).slice(0, UNKNOWN_ROWS);
    const lines = shown.map(({ path, reason, mayRun }) =>
      (mayRun ? yellow : dim)(this.#fit(`${this.#io.short(path)} ${reason}.`, 2)),
    );
    const rest = unknown.length - shown.length;
    const more =
      rest > 0
        ? [
            dim(
              `  ${plural(rest, shown.length > 0 ? "more file" : "text or image", shown.length > 0 ? "more files" : "texts or images")}; --all lists them.`,
            ),
          ]
        : [];
    return unknown.length > 0
      ? [bold(`Not understood (${formatCount(unknown.length)})`), ...lines, ...more].join("\n")
      : "";
  }

  toString(): string {
    const { items, files } = this.#result;
    const absent = AUDIT_KINDS.filter((kind) => !items.some((item) => item.kind === kind));
    const none =
      absent.length > 0
        ? ` Nothing was found that ${inWords(absent).replace(" and ", " or ")}.`
        : "";
    const summary = `Read ${plural(files, "file")}, and ran nothing.${none}`;
    return [...AUDIT_KINDS.map((kind) => this.#section(kind)), this.#unknown(), summary]
      .filter(Boolean)
      .join("\n\n");
  }
}

export const auditText = (result: AuditResult, io: Io, showsAll: boolean): string =>
  String(new AuditText(result, io, showsAll));
