import { useMemo } from "preact/hooks";
import { foldersTo, parentOf } from "../../src/views/shared.ts";
import { isReport } from "../data.ts";
import { placeText, visible } from "../format.ts";
import { go } from "../route.ts";
import { Choice, type ViewProps } from "./parts.tsx";

/** The one choice of start folder and agent, for all views. The Explorer's search reaches any other folder. */
export function ScopeBar({
  route,
  overview,
  agent,
  folder,
  isIdle,
}: ViewProps & { isIdle: boolean }) {
  const read = route.path !== folder ? route.path : undefined;
  const known = overview.files.map((file) => file.folder);
  const onTheWay = read && !isReport ? foldersTo(parentOf(read)) : [];
  const names = [...new Set([overview.start, folder, ...onTheWay, ...known])].sort().join("\0");
  const options = useMemo(
    () =>
      names.split("\0").map((path) => (
        <option key={path} value={path}>
          {visible(placeText({ path }))}
        </option>
      )),
    [names],
  );
  return (
    <div class={isIdle ? "scope idle" : "scope"}>
      <label>
        Start folder
        <select
          aria-label="Start folder"
          value={folder}
          onChange={({ currentTarget: { value } }) =>
            go(read ? { from: value } : { path: value, from: "" })
          }
        >
          {options}
        </select>
      </label>
      <Choice
        label="Agent"
        value={agent.id}
        options={overview.agents.map(({ id, name }) => ({ value: id, label: name }))}
        onChoose={(id) => go({ agent: id })}
      />
      {isIdle && <p class="muted">This view covers all folders and agents.</p>}
    </div>
  );
}
