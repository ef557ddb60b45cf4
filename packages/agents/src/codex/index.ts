import { dirname } from "node:path";
import { formatCount } from "@lorewalk/core/internal";
import type { Agent } from "../engine/agent.ts";
import { type ConfigFile, strongest } from "../engine/config-file.ts";
import { child } from "../engine/folders.ts";
import { locate, omitUnsupportedImports } from "../engine/mentions.ts";
import { omitForeign, placeOf } from "../engine/names.ts";
import type { Run, TextFile } from "../engine/run.ts";
import { asUtf8, countNewlines, stringsOf } from "../engine/text.ts";
import type { Cut, Place, Scope } from "../types.ts";
import { type CodexConfig, loadCodexConfig, parseFile } from "./config.ts";
import { deadHooks, parseHooks } from "./hooks.ts";
import { listAll } from "./listing.ts";
import { manifest } from "./manifest.ts";
import { older } from "./older.ts";
import { sharing } from "./sharing.ts";
import { unusedConfig } from "./unused.ts";

const NAMES = ["AGENTS.override.md", "AGENTS.md"];
const CAP = "project_doc_max_bytes";
const DEFAULT_CAP = 32_768;
const MORE_ROOM = `Shorten the files above it, or raise ${CAP} in .codex/config.toml.`;

/** Codex trims as Rust does, which leaves a byte order mark. */
const isBlank = (text: string): boolean => !/[^\p{White_Space}]/u.test(text);

function omitHidden(run: Run, path: string, winner: string): void {
  run.omitIfPresent(path, () => ({
    cause: "hidden",
    reason: `is hidden by ${run.name(winner)}, since Codex takes one file from each folder`,
    by: { path: winner },
    remedy: `Remove ${run.name(winner)}, or move this text into it.`,
  }));
}

function sendConfigured(run: Run, { layers, home }: CodexConfig): void {
  const scopeOf = ({ path }: ConfigFile): Scope => {
    if (dirname(path) === home) return "user";
    return dirname(path) === run.systemFolder("codex") ? "managed" : "project";
  };
  const base = strongest(layers, ["model_instructions_file"]);
  const path = base && locate(run, dirname(base.file.path), base.value as string);
  const file = path && run.open(path);
  if (base && file) {
    const reason = "the base prompt, from model_instructions_file";
    run.send(file, { scope: scopeOf(base.file), reason, by: base.place(), text: file.text.trim() });
  } else if (base && path) {
    const reason = "is named by model_instructions_file, but cannot be read";
    run.omit({ path, cause: "unreadable", reason, by: base.place(), remedy: "Correct the path." });
  }
  const extra = strongest(layers, ["developer_instructions"]);
  if (!extra?.value) return;
  run.send(
    { ...extra.file, realPath: extra.file.path },
    {
      scope: scopeOf(extra.file),
      reason: "the developer_instructions setting",
      by: extra.place(),
      inline: true,
      text: extra.value as string,
    },
  );
}

function sendGlobal(run: Run, home: string): void {
  let winner: string | undefined;
  for (const path of NAMES.map((name) => child(home, name))) {
    if (winner) omitHidden(run, path, winner);
    const file = winner ? undefined : run.open(path);
    if (file && isBlank(file.text)) run.omitEmpty(path);
    else if (file) {
      run.send(file, { scope: "user", reason: "the user's own file", text: file.text.trim() });
      winner = path;
    }
  }
}

/** The choice is made before reading, so an empty file hides the others too. */
function chooseIn(run: Run, folder: string, names: readonly string[]): string | undefined {
  let winner: string | undefined;
  for (const path of run.present(folder, names)) {
    if (winner) omitHidden(run, path, winner);
    else if (run.isFile(path)) winner = path;
    else run.open(path);
  }
  if (winner) return winner;
  omitForeign(
    run,
    folder,
    names,
    (name) => `Link AGENTS.md to it, or add "${name}" to project_doc_fallback_filenames.`,
  );
  return undefined;
}

