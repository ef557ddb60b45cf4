import type { AgentId } from "@lorewalk/agents";
import { estimateTokens, splitFrontMatter } from "@lorewalk/core";
import { formatCount } from "@lorewalk/core/internal";
import { builtIn } from "../rule.ts";
import { withSplitHint } from "../split-hint.ts";

/** Where Claude Code itself starts to warn. */
export const MAX_FILE_CHARACTERS = 40_000;

export const fileTooLarge = builtIn({
  id: "file-too-large",
  severity: "warning",
  summary: "A file of over 40,000 characters.",
  scope: "file",
  *check({ path, text }, repository) {
    if (text.length <= MAX_FILE_CHARACTERS) return;
    const owners = repository.ruleOwners(repository.surveyor.file(path));
    // A rule that is sent only when someone asks for it is a reference, and costs nothing until then.
    const isManual = (agent: AgentId): boolean =>
      repository.readRule(agent, path)?.applies === "on-request" &&
      !/^description: *\S/m.test(splitFrontMatter(text).yaml ?? "");
    if (owners.length > 0 && owners.every(isManual)) return;
    yield {
      path,
      line: 1,
      size: { amount: text.length, unit: "characters" },
      message: `${repository.name(path)} has ${formatCount(text.length)} characters, over ${formatCount(MAX_FILE_CHARACTERS)}. It costs about ${formatCount(estimateTokens(text))} tokens each time it is loaded.`,
      hint: withSplitHint(
        "Move rarely needed text into rule files with globs, or into the packages that it is about.",
        repository,
        path,
      ),
    };
  },
});
