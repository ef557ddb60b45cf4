/* How to write a rule for an agent. */
import type { Agent } from "./engine/agent.ts";

/** Where an agent's own rules are in a folder, and how their names end. */
export function rulesFolderOf({ files }: Agent): { folder: string; ending: string } | undefined {
  const own = files.find(({ kind, borrowed }) => kind === "rule" && !borrowed);
  const [, folder, ending] = /^([^*]+)\/(?:\*\*\/)?\*([^*/]+)$/.exec(own?.name ?? "") ?? [];
  return folder && ending ? { folder, ending } : undefined;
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
