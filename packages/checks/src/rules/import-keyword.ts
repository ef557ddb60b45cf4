import { dirname, resolve } from "node:path";
import { linesOf } from "@lorewalk/syntax/markdown";
import { builtIn, reportsOf } from "../rule.ts";

const KEYWORD =
  /^(\s*(?:[-*] )?)(@(?:import|include|file|require):? +["']?([^\s"';]+\.\w+)["']?;?|@ ([^\s"';]+\.md))\s*$/;

export const importKeyword = builtIn({
  id: "import-keyword",
  severity: "warning",
  summary: 'A line such as "@import FILE", which looks like an import and loads nothing.',
  scope: "file",
  *check(document, repository) {
    if (
      !/^\s*(?:[-*] )?@(?:import|include|file|require| )/m.test(document.text) ||
      document.path.endsWith(".mdc")
    )
      return;
    yield* reportsOf(linesOf(document), ({ text, number: line, kind }) => {
      const [, lead = "", written, named, spaced] = (kind === "prose" && KEYWORD.exec(text)) || [];
      const file = named ?? spaced;
      if (!written || !file) return undefined;
      const bases = [dirname(document.path), ...document.folders];
      if (
        !file.endsWith(".md") &&
        !bases.some((base) => repository.source.stat(resolve(base, file)))
      )
        return undefined;
      return {
        path: document.path,
        line,
        column: lead.length + 1,
        subject: written,
        message: `"${written}" is not valid import syntax, so it does not load ${file}.`,
        hint: `Write @${file}.`,
      };
    });
  },
});
