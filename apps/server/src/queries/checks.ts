import type { AgentId } from "@lorewalk/workspace";
import { guardOf, screenDiagnostics } from "../privacy/guard.ts";
import { screenHooks } from "../privacy/settings.ts";
import { AGENT, DIR, WINDOW } from "./agents.ts";
import { defineQuery, folderIn } from "./query.ts";

export const check = defineQuery({
  summary: "Instructions that an agent loses, and other faults, in the repository's own files",
  parameters: { dir: DIR },
  slow: true,
  async run({ dir }, audience) {
    const result = await audience.workspace.check({ dir: folderIn(audience, dir) });
    return screenDiagnostics(result, guardOf(audience));
  },
});

export const status = defineQuery({
  summary: "The agents in use and their tokens, the worst problems, what runs, and what to do next",
  parameters: { dir: DIR },
  slow: true,
  unwatched: () => true,
  async run({ dir }, audience) {
    const result = await audience.workspace.status({ dir: folderIn(audience, dir) });
    const isPrivate = guardOf(audience);
    return { ...result, problems: result.problems.filter(({ path }) => !isPrivate(path)) };
  },
});

export const audit = defineQuery({
  summary: "What the repository makes an agent run, allow, redirect or silence",
  parameters: { dir: DIR },
  slow: true,
  // A hook's script may be anywhere.
  unwatched: () => true,
  async run({ dir }, audience) {
    const result = await audience.workspace.audit({ dir: folderIn(audience, dir) });
    return screenDiagnostics(result, guardOf(audience));
  },
});

export const budget = defineQuery({
  summary: "Tokens at launch for each folder and agent, the worst first",
  parameters: {
    dir: DIR,
    agent: AGENT,
    window: WINDOW,
    by: {
      type: "string",
      choices: ["folder", "section"],
      description: "section also ranks the headings.",
    },
  },
  slow: true,
  async run({ dir, agent, window, by }, audience) {
    const options = { dir: folderIn(audience, dir), agent: agent as AgentId, window, by };
    return screenDiagnostics(await audience.workspace.budget(options), guardOf(audience));
  },
});

export const hooks = defineQuery({
  summary: "The hooks of every HOOKS.yaml, and their conflicts",
  parameters: { dir: DIR },
  slow: true,
  unwatched: () => true,
  async run({ dir }, audience) {
    const result = await audience.workspace.hooks.list({ dir: folderIn(audience, dir) });
    return screenHooks(result, guardOf(audience));
  },
});
