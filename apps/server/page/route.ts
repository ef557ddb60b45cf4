import { useEffect, useState } from "preact/hooks";

/** All of the page's state. It is in the URL's fragment, which also works in a file. */
export interface Route {
  view?: string;
  agent?: string;
  /** The start folder. With `from`, which is then the start folder, a file that the agent reads. */
  path?: string;
  from?: string;
  /** The filter's text, and the chosen kind. */
  q?: string;
  only?: string;
  start?: string;
  /** The open drawer: a file's text, or its verdicts. */
  file?: string;
  line?: string;
  why?: string;
  /** The start folder that those verdicts are for, and the agent whose verdict is marked. */
  at?: string;
  of?: string;
}

function current(): Route {
  const route: Route = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { view: route.path ? "explorer" : "overview", ...route };
}

export function hrefTo(changes: Route): string {
  const now = current();
  const leaves = changes.view !== undefined && changes.view !== now.view;
  const kept = leaves ? { agent: now.agent, path: now.path, from: now.from } : now;
  const entries = Object.entries({ ...kept, ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(entries as string[][])}`.replaceAll("%2F", "/");
}

/** `replace` is for typing, which should not fill the history. */
export function go(changes: Route, { replace = false } = {}): void {
  const href = hrefTo(changes);
  history[replace || href === hrefTo({}) ? "replaceState" : "pushState"](null, "", href);
  dispatchEvent(new Event("hashchange"));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const update = (): void => setRoute(current());
    addEventListener("hashchange", update);
    update();
  }, []);
  return route;
}
