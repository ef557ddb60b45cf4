import { KINDS } from "@lorewalk/agents/internal/kinds";
import type { KnownFile } from "@lorewalk/agents/manifests";
import { relativePosix } from "@lorewalk/core/internal";
import type { Session } from "../session.ts";
import type { Completions, Cursor } from "./types.ts";

type Keys = Readonly<Record<string, string>>;

function keysOf({ catalog }: Session, { kind, owner }: KnownFile): Keys {
  const agent = owner ? catalog.agent(owner) : undefined;
  const scoping = kind === "rule" && agent?.scoping?.keys[0];
  return {
    ...(scoping && { [scoping]: "Globs of the files that it applies to" }),
    ...KINDS[kind].keys,
    ...agent?.frontMatter?.[kind],
  };
}

/** Nothing unless the cursor is on a key of the front matter, which need not be closed yet. */
export function completeKey(
  session: Session,
  { path, text, offset }: Cursor,
): Completions | undefined {
  const [first = "", ...above] = text.slice(0, offset).split(/\r?\n/);
  const typed = above.pop();
  const isFence = (line: string): boolean => /^\ufeff?---\s*$/.test(line);
  if (!isFence(first) || above.some(isFence) || typed === undefined || !/^[\w-]*$/.test(typed))
    return undefined;
  const below = text.slice(offset).split(/\r?\n/).slice(1);
  const taken = new Set(
    [...above, ...below.slice(0, Math.max(0, below.findIndex(isFence)))].map(
      (line) => line.split(":")[0],
    ),
  );
  const [known] = session.catalog.matching(relativePosix(session.root, path));
  const items = Object.entries(known ? keysOf(session, known) : {})
    .filter(([key]) => !taken.has(key))
    .map(([label, detail]) => ({ label, detail, kind: "key" as const }));
  return { replaces: typed.length, items };
}
