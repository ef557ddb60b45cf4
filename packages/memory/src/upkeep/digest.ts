import { isAbsolute } from "node:path";
import { redactSecrets } from "@lorewalk/core";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { TranscriptFile } from "@lorewalk/transcript";
import type { Store } from "../store/store.ts";
import { excerpt } from "../text.ts";
import { type Message, markAt, readMessages, resume, START } from "../transcript/messages.ts";

/** What is kept of a transcript between runs, so that each run reads only its new lines. */
export const BLANK = {
  ...START,
  session: "",
  tokens: 0,
  /** The size of the context at the last summary, or -1 before the first. */
  summarisedAt: -1,
  task: "",
  requests: [] as string[],
  files: [] as string[],
  commands: [] as string[],
  reply: "",
  /** What was said since the last summary, for the model. */
  recent: [] as string[],
};
export type Digest = typeof BLANK;

function keepLatest(items: string[], item: string, limit: number): void {
  if (items.includes(item)) items.splice(items.indexOf(item), 1);
  if (items.push(item) > limit) items.shift();
}

function absorb(store: Store, digest: Digest, message: Message): void {
  // A secret that is cut in two could no longer be told.
  const safe = (text: string, length: number): string =>
    excerpt(redactSecrets(text.slice(0, length + 4096)).text, length);
  const { role, text, tools, size, tokens = 0, session } = message;
  digest.session ||= session ? safe(session, 200) : "";
  // Mocks and proxies state no real usage, so the estimate is the floor.
  const estimate = digest.tokens + size / 4;
  digest.tokens = role === "compaction" ? 0 : tokens > estimate / 2 ? tokens : estimate;
  if (role === "compaction") digest.summarisedAt = Math.min(digest.summarisedAt, 0);
  if (text.trim() !== "") {
    const said = safe(text, 1500);
    keepLatest(digest.recent, `${role === "user" ? "User" : "Agent"}: ${said}`, 60);
    if (role === "assistant") digest.reply = said;
    else if (digest.task === "") digest.task = said;
    else keepLatest(digest.requests, excerpt(said, 300), 12);
  }
  for (const { name, input } of tools) {
    const { root } = store.options;
    const path = /Write|Edit/.test(name) ? String(input.file_path ?? input.notebook_path) : "";
    const short =
      root && isAbsolute(path) && isInside(path, root) ? relativePosix(root, path) : path;
    if (path) keepLatest(digest.files, safe(short, 200), 40);
    if (name === "Bash") keepLatest(digest.commands, safe(String(input.command), 160), 10);
  }
}

export function readDigest(store: Store, path: string, saved: Digest): Digest {
  const file = new TranscriptFile(path);
  try {
    const cursor = resume(file, saved);
    const digest = structuredClone(cursor.offset > 0 ? saved : BLANK);
    for (const message of readMessages(store, file, cursor)) absorb(store, digest, message);
    return { ...digest, ...cursor, mark: markAt(file, cursor.offset) };
  } finally {
    file.close();
  }
}
