import { dirname } from "node:path";
import { oncePerFile } from "@lorewalk/source/internal";
import { linesOf, linksIn } from "@lorewalk/syntax/markdown";
import { within } from "../engine/folders.ts";
import { locate } from "../engine/mentions.ts";
import type { Run, TextFile } from "../engine/run.ts";
import { textOf, withoutBom } from "../engine/text.ts";
import type { Scope } from "../types.ts";

const PROMPT_FILE = /(?:\.(?:instructions|prompt|agent|chatmode)|copilot-instructions)\.md$/;

/** Markdown links and `#file:` references, outside code. */
const referencesIn = oncePerFile((bytes) =>
  linesOf({ text: withoutBom(textOf(bytes)) }).flatMap(({ text, kind, number: line }) => {
    if (kind === "code") return [];
    const named = [...text.matchAll(/(?<!`)#file:([^\s`]+)/g)].map(([, target = ""]) => target);
    return [...linksIn(text).map((link) => link.text), ...named].map((target) => ({
      target,
      line,
    }));
  }),
);

/** Sends the files that `first` links to, and goes on through those that are prompt files. */
export function sendLinked(
  run: Run,
  first: TextFile,
  scope: Scope,
  sent: Map<string, string>,
): void {
  const queue = [first];
  for (const from of queue) {
    for (const { target, line } of run.allow(from.path, referencesIn(from.bytes))) {
      const path = locate(run, dirname(from.path), target);
      if (!path || !(PROMPT_FILE.test(path) || within(path, run.cwd)) || !run.isFile(path))
        continue;
      const file = run.open(path);
      if (!file || sent.has(file.realPath)) continue;
      sent.set(file.realPath, path);
      run.send(file, {
        scope,
        reason: `linked from ${run.name(from.path)}`,
        importedBy: from.path,
        by: { path: from.path, line },
        text: withoutBom(file.text),
      });
      if (PROMPT_FILE.test(path)) queue.push(file);
    }
  }
}
