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
import { syncCommands } from "./sync/index.ts";

/** The commands under their headings in `--help`. */
export const SECTIONS: Record<string, CommandTable> = {
  "Find and merge": findCommands,
  "See what an agent gets": agentsCommands,
  "Check it in CI": { ...checkCommands, ...costCommands },
  "Give every agent the same instructions": syncCommands,
  "Hooks and memory": { ...hooksCommands, ...memoryCommands },
  "Serve and connect": { ...serverCommands, ...installCommands },
  "In your editor and shell": editorCommands(() => COMMANDS),
};

export const COMMANDS: CommandTable = Object.assign({}, ...Object.values(SECTIONS));
