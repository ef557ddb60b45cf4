import { type FunctionComponent, render } from "preact";
import { useEffect } from "preact/hooks";
import type { Status } from "../src/views/types.ts";
import { isReport, useConnection, useData, useIsWaiting } from "./data.ts";
import { count } from "./format.ts";
import { go, hrefTo, useRoute } from "./route.ts";
import { restoreTheme, toggleTheme } from "./theme.ts";
import { FileDrawer, WhyDrawer } from "./ui/drawers.tsx";
import { Icon } from "./ui/icon.tsx";
import { Await, type ViewProps } from "./ui/parts.tsx";
import { ScopeBar } from "./ui/scope.tsx";
import { Audit } from "./views/audit.tsx";
import { Budget } from "./views/budget.tsx";
import { Coverage } from "./views/coverage.tsx";
import { Explorer } from "./views/explorer.tsx";
import { Imports } from "./views/imports.tsx";
import { isProblem, Problems } from "./views/problems.tsx";
import { Search } from "./views/search.tsx";
import { Settings } from "./views/settings.tsx";
import { Sync } from "./views/sync.tsx";

const TABS: { id: string; title: string; View: FunctionComponent<ViewProps> }[] = [
  { id: "explorer", title: "Explorer", View: Explorer },
  { id: "coverage", title: "Coverage", View: Coverage },
  { id: "budget", title: "Budget", View: Budget },
  { id: "imports", title: "Imports", View: Imports },
  { id: "problems", title: "Problems", View: Problems },
  { id: "settings", title: "Settings and hooks", View: Settings },
  { id: "search", title: "Search", View: Search },
  { id: "sync", title: "Sync", View: Sync },
  { id: "audit", title: "Audit", View: Audit },
];

function onShortcut(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest("input[type=search], select, dialog");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const tab = TABS[Number(event.key) - 1];
  if (tab) go({ view: tab.id });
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

function App() {
  const route = useRoute();
  const status = useConnection();
  const loaded = useData("overview", {});
  const { id, title, View } =
    TABS.find((tab) => tab.id === route.view) ?? (TABS[0] as (typeof TABS)[0]);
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
          {TABS.map((tab, i) => (
            <a
              key={tab.id}
              href={hrefTo({ view: tab.id })}
              aria-current={tab.id === id && "page"}
              aria-keyshortcuts={`${i + 1}`}
            >
              {tab.title}
              {tab.id === "problems" && name !== undefined && <ProblemCount />}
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
          {(overview) => {
            const agent =
              overview.agents.find((known) => known.id === route.agent) ?? overview.agents[0];
            const isFile = overview.files.some(({ path }) => path === route.path);
            const folder = route.from ?? (isFile ? undefined : route.path) ?? overview.start;
            const props = { route, overview, agent, folder } as ViewProps;
            return (
              <>
                <ScopeBar {...props} />
                <div class="page" key={id}>
                  <View {...props} />
                </div>
                {route.why && <WhyDrawer {...props} path={route.why} />}
                {route.file && (
                  <FileDrawer path={route.file} line={Number(route.line) || undefined} />
                )}
              </>
            );
          }}
        </Await>
      </main>
    </>
  );
}

restoreTheme();
addEventListener("keydown", onShortcut);
render(<App />, document.getElementById("app") as HTMLElement);
