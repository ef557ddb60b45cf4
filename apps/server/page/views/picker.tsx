import { isSentWhole } from "@lorewalk/agents/internal/kinds";
import { useEffect, useMemo, useState } from "preact/hooks";
import { foldersTo, withoutLine } from "../../src/views/shared.ts";
import type { Overview } from "../../src/views/types.ts";
import { isReport, useData } from "../data.ts";
import { matcher, placeText, visible } from "../format.ts";
import { go, hrefTo, type Route } from "../route.ts";
import { Icon } from "../ui/icon.tsx";
import { Filter, Path, type ViewProps } from "../ui/parts.tsx";
import { Rows } from "../ui/rows.tsx";

interface Item {
  path: string;
  isFolder: boolean;
  label?: string;
  depth?: number;
  /** How many instruction and rule files the folder has. */
  total?: number;
}

/**
 * The folders that have instructions, each under the nearest such folder above it. The chosen
 * folder shows its instruction files; rules, which can be many, are found by name.
 */
function outlineOf({ files, start, name }: Overview, chosen: string): Item[] {
  const byFolder = new Map<string, Overview["files"]>([[start, []]]);
  for (const file of files.filter(isSentWhole)) {
    const { folder } = file;
    if (!byFolder.get(folder)?.push(file)) byFolder.set(folder, [file]);
  }
  const below = (folder: string, path: string): string =>
    folder === "." ? path : path.slice(folder.length + 1);
  return [...byFolder].flatMap(([path, own]) => {
    const above = foldersTo(path).filter((folder) => folder !== path && byFolder.has(folder));
    const depth = above.length;
    const label = path === "." ? name : below(above.at(-1) ?? ".", path);
    const isOpen = path === chosen || own.some((file) => file.path === chosen);
    const shown = own.filter((file) => isOpen && (file.kind !== "rule" || file.path === chosen));
    return [
      { path, isFolder: true, depth, label, total: own.length },
      ...shown.map((file) => ({
        path: file.path,
        isFolder: false,
        depth: depth + 1,
        label: below(path, file.path),
      })),
    ];
  });
}

/** A report holds no answer for each file that an agent might read, so there a file opens as text. */
const routeTo = ({ path, isFolder }: Item, folder: string): Route =>
  isFolder ? { path, from: "" } : isReport ? { file: path } : { path, from: folder };

export function Picker({ route, overview, folder }: ViewProps) {
  const { q = "", path = overview.start } = route;
  const outline = useMemo(() => outlineOf(overview, path), [overview, path]);
  const onDisk = useData("complete", q.trim() && !isReport ? { path: q } : undefined);
  const items = useMemo((): Item[] => {
    if (!q.trim()) return outline;
    const typed = withoutLine(q).replace(/^\.?\/|\/$/g, "");
    const matches = matcher(typed);
    const folders = outline.filter(({ isFolder }) => isFolder);
    const files = overview.files.map(({ path }) => ({ path, isFolder: false }));
    const known = [...folders, ...files].filter((item) => matches(placeText(item)));
    const entries = onDisk.data?.entries ?? [];
    const isMeant = ({ path }: Item): boolean => `/${path}`.endsWith(`/${typed}`);
    const found = [
      ...entries.slice(0, 1).filter(isMeant),
      ...known.filter(isMeant),
      ...known,
      ...entries,
    ];
    return [...new Map(found.map(({ path, isFolder }) => [path, { path, isFolder }])).values()];
  }, [outline, q, onDisk.data]);
  // Enter takes the first match, and waits for the matches of what was typed last.
  const [entered, setEntered] = useState(false);
  useEffect(() => {
    if (!entered || onDisk.pending) return;
    setEntered(false);
    if (q.trim() && items[0]) go(routeTo(items[0], folder));
  }, [entered, onDisk.pending]);
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter") setEntered(true);
    if (event.key !== "ArrowDown") return;
    event.preventDefault();
    document.querySelector<HTMLElement>(".picker a")?.focus();
  };
  return (
    <aside class="picker" aria-label="Folders and files">
      <Filter
        route={route}
        label={isReport ? "Find a folder or file" : "Go to any folder or file"}
        onKey={onKey}
      />
      {items.length === 0 && !onDisk.pending && (
        <p class="muted padded">Nothing matches “{visible(q)}”.</p>
      )}
      <Rows items={items} rowHeight={28} label="Paths" keyOf={(item) => item.path} current={path}>
        {(item, tabIndex) => (
          <a
            class={item.isFolder ? "pick folder" : "pick"}
            href={hrefTo(routeTo(item, folder))}
            tabIndex={tabIndex}
            aria-current={item.path === path}
            style={{ paddingLeft: `${8 + Math.min(item.depth ?? 0, 6) * 14}px` }}
          >
            <Icon name={item.isFolder ? "folder" : "file"} />
            <Path path={item.label ?? item.path} />
            {item.total ? <span class="count">{item.total}</span> : null}
          </a>
        )}
      </Rows>
    </aside>
  );
}
