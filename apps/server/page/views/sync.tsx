import type { ComponentChildren } from "preact";
import { MAX_FILES_TO_SYNC } from "../../src/views/shared.ts";
import type { Sync as Data } from "../../src/views/types.ts";
import { isReport, useData } from "../data.ts";
import { count, matcher, placeText, sum, visible } from "../format.ts";
import { Findings } from "../ui/findings.tsx";
import { Fold } from "../ui/fold.tsx";
import {
  Await,
  Empty,
  FileLink,
  Filter,
  Heading,
  keyed,
  Path,
  Some,
  type ViewProps,
} from "../ui/parts.tsx";
import { Text } from "../ui/text.tsx";

function List<T>(props: {
  title: string;
  of: T[];
  total?: number;
  nameOf(item: T): string;
  children(item: T): ComponentChildren;
}) {
  if (props.of.length === 0) return null;
  return (
    <section class="stack" aria-label={props.title}>
      <h2 class="section">
        {props.title}: {count(props.total ?? props.of.length)}
      </h2>
      <Some of={props.of} step={20}>
        {(shown) => (
          <ul class="card findings bare">
            {keyed(shown, props.nameOf).map(([key, item]) => (
              <li key={key}>{props.children(item)}</li>
            ))}
          </ul>
        )}
      </Some>
    </section>
  );
}

const pathOf = ({ path }: { path: string }): string => path;

const changeOf = ({ path, verb, reason, replaces, diff }: Data["changes"][number]) => (
  <>
    <div class="spread">
      <Path path={path} />
      <span>
        {replaces && verb !== "remove" && (
          <span class="tag bad">
            {verb === "setting" ? "edits this file" : "replaces this file"}
          </span>
        )}{" "}
        <span class="tag">{verb}</span>
      </span>
    </div>
    <p>{visible(reason)}</p>
    <Fold kind="diff" open={false} summary="Diff">
      <Text text={diff} numbers={diff.split("\n").map(() => 0)} />
    </Fold>
  </>
);

const placeOf = ({ path, directory }: Data["gaps"][number]["places"][number]) => (
  <div class="spread" key={`${path} ${directory}`}>
    <FileLink path={path} />
    <span class="muted">
      started in <Path path={directory} />
    </span>
  </div>
);

const gapOf = ({ places: [first, ...others], reason, remedy }: Data["gaps"][number]) => (
  <>
    {first && placeOf(first)}
    <p>It {visible(reason)}.</p>
    <p class="muted">{visible(remedy)}</p>
    {others.length > 0 && (
      <Fold kind="diff" open={false} summary={`${count(others.length)} more like it`}>
        <Some of={others} step={50}>
          {(shown) => <div class="padded">{shown.map(placeOf)}</div>}
        </Some>
      </Fold>
    )}
  </>
);

const Tally = ({ tally, note }: Data) => (
  <section class="card totals" aria-label="Before and after">
    <div class="figures">
      {tally.map(({ title, before, after }) => (
        <p key={title}>
          {title} <strong>{[...new Set([before, after])].map(count).join(" → ")}</strong>
        </p>
      ))}
    </div>
    <p class="muted">{note}</p>
  </section>
);

function Plan({ data, route, agent }: ViewProps & { data: Data }) {
  const { command, changes, remarks, findings } = data;
  const matches = matcher(route.q);
  const gaps = data.gaps.flatMap((gap) => {
    const places = gap.places.filter(({ path, directory }) =>
      matches([path, placeText({ path: directory }), gap.reason, gap.remedy].join(" ")),
    );
    return places.length > 0 ? [{ ...gap, places }] : [];
  });
  const isDone = data.isPlanned && changes.length + data.gaps.length + findings.length === 0;
  return (
    <>
      {!data.isUsed && (
        <p class="card padded">
          The repository does not use {agent.name} yet.{" "}
          {data.isPlanned ? "Below is the plan of" : "To see what it would take, add --dry-run to"}{" "}
          <code>{command}</code>.
        </p>
      )}
      <Findings findings={findings} />
      {data.tally.length > 0 && <Tally {...data} />}
      {isDone && (
        <Empty icon="launch" title={`${agent.name} misses nothing`}>
          It gets every instruction that the other agents get.
        </Empty>
      )}
      <List
        title={`What ${command} would write`}
        of={changes.filter(({ path, verb, reason }) => matches(`${path} ${verb} ${reason}`))}
        nameOf={pathOf}
      >
        {changeOf}
      </List>
      <List
        title={`What ${agent.name} would still miss`}
        of={gaps}
        total={sum(gaps, ({ places }) => places.length)}
        nameOf={({ reason }) => reason}
      >
        {gapOf}
      </List>
      <List<Data["remarks"][number]>
        title="Worth a look"
        of={remarks.filter(({ path, text }) => matches(`${path} ${text}`))}
        nameOf={pathOf}
      >
        {({ text, ...place }) => (
          <>
            <FileLink {...place} /> {visible(text)}.
          </>
        )}
      </List>
    </>
  );
}

export function Sync(props: ViewProps) {
  const files = props.overview.files.length;
  const isLeftOut = isReport && files > MAX_FILES_TO_SYNC;
  const sync = useData("sync", isLeftOut ? undefined : { agent: props.agent.id });
  return (
    <div class="view">
      <Heading
        title="Sync"
        about={`What lorewalk sync would write, and what ${props.agent.name} would still miss in any start folder. This page writes nothing.`}
      >
        {!isLeftOut && <Filter route={props.route} label="Filter" />}
      </Heading>
      {isLeftOut ? (
        <Empty icon="info" title="This report leaves out the plan of sync">
          A report has it for up to {count(MAX_FILES_TO_SYNC)} agents' files, and this repository
          has {count(files)}. To see it, run <code>lorewalk sync --dry-run</code> or{" "}
          <code>lorewalk serve</code>.
        </Empty>
      ) : (
        <Await on={sync}>{(data) => <Plan {...props} data={data} />}</Await>
      )}
    </div>
  );
}
