import type { ComponentChildren } from "preact";
import { MAX_FILES_TO_SYNC } from "../../src/views/shared.ts";
import type { Sync as Data } from "../../src/views/types.ts";
import { isReport, useData } from "../data.ts";
import { count, matcher, placeText, visible } from "../format.ts";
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

function List<T extends { path: string }>(props: {
  title: string;
  of: T[];
  total?: number;
  children(item: T): ComponentChildren;
}) {
  if (props.of.length === 0) return null;
  return (
    <section class="stack" aria-label={props.title}>
      <h2 class="section">
        {props.title}: {count(props.total ?? props.of.length)}
      </h2>
      <Some of={props.of} step={50}>
        {(shown) => (
          <ul class="card findings bare">
            {keyed(shown, ({ path }) => path).map(([key, item]) => (
              <li key={key}>{props.children(item)}</li>
            ))}
          </ul>
        )}
      </Some>
    </section>
  );
}

const gapOf = ({ path, directories, reason, remedy }: Data["gaps"][number]) => (
  <>
    <div class="spread">
      <FileLink path={path} />
      <span class="muted">
        started in <Path path={directories[0] ?? "."} />
        {directories.length > 1 && ` and ${count(directories.length - 1)} more`}
      </span>
    </div>
    <p>It {visible(reason)}.</p>
    {remedy && <p class="muted">{visible(remedy)}</p>}
  </>
);

/** As in the command's table, a file counts once for each start folder. */
const Gaps = (props: { title: string; of: Data["gaps"] }) => (
  <List {...props} total={props.of.reduce((sum, { directories }) => sum + directories.length, 0)}>
    {gapOf}
  </List>
);

function Plan({ data, route, agent }: ViewProps & { data: Data }) {
  const matches = matcher(route.q);
  const gaps = data.gaps.flatMap((gap) => {
    const { path, reason, remedy } = gap;
    const directories = gap.directories.filter((directory) =>
      matches([path, placeText({ path: directory }), reason, remedy].join(" ")),
    );
    return directories.length > 0 ? [{ ...gap, directories }] : [];
  });
  const changes = data.changes.filter((change) => matches(Object.values(change).join(" ")));
  return (
    <>
      {!data.isUsed && (
        <Empty icon="info" title={`The repository does not use ${agent.name}`}>
          To give it the same instructions, run <code>lorewalk sync --agent {agent.id}</code>.
        </Empty>
      )}
      {data.isUsed && data.gaps.length === 0 && (
        <Empty icon="launch" title={`${agent.name} misses nothing`}>
          It gets every instruction that the other agents get.
        </Empty>
      )}
      <Gaps title="Gaps that sync closes" of={gaps.filter(({ remedy }) => remedy === undefined)} />
      <Gaps title="Gaps that stay" of={gaps.filter(({ remedy }) => remedy !== undefined)} />
      <List title="What sync would write, for all agents" of={changes}>
        {({ path, action, reason }) => (
          <>
            <div class="spread">
              <Path path={path} />
              <span class="tag">{action}</span>
            </div>
            <p>{visible(reason)}</p>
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
        about={`What ${props.agent.name} misses in any start folder, and what lorewalk sync would do. This page writes nothing.`}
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
