import { Surveyor } from "@lorewalk/agents/internal";
import type { Diagnostic } from "@lorewalk/core";
import { isInside } from "@lorewalk/core/internal";
import { layerSources, type Source } from "@lorewalk/source";
import { viewThrough } from "../agents/view.ts";
import { walkOptions } from "../find/walk-options.ts";
import { walkRepository, walkTracked } from "../repo-files.ts";
import { gitViewOf, repositoryView } from "../repo-view.ts";
import type { Session } from "../session.ts";

/** The repository before or after a change. */
export interface Side {
  surveyor: Surveyor;
  files: string[];
  diagnostics: Diagnostic[];
}

/** `revision`, or without one the working tree. Private files are this machine's on both sides. */
export async function openSide(
  session: Session,
  revision: Source | undefined,
  { withPrivate = false, window }: { withPrivate?: boolean; window?: number } = {},
): Promise<Side> {
  const { root, source: disk, config } = session;
  const git = gitViewOf(session);
  const shared = revision ?? (await repositoryView(session));
  const fromDisk = (path: string): boolean =>
    !isInside(path, root) || git.isIgnored(path, disk.lstat(path)?.type === "directory");
  const source = withPrivate
    ? layerSources(shared, disk, fromDisk, { maxBytes: config.limits?.fileBytes })
    : shared;
  const options = walkOptions(session, {});
  const found = await (revision
    ? walkTracked(session, revision, options)
    : walkRepository(session, options));
  return {
    surveyor: new Surveyor(root, { ...viewThrough(session, source, withPrivate), window }),
    files: found.files.map(({ path }) => path).filter((path) => source.stat(path)),
    diagnostics: found.diagnostics,
  };
}
