import { sectionsOf } from "@lorewalk/syntax/markdown";
import type { Repository } from "./repository.ts";

/** Adds `split` to a hint, for an instruction file that has sections which it could move. */
export function withSplitHint(hint: string, repository: Repository, path: string): string {
  const { known, name } = repository.surveyor.file(path);
  const text = known[0]?.kind === "instructions" ? repository.read(path) : undefined;
  return text && sectionsOf(text).length > 3
    ? `${hint} "lorewalk split ${name}" proposes what to move where.`
    : hint;
}
