/* Codex's session logs, as 0.177.3 writes them. */
import { basename, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Row } from "@lorewalk/transcript";
import { words } from "../engine/unused.ts";
import { SKILL_FILE } from "../listing/find.ts";
import { type LogFormat, pathsIn, recordIn, recordsIn, textIn } from "../logs/format.ts";
import type { Thread } from "../logs/thread.ts";

const KNOWN = new Set(
  words(
    "session_meta world_state response_item event_msg compacted turn_context token_usage_record",
  ),
);
const INSTRUCTIONS =
  /^# AGENTS\.md instructions.*\n\n<INSTRUCTIONS>\n([\s\S]*)\n<\/INSTRUCTIONS>\s*$/;

/** An entry names its file by one of the folders that stand above the list. */
function takeSkills(thread: Thread, body: string): void {
  const roots = new Map(
    [...body.matchAll(/^- `(r\d+)` = `(.+)`$/gm)].map(([, id, path]) => [id, path]),
  );
  for (const [line, name = "", file = ""] of body.matchAll(/^- (\S.*?): .*\(file: (.+)\)$/gm)) {
    const [first, ...rest] = file.split("/");
    const root = roots.get(first);
    const path = root ? join(root, ...rest) : file;
    if (isAbsolute(path)) thread.offer("skill", name, line, path);
  }
}

/** The messages that Codex itself writes in the user's and the developer's name. */
function takeMessage(thread: Thread, { role, content }: Row): void {
  for (const text of recordsIn(content).map((block) => textIn(block.text) ?? "")) {
    if (role === "developer" && text.startsWith("<skills_instructions>")) takeSkills(thread, text);
    if (role !== "user") continue;
    const joined = INSTRUCTIONS.exec(text)?.[1];
    const [, name, path] = /^<skill>\n<name>(.*)<\/name>\n<path>(.*)<\/path>/.exec(text) ?? [];
    if (joined !== undefined)
      thread.load("launch", undefined, joined.replace("\n--- project-doc ---\n", ""));
    if (name && path) thread.use("skill", name, path);
    thread.hasLaunch ||= joined !== undefined;
  }
}

function folderOf(cwd: string | undefined, start: string): string {
  try {
    return cwd?.startsWith("file:") ? fileURLToPath(cwd) : resolve(start, cwd ?? "");
  } catch {
    return start;
  }
}

/** It reads through the shell, and a skill is used by reading its file. */
function takeItem(thread: Thread, item: Row, start: string): void {
  if (item.status !== "completed") return;
  for (const path of Object.keys(recordIn(item.changes))) thread.edit(resolve(start, path));
  for (const { type, path: named } of recordsIn(item.parsed_cmd)) {
    if (type !== "read" || typeof named !== "string") continue;
    const path = resolve(folderOf(textIn(item.cwd), start), named);
    thread.read(path);
    if (basename(path) === SKILL_FILE) thread.use("skill", SKILL_FILE, path);
  }
}

export const format: LogFormat = {
  find({ home, env }) {
    const own = env.CODEX_HOME || (home && join(home, ".codex"));
    let folders = own ? [join(own, "sessions")] : [];
    for (const _ of ["year", "month", "day"])
      folders = folders.flatMap((at) => pathsIn(at, /^\d+$/));
    return [...folders, own && join(own, "archived_sessions")].flatMap((at) =>
      pathsIn(at, /^rollout-.*\.jsonl$/),
    );
  },
  recognises: (row) => row.type === "session_meta",
  reader:
    ({ head, thread }) =>
    (row) => {
      const payload = recordIn(row.payload);
      if (row.type === "session_meta") {
        head.id ??= textIn(payload.id);
        head.directory ??= textIn(payload.cwd);
        head.version ??= textIn(payload.cli_version);
        head.revision ??= textIn(recordIn(payload.git).commit_hash);
      } else if (row.type === "world_state") {
        // Its text is a copy of the message's. Where that is absent, this shows that nothing was sent.
        const state = recordIn(payload.state);
        const text = textIn(recordIn(state.agents_md).text);
        if (text && !thread.hasLaunch) thread.load("launch", undefined, text);
        thread.hasLaunch ||= "agents_md" in state;
      } else if (row.type === "response_item") {
        if (payload.type === "message" && payload.role !== "assistant")
          takeMessage(thread, payload);
        else thread.answer();
      } else if (row.type === "compacted") thread.compact();
      else if (payload.type === "item_completed")
        takeItem(thread, recordIn(payload.item), head.directory ?? "/");
      return KNOWN.has(row.type as string);
    },
  // What a setting adds is sent apart.
  shows: ({ by }) => !by,
};
