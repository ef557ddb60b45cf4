import type { Costly as Row } from "../../src/views/types.ts";
import { isReport, useData } from "../data.ts";
import { count, matcher, percent, placeText, visible } from "../format.ts";
import { Warnings } from "../ui/findings.tsx";
import { Await, Empty, hrefToFile, Path, type ViewProps } from "../ui/parts.tsx";
import { Rows, useRowHeight } from "../ui/rows.tsx";

const costOf = (row: Row | undefined): number => (row ? row.tokens * row.folders : 0);

export const NoCost = ({ query, agentName }: { query?: string; agentName: string }) => (
  <Empty icon="search" title={query ? "Nothing matches" : `${agentName} loads nothing at launch`}>
    {query ? "Clear the filter." : "Choose another agent."}
  </Empty>
);

/** Files or sections, ranked by their tokens times the folders that load them. */
export function Costly({ route, agent, folder, by }: ViewProps & { by: "file" | "section" }) {
  const costly = useData("costly", { agent: agent.id, by, path: isReport ? undefined : folder });
  const matches = matcher(route.q);
  const rowHeight = useRowHeight();
  return (
    <Await on={costly}>
      {({ rows: all, findings }) => {
        const rows = all.filter((row) => matches(`${placeText(row)} ${row.heading ?? ""}`));
        if (rows.length === 0) return <NoCost query={route.q} agentName={agent.name} />;
        return (
          <>
            <Warnings of={findings} />
            <div class="card table costly">
              <div class="row head">
                <span>File</span>
                <span>{by === "section" && "Section"}</span>
                <span class="number">Tokens</span>
                <span class="number">Folders</span>
                <span class="legend">Tokens × folders</span>
              </div>
              <Rows<Row>
                items={rows}
                rowHeight={rowHeight}
                label={`Costliest ${by}s`}
                keyOf={placeText}
              >
                {(row, tabIndex) => (
                  <a class="row" href={hrefToFile(row)} tabIndex={tabIndex}>
                    <Path path={row.path} line={row.line} />
                    <span class="heading-text">{visible(row.heading ?? "")}</span>
                    <span class="number">{count(row.tokens)}</span>
                    <span class="number muted">{count(row.folders)}</span>
                    <span class="bar">
                      <span class="kept" style={{ width: percent(costOf(row) / costOf(all[0])) }} />
                    </span>
                  </a>
                )}
              </Rows>
            </div>
          </>
        );
      }}
    </Await>
  );
}
