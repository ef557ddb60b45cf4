import { estimateTokens } from "@lorewalk/core";
import type { Project } from "../project.ts";
import { type Report, withCommas } from "../rule.ts";

/** Where Claude Code itself starts to warn. */
const MAX_CHARACTERS = 40_000;

export function* fileTooLarge(project: Project): Iterable<Report> {
  for (const { path, text } of project.documents) {
    if (text.length <= MAX_CHARACTERS) continue;
    yield {
      path,
      line: 1,
      message: `${project.name(path)} has ${withCommas(text.length)} characters, over ${withCommas(MAX_CHARACTERS)}. It costs about ${withCommas(estimateTokens(text))} tokens each time it is loaded.`,
      hint: "Move what few tasks need into scoped rules, or into the packages that it is about.",
    };
  }
}
