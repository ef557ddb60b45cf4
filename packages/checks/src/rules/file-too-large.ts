import { estimateTokens, formatCount } from "@lorewalk/core";
import type { Project } from "../project.ts";
import type { Report } from "../rule.ts";

/** Where Claude Code itself starts to warn. */
const MAX_CHARACTERS = 40_000;

export function* fileTooLarge(project: Project): Iterable<Report> {
  for (const { path, text } of project.documents) {
    if (text.length <= MAX_CHARACTERS) continue;
    yield {
      path,
      line: 1,
      message: `${project.name(path)} has ${formatCount(text.length)} characters, over ${formatCount(MAX_CHARACTERS)}. It costs about ${formatCount(estimateTokens(text))} tokens each time it is loaded.`,
      hint: "Move what few tasks need into scoped rules, or into the packages that it is about.",
    };
  }
}
