import { LIMITS } from "@lorewalk/core";
import type { InlinedImport } from "../types.ts";
import type { Reference } from "./mentions.ts";
import type { Draft, Run, TextFile } from "./run.ts";

/** A reference, with where its token starts and ends in the text. */
export interface Token extends Reference {
  start: number;
  end: number;
}

/** Gemini CLI pastes a file in wherever it is named, so 40 files can make 100 million copies. */
const MAX_PASTES = 1000;

/** Counts the files pasted into one top-level file, and bounds them. */
export class Pastes {
  readonly #run: Run;
  readonly #top: string;
  readonly #files: InlinedImport[] = [];
  #bytes = 0;
  #stopped = false;

  constructor(run: Run, top: string) {
    this.#run = run;
    this.#top = top;
  }

  /** Notes that `file` is pasted in, unless lorewalk's limit is reached. */
  add(file: TextFile, importedBy: string, line: number): boolean {
    const bytes = file.bytes.length;
    if (this.#files.length < MAX_PASTES && this.#bytes + bytes <= LIMITS.fileBytes) {
      this.#files.push({ path: file.path, realPath: file.realPath, importedBy, line, bytes });
      this.#bytes += bytes;
      return true;
    }
    if (!this.#stopped) {
      this.#run.diagnostics.push({
        rule: "import-limit",
        severity: "warning",
        path: this.#top,
        message: `Its imports paste in over ${MAX_PASTES} files or ${LIMITS.fileBytes} bytes. lorewalk stops there; ${this.#run.agent.name} would go on.`,
        hint: "Import each file from one place.",
      });
    }
    this.#stopped = true;
    return false;
  }

  fields(): Pick<Draft, "imports" | "inlined"> {
    return { imports: this.#files.map(({ path }) => path), inlined: this.#files };
  }
}

/** Puts what `replace` gives in place of each token. */
export function replaceTokens(
  text: string,
  tokens: readonly Token[],
  replace: (token: Token) => string,
): string {
  let result = "";
  let from = 0;
  for (const token of tokens) {
    if (token.start < from) continue;
    const replacement = replace(token);
    if (replacement === text.slice(token.start, token.end)) continue;
    result += text.slice(from, token.start) + replacement;
    from = token.end;
  }
  return from === 0 ? text : result + text.slice(from);
}
