import { type Line, linesOf } from "@lorewalk/syntax/markdown";
import { builtIn } from "../rule.ts";
import { isProse, mayBeFromElsewhere, PROSE_KINDS } from "../stale/documents.ts";

/** A fence with no language that runs over a heading is most likely a stray. Gives the next opening. */
function strayIn(code: readonly Line[]): Line | undefined {
  let overHeading: Line["fence"];
  return code.find(({ fence, text }) => {
    if (!fence?.mark || fence.language) return false;
    if (/^#{2,6} /.test(text)) overHeading = fence;
    return overHeading === fence && text.startsWith(fence.mark) && /^[`~]+\w+\s*$/.test(text);
  });
}

export const unclosedFence = builtIn({
  id: "unclosed-fence",
  severity: "warning",
  summary: "A code fence that is never closed, so the text after it reads as code.",
  scope: "file",
  kinds: PROSE_KINDS,
  *check(document, repository) {
    if (!isProse(repository, document)) return;
    const code = linesOf(document).filter(({ kind, text }) => kind === "code" && text.trim());
    const stray = strayIn(code);
    const fence = (stray ?? code.find((line) => !line.fence?.isClosed))?.fence;
    if (!fence) return;
    yield {
      path: document.path,
      line: fence.line,
      // Such files hold templates, and have no imports to lose.
      ...(mayBeFromElsewhere(document) && { severity: "info" }),
      message: stray
        ? `This code block is still open where line ${stray.number} starts another, so the text between reads as code.`
        : "This code block is never closed, so the rest of the file reads as code.",
      hint: "Close it. A code block that contains other code blocks needs more backticks than they have.",
    };
  },
});
