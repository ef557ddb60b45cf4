import { platform } from "node:os";
import { join } from "node:path";
import { isRecord } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import { type ConfigFile, configBytes, parseJsonConfig, strongest } from "../engine/config-file.ts";
import { child, foldersDown } from "../engine/folders.ts";
import { locate } from "../engine/mentions.ts";
import type { Run } from "../engine/run.ts";
import { textOf, withoutBom } from "../engine/text.ts";
import { foldersIn } from "../listing/find.ts";
import type { ListFolder } from "../listing/list.ts";
import type { Omission } from "../types.ts";

export type Off = Omit<Omission, "path">;

/** The switches that are off until someone sets them. All others are on. */
export const LINKED = "chat.includeReferencedInstructions";
export const NESTED = "chat.useNestedAgentsMdFiles";
export const PARENTS = "chat.useCustomizationsInParentRepositories";

const parse = oncePerFile((bytes) =>
  parseJsonConfig(withoutBom(textOf(bytes)), { comments: true, trailingCommas: true }),
);

/** The folder of the default profile. */
function profileFolder(run: Run): string | undefined {
  const base =
    platform() === "darwin"
      ? run.home && join(run.home, "Library/Application Support")
      : platform() === "win32"
        ? run.userFolder("APPDATA", "AppData/Roaming")
        : run.userFolder("XDG_CONFIG_HOME", ".config");
  return base && join(base, "Code/User");
}

/** The user's settings, and then those of the opened folder. */
export class Settings {
  readonly profile: string | undefined;
  /** Where it looks for files: the opened folder, then those above if a setting says so. */
  readonly roots: readonly string[];
  readonly #run: Run;
  readonly #layers: ConfigFile[] = [];

  constructor(run: Run) {
    this.#run = run;
    this.profile = profileFolder(run);
    if (this.profile) this.#load(child(this.profile, "settings.json"));
    if (!run.lacks(run.cwd, ".vscode")) this.#load(child(run.cwd, ".vscode/settings.json"));
    const top = this.off(PARENTS) ? run.cwd : (run.gitRoot ?? run.cwd);
    this.roots = foldersDown(top, run.cwd).reverse();
  }

  #load(path: string): void {
    const run = this.#run;
    const bytes = configBytes(run, path);
    if (!bytes) return;
    run.settingsFiles.push(path);
    const parsed = parse(bytes);
    if (parsed.ok) this.#layers.push({ ...parsed, path, bytes });
    else if (textOf(bytes).trim())
      run.assumptions.push(
        `${run.at({ path, line: parsed.line })} is not valid JSON, so none of its settings is counted. VS Code may still take some.`,
      );
  }

  /** Why the switch `key` is off, if it is. */
  off(key: string): Off | undefined {
    const setting = strongest(this.#layers, [key]);
    if (setting ? setting.value : ![LINKED, NESTED, PARENTS].includes(key)) return undefined;
    const by = setting?.place();
    return {
      cause: by ? "switched-off" : "not-read",
      reason: by
        ? `is switched off by ${key} (${this.#run.at(by)})`
        : `needs ${key}, which is off by default`,
      ...(by && { by }),
      remedy: `Set ${key} to true in .vscode/settings.json.`,
    };
  }

  /** The folders of one kind of file. The setting `key` adds to `defaults`, and switches them off. */
  folders(key: string, defaults: readonly string[]): (ListFolder & { off?: Off })[] {
    const run = this.#run;
    const named = new Map<string, Off | undefined>(defaults.map((name) => [name, undefined]));
    for (const { path, value, lineOf } of this.#layers) {
      const places = value[key];
      for (const [name, isOn] of Object.entries(isRecord(places) ? places : {})) {
        const by = { path, line: lineOf([key, name]) };
        const reason = `is in a folder that ${key} switches off (${run.at(by)})`;
        const off: Off = { cause: "switched-off", reason, by, remedy: "Set that to true." };
        // A pattern stands for the folder in which it starts.
        const folder = name.trim().replace(/^\.\/|\/?(?:\*.*)?$/g, "");
        if (folder) named.set(folder, String(isOn) === "true" ? undefined : off);
        else run.assumptions.push(`The pattern "${name}" (${run.at(by)}) is not searched.`);
      }
    }
    return [...named].flatMap(([name, off]) => {
      const isUsers = name.startsWith("~/");
      const bases = isUsers ? [run.cwd] : this.roots;
      const paths = new Set(bases.map((base) => locate(run, base, name)));
      return foldersIn(run, [...paths], [""], isUsers ? "user" : "project").map((from) => ({
        ...from,
        off,
      }));
    });
  }
}
