/* The settings, hooks and MCP files of an agent that has only a manifest. */
import { dirname } from "node:path";
import { decodeText } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";
import { type ConfigFile, type ConfigParse, configBytes } from "./engine/config-file.ts";
import { child, filesBelow, foldersDown } from "./engine/folders.ts";
import type { Run } from "./engine/run.ts";
import { KINDS } from "./kinds.ts";
import { listServers, serverFile } from "./listing/commands.ts";
import type { AgentFile } from "./manifest.ts";
import { parseSettings } from "./parse-settings.ts";

/** A file in a format that lorewalk does not know is not judged. */
export const parseDeclared = (bytes: Uint8Array, path: string): ConfigParse | undefined =>
  /\.(?:jsonc?|toml|ya?ml)$/.test(path) ? parseSettings(path, decodeText(bytes).text) : undefined;

function pathsOf(run: Run, folder: string, { name }: AgentFile): string[] {
  if (!name.includes("*")) return run.present(folder, [name]);
  const top = child(folder, dirname(`${name.slice(0, name.indexOf("*"))}x`));
  const hasName = (path: string): boolean =>
    run.catalog.matching(run.name(path)).some((known) => known.name === name);
  return filesBelow(run.source, top, (at) => at === top || name.includes("**")).filter(hasName);
}

function load(run: Run, path: string): ConfigFile[] {
  const bytes = configBytes(run, path);
  const parsed = bytes && parseDeclared(bytes, path);
  if (bytes) run.settingsFiles.push(path);
  if (!bytes || !parsed) return [];
  if (parsed.ok) return [{ ...parsed, path, bytes }];
  const { line, column } = parsed;
  const message = `${parsed.message}, so ${run.agent.name} can't read this file.`;
  const finding = { path, line, column, message, hint: "Fix that line." };
  run.diagnostics.push({ rule: "settings-invalid", severity: "warning", ...finding });
  return [];
}

/** Reads them in each folder from the root down to the start, and lists their servers. */
export function readDeclared(run: Run): void {
  const names = run.agent.files.filter(({ kind }) => KINDS[kind]?.isData);
  const tables = foldersDown(run.gitRoot ?? run.cwd, run.cwd).flatMap((folder) =>
    names.flatMap((name) =>
      pathsOf(run, folder, name).flatMap((path) =>
        name.kind === "mcp" && /\.jsonc?$/.test(path)
          ? serverFile(run, path, "project", true)
          : load(run, path)
              .filter(({ value }) => isRecord(value.mcpServers))
              .map((file) => ({ file, keys: ["mcpServers"], scope: "project" as const })),
      ),
    ),
  );
  listServers(run, tables);
}
