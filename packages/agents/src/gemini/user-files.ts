import { join, sep } from "node:path";
import { valueAt } from "../engine/config-file.ts";
import { child } from "../engine/folders.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf } from "../engine/text.ts";
import { parseSettings } from "./settings.ts";

/** Gemini CLI goes on without any of these files that it can't parse. */
function readJson(run: Run, path: string): Record<string, unknown> | undefined {
  const file = run.source.read(path);
  const parsed = file.ok ? parseSettings(file.bytes) : undefined;
  if (!parsed || parsed.ok) return parsed?.value;
  const { line, column } = parsed;
  const message = `${parsed.message}, so Gemini CLI ignores this file.`;
  run.diagnostics.push({
    rule: "settings-invalid",
    severity: "error",
    path,
    line,
    column,
    message,
  });
  return undefined;
}

/** The private memory of the start folder: `MEMORY.md` alone, or else each of `names`. */
export function memoryFiles(run: Run, userFolder: string, names: readonly string[]): string[] {
  const slug = valueAt(readJson(run, child(userFolder, "projects.json")), ["projects", run.cwd]);
  if (typeof slug !== "string") return [];
  const folder = join(userFolder, "tmp", slug, "memory");
  return (run.isFile(child(folder, "MEMORY.md")) ? ["MEMORY.md"] : names).map((name) =>
    join(folder, name),
  );
}

/** Each override names a folder, with `*` for all below it and `!` to disable. The last wins. */
function isEnabled(overrides: readonly string[], cwd: string): boolean {
  const slashed = (path: string): string => `/${path.replaceAll(sep, "/")}/`.replace(/\/+/g, "/");
  const last = overrides.findLast((rule) => {
    const folder = slashed(rule.replace(/^!/, "").replace(/\*$/, ""));
    return rule.endsWith("*") ? slashed(cwd).startsWith(folder) : slashed(cwd) === folder;
  });
  return !last?.startsWith("!");
}

export function extensionFiles(run: Run, userFolder: string): string[] {
  const top = child(userFolder, "extensions");
  const enablementPath = child(top, "extension-enablement.json");
  const enablement = readJson(run, enablementPath);
  const files = (run.source.list(top) ?? []).flatMap(({ name }) => {
    const manifest = readJson(run, join(top, name, "gemini-extension.json"));
    if (typeof manifest?.name !== "string" || !manifest.version) return [];
    const paths = stringsOf(manifest.contextFileName || "GEMINI.md").map((file) =>
      join(top, name, file),
    );
    if (isEnabled(stringsOf(valueAt(enablement, [manifest.name, "overrides"])), run.cwd))
      return paths;
    for (const path of paths) {
      run.omitIfPresent(path, () => ({
        cause: "switched-off",
        reason: "belongs to an extension that is disabled here",
        by: { path: enablementPath },
        remedy: `Run "gemini extensions enable ${manifest.name}".`,
      }));
    }
    return [];
  });
  return files.sort();
}
