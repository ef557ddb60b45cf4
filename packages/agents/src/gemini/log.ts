/* Gemini CLI's session logs, as 0.72.0 writes them. They name no version, and have no list of skills. */
import { dirname, isAbsolute, join, resolve } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import { diskSource, readText } from "@lorewalk/source";
import type { Row } from "@lorewalk/transcript";
import { type LogFormat, pathsIn, recordIn, recordsIn, textIn } from "../logs/format.ts";
import type { Thread, When } from "../logs/thread.ts";
import { manifest } from "./manifest.ts";

const TOOLS = new Map(Object.entries(manifest.connect?.hooks?.tools ?? {}));
const MARK =
  /^--- (Context|End of Context) from: (.+) ---$|<!-- (Imported|End of import) from: (.+?) -->/gm;
const DISCOVERED = "\n--- Newly Discovered Project Context ---\n";

/** Each file's text stands between two marks, and its imports between marks within. */
function takeFiles(thread: Thread, when: When, text: string): void {
  const files: { path: string; label: string; text: string }[] = [];
  const open: typeof files = [];
  let from = 0;
  for (const { 0: mark, 1: outer, 2: path, 3: inner, 4: target, index } of text.matchAll(MARK)) {
    const current = open.at(-1);
    const label = path ?? target ?? "";
    if (current) current.text += text.slice(from, index);
    from = index + mark.length;
    if (outer === "Context" ? !current && isAbsolute(label) : inner === "Imported" && current) {
      if (current) current.text += `${mark}\n`;
      const file = { path: resolve(dirname(current?.path ?? "/"), label), label, text: "" };
      files.push(file);
      open.push(file);
      continue;
    }
    if (current?.label === label) open.pop();
    const rest = open.at(-1);
    if (rest) rest.text += mark;
  }
  for (const file of files) thread.load(when, file.path, file.text.trim());
}

function takeCall(thread: Thread, call: Row, start: string): void {
  const { file_path, name, agent_name } = recordIn(call.args);
  const tool = TOOLS.get(call.name as string);
  const path = typeof file_path === "string" && resolve(start, file_path);
  if (call.name === "activate_skill") thread.use("skill", textIn(name) ?? "");
  else if (tool === "sessions_spawn") thread.use("subagent", textIn(agent_name) ?? "");
  else if (path && tool === "read") thread.read(path);
  else if (path && (tool === "edit" || tool === "write")) thread.edit(path);
  for (const { functionResponse } of recordsIn(call.result)) {
    const output = textIn(recordIn(recordIn(functionResponse).response).output) ?? "";
    // It is added at the very end. The same words further up are a part of what was read.
    const at = output.endsWith("--- End Project Context ---") ? output.lastIndexOf(DISCOVERED) : -1;
    if (at >= 0 && call.name !== "run_shell_command")
      takeFiles(thread, "on-read", output.slice(at));
  }
}

function startOf(project: string): string | undefined {
  const file = readText(diskSource(), join(project, ".project_root"));
  return file.ok ? file.text.trim() : undefined;
}

export const format: LogFormat = {
  find({ home, env, roots }) {
    const base = env.GEMINI_CLI_HOME || home;
    return pathsIn(base && join(base, ".gemini/tmp")).flatMap((project) => {
      const start = startOf(project);
      const isHere = start && roots.some((root) => isInside(start, root));
      return isHere ? pathsIn(join(project, "chats"), /^session-.*\.jsonl?$/) : [];
    });
  },
  recognises: (row) => "sessionId" in row && "projectHash" in row,
  reader({ path, head, thread }) {
    // A row is written again each time that one of its calls moves on.
    const done = new Set<unknown>();
    return (row) => {
      if ("projectHash" in row) {
        head.id ??= textIn(row.sessionId);
        head.directory ??= startOf(dirname(dirname(path)));
      } else if (row.type === "user" && !done.has(row.id)) {
        const text = textIn(recordsIn(row.content)[0]?.text) ?? "";
        if (!text.startsWith("<session_context>")) return true;
        done.add(row.id);
        head.directory ??= /Workspace Directories:\**\n +- (.+)/.exec(text)?.[1];
        thread.hasLaunch ||= text.includes("<loaded_context>");
        takeFiles(thread, "launch", text);
      } else if (row.type === "gemini") {
        if (done.size < done.add(row.id).size) thread.answer();
        for (const call of recordsIn(row.toolCalls))
          if (call.status === "success" && done.size < done.add(call.id).size)
            takeCall(thread, call, head.directory ?? "/");
      } else return "$set" in row || /^(?:user|info|warning|error)$/.test(textIn(row.type) ?? "");
      return true;
    };
  },
  // The user's own files go into the system prompt, which is not logged.
  shows: ({ scope, by }) => scope === "project" && !by,
};
