import { execFileSync } from "node:child_process";
import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { git, testEnv } from "./git.ts";
import { tempDir, write } from "./tree.ts";

const [BEFORE, DAY, AFTER] = ["2025-01-10", "2025-01-15", "2025-01-16"];

function put(top: string, files: Record<string, string>, day: string): void {
  write(top, files);
  for (const name of Object.keys(files)) utimesSync(join(top, name), new Date(day), new Date(day));
}

function commit(root: string, day: string): void {
  git(root, "add", "-A");
  const env = { ...testEnv(root), GIT_COMMITTER_DATE: `${day}T00:00:00Z` };
  const who = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  execFileSync("git", [...who, "commit", "-qm", "Test"], { cwd: root, env });
}

/**
 * A repository and a home with the logs of recorded scenes, dated 15 January 2025. All that anyone
 * says in them holds the word SECRET. `edit` may change each row.
 */
export function logged(names: readonly string[], edit = (row: string): string => row) {
  const top = tempDir();
  const root = join(top, "repo");
  const fill = (text: string): string =>
    text
      .replaceAll("{{root}}", top)
      .replace(/\{\{slug:([^}]*)\}\}/g, (_, dir) => join(top, dir).replace(/[^A-Za-z0-9]/g, "-"))
      .replace(/"\d{4}-\d\d-\d\dT/g, `"${DAY}T`);
  const logs: Record<string, string> = {};
  for (const name of names) {
    const scene = JSON.parse(
      readFileSync(new URL(`../logs/${name}.json`, import.meta.url), "utf8"),
    );
    put(top, scene.files, BEFORE);
    for (const [path, rows] of Object.entries<string[]>(scene.logs))
      logs[fill(path)] = fill(`${rows.map(edit).join("\n")}\n`);
  }
  put(top, logs, AFTER);
  git(root, "init", "-q");
  commit(root, BEFORE);
  return {
    top,
    root,
    home: join(top, "home"),
    now: (): Date => new Date(AFTER),
    /** The first scene's main log. */
    log: join(top, Object.keys(logs).find((path) => /(?<!agent-\w+)\.jsonl$/.test(path)) ?? ""),
    /** Changes files after the sessions. */
    change(files: Record<string, string>, { commits = true } = {}): void {
      put(root, files, AFTER);
      if (commits) commit(root, AFTER);
    },
  };
}
