import { claude } from "./claude/index.ts";
import { codex } from "./codex/index.ts";
import { copilot } from "./copilot/index.ts";
import { cursor } from "./cursor/index.ts";
import type { Agent } from "./engine/agent.ts";
import { gemini } from "./gemini/index.ts";
import { opencode } from "./opencode/index.ts";
import { pi } from "./pi/index.ts";
import { vscode } from "./vscode/index.ts";

/** The one list of agents, in the order in which results show them. */
export const BUILT_IN: readonly Agent[] = [
  claude,
  gemini,
  codex,
  opencode,
  copilot,
  cursor,
  pi,
  vscode,
];
