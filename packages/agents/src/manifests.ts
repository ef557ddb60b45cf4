/* `@lorewalk/agents/manifests`: the agents as data. It loads none of their models. */
import { Catalog } from "./catalog.ts";
import type { Manifest } from "./manifest.ts";
import data from "./manifest-data.js";

export { type AllFiles, allFilesOf, OWN_FILES } from "./all-files.ts";
export type { Catalog, KnownFile } from "./catalog.ts";
export type * from "./connect.ts";
export type { FileKind } from "./kinds.ts";
export type { AgentFile, Manifest, RuleFormat, SyncKey } from "./manifest.ts";
export { AUDIT_KINDS, type AuditKind, type FileOwner, type SensitiveSetting } from "./manifest.ts";

/** The built-in agents, in the order in which results list them. */
export const MANIFESTS: readonly Manifest[] = data;

/** The names and folders of the built-in agents, and of `more`. */
export const catalogOf = (more: readonly Manifest[] = []): Catalog =>
  new Catalog([...MANIFESTS, ...more]);
