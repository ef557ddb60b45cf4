import type { CommandTable } from "../../command.ts";

export const serverCommands: CommandTable = {};
