/* The files to split, and the reasons to leave one whole. */
import type { AgentId } from "@lorewalk/agents";
import { isFixtureFolder, readMark } from "@lorewalk/agents/internal";
import { type DecodedText, type Diagnostic, UsageError } from "@lorewalk/core";
import { groupBy, isInside } from "@lorewalk/core/internal";
import { arrivalsOf } from "@lorewalk/edits";
import { readText } from "@lorewalk/source";
import { type Outline, outlineOf } from "./outline.ts";
import type { SplitInput } from "./types.ts";

export interface SourceFile {
  /** Its real path. */
  path: string;
  /** Other files with the same text, which get the same change. */
  copies: string[];
  /** The folder that it guides. */
  folder: string;
  /** Those that get it when they start there. */
  agents: AgentId[];
  document: DecodedText;
  outline: Outline;
}

/** Far more than any agent takes. */
const MAX_CHARACTERS = 1_000_000;
const GENERATED =
  /^\W*(?:(?:this (?:file|document) (?:is|was|has been) )?(?:auto(?:matically)?[- ]?)?generated\b(?! (?:files|code))|do not (?:edit|modify)(?: this file| by hand| manually| directly|\W*$))/im;

/** Whether the top of a file says that a tool writes it. */
export const isGenerated = (text: string): boolean =>
  readMark(text) !== undefined || GENERATED.test(text.split("\n", 5).join("\n").slice(0, 1000));

/** Why no line of a text may move, to follow its name. */
export function hindranceIn({ text, doubtful }: DecodedText, outline: Outline | undefined) {
  if (doubtful) return { reason: "is not valid in its encoding" };
  if (text.length > MAX_CHARACTERS) return { reason: "has over a million characters" };
  if (!outline) return { reason: "is too tangled to be read as Markdown" };
  const open = outline.lines.find(({ fence }) => fence?.isClosed === false);
  if (open) return { reason: "has a code block that is never closed", line: open.number };
  const mark = outline.lines.find(({ text, kind }) => kind !== "code" && /^<{7} /.test(text));
  return mark && { reason: "has a merge conflict", line: mark.number };
}

/** The instruction files that some agent gets when it starts in `folder`, and that are for it. */
function sentIn({ surveyor, files, agents }: SplitInput, folder: string): Map<string, AgentId[]> {
  const own = files
    .map((path) => surveyor.file(path))
    .filter((file) => file.folder === folder)
    .filter(({ known }) => known.some((one) => one.kind === "instructions" && !one.personal))
    .map(({ path }) => surveyor.real(path));
  const sent = new Map(own.map((path): [string, AgentId[]] => [path, []]));
  for (const agent of agents) {
    const arrivals = arrivalsOf(surveyor.launch(agent, folder));
    for (const path of new Set(arrivals.map(({ realPath }) => realPath)))
      sent.get(path)?.push(agent);
  }
  return new Map([...sent].filter(([, readers]) => readers.length > 0));
}

function chosenIn(input: SplitInput, file: string, folder: string): Map<string, AgentId[]> {
  const { surveyor } = input;
  if (!surveyor.source.stat(file)) throw new UsageError(`${file} does not exist.`);
  const sent = sentIn(input, folder);
  const textAt = (path: string): string | false => {
    const read = readText(surveyor.source, path);
    return read.ok && read.text;
  };
  if (!sent.has(surveyor.real(file)))
    throw new UsageError(`${surveyor.name(file)} is no instruction file that an agent here loads.`);
  return new Map([...sent].filter(([path]) => textAt(path) === textAt(file)));
}

export function sourcesOf(input: SplitInput): { sources: SourceFile[]; diagnostics: Diagnostic[] } {
  const { surveyor, file } = input;
  const { root } = surveyor;
  const named = file && input.files.find((path) => surveyor.real(path) === surveyor.real(file));
  const folder = named ? surveyor.file(named).folder : root;
  const diagnostics: Diagnostic[] = [];
  const found = [...(file ? chosenIn(input, file, folder) : sentIn(input, root))].flatMap(
    ([path, agents]) => {
      const leave = (severity: "info" | "warning", reason: string, line?: number): [] => {
        const message = `It is left whole, because it ${reason}.`;
        diagnostics.push({ rule: "split-left-whole", severity, path, line, message });
        return [];
      };
      const document = readText(surveyor.source, path);
      if (!document.ok) return leave("warning", document.reason);
      if (isGenerated(document.text)) return leave("info", "is generated");
      if (!isInside(path, root) || isFixtureFolder(surveyor.file(path).folder, root))
        return leave("info", "is vendored, or is a template");
      const obstacle = input.obstacle(folder, path);
      if (obstacle) return leave("info", obstacle);
      const outline = document.text.length > MAX_CHARACTERS ? undefined : outlineOf(document);
      const hindrance = hindranceIn(document, outline);
      if (hindrance) return leave("warning", hindrance.reason, hindrance.line);
      return [{ path, folder, agents, document, outline: outline as Outline }];
    },
  );
  const sources = [...groupBy(found, ({ document }) => document.text).values()].map((same) => ({
    ...same[0],
    copies: same.slice(1).map(({ path }) => path),
    agents: [...new Set(same.flatMap(({ agents }) => agents))],
  }));
  return { sources: sources.sort((a, b) => b.agents.length - a.agents.length), diagnostics };
}
