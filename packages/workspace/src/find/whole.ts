import { comparePaths, isInside } from "@lorewalk/core/internal";
import { auditWorkingTree } from "../audit/audit.ts";
import type { Session } from "../session.ts";
import type { ScannedFile, ScanOptions } from "./types.ts";

/** `scanned`, and the rest of the inventory. */
export async function withAllFiles(
  session: Session,
  scanned: readonly ScannedFile[],
  { dir }: ScanOptions,
): Promise<ScannedFile[]> {
  const { files, repository } = await auditWorkingTree(session, { dir });
  const known = new Set(scanned.map(({ path }) => repository.real(path)));
  const more = files
    .filter(
      ({ path, isLink }) => !isLink && !known.has(path) && isInside(path, session.folder(dir)),
    )
    .map(({ path, kind, agents }) => ({
      path,
      kind,
      agents,
      bytes: repository.source.stat(path)?.size ?? 0,
      ignored: false,
    }));
  return [...scanned, ...more].sort((a, b) => comparePaths(a.path, b.path));
}
