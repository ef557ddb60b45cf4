import { allFilesOf, type Catalog, type FileKind, OWN_FILES } from "@lorewalk/agents/manifests";
import { oncePer } from "@lorewalk/core/internal";
import type { ScannedFile } from "./types.ts";

export type { FileKind };

/** What a name alone shows to be an agent's. `scan --all` finds the rest. */
const scannedNames = oncePer((catalog: Catalog) => {
  const known = [...allFilesOf(catalog).files.values()].filter(
    ({ onlyIf, owner, kind }) => !onlyIf && (owner !== OWN_FILES.id || kind === "hooks"),
  );
  return new Map(known.map((file) => [file.name.replace(/^\//, ""), file]));
});

/** What `scan` looks for in every folder, and the hidden folders that it enters. */
export const scanTargets = (catalog: Catalog): { names: string[]; hidden: readonly string[] } => ({
  names: [...scannedNames(catalog).keys()],
  hidden: catalog.folders,
});

/** What a file is, by the name that the walker found it under. */
export function kindOf(
  catalog: Catalog,
  name: string,
): Pick<ScannedFile, "kind" | "agents" | "modelled"> {
  const { kind = "instructions", agents = [], owner } = scannedNames(catalog).get(name) ?? {};
  if (owner === OWN_FILES.id) return { kind, agents: [] };
  return { kind, agents, ...(owner && !catalog.files.has(name) && { modelled: false }) };
}
