import type { Coverage as Data, Reach } from "../../src/views/types.ts";
import { useData } from "../data.ts";
import { count, matcher } from "../format.ts";
import { go, hrefTo } from "../route.ts";
import { type Kinds, KindTools, ofKind } from "../ui/kinds.tsx";
import {
  Await,
  Choice,
  Empty,
  Heading,
  hrefToFile,
  Path,
  REACH_NAMES,
  ReachBadge,
  type ViewProps,
} from "../ui/parts.tsx";
import { Rows } from "../ui/rows.tsx";

type Row = Data["rows"][number];

const KINDS: Kinds<Row> = {
  "": ["All files", () => true],
  cut: ["Cut", ({ reach }) => reach.includes("cut")],
  never: ["Read by no agent", ({ reach }) => reach.every((one) => one === "never")],
};

function Grid({ rows, overview }: { rows: Row[] } & ViewProps) {
  return (
    <div class="card table coverage">
      <div class="row head">
        <span>File</span>
        {overview.agents.map(({ id, name }, column) => (
          <span key={id}>
            {name}
            <small>
              gets {count(rows.filter(({ reach }) => reach[column] !== "never").length)}
            </small>
          </span>
        ))}
      </div>
      <Rows items={rows} rowHeight={36} label="Files by agents">
        {({ path, from, reach }, tabIndex) => (
          <div class="row">
            <a href={hrefToFile({ path })} tabIndex={tabIndex}>
              <Path path={path} />
            </a>
            {overview.agents.map(({ id, name }, column) => (
              <a
                key={id}
                href={hrefTo({ why: path, from, agent: id })}
                tabIndex={-1}
                aria-label={`${path}, ${name}: ${REACH_NAMES[reach[column] as Reach]}`}
              >
                <ReachBadge reach={reach[column] as Reach} />
              </a>
            ))}
          </div>
        )}
      </Rows>
    </div>
  );
}

export function Coverage(props: ViewProps) {
  const { route } = props;
  const start = route.start === "root" ? "root" : "own";
  const coverage = useData("coverage", { start });
  const matches = matcher(route.q);
  const found = coverage.data?.rows.filter(({ path }) => matches(path));
  const rows = ofKind(found, KINDS, route);
  return (
    <div class="view fill">
      <Heading title="Coverage" about="Which agent gets which file. Choose a cell to see why.">
        <Choice
          label="Start folder"
          value={start}
          options={[
            { value: "own", label: "Started in the file's folder" },
            { value: "root", label: "Started at the top" },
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
