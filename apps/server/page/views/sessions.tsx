import { traitsOf } from "@lorewalk/agents/internal/kinds";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Sessions as Data } from "../../src/views/types.ts";
import { useData } from "../data.ts";
import { count, matcher, visible } from "../format.ts";
import { Warnings } from "../ui/findings.tsx";
import { Await, Choice, Empty, FileLink, Filter, Heading, type ViewProps } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";

const PERIODS = [
  { value: "7d", label: "7 days" },
  { value: "30d", label: "30 days" },
  { value: "2000-01-01", label: "All" },
];

const many = (number: number, noun: string): string =>
  `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

const PathRow = ({ path, children }: { path: string; children: ComponentChildren }) => (
  <tr>
    <td>
      <FileLink path={path} />
    </td>
    {children}
  </tr>
);

const FileRow = ({ path, kind, sessions, inferred, uses, tokens }: Data["files"][number]) => (
  <PathRow path={path}>
    <td>
      {count(sessions)}
      {inferred > 0 && <span class="muted"> ({count(inferred)} inferred)</span>}
    </td>
    <td>{traitsOf({ kind }).isOnDemand && count(uses)}</td>
    <td>{count(tokens)}</td>
  </PathRow>
);

const UnusedRow = ({ path, sessions, tokens }: Data["files"][number]) => (
  <PathRow path={path}>
    <td>
      {sessions > 0
        ? `Listed every time, for ${many(tokens, "token")}, and never used`
        : "Never loaded"}
    </td>
  </PathRow>
);

const MissedRow = ({ path, edits, sessions }: Data["edits"]["missed"][number]) => (
  <PathRow path={path}>
    <td>{count(edits)}</td>
    <td>{count(sessions)}</td>
  </PathRow>
);

const DifferenceRow = ({
  path,
  reason,
  explanation,
  agent,
  sessions,
}: Data["differences"][number]) => (
  <PathRow path={path}>
    <td>
      It {reason}.
      <div class="muted">{explanation ?? "No known behaviour of that version explains it."}</div>
    </td>
    <td>
      {visible(agent)}
      <div class="muted">{many(sessions, "session")}</div>
    </td>
  </PathRow>
);

const StartRow = ({ path, sessions }: Data["starts"][number]) => (
  <tr>
    <td>{path === "." ? "The root" : <code>{visible(path)}</code>}</td>
    <td>{count(sessions)}</td>
  </tr>
);

function Part<T extends { path: string }>(props: {
  title: string;
  titles: string[];
  of: T[];
  filter: string | undefined;
  Row(item: T): ComponentChildren;
}) {
  const { title, titles, of, filter, Row } = props;
  const matches = matcher(filter);
  if (of.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2 class="section">{title}</h2>
      <Table
        kind="sessions"
        titles={titles}
        of={of.filter(({ path }) => matches(path))}
        nameOf={({ path }) => path}
        Row={Row}
      />
    </section>
  );
}

function Figures({ data, filter }: { data: Data; filter: string | undefined }) {
  const { total, agents, starts, files, withheld, edits, differences, skippedRows } = data;
  if (total === 0)
    return (
      <Empty icon="info" title="No sessions">
        None in this time could be read from the logs of {agents.map(({ name }) => name).join(", ")}
        .
      </Empty>
    );
  const used = agents.filter(({ sessions }) => sessions > 0);
  return (
    <>
      <p class="card padded">
        All figures rest on {many(total, "session")}:{" "}
        {used.map(({ name, sessions }) => `${count(sessions)} of ${name}`).join(", ")}.
        {edits.total > 0 &&
          ` ${count(edits.uninstructed)} of ${many(edits.total, "edit")} came without the instructions that govern the file.`}
        {skippedRows > 0 && ` Skipped as unknown or damaged: ${many(skippedRows, "row")}.`}
        {withheld > 0 && ` Not shown: ${many(withheld, "file")} outside the repository.`}
      </p>
      <Part
        title="Missing during an edit"
        titles={["File", "Edits", "Sessions"]}
        of={edits.missed}
        filter={filter}
        Row={MissedRow}
      />
      <Part
        title="Never used"
        titles={["File", "What happened"]}
        of={files.filter(({ sessions, isIdle }) => isIdle || sessions === 0)}
        filter={filter}
        Row={UnusedRow}
      />
      <Part
        title="Where the logs differ from the model"
        titles={["File", "What happened", "Agent"]}
        of={differences}
        filter={filter}
        Row={DifferenceRow}
      />
      <Part
        title="What loaded"
        titles={["File", "Sessions", "Uses", "Tokens in all"]}
        of={files.filter(({ sessions }) => sessions > 0)}
        filter={filter}
        Row={FileRow}
      />
      <Part
        title="Where they started"
        titles={["Folder", "Sessions"]}
        of={starts}
        filter={filter}
        Row={StartRow}
      />
    </>
  );
}

export function Sessions({ route }: ViewProps) {
  const [since, setSince] = useState("30d");
  const sessions = useData("sessions", { since });
  return (
    <div class="view">
      <Heading
        title="Sessions"
        about="What all agents really loaded, by their own logs. No word of a conversation is shown."
      >
        <Choice label="Period" value={since} options={PERIODS} onChoose={setSince} />
        <Filter route={route} label="Filter" />
      </Heading>
      <Await on={sessions}>
        {(data) => (
          <>
            <Warnings of={data.findings} />
            <Figures data={data} filter={route.q} />
          </>
        )}
      </Await>
    </div>
  );
}
