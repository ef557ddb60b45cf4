import { dirname, isAbsolute, parse, resolve } from "node:path";
import type { Agent } from "../engine/agent.ts";
import { child, foldersDown, within } from "../engine/folders.ts";
import { omitUnsupportedImports } from "../engine/mentions.ts";
import { omitForeign, placeOf } from "../engine/names.ts";
import type { Draft, Run, TextFile } from "../engine/run.ts";
import { listAll } from "./listing.ts";
import { manifest } from "./manifest.ts";
import { sharing } from "./sharing.ts";

/** In order of preference. */
const NAMES = manifest.files.map(({ name }) => name).filter((name) => !name.includes("/"));

const SYSTEM_FILES = {
  "SYSTEM.md": "replaces pi's own system prompt",
  "APPEND_SYSTEM.md": "is added to the system prompt",
};

/** The user's folder as pi spells it, which may be relative to the start folder. */
function userFolderOf({ env, home }: Run): string | undefined {
  const named = env.PI_CODING_AGENT_DIR || "~/.pi/agent";
  return /^~(?:\/|$)/.test(named) ? home && home + named.slice(1) : named;
}

/** The text goes as it is: nothing is trimmed, and no import is followed. */
function send(run: Run, file: TextFile, draft: Omit<Draft, "text">): void {
  if (file.text) run.sendText(file, draft, file.text);
  else run.omitEmpty(file.path);
  omitUnsupportedImports(run, file);
}

function omitHidden(run: Run, path: string, winner: string, rule: string): void {
  // A link to the winner loses nothing, nor does its other spelling on a disk that folds case.
  if (run.source.stat(path)?.id === run.source.stat(winner)?.id) return;
  run.omitIfPresent(path, () => ({
    cause: "hidden",
    reason: `is hidden by ${run.name(winner)}, since pi ${rule}`,
    by: { path: winner },
    remedy: `Remove ${run.name(winner)}, or move this text into it.`,
  }));
}

/** The choice is made before reading, so an empty file or a folder hides the user's file too. */
function sendSystemFiles(run: Run, user: string | undefined): void {
  for (const [name, reason] of Object.entries(SYSTEM_FILES)) {
    const own = child(run.cwd, `.pi/${name}`);
    const fallback = user && child(user, name);
    const file = !run.lacks(run.cwd, ".pi") && run.open(own);
    if (file) send(run, file, { scope: "project", reason });
    if (fallback && run.source.stat(own)) omitHidden(run, fallback, own, `takes one ${name}`);
    else {
      const users = fallback && run.open(fallback);
      if (users) send(run, users, { scope: "user", reason });
    }
  }
}

/** On a disk that folds case, `CLAUDE.md` and `CLAUDE.MD` are one file, which counts once. */
function spellingsIn(run: Run, folder: string, names: readonly string[]): string[] {
  const present = run.present(folder, names);
  const idOf = (path: string) => run.source.lstat(path)?.id;
  return present.filter((path, i) =>
    present
      .slice(0, i)
      .every((one) => one.toLowerCase() !== path.toLowerCase() || idOf(one) !== idOf(path)),
  );
}

/** The first name that can be read wins, even if the file is empty. */
function sendFirstIn(run: Run, folder: string, draft: Omit<Draft, "text">): boolean {
  let winner: string | undefined;
  for (const path of spellingsIn(run, folder, NAMES)) {
    if (winner) omitHidden(run, path, winner, "takes one file from each folder");
    else {
      const file = run.open(path);
      if (file) send(run, file, draft);
      // pi has no size limit, so a file that is over lorewalk's still wins.
      if (run.isFile(path)) winner = path;
    }
  }
  return winner !== undefined;
}

function omitUnread(run: Run, folder: string, names: readonly string[], where: string): void {
  for (const path of spellingsIn(run, folder, names)) {
    run.omitIfPresent(path, () => ({
      cause: "not-read",
      reason: where,
      remedy: `Start pi in ${run.name(folder)}.`,
    }));
  }
}

export const pi: Agent = {
  ...manifest,
  sharing,
  start(run) {
    const { cwd, gitRoot } = run;
    const written = userFolderOf(run);
    const user = written && resolve(cwd, written);
    sendSystemFiles(run, user);
    if (user) sendFirstIn(run, user, { scope: "user", reason: "the user's own file" });
    const systemFiles = Object.keys(SYSTEM_FILES).map((name) => `.pi/${name}`);
    for (const folder of foldersDown(parse(cwd).root, cwd)) {
      // pi compares paths as they are written, so a relative one is sent twice.
      if (folder === user && isAbsolute(written as string)) continue;
      if (!sendFirstIn(run, folder, { scope: "project", reason: placeOf(run, folder) }))
        omitForeign(run, folder, NAMES, () => "Put a link to it named AGENTS.md beside it.");
      if (folder !== cwd && within(folder, gitRoot ?? cwd))
        omitUnread(
          run,
          folder,
          systemFiles,
          "is above the start folder, the only one whose .pi is read",
        );
    }
    if (run.wantsLists) listAll(run, user);
    return ({ path }) => {
      for (let at = dirname(path); at !== cwd && within(at, cwd); at = dirname(at))
        omitUnread(
          run,
          at,
          [...NAMES, ...systemFiles],
          "is below the start folder, where pi never looks",
        );
    };
  },
};
