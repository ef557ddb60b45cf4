import type { FunctionComponent } from "preact";
import { isReport } from "./data.ts";
import type { ViewProps } from "./ui/parts.tsx";
import { Audit } from "./views/audit.tsx";
import { Budget } from "./views/budget.tsx";
import { Coverage } from "./views/coverage.tsx";
import { Explorer } from "./views/explorer.tsx";
import { Imports } from "./views/imports.tsx";
import { Overview } from "./views/overview.tsx";
import { Problems } from "./views/problems.tsx";
import { Search } from "./views/search.tsx";
import { Sessions } from "./views/sessions.tsx";
import { Settings } from "./views/settings.tsx";
import { Sync } from "./views/sync.tsx";

/** `id` is its name in the URL. */
export type Pane = [id: string, title: string, View: FunctionComponent<ViewProps>];

/** Each tab answers one question. It opens at its first pane, and takes that one's title. */
export const TABS: [Pane, ...Pane[]][] = [
  [["overview", "Overview", Overview]],
  [
    ["explorer", "Explorer", Explorer],
    ["imports", "Imports", Imports],
  ],
  [
    ["coverage", "Coverage", Coverage],
    ["search", "Search", Search],
    ["sync", "Sync", Sync],
  ],
  [["budget", "Budget", Budget]],
  [["problems", "Problems", Problems]],
  [
    ["audit", "Audit", Audit],
    ["settings", "Settings and hooks", Settings],
  ],
  // The logs are private, so a report has nothing of them.
  ...(isReport ? [] : [[["sessions", "Sessions", Sessions]] satisfies [Pane]]),
];

/** The panes that are the same for every start folder and agent. */
export const UNSCOPED = ["overview", "imports", "problems", "audit", "sessions"];
