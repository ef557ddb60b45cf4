import type { Source } from "@lorewalk/source";
import type { Place } from "../places.ts";
import type { ConfigParse, KeyPath, ParsedConfig } from "./config-file.ts";
import type { Run } from "./run.ts";
import type { Unused } from "./unused.ts";

/** What a key's strings select: files of that name in any folder, or a path or glob from a folder. A `plain-name` has no folder in it. */
export type Selector = "name" | "plain-name" | "path" | "glob";

/** A project's settings file that its agent accepts. */
export interface ProjectSettings extends ParsedConfig {
  path: string;
  /** The folder that it is for. */
  folder: string;
}

/** The repository around a settings file. */
export interface Surroundings {
  root: string;
  source: Source;
  isIgnored(path: string): boolean;
}

/** What a folder's settings do to keep an agent in check, each in a few words. */
export interface Protections {
  /** Deny rules, and hooks that can stop a tool. */
  guards: string[];
  hooks: string[];
}

/** A mistake in a plug-in or a marketplace that a repository publishes. */
export interface PluginFault extends Place {
  subject: string;
  message: string;
  hint?: string;
  /** The whole plug-in is lost. */
  isFatal?: boolean;
}

/** How one agent reads a project's settings. */
export interface SettingsRules {
  /** A file that the agent ignores as a whole gives nothing, or a failure. */
  parse(bytes: Uint8Array, path: string): ConfigParse | undefined;
  unused?(file: ProjectSettings, around: Surroundings): Iterable<Unused>;
  selectors?: readonly (readonly [KeyPath, Selector])[];
  /** The keys, besides `hooks`, that hold a `command`. */
  commandKeys?: readonly string[];
  /** A shared file that it reads in the start folder only, and what a start elsewhere loses. */
  startFolder?: { name: string; protections(file: ProjectSettings): Protections };
  /** The kinds of file whose front matter may hold hooks, which `parse` then reads. */
  inFrontMatter?: readonly string[];
  /** What is wrong with a plug-in's manifest or a marketplace's, and the hooks that those bring. */
  inspectPlugins?(run: Run, path: string): { faults: PluginFault[]; hooks: ProjectSettings[] };
  /** The hooks that will not run, for an agent in which more than one switch decides that. */
  disabledHooks?(run: Run): { command: string; by: Place }[];
}
