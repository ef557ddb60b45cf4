import { createRequire } from "node:module";
import type * as Diff from "diff";
import type { Content } from "./edit.ts";
import { exactText } from "./text.ts";

const require = createRequire(import.meta.url);

const modeOf = (content: Content): number => ("link" in content ? 120000 : 100644);

const textOf = (content: Content | undefined): string =>
  (content && ("link" in content ? content.link : exactText(content)?.text)) ?? "";

function hunks(before: string, after: string): string {
  if (before && after) {
    const { createPatch }: typeof Diff = require("diff");
    const patch = createPatch("", before, after, undefined, undefined, { context: 3 });
    return patch.slice(patch.indexOf("\n@@") + 1);
  }
  if (!before && !after) return "";
  // Thousands of links may be added, and none needs the library.
  const lines = (before || after).split(/(?<=\n)/);
  const body = lines.map((line) => (after ? "+" : "-") + line).join("");
  const range = after ? `-0,0 +1,${lines.length}` : `-1,${lines.length} +0,0`;
  return `@@ ${range} @@\n${body}${body.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"}`;
}

/** Git reads a quoted name as C would. */
function quoted(name: string): string {
  const octal = (char: string): string => `\\${char.charCodeAt(0).toString(8).padStart(3, "0")}`;
  const escaped = name.replace(/["\\]|[^ -~\u0080-\uffff]/g, octal);
  return escaped === name && !name.includes(" ") ? name : `"${escaped}"`;
}

/** A patch for `git apply`. That of a UTF-16 file is only for reading. */
export function diffOf(name: string, before?: Content, after?: Content): string {
  if (before && after && modeOf(before) !== modeOf(after))
    return diffOf(name, before, undefined) + diffOf(name, undefined, after);
  const [a, b] = [quoted(`a/${name}`), quoted(`b/${name}`)];
  const header = [
    `diff --git ${a} ${b}`,
    ...(after && !before ? [`new file mode ${modeOf(after)}`] : []),
    ...(before && !after ? [`deleted file mode ${modeOf(before)}`] : []),
    `--- ${before ? a : "/dev/null"}`,
    `+++ ${after ? b : "/dev/null"}`,
  ];
  return `${header.join("\n")}\n${hunks(textOf(before), textOf(after))}`;
}
