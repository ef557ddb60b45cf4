import type { Catalog, FileKind } from "@lorewalk/agents/manifests";

export type { FileKind };

const HOOK_NAMES = ["HOOKS.yaml", "HOOKS.yml"];

/** What `scan` looks for in every folder, and the hidden folders that it enters. */
export const scanTargets = (catalog: Catalog): { names: string[]; hidden: readonly string[] } => ({
  names: [...catalog.files.keys(), ...HOOK_NAMES],
  hidden: catalog.folders,
});

/** What a file is, by the name that the walker found it under. */
export function kindOf(catalog: Catalog, name: string): { kind: FileKind; agents: string[] } {
  const { kind, agents = [] } = catalog.files.get(name) ?? {};
  return { kind: kind ?? (HOOK_NAMES.includes(name) ? "hooks" : "instructions"), agents };
}
