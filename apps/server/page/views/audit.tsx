import type { Audit as Data } from "../../src/views/types.ts";
import { isReport, useData } from "../data.ts";
import { count, matcher, placeText, visible } from "../format.ts";
import { Warnings } from "../ui/findings.tsx";
import { Await, Empty, FileLink, Filter, Heading, type ViewProps } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";

type Item = Data["items"][number];

const TITLES = {
  runs: "Runs",
  allows: "Allowed without asking",
  redirects: "Redirects",
  silences: "Silences",
};

const textOf = (item: Item): string =>
  [item.label, item.note, item.value, placeText(item), ...item.agents, ...item.risks].join(" ");

/** A report holds no script, and no file of servers, as those may have secrets in them. */
const Where = ({ path, line }: { path: string; line?: number }) =>
  isReport ? (
    <code>{visible(placeText({ path, line }))}</code>
  ) : (
    <FileLink path={path} line={line} />
  );

type Row = Item & { values: string[] };

/** A list of permissions is one row, as in the command's output. One with a risk keeps its own. */
function rowsOf(items: readonly Item[]): Row[] {
  const rows = new Map<unknown, Row>();
  for (const item of items) {
    const { kind, label, note, path, agents, risks, value } = item;
    const key =
      kind === "allows" && risks.length === 0 ? [label, note, path, agents].join("\0") : item;
    if (!rows.get(key)?.values.push(value)) rows.set(key, { ...item, values: [value] });
  }
  return [...rows.values()];
}

const ItemRow = ({ label, note, values, path, line, agents, risks, plugin }: Row) => (
  <tr>
    <td>
      {visible(label)}
      {values.length > 1 && ` ×${count(values.length)}`}
      {note && <div class="muted">{visible(note)}</div>}
    </td>
    <td>
      <code>{values.map(visible).join(", ")}</code>
      {risks.map((risk) => (
        <div key={risk} class="risk">
          {visible(risk)}
        </div>
      ))}
    </td>
    <td>
      <Where path={path} line={line} />
      <div class="muted">
        {agents.join(", ")}
        {plugin && ", where the plug-in is enabled"}
      </div>
    </td>
  </tr>
);

const UnknownRow = ({ path, reason, mayRun }: Data["unknown"][number]) => (
  <tr>
    <td>
      <Where path={path} />
    </td>
    <td>It {visible(reason)}.</td>
    <td>{mayRun ? "It may" : "Not likely"}</td>
  </tr>
);

export function Audit({ route }: ViewProps) {
  const audit = useData("audit", {});
  const matches = matcher(route.q);
  return (
    <div class="view">
      <Heading
        title="Audit"
        about="What happens when an agent opens this repository. Nothing was run to find out."
      >
        <Filter route={route} label="Filter" />
      </Heading>
      <Await on={audit}>
        {({ items, unknown, findings }) => (
          <>
            <Warnings of={findings} />
            {items.length + unknown.length === 0 && (
              <Empty icon="launch" title="Nothing to list">
                No file here runs, allows, redirects or silences anything.
              </Empty>
            )}
            {Object.entries(TITLES).map(([kind, title]) => {
              const own = items.filter((item) => item.kind === kind);
              const shown = own
                .filter((item) => matches(textOf(item)))
                .sort((a, b) => b.risks.length - a.risks.length);
              return (
                own.length > 0 && (
                  <section key={kind} class="stack" aria-label={title}>
                    <h2 class="section">
                      {title} ({count(own.length)})
                    </h2>
                    <Table
                      kind="audit"
                      titles={["What", "Value", "Where"]}
                      of={rowsOf(shown)}
                      nameOf={textOf}
                      Row={ItemRow}
                    />
                  </section>
                )
              );
            })}
            {unknown.length > 0 && (
              <section class="stack" aria-label="Not understood">
                <h2 class="section">Not understood ({count(unknown.length)})</h2>
                <Table
                  kind="audit"
                  titles={["File", "Why", "Runs"]}
                  of={unknown.filter(({ path }) => matches(path))}
                  nameOf={({ path }) => path}
                  Row={UnknownRow}
                />
              </section>
            )}
          </>
        )}
      </Await>
    </div>
  );
}
