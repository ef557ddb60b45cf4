import { useEffect, useState } from "preact/hooks";

/** All of the page's state. It is in the URL's fragment, which also works in a file. */
export interface Route {
  view?: string;
  agent?: string;
  /** The folder or file that is explored. */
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
}

const current = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function hrefTo(changes: Route): string {
  const now = current();
  const leaves = changes.view !== undefined && changes.view !== now.view;
  const kept = leaves ? { agent: now.agent, path: now.path } : now;
  const entries = Object.entries({ ...kept, ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(entries as string[][])}`.replaceAll("%2F", "/");
}

/** `replace` is for typing, which should not fill the history. */
export function go(changes: Route, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", hrefTo(changes));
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
