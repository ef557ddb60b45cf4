import { isOnDemand } from "@lorewalk/agents/internal/kinds";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Overview, Place, Reach } from "../../src/views/types.ts";
import { isReport, type Loaded, refresh } from "../data.ts";
import { baseName, count, visible } from "../format.ts";
import { go, hrefTo, type Route } from "../route.ts";
import { Icon, type IconName } from "./icon.tsx";

export interface ViewProps {
  route: Route;
  overview: Overview;
  /** The chosen agent. */
  agent: Overview["agents"][number];
  /** The chosen start folder. */
  folder: string;
}

const REACH_NAMES: Record<Reach, string> = {
  launch: "At launch",
  "on-read": "On read",
  cut: "Cut",
  dropped: "Dropped",
  never: "Never",
};

/** Of a skill or the like, only an entry in a list arrives. */
export const reachName = (reach: Reach, file?: { kind: string }): string =>
  reach === "launch" && file && isOnDemand(file) ? "Listed" : REACH_NAMES[reach];

export const ReachBadge = ({ reach, name }: { reach: Reach; name?: string }) => (
  <span class={`badge ${reach}`}>
    <Icon name={reach === "dropped" ? "close" : reach} />
    <span class="word">{name ?? REACH_NAMES[reach]}</span>
  </span>
);

/** Each item with a key that other items' coming and going leaves alone. */
export function keyed<T>(items: readonly T[], nameOf: (item: T) => string): [string, T][] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const name = nameOf(item);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return [`${name}\0${seen.get(name)}`, item];
  });
}

/** The folders give way first when there is no room. */
export function Path({ path, line }: Place) {
  const name = baseName(path);
  return (
    <span class="path" title={path}>
      {name !== path && (
        <span class="folders">
          <bdi dir="ltr">{visible(path.slice(0, -name.length))}</bdi>
        </span>
      )}
      <span class="name">{visible(path === "." ? "(root)" : name) + (line ? `:${line}` : "")}</span>
    </span>
  );
}

export const hrefToFile = ({ path, line }: Place): string =>
  hrefTo({ file: path, line: line?.toString(), why: "" });

export const FileLink = (place: Place) => (
  <a class="file-link" href={hrefToFile(place)}>
    <Path {...place} />
  </a>
);

export function Empty(props: { icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      <p>{props.children}</p>
    </div>
  );
}

/** Shows the data once it is there, and until then why it is not. */
export function Await<T>(props: { on: Loaded<T>; children: (data: T) => ComponentChildren }) {
  const { data, error, pending } = props.on;
  if (error && !pending) {
    return (
      <div class="empty" role="alert">
        <Icon name="error" />
        <h2>This could not be shown</h2>
        <p>{visible(error)}</p>
        {!isReport && (
          <button type="button" class="button" onClick={refresh}>
            Try again
          </button>
        )}
      </div>
    );
  }
  if (data === undefined) {
    return (
      <p class="empty loading" role="status">
        Reading the repository…
      </p>
    );
  }
  return (
    <div class="loaded" aria-busy={pending}>
      {pending && (
        <p class="pending" role="status">
          Waiting for the server. Below is the answer to your last choice.
        </p>
      )}
      {props.children(data)}
    </div>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  options: { value: string; label: string; total?: number }[];
  onChoose(value: string): void;
}

/** Real radio buttons, so that the arrow keys work. */
export const Choice = ({ label, value, options, onChoose }: ChoiceProps) => (
  <fieldset class="choice" aria-label={label}>
    {options.map((option) => (
      <label key={option.value}>
        <input
          type="radio"
          name={label}
          checked={option.value === value}
          onChange={() => onChoose(option.value)}
        />
        {option.label}
        {option.total !== undefined && <span class="total">{count(option.total)}</span>}
      </label>
    ))}
  </fieldset>
);

export const Filter = (props: {
  route: Route;
  label: string;
  onKey?(event: KeyboardEvent): void;
}) => (
  <label class="filter">
    <Icon name="search" />
    <input
      type="search"
      aria-label={props.label}
      placeholder={props.label}
      spellcheck={false}
      value={props.route.q ?? ""}
      onInput={({ currentTarget }) => go({ q: currentTarget.value }, { replace: true })}
      onKeyDown={props.onKey}
    />
    <kbd>/</kbd>
  </label>
);

export const Heading = (props: { title: string; about: string; children?: ComponentChildren }) => (
  <header class="heading">
    <div>
      <h1>{props.title}</h1>
      <p>{props.about}</p>
    </div>
    {props.children}
  </header>
);

/** The first `step` items, with a button for more, so that a long list stays quick. */
export function Some<T>(props: {
  of: readonly T[];
  step: number;
  children: (items: T[]) => ComponentChildren;
}) {
  const [pages, setPages] = useState(1);
  const shown = props.of.slice(0, pages * props.step);
  const rest = props.of.length - shown.length;
  return (
    <>
      {props.children(shown)}
      {rest > 0 && (
        <button type="button" class="button more" onClick={() => setPages(pages + 1)}>
          Show {count(Math.min(rest, props.step))} more of {count(rest)}
        </button>
      )}
    </>
  );
}
