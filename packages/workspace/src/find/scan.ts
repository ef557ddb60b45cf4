import { basename } from "node:path";
import { type FoundFile, walk } from "@lorewalk/walker";
import type { Session } from "../session.ts";
import { kindOf } from "./catalog.ts";
import type { ScannedFile, ScanOptions, ScanResult } from "./types.ts";
import { walkOptions } from "./walk-options.ts";

/** A file that a glob found is known by its own name, if at all. */
function classify({ catalog }: Session, file: FoundFile, byGlob: boolean): ScannedFile {
  const { path, name, bytes, ignored } = file;
  const { kind, agents, ...more } = kindOf(catalog, byGlob ? basename(path) : name);
  const unknown = byGlob && kind === "instructions" && agents.length === 0;
  return { path, kind: unknown ? "other" : kind, agents, bytes, ignored, ...more };
}

export async function scan(session: Session, options: ScanOptions): Promise<ScanResult> {
  const walking = walkOptions(session, options);
  const found = await walk(session.folder(options.dir), walking);
  const files = found.files.map((file) =>
    classify(session, file, !walking.names.includes(file.name)),
  );
  return {
    root: session.root,
    files: options.all
      ? await (await import("./whole.ts")).withAllFiles(session, files, options)
      : files,
    stats: found.stats,
    diagnostics: session.report(found.diagnostics),
  };
}
