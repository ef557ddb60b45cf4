/* Claude Code's session logs, as 2.1.287 and 2.1.358 write them. */
import { basename, isAbsolute, join, resolve } from "node:path";
import { diskSource } from "@lorewalk/source";
import type { Row } from "@lorewalk/transcript";
import { parseJsonConfig } from "../engine/config-file.ts";
import { stringsOf, textOf } from "../engine/text.ts";
import { words } from "../engine/unused.ts";
import { SKILL_FILE } from "../listing/find.ts";
import { type LogFormat, pathsIn, recordIn, recordsIn, textIn } from "../logs/format.ts";
import type { ListName, Thread, Use } from "../logs/thread.ts";
import { manifest } from "./manifest.ts";
import { MAX_SLUG, slugOf } from "./memory.ts";

/** Rows that say nothing of what was loaded. */
const PASSED_OVER = new Set(
  words(`agent-name ai-title api-request api-request-blob api-request-route api-request-shape
  atis-latch call-started cost-state custom-title file-history-snapshot last-prompt mode
  permission-mode pr-link progress queue-operation summary tools-used`),
);
const TOOLS = new Map(Object.entries(manifest.connect?.hooks?.tools ?? {}));
/** A nested AGENTS.md comes as a hook's text, with others of the same read behind it. */
const LABEL = /(?:^|\n)Contents of ((?:\/|[A-Z]:\\)[^\n]*):\n\n/;

function takeList(thread: Thread, list: ListName, names: unknown, lines: readonly string[]): void {
  const byName = new Map(lines.map((line) => [/^- (\S+?)(?::?\s|$)/.exec(line)?.[1], line]));
  for (const name of Array.isArray(names) ? stringsOf(names) : byName.keys())
    if (name) thread.offer(list, name, byName.get(name) ?? `- ${name}`);
}

/** False if it is of a known type, but has not the known fields. */
function takeAttachment(thread: Thread, attachment: Row): boolean {
  const load = (when: "launch" | "on-read", { path, content }: Row): boolean => {
    const isKnown = typeof path === "string" && typeof content === "string";
    // The text of a setting has a label such as <managed-settings> for its path.
    if (isKnown && isAbsolute(path)) thread.load(when, path, content);
    return isKnown;
  };
  const { type, content } = attachment;
  if (type === "instructions") {
    const files = recordsIn(attachment.files).map((file) => load("launch", file));
    const isWhole = Array.isArray(attachment.files) && files.every(Boolean);
    thread.hasLaunch ||= isWhole;
    return isWhole;
  }
  if (type === "nested_memory") return load("on-read", recordIn(content));
  if (type === "hook_additional_context") {
    for (const text of stringsOf(content).filter((one) => one.startsWith("Contents of "))) {
      const [, ...parts] = text.split(LABEL);
      for (let i = 0; i < parts.length; i += 2)
        load("on-read", { path: parts[i], content: parts[i + 1] });
    }
  } else if (type === "skill_listing")
    takeList(thread, "skill", attachment.names, textIn(content)?.split("\n") ?? []);
  else if (type === "dynamic_skill") takeList(thread, "skill", attachment.skillNames, []);
  else if (type === "agent_listing_delta")
    takeList(thread, "subagent", attachment.addedTypes, stringsOf(attachment.addedLines));
  return typeof type === "string";
}

/** A call counts once its result shows that it worked. */
function conversationReader() {
  const calls = new Map<unknown, { name: string; target: string }>();
  let lastSkill: Use | undefined;
  const takeText = (thread: Thread, text: string, isGenerated: boolean): void => {
    const typed = text.startsWith("<command-") && /<command-name>\/?([^<\s]+)</.exec(text)?.[1];
    const folder = isGenerated && /^Base directory for this skill: (.+)/.exec(text)?.[1];
    if (typed) lastSkill = thread.use("skill", typed);
    else if (folder && lastSkill) lastSkill.path = join(folder, SKILL_FILE);
  };
  return (thread: Thread, row: Row, cwd: string): void => {
    const { content } = recordIn(row.message);
    if (row.type === "assistant") thread.answer();
    else if (typeof content === "string") takeText(thread, content, row.isMeta === true);
    for (const block of recordsIn(content)) {
      if (block.type === "tool_use") {
        const { file_path, notebook_path, skill, subagent_type } = recordIn(block.input);
        const target = textIn(file_path ?? notebook_path ?? skill ?? subagent_type);
        if (target) calls.set(block.id, { name: textIn(block.name) ?? "", target });
      } else if (block.type === "tool_result") {
        const call = calls.get(block.tool_use_id);
        calls.delete(block.tool_use_id);
        if (!call || block.is_error) continue;
        const tool = TOOLS.get(call.name);
        if (call.name === "Skill") lastSkill = thread.use("skill", call.target);
        else if (tool === "sessions_spawn") thread.use("subagent", call.target);
        else if (tool === "read") thread.read(resolve(cwd, call.target));
        else if (tool === "edit" || tool === "write") thread.edit(resolve(cwd, call.target));
      } else if (row.type === "user")
        takeText(thread, textIn(block.text) ?? "", row.isMeta === true);
    }
  };
}

export const format: LogFormat = {
  find({ home, env, roots }) {
    const config = env.CLAUDE_CONFIG_DIR || (home && join(home, ".claude"));
    const slugs = roots.map((root) => slugOf(root).slice(0, MAX_SLUG));
    return pathsIn(config && join(config, "projects"))
      .filter((folder) => slugs.some((slug) => `${basename(folder)}-`.startsWith(`${slug}-`)))
      .flatMap((folder) => pathsIn(folder, /^(?!agent-).*\.jsonl$/));
  },
  recognises: (row) => "sessionId" in row && "parentUuid" in row,
  reader({ head, thread: own, aside }) {
    const takeTurn = conversationReader();
    return (row) => {
      const { type } = row;
      if (PASSED_OVER.has(type as string)) return true;
      head.id ??= textIn(row.sessionId);
      head.directory ??= textIn(row.cwd);
      head.version ??= textIn(row.version);
      head.revision ??= textIn(row.gitBranch);
      const thread = row.isSidechain && !own.subagent ? aside(textIn(row.agentId) ?? "") : own;
      if (type === "attachment") return takeAttachment(thread, recordIn(row.attachment));
      if (type === "user" || type === "assistant")
        takeTurn(thread, row, textIn(row.cwd) ?? head.directory ?? "/");
      else if (row.subtype === "compact_boundary") thread.compact();
      else return type === "system";
      return true;
    };
  },
  subagentsOf: (path) =>
    pathsIn(join(path.replace(/\.jsonl$/, ""), "subagents"), /^agent-.*\.jsonl$/).map((own) => {
      const file = diskSource().read(own.replace(/jsonl$/, "meta.json"));
      const meta = file.ok ? parseJsonConfig(textOf(file.bytes)) : undefined;
      return { path: own, name: (meta?.ok && textIn(meta.value.agentType)) || "unnamed" };
    }),
  worktreeOf: (directory) => /^.*[\\/]\.claude[\\/]worktrees[\\/][^\\/]+/.exec(directory)?.[0],
};
