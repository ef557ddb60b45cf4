import { readText } from "@lorewalk/source";
import { repositoryView } from "../repo-view.ts";
import type { Session } from "../session.ts";

export function textOf({ source }: Session, path: string) {
  const file = readText(source, path);
  return file.ok ? { text: file.text } : { problem: `It ${file.reason}.` };
}

export async function sharedTest(session: Session): Promise<(path: string) => boolean> {
  const view = await repositoryView(session);
  // A link that dangles for everyone is shared. One that dangles only in a clone is not.
  return (path) => Boolean(view.stat(path) ?? (view.lstat(path) && !session.source.stat(path)));
}
