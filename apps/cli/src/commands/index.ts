import type { CommandTable } from "../command.ts";
import { agentsCommands } from "./agents/index.ts";
import { checkCommands } from "./check/index.ts";
import { costCommands } from "./cost/index.ts";
import { editorCommands } from "./editor/index.ts";
import { findCommands } from "./find/index.ts";
import { hooksCommands } from "./hooks/index.ts";
import { installCommands } from "./install/index.ts";
import { memoryCommands } from "./memory/index.ts";
import { serverCommands } from "./server/index.ts";
import { startCommands } from "./start/index.ts";
import { syncCommands } from "./sync/index.ts";

/** The commands under their headings in `--help`. */
export const SECTIONS: Record<string, CommandTable> = {
  "Set up and check": { ...startCommands, ...checkCommands, ...costCommands },
  "See what an agent gets": agentsCommands,
  "Change the files": syncCommands,
  "Find and merge": findCommands,
  "Guard and remember": { ...hooksCommands, ...installCommands, ...memoryCommands },
  "Page, editor and shell": { ...serverCommands, ...editorCommands(() => COMMANDS) },
};

/** What most people need. `--help` leads with these, and only names the rest. */
export const MAIN_COMMANDS = ["status", "check", "context", "why", "sync", "init"];

export const COMMANDS: CommandTable = Object.assign({}, ...Object.values(SECTIONS));
