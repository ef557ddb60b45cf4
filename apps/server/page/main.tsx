import { render } from "preact";
import { useEffect } from "preact/hooks";
import type { Overview, Status } from "../src/views/types.ts";
import { isReport, useConnection, useData, useIsWaiting } from "./data.ts";
import { count, visible } from "./format.ts";
import { go, hrefTo, type Route, useRoute } from "./route.ts";
import { type Pane, TABS, UNSCOPED } from "./tabs.ts";
import { restoreTheme, toggleTheme } from "./theme.ts";
import { FileDrawer, WhyDrawer } from "./ui/drawers.tsx";
import { Icon } from "./ui/icon.tsx";
import { Await, type ViewProps } from "./ui/parts.tsx";
import { ScopeBar } from "./ui/scope.tsx";
import { isProblem } from "./views/problems.tsx";

function onShortcut(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest("input[type=search], select, dialog");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const view = TABS[Number(event.key) - 1]?.[0][0];
  if (view) go({ view });
  if (event.key !== "/") return;
  event.preventDefault();
  document.querySelector<HTMLInputElement>("input[type=search]")?.select();
}

function ProblemCount() {
  const problems = useData("problems", {}, { last: true }).data?.findings.filter(isProblem) ?? [];
  if (problems.length === 0) return null;
  const tone = problems.some(({ severity }) => severity === "error") ? "error" : "warning";
  return <span class={`pill ${tone}`}>{count(problems.length)}</span>;
}

const STATES = {
  connecting: "Connecting",
  offline: "Offline",
  waiting: "Waiting",
  polling: "Polling",
  events: "Live",
  starting: "Live",
};

function Connection({ status }: { status: Status | "offline" | undefined }) {
  const isWaiting = useIsWaiting();
  if (isReport) return <span class="connection">Static report</span>;
  const state =
    status === "offline" ? status : isWaiting ? "waiting" : (status?.watching ?? "connecting");
  return (
    <span class={`connection ${STATES[state].toLowerCase()}`} role="status">
      {STATES[state]}
    </span>
  );
}

/** With no `from`, a link's `path` is the start folder, unless it is a file. */
function useStartFolder({ path, from }: Route, { files, start }: Overview): string {
  const isKnown = !path || from || files.some((file) => file.path === path || file.folder === path);
  const place = useData("place", isKnown || isReport || path === start ? undefined : { path });
  const isFile = files.some((file) => file.path === path) || (!place.pending && place.data?.isFile);
  return from ?? (isFile ? undefined : path) ?? start;
}

function Page({
  route,
  overview,
  tab,
  pane,
}: Pick<ViewProps, "route" | "overview"> & { tab: Pane[]; pane: Pane }) {
  const named = overview.agents.find(({ id }) => id === route.agent);
  const props = {
    route,
    overview,
    agent:
      named ?? overview.agents.find(({ id }) => id === overview.firstAgent) ?? overview.agents[0],
    folder: useStartFolder(route, overview),
  } as ViewProps;
  const [id, , View] = pane;
  return (
    <>
      {route.agent && !named && (
        <p class="banner" role="alert">
          There is no agent “{visible(route.agent)}”, so this shows {props.agent.name}.
        </p>
      )}
      <ScopeBar {...props} isIdle={UNSCOPED.includes(id)} />
      {tab.length > 1 && (
        <nav class="panes" aria-label="Parts of this view">
          {tab.map(([view, title]) => (
            <a key={view} href={hrefTo({ view })} aria-current={view === id && "page"}>
              {title}
            </a>
          ))}
        </nav>
      )}
      <div class="page" key={id}>
        <View {...props} />
      </div>
      {route.why && <WhyDrawer {...props} path={route.why} />}
      {route.file && <FileDrawer path={route.file} line={Number(route.line) || undefined} />}
    </>
  );
}

function App() {
  const route = useRoute();
  const status = useConnection();
  const loaded = useData("overview", {});
  const tab = TABS.find((panes) => panes.some(([id]) => id === route.view)) ?? (TABS[0] as [Pane]);
  const pane = tab.find(([id]) => id === route.view) ?? tab[0];
  const [, title] = pane;
  const name = loaded.data?.name;
  useEffect(() => {
    document.title = [title, name, "lorewalk"].filter(Boolean).join(" · ");
  }, [title, name]);
  const notice =
    status === "offline"
      ? "The server has stopped. This page resumes when it is back."
      : status?.notice;
  return (
    <>
      <header class="top">
        <span class="brand">
          <Icon name="logo" />
          lorewalk
          {name && <span class="repository">{name}</span>}
        </span>
        <nav aria-label="Views">
          {TABS.map(([[id, title]], i) => (
            <a
              key={id}
              href={hrefTo({ view: id })}
              aria-current={id === tab[0][0] && "page"}
              aria-keyshortcuts={`${i + 1}`}
            >
              {title}
              {id === "problems" && name !== undefined && <ProblemCount />}
            </a>
          ))}
        </nav>
        <Connection status={status} />
        <button
          type="button"
          class="icon-button"
          aria-label="Switch between light and dark"
          onClick={toggleTheme}
        >
          <Icon name="theme" />
        </button>
      </header>
      {notice && <p class="banner">{notice}</p>}
      <main>
        <Await on={loaded}>
          {(overview) => <Page route={route} overview={overview} tab={tab} pane={pane} />}
        </Await>
      </main>
    </>
  );
}

restoreTheme();
addEventListener("keydown", onShortcut);
render(<App />, document.getElementById("app") as HTMLElement);
