/* What the MCP server tells a model. It stands here so that its cost is known without starting it. */

export const MCP_INSTRUCTIONS =
  "This repository keeps instructions in many folders, and you may have loaded only some. Before you work in a folder for the first time, call context with its path.";

export const MCP_TOOLS = {
  context:
    "The instructions that govern a folder or file, in load order. Call it before working in a new part of the repository. Entries with missed: true were not loaded when you started, such as a package's AGENTS.md. cutText, and text under omitted, is what a size limit or the start folder would keep from you.",
  why: "Whether each coding agent loads a file, a line or a sentence at launch, on reading, or never; the import, glob or setting responsible; and what would make it load.",
  scan: "Lists the instruction, rule, skill, sub-agent, settings and hooks files below a folder, with their sizes and the agents that read them.",
  check:
    "Finds instructions that are cut or never loaded, broken imports, stale paths and other faults, each with its file, line and a fix. Errors come first. Call it after editing instruction files.",
  audit:
    "Lists the hooks, servers and scripts that this repository runs, what it allows without asking, where it sends traffic and what it silences. It runs nothing.",
  split:
    "Proposes moving parts of an instruction file to where they apply, or tries places of your choice, and proves that no agent loses a line. It writes nothing: run lorewalk split --write with the same choices.",
  memory_recall:
    "Searches this repository's saved notes, decisions and lessons, and returns the few that match best.",
  memory_add:
    "Saves a lasting fact about this repository as a note, for later sessions. A note of the same name is replaced unless append is set. Secrets are removed.",
  memory_state:
    "The work state of this worktree, such as the current task and next step, which outlives a session. With key and value it sets that key; with key alone it reads it; with neither it reads all.",
};
