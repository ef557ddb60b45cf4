import type { CommandTable } from "../../command.ts";

export const costCommands: CommandTable = {};
