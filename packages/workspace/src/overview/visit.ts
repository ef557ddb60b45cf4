import { relativePosix } from "@lorewalk/core/internal";
import { diskSource, type Source } from "@lorewalk/source";
import { listFolder } from "@lorewalk/source/internal";
import { walkSource } from "@lorewalk/walker";
import { scanTargets } from "../find/catalog.ts";
import { followsLink } from "../find/skill-links.ts";
import { gitViewOf } from "../repo-view.ts";
import type { Session } from "../session.ts";

export async function visitFolders(
  session: Session,
  top: string,
  enter: (folder: string) => void,
  signal?: AbortSignal,
): Promise<void> {
  const { root, home, env, config } = session;
  const targets = scanTargets(session.catalog);
  const { exclude = ["node_modules"], hidden = false } = config.walk ?? {};
  // The walker never judges its start folder, and that may be a new node_modules.
  const names = relativePosix(root, top).split("/");
  const isAgents = names.some((name) => targets.hidden.includes(name));
  const isSkipped = (name: string): boolean =>
    [".git", ...exclude].includes(name) ||
    (name.startsWith(".") && !hidden && !targets.hidden.includes(name));
  if (names.some(isSkipped)) return;
  const ignored = gitViewOf(session).isIgnored(top, true);
  if (ignored && !isAgents) return;
  // Each folder is listed once, so a cache of listings would only take memory.
  const list: Source["list"] = (folder) => {
    enter(folder);
    return listFolder(folder);
  };
  await walkSource({ ...diskSource(), list }, top, {
    names: targets.names,
    exclude,
    hidden: hidden || targets.hidden,
    ignore: !ignored,
    followLinks: (link) => followsLink(session, link),
    home,
    env,
    signal,
  });
}
