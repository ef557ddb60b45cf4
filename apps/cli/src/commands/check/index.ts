import type { CommandTable } from "../../command.ts";

export const checkCommands: CommandTable = {};
