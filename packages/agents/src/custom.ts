import { type Diagnostic, UsageError } from "@lorewalk/core";
import { parseDeclared, readDeclared } from "./declared.ts";
import type { Agent, Read } from "./engine/agent.ts";
import { child, foldersDown } from "./engine/folders.ts";
import { placeOf } from "./engine/names.ts";
import type { Run } from "./engine/run.ts";
import { KINDS } from "./kinds.ts";
import type { Manifest } from "./manifest.ts";

/** One session of an agent, as a plug-in sees it. */
export type AgentRun = Pick<
  Run,
  "source" | "cwd" | "gitRoot" | "home" | "env" | "name" | "open" | "send" | "omit"
>;

/** An agent of your own. */
export interface CustomAgent extends Manifest {
  /**
   * Sends what loads at launch, and may return what to do on each read. Without it, the agent gets
   * each of its instruction files in every folder from the repository's root down to the start.
   */
  start?(run: AgentRun): ((read: Read) => void) | undefined;
}

export type AgentDefinition = Pick<CustomAgent, "id" | "files"> & Partial<CustomAgent>;

/** Checks an agent and fills in its defaults. Throws UsageError if it cannot work. */
export function defineAgent(definition: AgentDefinition): CustomAgent {
  const { id, files } = definition;
  if (typeof id !== "string" || !/^[\w@][\w./-]*$/.test(id) || id === "all")
    throw new UsageError(`An agent needs an id such as "acme"; not ${JSON.stringify(id)}.`);
  if (
    !Array.isArray(files) ||
    !files.every((file) => file?.name && Object.hasOwn(KINDS, file.kind))
  )
    throw new UsageError(
      `The agent "${id}" needs files, each with a name and a kind: ${Object.keys(KINDS).join(", ")}.`,
    );
  const looksFor = files.map(({ name }) => name).join(", ");
  return { name: id, version: "plug-in", evidence: "documented", looksFor, ...definition };
}

function sendFromRoot(run: Run, { files }: Manifest): undefined {
  const names = files.filter(({ kind, name }) => kind === "instructions" && !name.includes("*"));
  for (const folder of foldersDown(run.gitRoot ?? run.cwd, run.cwd)) {
    for (const { name } of names) {
      const file = run.open(child(folder, name));
      if (file) run.send(file, { scope: "project", reason: placeOf(run, folder), text: file.text });
    }
  }
}

/** `custom` as the engine runs it: what it throws becomes a diagnostic. */
export function guarded(custom: CustomAgent): Agent {
  const attempt = <T>(run: Run, action: () => T): T | undefined => {
    try {
      return action();
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      const failure: Diagnostic = {
        rule: "plugin-failed",
        severity: "warning",
        path: run.gitRoot ?? run.cwd,
        message: `The agent "${custom.id}" threw, so what it loads is incomplete: ${cause}`,
      };
      run.diagnostics.push(failure);
      return undefined;
    }
  };
  return {
    ...custom,
    settings: { parse: parseDeclared },
    start(run) {
      readDeclared(run);
      const onRead = attempt(run, () =>
        custom.start ? custom.start(run) : sendFromRoot(run, custom),
      );
      return (read) => attempt(run, () => onRead?.(read));
    },
  };
}
