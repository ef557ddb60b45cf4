import type { Settings as Data, Hooks, Setting } from "../../src/views/types.ts";
import { isReport, useData } from "../data.ts";
import { matcher, placeText, visible } from "../format.ts";
import { Findings, findingText } from "../ui/findings.tsx";
import { Await, FileLink, Filter, Heading, type ViewProps } from "../ui/parts.tsx";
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

const HookRow = ({ name = "", action, state, offBy, points, filters, path, line }: Hook) => (
  <tr>
    <td>
      <code>{visible(action)}</code> <span class="muted">{visible(name)}</span>{" "}
      {state && <span class="tag bad">{state}</span>}
      {offBy && (
        <p class="muted">
          Switched off at <FileLink {...offBy} />
        </p>
      )}
    </td>
    <td>{lines(points)}</td>
    <td>{filters.length > 0 ? lines(filters) : <span class="muted">every event</span>}</td>
    <td>
      <FileLink path={path} line={line} />
    </td>
  </tr>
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
  const hooks = useData("hooks", isReport ? {} : { path: folder });
  const matches = matcher(route.q);
  const findings = ({ findings }: Data | Hooks) => (
    <Findings findings={findings.filter((finding) => matches(findingText(finding)))} />
  );
  return (
    <div class="view">
      <Heading
        title="Settings and hooks"
        about="What is in effect in the start folder, and the line that sets it."
      >
        <Filter route={route} label="Filter" />
      </Heading>
      {agent.id !== props.overview.agents[0]?.id && <OtherAgent {...props} />}
      <section class="stack" aria-label="Hooks in HOOKS.yaml">
        <h2 class="section">Hooks in HOOKS.yaml, in running order</h2>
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
            <section class="stack" aria-label="Claude Code's hooks">
              <h2 class="section">Claude Code's hooks</h2>
              <HookTable hooks={data.hooks} matches={matches} none="No hook in its settings." />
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
