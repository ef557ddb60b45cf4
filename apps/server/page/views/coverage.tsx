import { isOnDemand, isSentWhole } from "@lorewalk/agents/internal/kinds";
import type { Coverage as Data, Reach } from "../../src/views/types.ts";
import { isReport, useData } from "../data.ts";
import { count, matcher, visible } from "../format.ts";
import { go, hrefTo } from "../route.ts";
import { type Kinds, KindTools, ofKind } from "../ui/kinds.tsx";
import {
  Await,
  Choice,
  Empty,
  Heading,
  hrefToFile,
  Path,
  ReachBadge,
  reachName,
  type ViewProps,
} from "../ui/parts.tsx";
import { Rows, useRowHeight } from "../ui/rows.tsx";

type Row = Data["rows"][number];

const isGot = (reach: Reach | undefined): boolean => reach !== "never" && reach !== "dropped";

const KINDS: Kinds<Row> = {
  "": ["All files", () => true],
  guides: ["Instructions and rules", isSentWhole],
  offers: ["Skills and sub-agents", isOnDemand],
  cut: ["Cut or dropped", ({ reach }) => reach.includes("cut") || reach.includes("dropped")],
  never: ["Read by no agent", ({ reach }) => !reach.some(isGot)],
};

function Grid({ rows, overview, agent }: { rows: Row[] } & ViewProps) {
  const got = (column: number, holds: (row: Row) => boolean): string =>
    count(
      new Set(
        rows
          .filter((row) => holds(row) && isGot(row.reach[column]))
          .map(({ path, realPath }) => realPath ?? path),
      ).size,
    );
  const chosen = (id: string): string | undefined => (id === agent.id ? "chosen" : undefined);
  const [hasGuides, hasOffers] = [rows.some(isSentWhole), rows.some(isOnDemand)];
  return (
    <div class="card table coverage" style={{ "--agents": overview.agents.length }}>
      <div class="row head">
        <span>File</span>
        {overview.agents.map(({ id, name }, column) => (
          <span key={id} class={chosen(id)}>
            {name}
            {hasGuides && <small>gets {got(column, isSentWhole)}</small>}
            {hasOffers && <small>lists {got(column, isOnDemand)}</small>}
          </span>
        ))}
      </div>
      <Rows
        items={rows}
        rowHeight={useRowHeight()}
        label="Files by agents"
        keyOf={({ path }) => path}
      >
        {(row, tabIndex) => (
          <div class="row">
            <a href={hrefToFile(row)} tabIndex={tabIndex}>
              <Path path={row.path} />
              {row.realPath && (
                <span class="tag" title={`A link to ${visible(row.realPath)}. The two count once.`}>
                  link
                </span>
              )}
            </a>
            {overview.agents.map(({ id, name }, column) => {
              const reach = row.reach[column] as Reach;
              return (
                <a
                  key={id}
                  class={chosen(id)}
                  href={hrefTo({ why: row.path, at: row.from, of: id })}
                  tabIndex={-1}
                  aria-label={`${row.path}, ${name}: ${reachName(reach, row)}`}
                >
                  <ReachBadge reach={reach} name={reachName(reach, row)} />
                </a>
              );
            })}
          </div>
        )}
      </Rows>
    </div>
  );
}

export function Coverage(props: ViewProps) {
  const { route, overview } = props;
  // A report cannot hold a grid for each folder.
  const folder = isReport ? overview.start : props.folder;
  const start = route.start === "root" ? "root" : "own";
  const coverage = useData("coverage", {
    start,
    from: start === "root" && !isReport ? folder : undefined,
  });
  const matches = matcher(route.q);
  const found = coverage.data?.rows.filter(({ path }) => matches(path));
  const rows = ofKind(found, KINDS, route);
  return (
    <div class="view fill">
      <Heading title="Coverage" about="Which agent gets which file. Choose a cell to see why.">
        <Choice
          label="Where the agents start"
          value={start}
          options={[
            { value: "own", label: "Started in the file's folder" },
            { value: "root", label: `Started in ${folder === "." ? "the root" : visible(folder)}` },
          ]}
          onChoose={(value) => go({ start: value })}
        />
      </Heading>
      <KindTools route={route} label="Filter files" kinds={KINDS} found={found} />
      <Await on={coverage}>
        {(all) =>
          rows.length > 0 ? (
            <Grid {...props} rows={rows} />
          ) : all.rows.length > 0 ? (
            <Empty icon="search" title="No file matches">
              Clear the filter, or show all files.
            </Empty>
          ) : (
            <Empty icon="file" title="No instruction files">
              Add an AGENTS.md or a CLAUDE.md, and it appears here.
            </Empty>
          )
        }
      </Await>
    </div>
  );
}
