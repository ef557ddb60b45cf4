import type { Settings as Data, Hooks, Setting } from "../../src/views/types.ts";
import { isReport, useData } from "../data.ts";
import { matcher, placeText, visible } from "../format.ts";
import { Findings, findingText } from "../ui/findings.tsx";
import { Await, FileLink, Filter, Heading, keyed, type ViewProps } from "../ui/parts.tsx";
import { None, Table } from "../ui/table.tsx";

type Hook = Hooks["hooks"][number];
type Matches = (text: string) => boolean;

const ValueRow = ({ name, value, source, line, isLost }: Setting & { isLost?: boolean }) => (
  <tr class={isLost ? "overridden" : undefined}>
    <td>
      {isLost ? <span class="tag">overrides</span> : <code class="muted">{visible(name)}</code>}
    </td>
    <td>
      {value === undefined ? <span class="tag">private</span> : <code>{visible(value)}</code>}
    </td>
    <td>
      <FileLink path={source} line={line} />
    </td>
  </tr>
);

const ValueRows = (setting: Data["values"][number]) => (
  <>
    <ValueRow {...setting} />
    {setting.overrides.map((old) => (
      <ValueRow {...old} isLost />
    ))}
  </>
);

function Values({ data: { layers, values }, matches }: { data: Data; matches: Matches }) {
  if (layers.length === 0) return <None>No settings file applies.</None>;
  if (values.length === 0) return <None>The settings files set nothing but hooks.</None>;
  const textOf = ({ name, value, source, line }: Setting): string =>
    `${name} ${value} ${placeText({ path: source, line })}`;
  return (
    <Table
      kind="settings"
      titles={["Setting", "Value", "Source"]}
      of={values.filter((row) => matches([row, ...row.overrides].map(textOf).join(" ")))}
      nameOf={({ name }) => name}
      Row={ValueRows}
    />
  );
}

const lines = (texts: string[]) =>
  texts.map((text) => <code class="own-line">{visible(text)}</code>);

const PRIVATE = <span class="tag">private</span>;

const HookRow = ({
  name = "",
  action,
  state,
  reason,
  offBy,
  withheld,
  points,
  filters,
  path,
  line,
}: Hook) => (
  <tr>
    <td>
      {withheld ? PRIVATE : <code>{visible(action)}</code>}{" "}
      <span class="muted">{visible(name)}</span>{" "}
      {state && <span class={state === "live" ? "tag" : "tag bad"}>{state}</span>}
      {reason && <p class="muted">{visible(reason)}</p>}
      {offBy && (
        <p class="muted">
          Switched off at <FileLink {...offBy} />
        </p>
      )}
    </td>
    <td>{withheld ? PRIVATE : lines(points)}</td>
    <td>
      {withheld ? (
        PRIVATE
      ) : filters.length > 0 ? (
        lines(filters)
      ) : (
        <span class="muted">every event</span>
      )}
    </td>
    <td>
      <FileLink path={path} line={line} />
    </td>
  </tr>
);

const Ignored = ({ of }: { of: Data["ignored"] }) =>
  of.length > 0 && (
    <section class="stack" aria-label="Ignored">
      <h2 class="section">What Claude Code ignores here, with any hooks in it</h2>
      <ul class="card findings bare ignored">
        {keyed(of, placeText).map(([key, { reason, ...place }]) => (
          <li key={key}>
            <FileLink {...place} /> {visible(reason)}.
          </li>
        ))}
      </ul>
    </section>
  );

function HookTable({ hooks, matches, none }: { hooks: Hook[]; matches: Matches; none: string }) {
  if (hooks.length === 0) return <None>{none}</None>;
  const textOf = (hook: Hook): string =>
    [hook.action, hook.name, hook.state, ...hook.points, ...hook.filters, placeText(hook)].join(
      " ",
    );
  return (
    <Table
      kind="hooks"
      titles={["Action", "Event", "Match", "Source"]}
      of={hooks.filter((hook) => matches(textOf(hook)))}
      nameOf={({ path, action }) => `${path} ${action}`}
      Row={HookRow}
    />
  );
}

/** Only Claude Code's settings are merged. Of another agent's, the files are known. */
function OtherAgent({ agent, folder, overview }: ViewProps) {
  const explored = useData("explore", { path: folder, agent: agent.id, from: overview.start });
  return (
    <section class="stack">
      <h2 class="section">{agent.name} reads settings from</h2>
      <Await on={explored}>
        {({ settingsFiles }) => (
          <p class="card padded stack muted">
            {settingsFiles.length === 0 && "No file, in this folder."}
            {settingsFiles.map((path) => (
              <FileLink key={path} path={path} />
            ))}
          </p>
        )}
      </Await>
    </section>
  );
}

export function Settings(props: ViewProps) {
  const { route, agent, folder } = props;
  const settings = useData("settings", { path: folder });
  const hooks = useData("hooks", isReport ? {} : { path: folder, agent: agent.id });
  const matches = matcher(route.q);
  const findings = ({ findings }: Data | Hooks) => (
    <Findings findings={findings.filter((finding) => matches(findingText(finding)))} />
  );
  return (
    <div class="view">
      <Heading
        title="Settings and hooks"
        about="What applies in the start folder, and the line that sets it."
      >
        <Filter route={route} label="Filter" />
      </Heading>
      {agent.id !== props.overview.agents[0]?.id && <OtherAgent {...props} />}
      <section class="stack" aria-label="Hooks in HOOKS.yaml">
        <h2 class="section">Hooks in HOOKS.yaml, in running order</h2>
        <p class="muted">
          {isReport
            ? "An agent runs these only on a machine where it is connected. lorewalk doctor says whether it is."
            : `Each says whether ${agent.name} would run it, as lorewalk doctor does.`}
        </p>
        <Await on={hooks}>
          {(data) => (
            <>
              <HookTable hooks={data.hooks} matches={matches} none="No hook in any HOOKS.yaml." />
              {findings(data)}
            </>
          )}
        </Await>
      </section>
      <Await on={settings}>
        {(data) => (
          <>
            <Ignored of={data.ignored} />
            <section class="stack" aria-label="Claude Code's hooks">
              <h2 class="section">Claude Code's hooks</h2>
              <HookTable
                hooks={data.hooks}
                matches={matches}
                none="No hook in the settings that apply here."
              />
            </section>
            <section class="stack" aria-label="Claude Code's settings">
              <h2 class="section">Claude Code's settings</h2>
              <Values data={data} matches={matches} />
              {findings(data)}
            </section>
          </>
        )}
      </Await>
    </div>
  );
}
