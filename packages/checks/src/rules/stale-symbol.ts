import { linesOf } from "@lorewalk/syntax/markdown";
import { lastSegment, stemOf } from "../file-index.ts";
import { isDisowned, isExample } from "../prose.ts";
import { builtIn, reportsOf } from "../rule.ts";
import { guidedFolder, isProse, PROSE_KINDS, writtenLine } from "../stale/documents.ts";

/** A code span that is one name, perhaps called or reached through others. */
const NAME = /`((?:\w+(?:\.|::))*)([A-Za-z_]\w{4,})(?:\([^`()]*\)|!)?`/g;
/** A single word is too likely to be used for something else. */
const COMPOUND = /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z]/;

export const staleSymbol = builtIn({
  id: "stale-symbol",
  severity: "info",
  summary: "A name in backticks that has since been removed from the source code.",
  scope: "file",
  kinds: PROSE_KINDS,
  *check(document, repository) {
    if (!isProse(repository, document)) return;
    const uses = linesOf(document).flatMap(({ text, number: line, kind }) =>
      [...(kind === "prose" ? text.matchAll(NAME) : [])].flatMap(
        ({ 1: owner = "", 2: name = "", index }) =>
          COMPOUND.test(name) ? { name, line, column: index + owner.length + 2 } : [],
      ),
    );
    if (uses.length === 0) return;
    const files = document.text.match(/(?<![\w-])[\w-]+\.[a-z]{1,6}\b/g) ?? [];
    const stems = new Set(files.map((file) => stemOf(lastSegment(file)).toLowerCase()));
    const within = guidedFolder(repository, document);
    yield* reportsOf(uses, ({ name, line, column }) => {
      return {
        path: document.path,
        line,
        column,
        subject: name,
        message: `"${name}" is no longer in any source file.`,
        needsProof: true,
        isExcused: () => isExample(document, line, column) || isDisowned(document, line, column),
        question: { kind: "name", ...writtenLine(repository, document, line), name, within, stems },
      };
    });
  },
});
