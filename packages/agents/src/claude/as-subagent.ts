/* What a sub-agent gets: the main conversation's launch, less some parts, and its own prompt. */
import { UsageError } from "@lorewalk/core";
import { nearest } from "@lorewalk/core/internal";
import type { Keys } from "../engine/rule.ts";
import type { Run } from "../engine/run.ts";
import type { Listed, ListedKind, Place } from "../types.ts";
import { headFor } from "./skills.ts";
import { toolsIn } from "./subagents.ts";

const namesIn = (value: unknown): string[] => toolsIn(value).split(", ").filter(Boolean);

function hasTool({ tools, disallowedTools }: Keys, tool: string): boolean {
  const allowed = namesIn(tools);
  const isAllowed = allowed.length === 0 || allowed.includes("*") || allowed.includes(tool);
  return isAllowed && !namesIn(disallowedTools).includes(tool);
}

/** Sends the body of a listed file, and gives its front matter. */
function sendBody(run: Run, { path, scope }: Listed, reason: string): Keys {
  const file = run.open(path);
  const head = file && headFor(file.bytes);
  if (file && head?.body.trim()) run.send(file, { scope, reason, text: head.body.trim() });
  return head && "keys" in head ? head.keys : {};
}

function dropFiles(run: Run, name: string, own: Listed | undefined): void {
  const by: Place | undefined = own && { path: own.path };
  const why = {
    cause: "subagent",
    reason: `is not sent to the sub-agent ${name}, which ${own ? "has omitClaudeMd" : "starts with no instruction file"}`,
    remedy: own
      ? "Remove that key."
      : "Put what it must know in the task, or use a sub-agent of your own.",
    ...(by && { by }),
  } as const;
  for (const entry of run.launch.splice(0)) {
    if (own && entry.scope === "managed") run.launch.push(entry);
    else run.omit({ path: entry.path, ...why });
  }
}

function dropLists(run: Run, name: string, hasSkills: boolean): void {
  const kept: ListedKind[] = hasSkills ? ["mcp", "skill", "command"] : ["mcp"];
  for (const entry of run.listed.splice(0)) {
    const { path, kind } = entry;
    if (kept.includes(kind)) run.listed.push(entry);
    else if (kind === "skill" || kind === "command") {
      const reason = `is not listed for the sub-agent ${name}, which has no Skill tool`;
      run.unlist({ path, kind, cause: "subagent", reason, remedy: "Add Skill to its tools." });
    } else if (kind !== "hook")
      run.unlist({ path, kind, cause: "subagent", reason: "is not in a sub-agent's first prompt" });
  }
}

/** Turns a session that has just launched into that of the sub-agent `name`. Says if it gets skills. */
export function becomeSubagent(run: Run, name: string): boolean {
  const builtIn = run.agent.subagents ?? {};
  const defined = run.listed.filter(({ kind }) => kind === "subagent");
  const own = defined.find((entry) => entry.name === name);
  if (!own && !Object.hasOwn(builtIn, name)) {
    const names = [...Object.keys(builtIn), ...defined.map((entry) => entry.name)];
    const meant = nearest(name, names);
    const advice = meant ? `Did you mean "${meant}"?` : `It has: ${names.join(", ")}.`;
    throw new UsageError(
      `${run.agent.name} has no sub-agent "${name}" in ${run.name(run.cwd)}. ${advice}`,
    );
  }
  if (own ? own.omitsFiles : !builtIn[name]) dropFiles(run, name, own);
  const files = run.launch.splice(0);
  const keys = own ? sendBody(run, own, "the sub-agent's own prompt") : {};
  run.launch.push(...files);
  for (const skill of namesIn(keys.skills)) {
    const entry = run.listed.find((one) => one.kind === "skill" && one.name === skill);
    if (entry) sendBody(run, entry, `among the skills of ${name}`);
    else
      run.assumptions.push(
        `${name} asks for the skill "${skill}", which is not listed at launch, so its text is not counted.`,
      );
  }
  const hasSkills = hasTool(keys, "Skill");
  dropLists(run, name, hasSkills);
  return hasSkills;
}
