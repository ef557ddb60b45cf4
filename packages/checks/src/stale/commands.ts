import { posix } from "node:path";
import { oncePer } from "@lorewalk/core/internal";
import { codeSpansIn, type Line, linesOf, type Span } from "@lorewalk/syntax/markdown";
import { commandsIn, scriptOf, unwrapped, type Word } from "@lorewalk/syntax/shell";
import { hasPathShape, type Mention } from "./mention.ts";
import { moduleIn } from "./modules.ts";

/** A command in a document. A word's column is `column` plus its offset. */
export interface WrittenCommand {
  /** Without wrappers such as `sudo`. */
  words: readonly Word[];
  line: number;
  column: number;
  /** Where earlier commands have led by `cd`, or nothing if that can't be told. */
  folder: string | undefined;
  /** The files that its redirections write. */
  outputs: string[];
}

const SHELL = /^(?:|(?:ba|z|fi)?sh|shell(?:script|-session)?|console|terminal|powershell|pwsh)$/;

function shellTexts({ text, kind, fence }: Line): Span[] {
  if (kind === "code" && SHELL.test(fence?.language ?? "")) {
    const [prompt = ""] = /^[\s>]*(?:\$ )?/.exec(text) ?? [];
    return [{ text: text.slice(prompt.length), column: prompt.length + 1 }];
  }
  return kind === "prose" ? codeSpansIn(text).filter((code) => code.text.includes(" ")) : [];
}

/** The shell would take `<name>` for two redirections. */
const withoutPlaceholders = (text: string): string =>
  text.replace(/(?<!<)<([^\s<>(][^<>]*)>/g, "%$1%");

function entered(folder: string | undefined, target = "~"): string | undefined {
  return folder !== undefined && hasPathShape(target) ? posix.join(folder, target) : undefined;
}

/** The commands in shell fences and in code spans. A `cd` holds until its fence or span ends. */
export const commandsOf = oncePer((document: { text: string }): WrittenCommand[] => {
  const found: WrittenCommand[] = [];
  let folder: string | undefined;
  let fence: Line["fence"];
  let heredoc: string | undefined;
  for (const line of linesOf(document)) {
    for (const { text, column } of shellTexts(line)) {
      if (!line.fence || line.fence !== fence) [folder, heredoc] = ["", undefined];
      fence = line.fence;
      if (heredoc) {
        if (text.trim() === heredoc) heredoc = undefined;
        continue;
      }
      for (const command of commandsIn(withoutPlaceholders(text))) {
        heredoc ??= command.redirections.find(({ operator }) => /^<<-?$/.test(operator))?.target;
        if (command.isSubstituted) continue;
        const words = unwrapped(command.words);
        const outputs = command.redirections.flatMap(({ operator, target }) =>
          operator.endsWith(">") ? target : [],
        );
        found.push({ words, line: line.number, column, folder, outputs });
        const [program, target] = words;
        if (program?.text === "cd" || program?.text === "pushd")
          folder = entered(folder, target?.text);
      }
    }
  }
  return found;
});

/** Their arguments are what they make, remove or print, or lie in another repository. */
const NAMES_NO_INPUT =
  /^(?:mkdir|touch|rm|rmdir|tee|echo|printf|ln|curl|wget|test|\[\[?|gh|docker|kubectl|ssh|scp)$/;
const OUTPUT_FLAG = /^(?:-o|--out[\w-]*)$/;

/** The paths that a document's commands need to be there. */
export function commandMentions(document: { text: string }): Mention[] {
  const made = new Set<string>();
  return commandsOf(document).flatMap((command) => {
    const { words, line, column, folder, outputs } = command;
    for (const path of outputs) made.add(posix.normalize(path));
    const program = words[0]?.text ?? "";
    const script = scriptOf(words);
    return words.flatMap(({ text, offset }, i): Mention | [] => {
      const module = moduleIn(words, i);
      if (module) return { path: module, line, column: column + offset, form: "module" };
      const path = text.replace(/(?:::|:\d).*$/, "");
      const isMade =
        (i > 0 && NAMES_NO_INPUT.test(program)) ||
        OUTPUT_FLAG.test(words[i - 1]?.text ?? "") ||
        (/^(?:cp|mv)$/.test(program) && i === words.length - 1);
      // The arguments of these are branches.
      if (
        program === "git" &&
        /^(?:merge|rebase|push|pull|fetch|switch|branch)$/.test(words[1]?.text ?? "")
      )
        return [];
      if (isMade) made.add(posix.normalize(path));
      // A line that only shows a path looks like a command that runs it.
      const isScript = script?.offset === offset && (!script.direct || /^\.\/|\.sh$/.test(path));
      const isRun = isScript || (program === "cd" && i === 1);
      if (folder === undefined || made.has(posix.normalize(path)) || path.startsWith("@"))
        return [];
      if (!(isRun || path.includes("/")) || !hasPathShape(path)) return [];
      const form = isRun ? "script" : "argument";
      return { path, line, column: column + offset, form, ...(folder && { under: folder }) };
    });
  });
}
