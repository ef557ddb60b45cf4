import { clearParseCache } from "@lorewalk/hooks";
import { clearSnapshots } from "@lorewalk/walker";
import { clearDiskCache } from "../disk-cache.ts";
import type { Session } from "../session.ts";
import type { ClearCacheResult } from "./types.ts";

export function clearCache({ cacheDir, report }: Session): ClearCacheResult {
  if (cacheDir) for (const clear of [clearParseCache, clearDiskCache]) clear(cacheDir);
  const removed = cacheDir ? clearSnapshots(cacheDir) : { files: 0, bytes: 0 };
  return { directory: cacheDir, ...removed, diagnostics: report() };
}
