import type { Budget as Data, Limit } from "../../src/views/types.ts";
import { isReport, useData } from "../data.ts";
import { count, matcher, percent, placeText } from "../format.ts";
import { go, hrefTo } from "../route.ts";
import { Warnings } from "../ui/findings.tsx";
import { Await, Choice, Filter, Heading, Path, type ViewProps } from "../ui/parts.tsx";
import { Rows, useRowHeight } from "../ui/rows.tsx";
import { Costly, NoCost } from "./costly.tsx";
import { Split } from "./split.tsx";

type Row = Data["rows"][number];

/** A cap that is this many times the longest bar would squash the bars, so it is not drawn. */
const MAX_STRETCH = 4;

const describe = ({ name, limit, unit, path }: Limit): string =>
  `${name}: ${count(limit)} ${unit}${path ? " a file" : ""}`;

/**
 * Where a cap falls on a row's bar, in tokens: how long the bar would be with the cap just full.
 * Caps count bytes, characters or lines, so the row's own density converts them.
 */
function positionOf(
  { limit, used, unit, path }: Limit,
  { tokens, listedTokens, bytes }: Row,
): number {
  if (unit === "tokens") return limit;
  const density = bytes > 0 ? tokens / bytes : 0.25;
  // A cap on the whole that counts no bytes is on a list, which is at the bar's end.
  const end = unit === "bytes" ? tokens : tokens + listedTokens;
  if (!path) return end + Math.max(0, limit - used) * density;
  return unit === "lines"
    ? (tokens * limit) / used
    : Math.max(0, tokens + (limit - used) * density);
}

/** What a cap on the whole takes away, in tokens. */
function lostOf({ limits, tokens, bytes }: Row): number {
  const over = limits.find(
    ({ path, unit, used, limit }) => !path && unit === "bytes" && used > limit,
  );
  return over ? ((over.used - over.limit) * tokens) / Math.max(1, bytes) : 0;
}

function Bar({ row, scale }: { row: Row; scale: number }) {
  const isOver = row.limits.some(({ used, limit }) => used > limit);
  const marks = row.limits.filter((limit) => positionOf(limit, row) <= scale);
  return (
    <span class={isOver ? "bar over" : "bar"}>
      <span class="kept" style={{ width: percent(row.tokens / scale) }} />
      <span class="lost" style={{ width: percent(lostOf(row) / scale) }} />
      <span class="offers" style={{ width: percent(row.listedTokens / scale) }} />
      {marks.map((limit) => (
        <span
          key={limit.name}
          class="mark"
          title={describe(limit)}
          style={{ left: percent(positionOf(limit, row) / scale) }}
        />
      ))}
    </span>
  );
}

function Room({ limits }: Row) {
  const [nearest] = limits.toSorted((a, b) => b.used / b.limit - a.used / a.limit);
  if (!nearest) return <span class="number muted">no cap</span>;
  const { name, used, limit, unit } = nearest;
  if (used * 20 < limit) return <span class="number muted">far below</span>;
  return (
    <span class={used > limit ? "number bad" : "number muted"} title={describe(nearest)}>
      {count(Math.abs(used - limit))} {unit} {used > limit ? "over" : "left"}
      {limits.length > 1 && <small>{name}</small>}
    </span>
  );
}

function Chart({ all, rows, folder }: { all: Row[]; rows: Row[]; folder: string }) {
  const longest = all.reduce(
    (most, row) => Math.max(most, row.tokens + lostOf(row) + row.listedTokens),
    1,
  );
  const marks = all.flatMap((row) => row.limits.map((limit) => positionOf(limit, row)));
  const near = marks.filter((mark) => mark < longest * MAX_STRETCH);
  const scale = near.reduce((most, mark) => Math.max(most, mark), longest) * 1.02;
  const isNear = (row: Row) => (limit: Limit) => positionOf(limit, row) <= scale;
  const drawn = new Set(all.flatMap((row) => row.limits.filter(isNear(row)).map(describe)));
  return (
    <div class="card table budget">
      <div class="row head">
        <span>Start folder</span>
        <span class="number">Files</span>
        <span class="number">Tokens</span>
        <span class="number" title="Skills, sub-agents, commands and the like">
          Skills
        </span>
        <span class="number">Total</span>
        <span class="legend">
          {[...drawn].map((cap) => (
            <span key={cap}>A line marks the cap {cap}</span>
          ))}
        </span>
        <span class="number">Nearest cap</span>
      </div>
      <Rows
        items={rows}
        rowHeight={useRowHeight()}
        label="Folders by tokens"
        keyOf={({ directory }) => directory}
        current={folder === "." ? undefined : folder}
      >
        {(row, tabIndex) => (
          <a
            class="row"
            href={hrefTo({ view: "explorer", path: row.directory, from: "" })}
            aria-current={row.directory === folder}
            tabIndex={tabIndex}
          >
            <Path path={row.directory} />
            <span class="number muted">{count(row.files)}</span>
            <span class="number muted">{count(row.tokens)}</span>
            <span class="number muted">{count(row.listedTokens)}</span>
            <span
              class="number"
              title={
                row.unknown > 0
                  ? "MCP servers or hooks add more, which only running them would show"
                  : undefined
              }
            >
              {count(row.totalTokens)}
              {row.unknown > 0 && "+"}
            </span>
            <Bar row={row} scale={scale} />
            <Room {...row} />
          </a>
        )}
      </Rows>
    </div>
  );
}

function Folders({ route, agent, folder }: ViewProps) {
  const budget = useData("budget", { agent: agent.id, path: isReport ? undefined : folder });
  const matches = matcher(route.q);
  return (
    <Await on={budget}>
      {({ rows: all, findings }) => {
        const rows = all.filter(({ directory }) => matches(placeText({ path: directory })));
        return (
          <>
            <Warnings of={findings} />
            {rows.some(({ totalTokens, unknown }) => totalTokens + unknown > 0) ? (
              <Chart all={all} rows={rows} folder={folder} />
            ) : (
              <NoCost query={route.q} agentName={agent.name} />
            )}
          </>
        );
      }}
    </Await>
  );
}

export function Budget(props: ViewProps) {
  const { route } = props;
  const by = route.only === "file" || route.only === "section" ? route.only : "";
  const isSplit = route.only === "split";
  return (
    <div class={isSplit ? "view" : "view fill"}>
      <Heading
        title="Budget"
        about={`Estimated tokens at launch ${isReport ? "in every folder" : "in and below the start folder"}, from the repository's own files. The Explorer adds yours.`}
      />
      <div class="tools">
        <Filter route={route} label={`Filter ${isSplit ? "move" : by || "folder"}s`} />
        <Choice
          label="Show"
          value={isSplit ? "split" : by}
          options={[
            { value: "", label: "Folders" },
            { value: "file", label: "Costliest files" },
            { value: "section", label: "Costliest sections" },
            { value: "split", label: "Split" },
          ]}
          onChoose={(only) => go({ only })}
        />
      </div>
      {isSplit ? <Split {...props} /> : by ? <Costly {...props} by={by} /> : <Folders {...props} />}
    </div>
  );
}
