import { clip } from "@lorewalk/core/internal";
import { builtIn } from "../rule.ts";

const HINT = "Save it as UTF-8.";

/** Every agent reads UTF-8, whatever the file is in. */
export const encoding = builtIn({
  id: "encoding",
  severity: "error",
  summary: "A file that is not UTF-8.",
  scope: "file",
  *check({ path, text, encoding: saved, binary, doubtful }, repository) {
    const name = repository.name(path);
    if (binary)
      yield {
        path,
        line: 1,
        message: `${name} holds NUL bytes, as binary data and UTF-16 do, so it is not text that an agent can use.`,
        hint: HINT,
      };
    else if (saved.startsWith("utf-16")) {
      yield {
        path,
        line: 1,
        message: `${name} is saved as UTF-16, so agents get it garbled and follow none of its imports.`,
        hint: HINT,
      };
    } else if (doubtful) {
      const offset = text.indexOf("\ufffd");
      const word = /^\S*/.exec(text.slice(text.slice(0, offset).search(/\S{0,40}$/)))?.[0] ?? "";
      const line = text.slice(0, offset).split("\n").length;
      const message = `${name} is not UTF-8, so agents get "�" for each accent, as in "${clip(word)}".`;
      yield { path, line, severity: "warning", message, hint: HINT };
    }
  },
});
