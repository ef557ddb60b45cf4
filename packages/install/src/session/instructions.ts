import { sep } from "node:path";
import { type Entry, folderServedBy, resolveContext } from "@lorewalk/agents";
import { isSentWhole } from "@lorewalk/agents/internal/kinds";
import { comparePaths, isInside } from "@lorewalk/core/internal";
import type { HookCall } from "../adapter/call.ts";
import type { Host } from "../host.ts";
import { busiestFirst } from "./busiest.ts";

/** Far more than can be sent or named. */
const MAX_FOLDERS = 200;
/** A session must not wait for all of a huge tree. The walk takes the shallowest folders first. */
const MAX_WALKED = 20_000;
const POINTER_ROOM = 600;
const HEADING =
  "Instructions in this project's subfolders. Each applies to work in its own folder.";

export interface Pending {
  /** What the agent has loaded by itself. */
  launch: Entry[];
  /** What it would load on entering each subfolder, the nearest first. */
  files: Entry[];
  /** There are folders further off, which were not looked at. */
  partial: boolean;
}

/** The subfolders that have files for `agent`, the shallowest first. */
async function foldersWithFiles(
  host: Host,
  agent: string,
): Promise<{ folders: string[]; partial: boolean }> {
  const { files, stats } = await host.scan({ maxDirs: MAX_WALKED, cache: false });
  const folders = files
    .filter(({ kind, agents }) => isSentWhole({ kind }) && agents.includes(agent))
    .map(({ path }) => folderServedBy(path, host.dir));
  const depth = (folder: string): number => folder.split(sep).length;
  const sorted = [...new Set(folders)]
    .filter((folder) => folder !== host.dir)
    .sort((a, b) => depth(a) - depth(b) || comparePaths(a, b));
  const partial = Boolean(stats.truncated) || sorted.length > MAX_FOLDERS;
  return { folders: sorted.slice(0, MAX_FOLDERS), partial };
}

/** The agent's own rules decide, so nothing that it excludes, denies or leaves unapproved is here. */
export async function pendingInstructions(host: Host, agent: string): Promise<Pending> {
  const { folders, partial } = await foldersWithFiles(host, agent);
  const { launch, onRead } = resolveContext(agent, {
    source: host.source,
    root: host.repository.root,
    home: host.home,
    env: host.env,
    cwd: host.dir,
    explore: folders,
  });
  const loaded = new Set(launch.flatMap(({ realPath, text }) => [realPath, text.trim()]));
  const files = onRead.filter(({ realPath, text, globs }) => {
    // A rule with globs waits for its files, and a link out of the repository for a real read.
    if (globs || !isInside(realPath, host.root)) return false;
    if (loaded.has(realPath) || loaded.has(text.trim())) return false;
    return loaded.add(realPath);
  });
  return { launch, files, partial };
}

function pointer(paths: readonly string[], partial: boolean): string {
  let room = POINTER_ROOM - 160;
  const named = paths.filter((path) => {
    room -= path.length + 2;
    return room >= 0;
  });
  const rest = paths.length - named.length;
  const more = partial ? "any further off" : rest > 0 && `${rest} more`;
  const list = [...named, ...(more ? [`${more} (\`lorewalk scan\` lists them)`] : [])].join(", ");
  return `Not included, so read them before you work in their folders: ${list}.`;
}

/** The files of the busiest folders that fit in `room`, each whole, and a line on the others. */
export function packInstructions(call: HookCall, pending: Pending, room: number): string {
  const { files, partial } = pending;
  const blockOf = ({ path, text }: Entry): string =>
    `===== ${call.short(path)} =====\n${text.trim()}`;
  const all = [HEADING, ...files.map(blockOf)].join("\n\n");
  if (files.length === 0) return "";
  if (all.length <= room && !partial) return all;
  const blocks = [HEADING];
  const leftOut = new Set<string>();
  let left = room - POINTER_ROOM - HEADING.length;
  const order = busiestFirst(call.host);
  // An import goes with the file that brought it, and a stable sort keeps the two together.
  const folders = new Map<string, string>();
  for (const { path, importedBy } of files)
    folders.set(path, folders.get(importedBy ?? "") ?? folderServedBy(path, call.host.dir));
  const folderOf = ({ path }: Entry): string => folders.get(path) as string;
  for (const entry of files.toSorted((a, b) => order(folderOf(a), folderOf(b)))) {
    const block = blockOf(entry);
    if (block.length + 2 > left || leftOut.has(entry.importedBy ?? "")) leftOut.add(entry.path);
    else {
      blocks.push(block);
      left -= block.length + 2;
    }
  }
  const paths = [...leftOut].map((path) => call.short(path));
  return [...blocks, pointer(paths, partial)].join("\n\n");
}