function cutOf(file: TextFile, kept: string, keptBytes: number, limit: number): Cut {
  const before = limit - keptBytes;
  const room = before > 0 ? `, of which the files above it take ${formatCount(before)}` : "";
  return {
    cap: CAP,
    line: countNewlines(kept) + 1,
    keptBytes,
    totalBytes: file.bytes.length,
    reason: `Codex keeps ${formatCount(limit)} bytes of project files${room}`,
    remedy: before > 0 ? MORE_ROOM : `Shorten it, or raise ${CAP} in .codex/config.toml.`,
  };
}

/** One budget serves all files, root first, so the most specific ones are the ones lost. */
function sendWithinCap(run: Run, paths: readonly string[], limit: number, by?: Place): void {
  let used = 0;
  let last = by;
  for (const path of paths) {
    const left = limit - used;
    const size = run.source.stat(path)?.size ?? 0;
    if (left <= 0) {
      const reason = `is dropped, since the files above it use up Codex's ${formatCount(limit)} bytes`;
      if (size > 0) run.omit({ path, cause: "cap", reason, by: last, remedy: MORE_ROOM });
      used += size;
      continue;
    }
    const file = run.open(path);
    const text = file && (size > left ? asUtf8(file.bytes.subarray(0, left)) : file.text);
    if (text !== undefined && isBlank(text)) {
      run.omitEmpty(path);
      continue;
    }
    if (file || size > left) used += size;
    last = { path };
    if (!file || !text) continue;
    const cut = size > left && cutOf(file, text, left, limit);
    run.send(file, {
      scope: "project",
      reason: placeOf(run, dirname(path)),
      text,
      ...(cut && { cut }),
    });
    omitUnsupportedImports(run, file);
  }
  const description = "all project files together";
  run.useCap({ name: CAP, description, unit: "bytes", limit, used, ...(by && { by }) });
}

function sendProject(run: Run, { layers, folders, trust }: CodexConfig): void {
  const fallbacks = stringsOf(strongest(layers, ["project_doc_fallback_filenames"])?.value)
    .map((name) => name.trim())
    .filter((name) => name && !/[\\/]/.test(name));
  const names = [...new Set([...NAMES, ...fallbacks])];
  const paths = folders.flatMap((folder) => chooseIn(run, folder, names) ?? []);
  if (trust.level !== "untrusted") {
    const cap = strongest(layers, [CAP]);
    sendWithinCap(run, paths, Number(cap?.value ?? DEFAULT_CAP), cap?.place());
    return;
  }
  for (const path of paths) {
    const reason = "is dropped, since the project is marked as untrusted";
    const remedy = `Set the project's trust_level to "trusted".`;
    run.omit({ path, cause: "untrusted", reason, by: trust.by, remedy });
  }
}

export const codex: Agent = {
  ...manifest,
  older,
  logs: async () => (await import("./log.ts")).format,
  sharing,
  settings: {
    parse: (bytes, path) => (path.endsWith(".json") ? parseHooks(bytes) : parseFile(bytes)),
    unused: ({ value }) => [...unusedConfig(value), ...deadHooks(value)],
    selectors: [[["project_doc_fallback_filenames"], "plain-name"]],
  },
  start(run) {
    const config = loadCodexConfig(run);
    sendConfigured(run, config);
    if (config.home) sendGlobal(run, config.home);
    sendProject(run, config);
    if (run.wantsLists) listAll(run, config);
    return ({ path }) => {
      for (
        let folder = dirname(path);
        folder.startsWith(child(run.cwd, ""));
        folder = dirname(folder)
      ) {
        if (folder === run.cwd) break;
        for (const name of NAMES) {
          run.omitIfIn(folder, name, () => ({
            cause: "not-read",
            reason: "is below the start folder, where Codex never looks",
            remedy: `Start Codex in ${run.name(folder)}.`,
          }));
        }
      }
    };
  },
};
