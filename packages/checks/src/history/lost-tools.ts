import { posix } from "node:path";
import { type FileKind, KINDS } from "@lorewalk/agents/internal/kinds";
import { lastSegment, stemOf } from "../file-index.ts";
import type { Answers, LossQuestion } from "./question.ts";
import type { Timeline } from "./timeline.ts";

/** The kind of an agent's file, by its path from the root. */
export type KindOf = (path: string) => FileKind | undefined;

/** What a skill, sub-agent or command is called. */
export const toolName = (path: string, kind: FileKind): string =>
  kind === "skill" ? lastSegment(posix.dirname(path)) : stemOf(lastSegment(path));

/** The skills, sub-agents and commands that were removed during each document's life. */
export function lostTools(
  timeline: Timeline,
  questions: readonly LossQuestion[],
  kindOf: KindOf,
): Answers["lost-tools"][] {
  const births = questions.map(({ file }) => timeline.lifeOf(file).at(-1)?.age ?? 0);
  const oldest = Math.max(0, ...new Set(births));
  const lost = timeline.lost().flatMap((last) => {
    const kind = last.age < oldest ? kindOf(last.path) : undefined;
    return kind && KINDS[kind].isOnDemand ? { ...last, kind } : [];
  });
  return births.map((birth) =>
    lost
      .filter(({ age }) => age < birth)
      .map(({ path, kind }) => ({ name: toolName(path, kind), kind, path })),
  );
}
