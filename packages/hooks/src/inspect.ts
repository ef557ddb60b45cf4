import { resolve } from "node:path";
import { diskSource } from "@lorewalk/source";
import { loadFiles, mergeFiles, validFiles } from "./load/discover.ts";
import type { Grant } from "./trust/grants.ts";
import type { Discovery, DiscoveryOptions, FileToAllow } from "./types.ts";

export interface Inspection extends Discovery {
  /** The workspace has a root file, and it cannot be used. */
  invalidRoot: boolean;
  /** Each file that loaded, with what it does only when it is allowed. */
  files: (FileToAllow & { grants: Grant[] })[];
}

/**
 * Finds and merges a workspace's hooks, and runs none. No file makes it throw. With `check`, it
 * also reports the ways in which hooks fail open, and files that are too deep to be loaded.
 */
export async function inspectHooks(
  workspace: string,
  options: DiscoveryOptions & { check?: boolean } = {},
): Promise<Inspection> {
  const loaded = await loadFiles(resolve(workspace), options);
  const { workspaceRoot } = loaded;
  const merged = mergeFiles(loaded);
  const { grantsOf } = await import("./trust/grants.ts");
  const { sharedTextTest } = await import("./trust/shared-text.ts");
  const isSharedText = sharedTextTest(diskSource(), workspaceRoot, options);
  const findings = options.check
    ? await (await import("./check/index.ts")).lint(loaded, options)
    : [];
  return {
    ...merged,
    invalidRoot: loaded.root?.ok === false,
    files: validFiles(loaded).map(({ path, text, config: { hooks } }) => {
      const grants = hooks.flatMap((hook) => grantsOf(hook, workspaceRoot, isSharedText));
      return { path, text, hooks, workspaceRoot, grants };
    }),
    diagnostics: [...merged.diagnostics, ...findings],
  };
}
