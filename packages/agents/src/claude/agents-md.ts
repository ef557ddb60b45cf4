import { child } from "../engine/folders.ts";
import { placeOf } from "../engine/names.ts";
import type { Run } from "../engine/run.ts";
import { type Loaded, load, type Round } from "./loader.ts";
import type { Off, Session } from "./session.ts";

const NAMES = ["AGENTS.md", ".claude/AGENTS.md"];

/** By default AGENTS.md is a fallback, which the CLAUDE.md at `path` makes needless. */
export function hiddenBy(run: Run, path: string): Off {
  return {
    cause: "hidden",
    reason: `is hidden by ${run.name(path)}, since Claude Code reads AGENTS.md only when it has no CLAUDE.md`,
    by: { path },
    remedy: "Put a CLAUDE.md beside it that links to it, or holds @AGENTS.md.",
  };
}

export function omitAgentsFiles(run: Run, folder: string, off: Off): void {
  for (const name of NAMES) run.omitIfPresent(child(folder, name), () => off);
}

/** Notes the project's texts, which no AGENTS.md may repeat. */
export function noteTexts({ texts }: Session, files: readonly Loaded[]): void {
  for (const { file, document, why } of files) {
    const text = document.text.trim();
    if ((why.scope === "project" || why.scope === "local") && !texts.has(text))
      texts.set(text, file.path);
  }
}

/** The AGENTS.md files of `folder` and their imports, without those that repeat a text. */
export function agentsFiles(session: Session, round: Round, folder: string): Loaded[] {
  const { run, texts, known } = session;
  const why = { scope: "project", reason: placeOf(run, folder) } as const;
  return NAMES.flatMap((name) => load(round, child(folder, name), why)).filter((loaded) => {
    const { file, document } = loaded;
    if (known.has(file.path)) return false;
    const first = texts.get(document.text.trim());
    if (first) run.omitDuplicate(file.path, first, "has the same text as");
    if (run.trigger) noteTexts(session, [loaded]);
    return !first;
  });
}
