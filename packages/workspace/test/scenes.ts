import { execFileSync } from "node:child_process";
import { readFileSync, utimesSync } from "node:fs";
import { join, relative } from "node:path";
import { git, type TreeSpec, tempDir, testEnv, write } from "@lorewalk-dev/testkit";
import { openWorkspace } from "../src/index.ts";

const [BEFORE, DAY, AFTER] = ["2025-01-10", "2025-01-15", "2025-01-16"];

function put(top: string, files: TreeSpec, day: string): void {
  write(top, files);
  for (const name of Object.keys(files)) utimesSync(join(top, name), new Date(day), new Date(day));
}

function commit(root: string, day: string): void {
  git(root, "add", "-A");
  const env = { ...testEnv(root), GIT_COMMITTER_DATE: `${day}T00:00:00Z` };
  const who = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  execFileSync("git", [...who, "commit", "-qm", "Test"], { cwd: root, env });
}

/** The trees of recorded scenes, committed before the day on which their logs were written. */
export function scenes(names: string[], edit = (row: string): string => row) {
  const top = tempDir();
  const [root, home] = [join(top, "repo"), join(top, "home")];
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
  const env = { LOREWALK_SYSTEM_DIR: join(top, "etc") };
  const open = (dir = root) => openWorkspace(dir, { home, env, now: () => new Date(AFTER) });
  /** With paths from the root. No answer may hold a word of the conversation. */
  const short = (result: unknown) => {
    const text = JSON.stringify(result, (_, value) =>
      typeof value === "string" && value.startsWith(top) ? relative(root, value) || "." : value,
    );
    if (text.includes("SECRET")) throw new Error(`The conversation leaks: ${text}`);
    return JSON.parse(text);
  };
  return {
    top,
    root,
    home,
    open,
    log: join(top, Object.keys(logs).find((path) => /(?<!agent-\w+)\.jsonl$/.test(path)) ?? ""),
    /** Changes files after the sessions. */
    change(files: TreeSpec, { commits = true } = {}): void {
      put(root, files, AFTER);
      if (commits) commit(root, AFTER);
    },
    sessions: async (options = {}) => short(await (await open()).sessions(options)),
    async why(asked: string | { text: string }, options = {}) {
      const [workspace, more] = [await open(), { session: "last", ...options }];
      if (typeof asked !== "string")
        return short(await workspace.whyText({ ...asked, ...more })).matches[0].verdicts[0];
      const [file = "", line] = asked.split(":");
      const { verdicts } = short(
        await workspace.why({ file, line: Number(line) || undefined, ...more }),
      );
      if (verdicts.length !== 1) throw new Error("A session has one verdict.");
      return verdicts[0];
    },
  };
}
