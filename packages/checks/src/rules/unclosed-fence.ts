import { linesOf } from "../prose.ts";
import { builtIn } from "../rule.ts";
import { isProse, mayBeFromElsewhere, PROSE_KINDS } from "../stale/documents.ts";

export const unclosedFence = builtIn({
  id: "unclosed-fence",
  severity: "warning",
  summary: "A code fence that is never closed, so the text after it reads as code.",
  scope: "file",
  kinds: PROSE_KINDS,
  *check(document, repository) {
    if (!isProse(repository, document)) return;
    const code = linesOf(document).filter(({ text, fence }) => fence && text.trim());
    // One with no language, which runs over a heading into the next fence, is most likely a stray.
    const stray = code.find(
      ({ fence, text, number }) =>
        !fence?.language && number < (fence?.swallows ?? 0) && /^#{2,6} /.test(text),
    )?.fence;
    const fence = stray ?? code.find((line) => !line.fence?.isClosed)?.fence;
    if (!fence) return;
    yield {
      path: document.path,
      line: fence.line,
      // Such files hold templates, and have no imports to lose.
      ...(mayBeFromElsewhere(document) && { severity: "info" }),
      message: stray
        ? `This code block is still open where line ${stray.swallows} starts another, so the text between reads as code.`
        : "This code block is never closed, so the rest of the file reads as code.",
      hint: "Close it. A code block that contains other code blocks needs more backticks than they have.",
    };
  },
});
