/* Every name that some agent reads or runs, whether or not its loading is modelled. */
import { oncePer } from "@lorewalk/core/internal";
import { Catalog, fixedFolders } from "./catalog.ts";
import type { FileOwner, Manifest } from "./manifest.ts";
import { UNMODELLED } from "./unmodelled.ts";

/** lorewalk's own hooks and notes reach every agent that it is connected to. */
export const OWN_FILES: FileOwner = {
  id: "lorewalk",
  name: "lorewalk",
  files: [
    { name: "HOOKS.yaml", kind: "hooks" },
    { name: "HOOKS.yml", kind: "hooks" },
    { name: "/lorewalk.config.json", kind: "settings" },
    { name: "/lorewalk.baseline.json", kind: "settings" },
    { name: ".lorewalkignore", kind: "ignore" },
    { name: "/docs/lorewalk/**/*.md", kind: "note" },
    { name: "/.lorewalk/memory/**/*.md", kind: "note" },
  ],
  sensitive: [
    ["silences", "check.(overrides.)?rules..*=(off|info|warning)"],
    ["silences", "check.(overrides.paths|baseline)"],
    [
      "silences",
      "agents|walk.(exclude|excludeUnlessTracked|maxDepth|maxDirs)|limits.fileBytes",
      "limits what is checked",
    ],
    ["silences", "hooks.(exclude|maxDepth)", "limits where guards are looked for"],
    ["silences", "patterns", "is not checked"],
    ["redirects", "memory.folders..*", "holds notes that agents are given"],
    ["guards", "check.max(Total)?(Tokens|Warnings)|check.(overrides.)?rules..*=error"],
  ],
};

/** Other tools keep their files in these too. */
const SHARED_FOLDERS = [".github", ".vscode", ".zed", ".idea", ".lorewalk"];

export class AllFiles extends Catalog<FileOwner> {
  /** The folders that hold only agents' files, each with those agents. */
  readonly homes = new Map<string, string[]>();
  #plain: RegExp | undefined;

  constructor(modelled: readonly Manifest[]) {
    const others = UNMODELLED.filter(({ id }) => !modelled.some((agent) => agent.id === id));
    const whole = modelled.map((agent) => ({
      ...agent,
      files: [...agent.files, ...(agent.otherFiles ?? [])],
    }));
    super([...whole, ...others, OWN_FILES]);
    for (const { name, agents, owner } of this.files.values()) {
      const top = /^\.[^/*]+(?=\/)/.exec(name)?.[0];
      const isShared = top && SHARED_FOLDERS.includes(top);
      const home = isShared ? name.includes("*") && fixedFolders(name) : top;
      if (!home || SHARED_FOLDERS.includes(home)) continue;
      this.homes.set(home, [
        ...new Set([...(this.homes.get(home) ?? []), ...(owner ? [owner] : agents)]),
      ]);
    }
  }

  /** The names as a walk takes them. */
  get names(): string[] {
    return [...this.files.keys()].map((name) => name.replace(/^\//, ""));
  }

  /** A quick test that passes every path from the root that has a known name or a home. */
  mayHold(path: string): boolean {
    if (path.startsWith(".") || path.includes("/.")) return true;
    this.#plain ??= new RegExp(
      [...this.files.keys()]
        .filter((name) => !/^\/?\./.test(name))
        .map((name) => name.replace(/^\/|\*.*/g, "").replace(/\W/g, "\\$&"))
        .join("|"),
    );
    return this.#plain.test(path);
  }

  /** The outermost of `homes` that `path` is, or lies in, as a path from the root. */
  homeOf(path: string): { folder: string; agents: string[] } | undefined {
    if (!path.startsWith(".") && !path.includes("/.")) return undefined;
    const steps = path.split("/");
    // Where the disk folds case, an agent finds its folder in any.
    const folded = path.toLowerCase().split("/");
    for (const [i, step] of folded.entries()) {
      const length = this.homes.has(step) ? 1 : 2;
      const agents = this.homes.get(folded.slice(i, i + length).join("/"));
      if (agents) return { folder: steps.slice(0, i + length).join("/"), agents };
    }
    return undefined;
  }
}

export const allFilesOf = oncePer((catalog: Catalog) => new AllFiles(catalog.agents));
