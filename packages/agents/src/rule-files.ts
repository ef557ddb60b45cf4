/* Where and how a rule is written for an agent. */
import type { Agent } from "./engine/agent.ts";
import type { Rule } from "./types.ts";

/** Where an agent's own rules are in a folder, and how their names end. */
export function rulesFolderOf({ files }: Agent): { folder: string; ending: string } | undefined {
  const own = files.find(({ kind, borrowed }) => kind === "rule" && !borrowed);
  const [, folder, ending] = /^([^*]+)\/(?:\*\*\/)?\*([^*/]+)$/.exec(own?.name ?? "") ?? [];
  return folder && ending ? { folder, ending } : undefined;
}

const SCOPING_KEY = /^(?:paths?|globs?|apply[-_]?to)$/i;
const EVERY_FILE = /:\s*\[?["']?(?:\*\*(?:\/\*)?)?["']?\]?$/;

/** The key by which an author meant to scope a rule of these `lines`, and which its agent ignores. */
export function ignoredScope(
  { scoping }: Agent,
  { keys, globs }: Rule,
  lines: readonly string[],
): [key: string, line: number] | undefined {
  if (globs || /true/.test(lines[(keys.alwaysApply ?? 0) - 1] ?? "")) return undefined;
  const isSet = (line: number): boolean =>
    !EVERY_FILE.test(lines[line - 1]?.trimEnd() ?? "") ||
    /^\s*(?:-(?!--)|\[)/.test(lines[line] ?? "");
  return Object.entries(keys).find(
    ([key, line]) => !scoping?.keys.includes(key) && SCOPING_KEY.test(key) && isSet(line),
  );
}

/** For a rule with these globs, or for all files. `more` has further lines. */
export function ruleFrontMatter(
  { scoping, quirks }: Agent,
  given: readonly string[] | undefined,
  more: readonly string[] = [],
): string {
  const { keys: [key] = [], writes = {} } = scoping ?? {};
  const globs = given?.map((glob) =>
    quirks?.unsureOfDepth && !glob.includes("/") && glob !== "**" ? `**/${glob}` : glob,
  );
  const joined = writes.bare ? globs?.join(",") : JSON.stringify(globs?.join(","));
  const listed = writes.list
    ? [`${key}:`, ...(globs ?? []).map((glob) => `  - ${JSON.stringify(glob)}`)]
    : [`${key}: ${joined}`];
  const lines = [
    ...(globs ? [...listed, ...(writes.scoped ?? [])] : (writes.always ?? [])),
    ...more,
  ];
  return lines.length > 0 ? `---\n${lines.join("\n")}\n---\n` : "";
}
